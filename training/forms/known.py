"""Read the lists in known.toml."""

import tomllib
from pathlib import Path

_KNOWN = tomllib.loads(Path(__file__).with_name("known.toml").read_text("utf-8"))


def _words(text: str) -> list[str]:
    return [word.replace("_", " ") for word in text.split()]


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.split(":") for pair in text.split())


FORMS = {tag: _pairs(text) for tag, text in _KNOWN["forms"].items()}
SPELLING_PAIRS = _pairs(_KNOWN["spelling"]["pairs"])
ONE_WAY_SPELLINGS = _pairs(_KNOWN["spelling"]["one_way"])
UNPAIRED = set(_words(_KNOWN["spelling"]["unpaired"]))
TRAITS = {trait: set(_words(text)) for trait, text in _KNOWN["traits"].items()}
USES = {
    pos: {pattern: _words(text) for pattern, text in patterns.items()}
    for pos, patterns in _KNOWN["uses"].items()
}
