"""Candidates that are never offered, whatever they score. A filter returns True to drop one.

Names, function words and wrong parts of speech need no filter: the vocabulary has no such entries.
"""

import re

from lexsub_core.grammar import Target
from lexsub_core.query import Query

_SUFFIX = re.compile(
    r"(?<=.{3})(?:ings?|e?s|ed|ers?|est|or|ic(?:al)?(?:ly)?|al(?:ly)?|ly|ness|ment|a?t?ions?|ity|ful)$"
)
_NEGATIONS = ("un", "in", "im", "il", "ir", "dis", "non", "non-", "mis", "anti")


def _stems(lemma: str) -> set[str]:
    word = lemma.replace("-", "").replace(" ", "")
    stem = _SUFFIX.sub("", word)
    return {word, stem, stem + "e", stem.removesuffix("i") + "y"} if stem != word else {word}


def near_copy(query: Query, target: Target, lemma: str) -> bool:
    """The target in another form (*takings* for *take*), or a phrase built on it."""
    own = query.lemma
    return (
        lemma == target.word.lower()
        or own in lemma.split()
        or lemma == own.split()[0]
        or not _stems(own).isdisjoint(_stems(lemma))
    )


def opposite(query: Query, target: Target, lemma: str) -> bool:
    own = query.lemma
    shorter, longer = sorted((own, lemma), key=len)
    return (
        lemma in query.antonyms
        or (longer.endswith(shorter) and longer.removesuffix(shorter) in _NEGATIONS)
        or own.replace("less", "ful") == lemma.replace("less", "ful")
    )


def already_in_sentence(query: Query, target: Target, lemma: str) -> bool:
    return lemma in target.sentence_lemmas


FILTERS = (near_copy, opposite, already_in_sentence)
