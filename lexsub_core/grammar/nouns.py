"""Nouns: number, countability and the possessive."""

from lexsub_core.grammar.closed_classes import (
    DAYS,
    FUNCTION_WORDS,
    MASS_DETERMINERS,
    NUMBERLESS_DETERMINERS,
    PARTICLES,
    PREPOSITIONS,
    SINGULAR_DETERMINERS,
)
from lexsub_core.grammar.lexicon import lexicon
from lexsub_core.grammar.parse import NOTHING, Word
from lexsub_core.grammar.slot import Filling, Phrase
from lexsub_core.grammar.spelling import american
from lexsub_core.grammar.valency import accepts, governed_pattern

_DETERMINING = ("det", "poss", "nummod", "predet")
_COUNTING = {"many", "several", "few", "fewer", "various", "numerous", "multiple", "both", "other"}
_COUNTING |= {"different", "separate", "countless", "individual", "respective"}


def _determiner(noun: Word) -> Word:
    """The noun's own, or the one it shares: "the hopes and [fears]"."""
    own = [child for child in noun.children if child.dep in _DETERMINING]
    if own:
        return own[-1]
    if noun.before.tag in ("DT", "PRP$", "POS", "CD"):
        return noun.before
    shared = _determiner(noun.head) if noun.dep == "conj" and noun.head.tag[:2] == "NN" else NOTHING
    return NOTHING if shared.text in SINGULAR_DETERMINERS else shared


def _head_index(words: list[str]) -> int:
    """Which word of a phrase takes the plural: "points of view", "swimming pools"."""
    inner = (index for index, word in enumerate(words[1:-1]) if word in PREPOSITIONS)
    return next(inner, len(words) - 1)


class NounSlot:
    def __init__(self, phrase: Phrase) -> None:
        noun = phrase.head
        traits = lexicon().entry(american(phrase.lemma).split()[-1]).traits
        self._is_day = phrase.lemma in DAYS and not _determiner(noun)
        self._pattern = governed_pattern(phrase)
        self._modifier = noun.dep in ("compound", "amod", "nmod") and noun < noun.head
        self._plural = phrase.tag == "NNS" or ("plural" in traits and noun.text == phrase.lemma)
        if noun.text == "data":  # singular unless the sentence says otherwise
            counted = _determiner(noun).text in ("these", "those")
            self._plural = counted or (noun.dep.startswith("nsubj") and _has_plural_verb(noun))
        after = phrase.last.after
        self._mark = after if after.tag == "POS" and after.start == phrase.last.end else NOTHING
        if after.text == "'" and self._plural and after.after.tag[:2] in ("NN", "JJ"):
            self._mark = after
        determiner = _determiner(noun)
        modifiers = {child.text for child in noun.children if child.dep == "amod"}
        modifiers.add(phrase.first.before.text)
        self._needs = ""
        if determiner.text in SINGULAR_DETERMINERS:
            self._needs = "single"
        elif modifiers & MASS_DETERMINERS and not determiner:
            self._needs = "mass"
        elif not determiner and noun.dep in ("nsubj", "nsubjpass", "dobj", "pobj", "attr", "conj"):
            # A bare count noun is a title, an idiom or a list entry, where any noun can stand.
            self._needs = "mass" if "mass" in traits and not _is_kind_of(noun) else ""
        neutral = determiner.text in NUMBERLESS_DETERMINERS or determiner.dep == "poss"
        self._number_is_free = (
            noun.dep in ("dobj", "pobj")
            and (neutral or not determiner)
            and not (modifiers & (_COUNTING | {"much", "little", "less"}) or noun.child("relcl"))
            and noun.head.text not in ("of", "among", "between")
        )
        self._may_pluralise = self._number_is_free and ("count" not in traits or noun.dep == "dobj")

    def _form(self, noun: str) -> str | None:
        traits = lexicon().entry(noun).traits
        plural = lexicon().inflect(noun, "NNS") if "count" in traits else None
        is_plural = "plural" in traits or lexicon().tags(noun, "NOUN") == ["NNS"]
        if self._plural:
            if is_plural:
                return noun
            return plural or (noun if self._number_is_free and "mass" in traits else None)
        if is_plural:
            return noun if self._number_is_free else None
        if self._modifier or not self._needs or self._needs in traits:
            return noun
        return plural if self._needs == "mass" and self._may_pluralise else None

    def fill(self, lemma: str) -> Filling | None:
        if self._is_day != (lemma in DAYS) or lemma in PARTICLES:
            return None
        words = lemma.split(" ")
        index = _head_index(words)
        if words[0] in FUNCTION_WORDS or not accepts(words[index], "NOUN", self._pattern):
            return None
        if index < len(words) - 1 and (self._modifier or self._mark):
            return None
        form = self._form(words[index])
        if form is None:
            return None
        words[index] = form
        text = " ".join(words)
        if not self._mark:
            return Filling(text)
        mark = "'" if self._plural and text.endswith("s") else "'s"
        edit = None if mark == self._mark.text else (self._mark.start, self._mark.end, mark)
        return Filling(text, shown=text + mark, edit=edit)


def _has_plural_verb(subject: Word) -> bool:
    verb = subject.head.child("aux", "auxpass") or subject.head
    return verb.tag == "VBP" or verb.text == "were"


def _is_kind_of(noun: Word) -> bool:
    return noun.head.text == "of" and noun.head.before.text.rstrip("s") in ("kind", "sort", "type")
