"""Tag and parse one sentence into plain objects."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING

from lexsub_core.grammar.closed_classes import PARTICLES, PREPOSITIONS
from lexsub_core.grammar.lexicon import lexicon, plain
from lexsub_core.home import models_folder

if TYPE_CHECKING:
    from spacy.tokens import Doc

# The tagger was trained on straight quotes, and cannot encode a lone surrogate.
_STRAIGHT = str.maketrans("’‘“”‐‑", "''\"\"--")
_PREFIXES = {"well", "ill", "self", "non", "half", "anti", "pro", "re", "co", "ex", "post", "vice"}
_HYPHENATED = re.compile(r"\w+(?:-\w+)+")
_UNREADABLE = re.compile(r"[\s\ud800-\udfff]")


@dataclass(slots=True, eq=False)
class Word:
    """A token with its Penn tag and ClearNLP dependency label. Offsets are in the sentence."""

    text: str = ""  # as `plain` spells it
    start: int = 0
    end: int = 0
    tag: str = ""
    dep: str = ""
    head: Word = field(init=False, repr=False)
    before: Word = field(init=False, repr=False)
    after: Word = field(init=False, repr=False)
    children: list[Word] = field(default_factory=list, repr=False)

    def __post_init__(self) -> None:
        self.head = self.before = self.after = self

    def __bool__(self) -> bool:
        return bool(self.text)

    def child(self, *deps: str) -> Word:
        return next((child for child in self.children if child.dep in deps), NOTHING)

    def first(self) -> Word:
        """The first word of the phrase that this word heads."""
        return self.children[0].first() if self.children and self.children[0] < self else self

    def last(self) -> Word:
        return self.children[-1].last() if self.children and self < self.children[-1] else self

    def __lt__(self, other: Word) -> bool:
        return self.start < other.start


NOTHING = Word()  # false; stands before the first word, after the last and above the root


def _words(doc: Doc) -> list[Word]:
    words = {
        token.i: Word(plain(token.text), token.idx, token.idx + len(token), token.tag_, token.dep_)
        for token in doc
        if not token.is_space
    }
    for index, word in words.items():
        head = doc[index].head.i
        word.head = words.get(head, NOTHING) if head != index else NOTHING
        if word.head:
            word.head.children.append(word)
        word.before = word.after = NOTHING
    for left, right in pairwise(words.values()):
        left.after, right.before = right, left
    return list(words.values())


def _is_one_word(compound: str) -> bool:
    """True of "well-known", but not of a free phrase such as "high-security"."""
    first, *rest = plain(compound).split("-")
    if lexicon().tags(compound) or lexicon().tags(first + "".join(rest)) or first in _PREFIXES:
        return True
    if lexicon().has(" ".join([first, *rest]), "fixed"):
        return True
    if len(rest) > 1 or {first, *rest} & (PARTICLES | PREPOSITIONS):
        return True
    return not lexicon().tags(first) or not {"NN", "JJ"} & set(lexicon().tags(rest[0])[:2])


class Parser:
    def __init__(self) -> None:
        import spacy  # takes a second, which `spelling_of` should not pay

        unused = ["ner", "lemmatizer", "senter", "attribute_ruler"]
        self._nlp = spacy.load(models_folder() / "tagger", exclude=unused)

    def parse(self, sentence: str) -> list[Word]:
        text = _UNREADABLE.sub(" ", sentence.translate(_STRAIGHT))
        with self._nlp.memory_zone():  # or the vocabulary would keep every word it ever met
            doc = self._nlp(text)
            for match in _HYPHENATED.finditer(text):
                span = doc.char_span(*match.span())
                if span and len(span) > 1 and _is_one_word(match[0]):
                    with doc.retokenize() as retokenizer:
                        retokenizer.merge(span)
            return _words(doc)

    def parse_all(self, sentences: Iterable[str]) -> Iterator[list[Word]]:
        """For training: faster in bulk, but the vocabulary grows."""
        return map(_words, self._nlp.pipe(sentences, batch_size=256))
