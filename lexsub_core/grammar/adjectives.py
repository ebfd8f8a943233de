"""Adjectives: their place before a noun or after a verb, and their complements."""

from lexsub_core.grammar.degree import Degree
from lexsub_core.grammar.lexicon import lexicon
from lexsub_core.grammar.slot import Filling, Phrase
from lexsub_core.grammar.valency import accepts, governed_pattern, listed

_IN_NAME_ONLY = {"very", "half", "all", "like", "worth"}  # adjectives only to a dictionary
_BEFORE_COUNT = {"every", "next", "last", "past", "first"}  # "the next few days"
# Before an infinitive, the subject of these is not the doer: "he is hard to please".
_TOUGH = {"easy", "hard", "difficult", "impossible", "tough", "simple", "possible", "necessary"}
_OF_MASS = {"much", "less"}
_AMOUNTS = {"more", "most", *_OF_MASS}


class AdjectiveSlot:
    def __init__(self, phrase: Phrase) -> None:
        head = phrase.head
        while head.dep == "conj" and head.head.tag.startswith("JJ"):
            head = head.head
        self._degree = Degree(phrase)
        self._before_noun = head.dep in ("amod", "compound", "nmod") and head < head.head
        self._after_verb = head.dep in ("acomp", "oprd", "ccomp")
        self._pattern = "" if self._before_noun else governed_pattern(phrase)
        self._is_doer = self._pattern == "to" and listed(phrase.lemma, "ADJ", "to")
        self._opens = self._before_noun and head.head.first() is phrase.first
        self._plural = self._before_noun and head.head.tag == "NNS"
        self._counts = lexicon().has(phrase.lemma, "quantifier")
        self._has_article = phrase.lemma == "a few"
        self._must_count = self._has_article or (
            self._counts and phrase.first.before.text in _BEFORE_COUNT
        )
        # "next week" needs no article, but "coming week" does.
        bare = self._opens and not self._plural
        self._needs_article = bare and phrase.head.text in ("next", "last")

    def _may_stand_here(self, lemma: str) -> bool:
        traits = lexicon().entry(lemma).traits
        if lemma == "few" and self._has_article:
            return False
        if "quantifier" in traits:
            return self._counts or (self._opens and self._plural)
        if self._must_count or lemma in _IN_NAME_ONLY or (self._is_doer and lemma in _TOUGH):
            return False
        if lemma in _AMOUNTS:
            return self._opens
        if self._before_noun:
            return "predicative" not in traits and " " not in lemma
        return not (self._after_verb and "attributive" in traits)

    def fill(self, lemma: str) -> Filling | None:
        if not self._may_stand_here(lemma) or not accepts(lemma, "ADJ", self._pattern):
            return None
        filling = Filling(f"the {lemma}") if self._needs_article else self._degree.fill(lemma)
        return None if filling and self._plural and filling.words in _OF_MASS else filling
