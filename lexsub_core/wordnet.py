"""WordNet 3.0, read from the compact store that set-up builds."""

import json
import sqlite3
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from lexsub_core.home import models_folder
from lexsub_core.results import Pos
from lexsub_core.setup.layout import WORDNET

# Pointer symbols, as in wninput(5WN).
HYPERNYM, HYPONYM, SIMILAR, VERB_GROUP, ALSO_SEE, ANTONYM = "@", "~", "&", "$", "^", "!"

_ENDINGS: dict[Pos, str] = {
    "NOUN": "s> ses>s ves>f xes>x zes>z ches>ch shes>sh men>man ies>y",
    "VERB": "s> ies>y es>e es> ed>e ed> ing>e ing>",
    "ADJ": "er> est> er>e est>e",
    "ADV": "",
}


@dataclass(frozen=True, slots=True)
class Sense:
    """One meaning of one lemma."""

    synset: int
    key: str
    count: int  # occurrences in WordNet's sense-tagged texts
    proper: bool  # written with a capital in this sense
    frames: frozenset[int]  # verb frame numbers, as in wninput(5WN)
    antonyms: tuple[str, ...]
    position: str  # of an adjective: "a" only before a noun, "p" or "ip" never, "" anywhere


@dataclass(frozen=True, slots=True)
class Synset:
    pos: Pos
    topic: int  # the lexicographer file's number
    lemmas: tuple[str, ...]
    gloss: str
    examples: tuple[str, ...]
    pointers: dict[str, list[int]]


class WordNet:
    """Lemmas are lower case, with spaces between a phrase's words."""

    def __init__(self, path: Path | None = None) -> None:
        uri = (path or models_folder() / WORDNET).resolve().as_uri()
        self._db = sqlite3.connect(f"{uri}?immutable=1&mode=ro", uri=True, check_same_thread=False)
        self.senses = lru_cache(8192)(self._senses)
        self.synset = lru_cache(8192)(self._synset)

    def _senses(self, lemma: str, pos: Pos) -> tuple[Sense, ...]:
        """The lemma's senses, commonest first."""
        if not lemma.isascii():
            return ()
        rows = self._db.execute(
            "SELECT synset, key, count, proper, frames, antonyms, position FROM senses"
            " WHERE lemma = ? AND pos = ? ORDER BY rank",
            (lemma, pos),
        )
        return tuple(
            Sense(
                synset,
                key,
                count,
                bool(proper),
                frozenset(map(int, frames.split())),
                tuple(antonyms.split("|")) if antonyms else (),
                position,
            )
            for synset, key, count, proper, frames, antonyms, position in rows
        )

    def _synset(self, number: int) -> Synset:
        (row,) = self._db.execute("SELECT fields FROM synsets WHERE id = ?", (number,)).fetchone()
        pos, topic, lemmas, gloss, examples, pointers = json.loads(row)
        return Synset(pos, topic, tuple(lemmas), gloss, tuple(examples), pointers)

    def entries(self) -> list[tuple[str, Pos]]:
        """Every lemma with its part of speech, sorted."""
        return self._db.execute("SELECT DISTINCT lemma, pos FROM senses ORDER BY 1, 2").fetchall()

    def base_forms(self, form: str, pos: Pos) -> list[str]:
        """The lemmas that `form` may be a form of, by WordNet's own morphology (morphy)."""
        if not form.isascii():
            return []
        query = "SELECT lemma FROM exceptions WHERE form = ? AND pos = ?"
        guesses = [lemma for (lemma,) in self._db.execute(query, (form, pos))]
        if not guesses:
            rules = (rule.split(">") for rule in _ENDINGS[pos].split())
            guesses = [form.removesuffix(old) + new for old, new in rules if form.endswith(old)]
        return [lemma for lemma in dict.fromkeys([form, *guesses]) if self.senses(lemma, pos)]

    def antonyms(self, lemma: str, pos: Pos) -> tuple[str, ...]:
        """The direct antonyms of every sense."""
        return tuple(dict.fromkeys(a for sense in self.senses(lemma, pos) for a in sense.antonyms))

    def close(self) -> None:
        self._db.close()
