"""A slot is the place of the words to replace, with what the sentence demands of them."""

from dataclasses import dataclass
from typing import Protocol

from lexsub_core.grammar.parse import NOTHING, Word
from lexsub_core.results import Pos


@dataclass(frozen=True, slots=True)
class Phrase:
    """The words from `first` to `last`, which are replaced as one."""

    head: Word
    first: Word
    last: Word
    lemma: str
    pos: Pos
    tag: str
    particle: Word = NOTHING  # of a phrasal verb, inside the phrase or after its object


@dataclass(frozen=True, slots=True)
class Filling:
    """Lower-case, American words for a slot."""

    words: str
    shown: str = ""  # if more than `words`
    seen: str = ""  # by the encoder, if other than `words`
    absorbs: Word = NOTHING  # the word before the slot, to be deleted
    edit: tuple[int, int, str] | None = None  # a change after the slot, in the sentence's offsets


class Slot(Protocol):
    def fill(self, lemma: str) -> Filling | None: ...
