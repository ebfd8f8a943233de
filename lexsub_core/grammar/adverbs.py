"""Adverbs: each place in a sentence admits only some of them."""

from lexsub_core.grammar.degree import Degree
from lexsub_core.grammar.lexicon import lexicon
from lexsub_core.grammar.slot import Filling, Phrase


def _place(phrase: Phrase) -> str:
    """ "grading" before an adjective or adverb, "medial" before a verb, otherwise ""."""
    before, after = phrase.first.before, phrase.last.after
    if after.tag[:2] in ("JJ", "RB") and phrase.head.head.tag[:2] != "VB":
        return "grading"
    if after.tag.startswith("VB") and before and before.text != ",":
        return "grading" if after.dep == "amod" else "medial"
    return ""


class AdverbSlot:
    def __init__(self, phrase: Phrase) -> None:
        self._degree = Degree(phrase)
        self._place = _place(phrase)

    def fill(self, lemma: str) -> Filling | None:
        traits = lexicon().entry(lemma).traits
        if self._place != "grading" and "only_grading" in traits:
            return None
        if self._place and self._place not in traits and not lemma.endswith("ly"):
            return None
        return self._degree.fill(lemma)
