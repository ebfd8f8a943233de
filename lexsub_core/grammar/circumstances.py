"""Nouns that choose the preposition before them: "at this time", but "on this occasion".

The lists are model-written.
"""

from lexsub_core.grammar.lexicon import lexicon, pos_of
from lexsub_core.grammar.parse import Word
from lexsub_core.grammar.valency import counted


def _by_preposition(**lists: str) -> dict[str, frozenset[str]]:
    return {preposition: frozenset(nouns.split()) for preposition, nouns in lists.items()}


# When, where and how. A noun stands in every list whose preposition it takes.
_SETTINGS = _by_preposition(
    at="""time moment instant point stage juncture hour minute second date age period interval phase
    night weekend place location site spot position level rate pace speed price cost""",
    on="""occasion day date night morning afternoon evening weekend anniversary basis ground side
    level scale site spot point way route""",
    **{
        "in": """case instance situation event circumstance scenario context condition time moment
        instant stage hour minute second day night morning afternoon evening week month year decade
        century era epoch age period interval phase season place location spot position area region
        way manner fashion respect regard sense"""
    },
)
_CHOOSY = frozenset().union(*_SETTINGS.values())
# States, named with no determiner: "in use", "at risk", "on sale".
_STATES = _by_preposition(
    at="risk rest work play war peace ease leisure liberty fault issue",
    on="sale offer display show view exhibit exhibition duty call watch guard patrol leave holiday "
    "vacation break trial loan strike",
    **{
        "in": """use usage service operation action play force effect circulation employment
        existence progress process motion demand fashion vogue style favor"""
    },
)


def _is_governed(preposition: Word) -> bool:
    """Whether the word before chose it, and not the noun after: "depends on", "an increase in"."""
    word = preposition.before
    pos = pos_of(word.tag)
    if not pos:
        return False
    lemma = next(iter(lexicon().lemmas(word.text, pos)), word.text)
    pattern = "+" + preposition.text
    return counted(lemma, pos, pattern)[0] > max(2, 0.2 * counted(lemma, pos, "all")[0])


class Circumstance:
    """The nouns that can follow the preposition of `noun`, whose American lemma is `lemma`."""

    def __init__(self, noun: Word, lemma: str) -> None:
        self._only: frozenset[str] | None = None
        self._barred: frozenset[str] = frozenset()
        preposition = noun.head
        if preposition.text not in _SETTINGS or _is_governed(preposition):
            return
        is_bare = noun.before is preposition and noun.tag == "NN" and noun.after.text != "of"
        if is_bare and lemma in _STATES[preposition.text]:
            self._only = _STATES[preposition.text]
        elif lemma in _SETTINGS[preposition.text]:
            self._barred = _CHOOSY - _SETTINGS[preposition.text]

    def admits(self, noun: str) -> bool:
        return noun not in self._barred and (self._only is None or noun in self._only)
