"""Adverbs: each place in a sentence admits only some of them."""

from collections.abc import Set

from lexsub_core.grammar.closed_classes import BE, MEASURED, NUMBER_MODIFIERS
from lexsub_core.grammar.degree import Degree
from lexsub_core.grammar.lexicon import lexicon
from lexsub_core.grammar.parse import Word
from lexsub_core.grammar.slot import Filling, Phrase

_LIKE_AGO = {"back", "earlier", "before", "previously", "since", "past"}
_NOT_BEFORE_COMPARATIVE = {"very", "so", "too", "quite", "pretty", "extremely", "highly", "fairly"}
_NOT_BEFORE_COMPARATIVE |= {"more", "most", "real", "well", "super", "extra", "right", "enough"}
_NOT_BEFORE_COMPARATIVE |= {"greatly"}
_NOT_IN_NOUN_PHRASE = {"so", "too", "as"}
_ONLY_WHEN_NEGATIVE = {"ever", "yet"}
_LIKE_WELL = {"okay", "ok", "alright", "all right", "right", "fine", "good", "now", "so", "anyway"}
_LIKE_WELL |= {"anyhow", "actually", "indeed", "honestly", "frankly", "certainly", "sure", "really"}
# These grade a participle or a comparison, and no plain adjective.
_LIKE_MUCH = {"much", "greatly", "far", "very much"}
_COMPARING = {"different", "superior", "inferior", "alike", "similar", "preferable", "afraid"}


def _place(phrase: Phrase) -> str:
    """The trait that the place asks for: "grading" before an adjective, "medial" beside a verb."""
    before, after = phrase.first.before, phrase.last.after
    if after.tag[:2] in ("JJ", "RB") and phrase.head.head.tag[:2] != "VB":
        return "grading"
    if before.text in BE and after.tag[:2] in ("JJ", "RB", "DT", "NN"):
        return "medial"
    while after.tag == "RB":
        after = after.after
    if after.tag[:2] in ("VB", "MD") and before and before.text != ",":
        return "grading" if after.dep == "amod" else "medial"
    return "medial" if before < before.child("dobj") and phrase.lemma.endswith("ly") else ""


def _is_irreplaceable(word: Word, place: str) -> bool:
    """No other adverb does its work in "who else", "big enough", "so big that", "too big to"."""
    graded = word.head
    result = graded.child("ccomp", "advcl", "xcomp") or graded.head.child("ccomp", "xcomp")
    if place == "grading" and (word.text, result.first().text) in (("so", "that"), ("too", "to")):
        return True
    return word.text == "else" or (word.text == "enough" and word.before.tag[:2] in ("JJ", "RB"))


def _follows_measure(phrase: Phrase) -> bool:
    """True in "two miles apart" and "far away", but not in "put the book away"."""
    before = phrase.first.before
    if phrase.lemma not in MEASURED or phrase.tag != "RB":
        return False
    return before.text in ("far", "farther", "distance") or (
        before.dep == "npadvmod" and before.head is phrase.head
    )


class AdverbSlot:
    def __init__(self, phrase: Phrase) -> None:
        word, after = phrase.head, phrase.last.after
        self._degree = Degree(phrase)
        self._place = _place(phrase)
        self._only: Set[str] | None = None
        if word.text == "ago":
            self._only = _LIKE_AGO
        elif word.text == "well" and after.text == "," and not word.before.text[:1].isalnum():
            self._only = _LIKE_WELL
        elif _is_irreplaceable(word, self._place):
            self._only = set()
        elif _follows_measure(phrase):
            self._only = MEASURED
        elif phrase.lemma in NUMBER_MODIFIERS and after.tag in ("CD", "$"):
            self._only = NUMBER_MODIFIERS
        self._barred = set() if self._place == "grading" else {"all"}
        if after.tag in ("JJR", "RBR") or after.text == "too":
            self._barred |= _NOT_BEFORE_COMPARATIVE
        if self._place == "grading" and after.dep == "amod":
            self._barred |= _NOT_IN_NOUN_PHRASE
        plain = (
            after.tag == "JJ"
            and after.text not in _COMPARING
            and after.text[-2:] not in ("ed", "en")
        )
        if self._place == "grading" and plain and phrase.lemma not in _LIKE_MUCH:
            self._barred |= _LIKE_MUCH
        if after.tag[:2] not in ("JJ", "VB"):
            self._barred |= {"newly", "freshly"}
        if not phrase.first.before or phrase.first.before.text == ";":
            self._barred |= {"though"}  # which would open a clause here
        if after.tag in (",", ".", ""):  # nothing follows for these to lean on
            self._barred |= {"just", "yet"} if phrase.first.before.text == "," else {"just"}
        if self._place == "medial" and not word.head.child("neg"):
            self._barred |= _ONLY_WHEN_NEGATIVE

    def fill(self, lemma: str) -> Filling | None:
        traits = lexicon().entry(lemma).traits
        if lemma in self._barred or (self._only is not None and lemma not in self._only):
            return None
        if self._place != "grading" and "only_grading" in traits:
            return None
        free = lemma.endswith("ly") or (self._place == "medial" and lemma.startswith("in "))
        if self._place and self._place not in traits and not free:
            return None
        return self._degree.fill(lemma)
