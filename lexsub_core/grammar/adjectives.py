"""Adjectives: their place before a noun or after a verb, and their complements."""

from lexsub_core.grammar.degree import Degree
from lexsub_core.grammar.lexicon import lexicon
from lexsub_core.grammar.slot import Filling, Phrase
from lexsub_core.grammar.valency import accepts, governed_pattern


class AdjectiveSlot:
    def __init__(self, phrase: Phrase) -> None:
        head = phrase.head
        while head.dep == "conj" and head.head.tag.startswith("JJ"):
            head = head.head
        self._degree = Degree(phrase)
        self._before_noun = head.dep in ("amod", "compound", "nmod") and head < head.head
        self._after_verb = head.dep in ("acomp", "oprd", "ccomp")
        self._pattern = "" if self._before_noun else governed_pattern(phrase)
        opens_plural = head.head.tag == "NNS" and head.head.first() is phrase.first
        self._may_count = opens_plural or phrase.lemma in ("a few", "many", "few", "several")
        self._must_count = phrase.lemma == "a few"
        self._plural = self._before_noun and head.head.tag == "NNS"
        # "next week" needs no article, but "coming week" does.
        bare = self._before_noun and not self._plural and head.head.first() is phrase.first
        self._needs_article = bare and phrase.head.text in ("next", "last")

    def fill(self, lemma: str) -> Filling | None:
        traits = lexicon().entry(lemma).traits
        if self._before_noun and "predicative" in traits:
            return None
        if self._after_verb and "attributive" in traits:
            return None
        counts = "quantifier" in traits
        if (counts and not self._may_count) or (self._must_count and not counts):
            return None
        if lemma in ("very", "half", "all", "like", "worth") or (
            self._before_noun and " " in lemma and not counts
        ):
            return None
        if (self._plural and lemma == "much") or not accepts(lemma, "ADJ", self._pattern):
            return None
        return Filling(f"the {lemma}") if self._needs_article else self._degree.fill(lemma)
