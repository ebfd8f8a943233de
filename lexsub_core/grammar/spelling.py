"""British and American spelling."""

import re
from typing import Literal

from lexsub_core.grammar.lexicon import lexicon
from lexsub_core.results import Pos

Spelling = Literal["british", "american"]

_WORD = re.compile(r"[a-z]+")
_LOWER_CASE_WORD = re.compile(r"(?<![\w\\/.:<{=-])[a-z]{4,}(?![\w/=(-])")  # not names, not code
_BRITISH_BY_POS = {
    ("license", "NOUN"): ("licens", "licenc"),
    ("get", "VERB"): ("gotten", "got"),
    ("practice", "VERB"): ("practic", "practis"),
}


def spelling_of(text: str) -> Spelling:
    """The spelling that more of the text's words show; American when none tells."""
    entry = lexicon().entry
    traits = [trait for word in set(_LOWER_CASE_WORD.findall(text)) for trait in entry(word).traits]
    return "british" if traits.count("british") > traits.count("american") else "american"


def american(words: str) -> str:
    entry = lexicon().entry
    if words.isalpha():
        return entry(words).american or words
    return _WORD.sub(lambda word: entry(word[0]).american or word[0], words)


def usual_american(words: str) -> str:
    """The table has "programing" and "programed", which Americans seldom write."""
    return words.replace("programi", "programmi").replace("programe", "programme")


def british(words: str, lemma: str, pos: Pos) -> str:
    """Respell `words`, an American form of `lemma`."""
    if change := _BRITISH_BY_POS.get((lemma, pos)):
        return words.replace(*change)
    entry = lexicon().entry
    return _WORD.sub(lambda word: entry(word[0]).british or word[0], words)
