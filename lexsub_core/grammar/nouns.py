"""Nouns: number, countability and the possessive."""

from lexsub_core.grammar.circumstances import Circumstance
from lexsub_core.grammar.closed_classes import (
    DAYS,
    FUNCTION_WORDS,
    MASS_DETERMINERS,
    NUMBERLESS_DETERMINERS,
    PARTICLES,
    PREPOSITIONS,
    ROUTINES,
    SINGULAR_DETERMINERS,
    TIMES,
)
from lexsub_core.grammar.lexicon import lexicon
from lexsub_core.grammar.parse import NOTHING, Word
from lexsub_core.grammar.slot import Filling, Phrase
from lexsub_core.grammar.spelling import american
from lexsub_core.grammar.valency import accepts, counted, governed_pattern

_DETERMINING = ("det", "poss", "nummod", "predet")
_ARGUMENTS = ("nsubj", "nsubjpass", "dobj", "pobj", "attr", "conj")
_COUNTING = {"many", "several", "few", "fewer", "various", "numerous", "multiple", "both", "other"}
_COUNTING |= {"different", "separate", "countless", "individual", "respective"}
_ROLE_ENDINGS = ("er", "or", "man", "ist", "dent", "ant", "ary")  # "the post of director"
_MASS_PLURALS = {"medium": "media", "datum": "data"}  # "media freedom", "the data is"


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


def _goes_bare(noun: str, least: int) -> bool:
    """Whether the singular is met with no determiner, if seldom: "freedom of contract"."""
    bare, determined = (counted(noun, "NOUN", use)[0] for use in ("bare", "determined"))
    return bare >= max(least, 0.06 * (bare + determined))


def _is_rarer_mass_use(phrase: Phrase) -> bool:
    """True in "shifted focus", but not of a title or a means: "as captain", "by car"."""
    noun = phrase.head
    if noun.dep not in ("dobj", "pobj") or noun.head.text in ("as", "by", "per", "from", "to"):
        return False
    if noun.text.endswith(_ROLE_ENDINGS):
        return False
    labelled = noun.child("appos", "nummod") or noun.after.tag == "CD"
    return not labelled and noun.tag == "NN" and _goes_bare(american(phrase.lemma), 3)


class NounSlot:
    def __init__(self, phrase: Phrase) -> None:
        noun = phrase.head
        traits = lexicon().entry(american(phrase.lemma).split()[-1]).traits
        self._is_day = phrase.lemma in DAYS and not _determiner(noun)
        self._is_time = phrase.lemma in TIMES and noun.dep == "npadvmod"
        self._pattern = governed_pattern(phrase)
        self._circumstance = Circumstance(noun, american(phrase.lemma))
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
        at_work = phrase.lemma == "work" and phrase.first.before.text in ("to", "at", "from")
        self._is_routine = (phrase.lemma in ROUTINES or at_work) and not (
            determiner or self._plural or self._modifier or noun.child("appos")
        )
        self._needs = ""
        if determiner.text in SINGULAR_DETERMINERS:
            self._needs = "single"
        elif self._is_routine or (modifiers & MASS_DETERMINERS and not determiner):
            self._needs = "mass"
        elif not determiner and noun.dep in _ARGUMENTS and not _is_kind_of(noun):
            # Any other bare count noun is a title or a list entry, where any noun can stand.
            self._needs = (
                "mass" if "mass" in traits else "bare" if _is_rarer_mass_use(phrase) else ""
            )
        neutral = determiner.text in NUMBERLESS_DETERMINERS or determiner.dep == "poss"
        self._number_is_free = (
            noun.dep in ("dobj", "pobj")
            and (neutral or not determiner)
            and not (modifiers & (_COUNTING | {"much", "little", "less"}) or noun.child("relcl"))
            and noun.head.text not in ("of", "among", "between")
            and not self._is_routine
        )
        self._determined = bool(determiner)
        self._may_pluralise = self._number_is_free and ("count" not in traits or noun.dep == "dobj")

    def _form(self, noun: str) -> str | None:
        traits = lexicon().entry(noun).traits
        if noun.startswith("self-") and lexicon().has(noun.removeprefix("self-"), "mass"):
            traits = ["mass", "single"]  # the table's counts cannot tell a hyphenated word's plural
        plural = lexicon().inflect(noun, "NNS") if "count" in traits else None
        if plural and noun.endswith("sis") and plural != noun:
            plural = noun[:-2] + "es"  # the table takes "emphases" for a British verb
        is_plural = "plural" in traits or lexicon().tags(noun, "NOUN") == ["NNS"]
        if self._plural:
            if is_plural:
                return noun
            is_mass = "mass" in traits and (
                self._determined or "single" not in traits or _goes_bare(noun, 5)
            )
            return plural or (noun if self._number_is_free and is_mass else None)
        if self._modifier:
            has_singular = noun.endswith("s") and lexicon().lemmas(noun, "NOUN") != (noun,)
            return None if is_plural and has_singular else _MASS_PLURALS.get(noun, noun)
        if noun == "datum" and self._needs != "single":
            return None
        if noun in _MASS_PLURALS.values():
            return None if self._needs == "single" else noun
        if is_plural:
            return noun if self._number_is_free else None
        if not self._needs or self._needs in traits or (self._is_routine and noun in ROUTINES):
            return noun
        if self._needs == "bare" and ("mass" in traits or not plural or _goes_bare(noun, 1)):
            return noun
        return plural if self._needs != "single" and self._may_pluralise else None

    def fill(self, lemma: str) -> Filling | None:
        if self._is_day != (lemma in DAYS) or lemma in PARTICLES:
            return None
        words = lemma.split(" ")
        index = _head_index(words)
        if words[0] in FUNCTION_WORDS or not accepts(words[index], "NOUN", self._pattern):
            return None
        if self._is_time and words[index] not in TIMES:
            return None
        if not self._circumstance.admits(words[index]):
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
