"""Adverbs: each place in a sentence admits only some of them."""

from lexsub_core.grammar.degree import Degree
from lexsub_core.grammar.lexicon import lexicon
from lexsub_core.grammar.slot import Filling, Phrase

_AFTER_A_PERIOD = {"back", "earlier", "before", "previously", "since", "past"}
_NEVER_BEFORE_COMPARATIVE = {
    "very",
    "so",
    "too",
    "quite",
    "pretty",
    "extremely",
    "highly",
    "fairly",
}
_NEVER_BEFORE_COMPARATIVE |= {"more", "most", "real", "well", "super", "extra", "right", "enough"}


def _place(phrase: Phrase) -> str:
    """ "grading" before an adjective or adverb, "medial" before a verb, otherwise ""."""
    before, after = phrase.first.before, phrase.last.after
    if after.tag[:2] in ("JJ", "RB") and phrase.head.head.tag[:2] != "VB":
        return "grading"
    if after.tag.startswith("VB") and before and before.text != ",":
        return "grading" if after.dep == "amod" else "medial"
    if (
        before.tag.startswith("VB")
        and before < before.child("dobj")
        and phrase.lemma.endswith("ly")
    ):
        return "medial"  # between a verb and its object
    return ""


class AdverbSlot:
    def __init__(self, phrase: Phrase) -> None:
        self._degree = Degree(phrase)
        self._place = _place(phrase)
        word, after = phrase.head, phrase.last.after
        self._before_comparative = after.tag in ("JJR", "RBR") or after.text == "too"
        # No other adverb can do the work of these: "big enough", "who else", "so big that".
        result = word.head.child("ccomp", "advcl", "xcomp") or word.head.head.child(
            "ccomp", "xcomp"
        )
        self._irreplaceable = (
            word.text == "else"
            or (word.text == "enough" and word.before.tag[:2] in ("JJ", "RB"))
            or (word.text == "so" and self._place == "grading" and result.first().text == "that")
            or (word.text == "too" and self._place == "grading" and result.first().text == "to")
        )
        self._in_noun_phrase = self._place == "grading" and after.dep == "amod"
        self._only = _AFTER_A_PERIOD if word.text == "ago" else None

    def fill(self, lemma: str) -> Filling | None:
        traits = lexicon().entry(lemma).traits
        if self._irreplaceable or (self._only and lemma not in self._only):
            return None
        if self._in_noun_phrase and lemma in ("so", "too", "as"):
            return None
        if self._before_comparative and lemma in _NEVER_BEFORE_COMPARATIVE:
            return None
        if self._place != "grading" and "only_grading" in traits:
            return None
        if self._place and self._place not in traits and not lemma.endswith("ly"):
            return None
        return self._degree.fill(lemma)
