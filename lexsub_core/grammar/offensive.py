"""Keep out slurs and obscenities, but not the innocent words that share their spelling."""

from functools import lru_cache

from lexsub_core.grammar.lexicon import lexicon
from lexsub_core.results import Pos
from lexsub_core.wordnet import HYPERNYM, WordNet

_USAGE = ";u"
_OFFENSIVE_USAGES = {"ethnic slur", "disparagement", "obscenity"}


def is_offensive(wordnet: WordNet, synset: int) -> bool:
    usages = wordnet.synset(synset).pointers.get(_USAGE, ())
    return any(wordnet.synset(usage).lemmas[0] in _OFFENSIVE_USAGES for usage in usages)


@lru_cache(4096)
def _traits(lemma: str) -> set[str]:
    """Of the phrase, its words and what they are forms of."""
    words = {lemma, *lemma.replace("-", " ").split()}
    words.update(*(lexicon().lemmas(word, "NOUN") for word in list(words)))
    return {trait for word in words for trait in lexicon().entry(word).traits}


def _is_crude(wordnet: WordNet, synset: int) -> bool:
    """Marked so, or sharing the sense with words that are."""
    lemmas = wordnet.synset(synset).lemmas
    crude = sum(lexicon().has(lemma, "obscene") or lexicon().has(lemma, "slur") for lemma in lemmas)
    return crude > 0 or is_offensive(wordnet, synset)


def _kinds(wordnet: WordNet, synsets: set[int]) -> set[int]:
    return {kind for one in synsets for kind in wordnet.synset(one).pointers.get(HYPERNYM, ())}


def offends(wordnet: WordNet, candidate: str, target: str, pos: Pos) -> bool:
    """Whether `candidate` would be offensive in place of `target`; both are lemmas."""
    traits = _traits(candidate)
    if "slur" in traits or (pos == "NOUN" and "noun_slur" in traits):
        return True
    if "obscene" in traits:
        return "obscene" not in _traits(target)
    meant = {sense.synset for sense in wordnet.senses(target, pos)}
    if "crude" in traits:
        innocent = any(
            meant & {sense.synset, *_kinds(wordnet, {sense.synset})}
            for sense in wordnet.senses(candidate, pos)
            if not _is_crude(wordnet, sense.synset)
        )
        return not innocent and "obscene" not in _traits(target)
    if "touchy" not in traits:
        return False
    # "spade" may replace "shovel", and "queen" may replace "monarch", but neither may replace a
    # word for the people whom its offensive sense names.
    meant_kinds = _kinds(wordnet, meant)
    near = False
    for sense in wordnet.senses(candidate, pos):
        kinds = _kinds(wordnet, {sense.synset})
        if _is_crude(wordnet, sense.synset):
            related = {sense.synset} | kinds
            near |= bool(related & (meant | meant_kinds) or _kinds(wordnet, kinds) & meant)
        elif sense.synset in meant or kinds & meant:
            return False
    return near and "obscene" not in _traits(target)
