"""Pair American with British spellings."""

import re
from collections.abc import Iterator, Mapping

from lexsub_core.results import Pos
from lexsub_core.wordnet import WordNet
from training.forms.inflections import zipf
from training.forms.known import ONE_WAY_SPELLINGS, SPELLING_PAIRS, UNPAIRED

Paradigms = Mapping[tuple[str, Pos], dict[str, list[str]]]

_IZE = (r"(?<=\w{3})([iy])z(?=e|ing|ation|abl)", r"\1s")
_DOUBLE_L = (r"(?<=\w[aeiou])l(?=(ed|ing|er|or|ous|ously|ist)s?$)", "ll")
_RULES = [  # a pair must also share a sense
    _IZE,
    _DOUBLE_L,
    (r"(?<=\w\w)or(?!ous|ary|ist|ation|iz)", "our"),
    (r"(?<=[btgv])er$", "re"),
    (r"ense(?!d)", "ence"),
    (r"og$", "ogue"),
    (r"e(?=m|sth|di|ol|on)", "ae"),
    (r"e(?=str|soph|a$|dema)", "oe"),
]


def _lemma_pairs(paradigms: Paradigms, wordnet: WordNet) -> Iterator[tuple[str, str, Pos]]:
    listed = SPELLING_PAIRS | ONE_WAY_SPELLINGS
    for lemma, pos in paradigms:
        if lemma in listed:
            yield lemma, listed[lemma], pos
        elif lemma not in UNPAIRED:
            synsets = {sense.synset for sense in wordnet.senses(lemma, pos)}
            for rule in _RULES:
                other = re.sub(*rule, lemma)
                if other == lemma or not zipf(other) or zipf(lemma) < zipf(other) - 0.7:
                    continue
                theirs = {sense.synset for sense in wordnet.senses(other, pos)}
                if synsets & theirs or (not theirs and rule == _IZE):
                    yield lemma, other, pos


def _respelled(form: str, american: str, british: str) -> str:
    """The British form that matches an American one."""
    ending = form.removeprefix(american.removesuffix("e"))
    if form == american or (british.endswith("l") and american.endswith("ll") and ending == "s"):
        return british + form.removeprefix(american)
    if american.endswith("ll") or ending == form:
        return form
    if american.endswith("y") or (british.endswith("e") and ending[0] in "ei"):
        return british.removesuffix("e") + ending
    return british + ending


def spellings(paradigms: Paradigms, wordnet: WordNet) -> tuple[dict[str, str], dict[str, str]]:
    """Each British form's American one, and each solely American form's British one."""
    to_american, to_british = {}, {}
    for american, british, pos in _lemma_pairs(paradigms, wordnet):
        forms = [american, *(form for forms in paradigms[american, pos].values() for form in forms)]
        for form in forms:
            other = _respelled(form, american, british)
            if other != form and zipf(other) and not other.endswith("yses"):
                to_american[other] = form
                if american not in ONE_WAY_SPELLINGS:
                    to_british[form] = other
    for (lemma, pos), paradigm in paradigms.items():  # traveled, travelled
        if pos == "VERB" and re.search("[aeiouy].*[^aeiou][aeiou]l$|^(fuel|dial|duel)$", lemma):
            for ending in ("ed", "ing"):
                single, double = lemma + ending, f"{lemma}l{ending}"
                doubles_everywhere = zipf(single) < zipf(double) - 0.9
                if paradigm and zipf(double) and not doubles_everywhere:
                    to_american[double], to_british[single] = single, double
    to_american |= {british: american for american, british in ONE_WAY_SPELLINGS.items()}
    return to_american, to_british
