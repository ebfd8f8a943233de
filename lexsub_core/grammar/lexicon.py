"""The forms table that `training/forms` builds: what is known of each written word."""

import gzip
import json
import unicodedata
from bisect import bisect_left
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path

from lexsub_core.artifacts import ARTIFACTS
from lexsub_core.results import Pos

TABLE = ARTIFACTS / "forms.tsv.gz"

BASE_TAGS: dict[Pos, str] = {"NOUN": "NN", "VERB": "VB", "ADJ": "JJ", "ADV": "RB"}
_POS = {tag: pos for pos, tag in BASE_TAGS.items()}


def pos_of(tag: str) -> Pos | None:
    """The part of speech of a Penn tag, if it is an open class."""
    return _POS.get(tag[:2])


def plain(word: str) -> str:
    """The word as the table spells it: lower case, straight apostrophes, no accents."""
    word = word.lower()
    if word.isascii():
        return word
    letters = unicodedata.normalize("NFKD", word).replace("’", "'").replace("‐", "-")
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@dataclass(frozen=True, slots=True)
class Entry:
    zipf: float = 0.0
    readings: list[list[str]] = field(default_factory=list)  # [tag, lemma], likeliest first
    shares: dict[str, float] = field(default_factory=dict)  # of the word's uses, by part of speech
    forms: dict[str, str] = field(default_factory=dict)  # of a lemma, by tag; American spelling
    traits: list[str] = field(default_factory=list)  # see training/forms/traits.py
    uses: dict[str, dict[str, int]] = field(default_factory=dict)  # see complements.py
    takes: dict[str, list[str]] = field(default_factory=dict)  # patterns that it surely has
    american: str = ""
    british: str = ""


_UNKNOWN = Entry()


class Lexicon:
    """Sorted lines of `word TAB json`, decoded only when asked for."""

    def __init__(self, path: Path = TABLE) -> None:
        self._lines = gzip.decompress(path.read_bytes()).splitlines()
        self.entry = lru_cache(4096)(self._entry)

    def _entry(self, word: str) -> Entry:
        key = plain(word).encode("utf-8", "replace") + b"\t"
        index = bisect_left(self._lines, key)
        if index == len(self._lines) or not self._lines[index].startswith(key):
            return _UNKNOWN
        return Entry(**json.loads(self._lines[index][len(key) :]))

    def has(self, word: str, trait: str) -> bool:
        return trait in self.entry(word).traits

    def tags(self, form: str, pos: Pos | None = None) -> list[str]:
        """The tags that `form` can bear, likeliest first."""
        return [tag for tag, _ in self.entry(form).readings if pos in (None, pos_of(tag))]

    def lemmas(self, form: str, pos: Pos | None = None) -> tuple[str, ...]:
        readings = self.entry(form).readings
        return tuple(dict.fromkeys(lemma for tag, lemma in readings if pos in (None, pos_of(tag))))

    def is_lemma(self, word: str, pos: Pos) -> bool:
        return [BASE_TAGS[pos], word] in self.entry(word).readings

    def inflect(self, lemma: str, tag: str) -> str | None:
        """The attested form of a single word, or None."""
        return lemma if tag in _POS or tag == "VBP" else self.entry(lemma).forms.get(tag)


@cache
def lexicon() -> Lexicon:
    return Lexicon()
