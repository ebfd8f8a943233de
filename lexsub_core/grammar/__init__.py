"""Find the target in a passage, and word a candidate so that the sentence stays grammatical."""

from lexsub_core.grammar.closed_classes import MODALS, NEVER_OFFERED
from lexsub_core.grammar.lexicon import lexicon, plain
from lexsub_core.grammar.offensive import offends
from lexsub_core.grammar.spelling import Spelling, american, spelling_of
from lexsub_core.grammar.targets import Target, TargetFinder
from lexsub_core.grammar.valency import counted
from lexsub_core.grammar.wording import Wording
from lexsub_core.results import Pos
from lexsub_core.wordnet import WordNet

__all__ = ["Grammar", "Spelling", "Target", "Wording", "spelling_of"]

# A form that is more seldom of the target's class would be misread: "go" as an adjective.
_READABLE_SHARE = 0.015
_RARE_VERB_SHARE = 0.04  # and never met in the corpus: "to alien"
_VOWELS = frozenset("aeiouy")


class Grammar:
    """Lemmas are lower case, with spaces between a phrase's words."""

    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet = wordnet
        self._lexicon = lexicon()
        self._finder = TargetFinder(wordnet)

    def target(
        self, text: str, start: int, end: int | None = None, *, spelling: Spelling = "american"
    ) -> Target | None:
        """The target at a cursor or selection in clean prose; None if it is no content word."""
        return self._finder.find(text, start, start if end is None else end, spelling)

    def wording(self, target: Target, lemma: str) -> Wording | None:
        """None if `lemma` is not allowed here, or has no form that is certainly right."""
        lemma = american(lemma)
        if lemma in NEVER_OFFERED or _VOWELS.isdisjoint(lemma):  # "km"
            return None
        filling = target.slot.fill(lemma)
        if filling is None or offends(self._wordnet, lemma, target.lemma, target.pos):
            return None
        share = self._lexicon.entry(filling.words).shares.get(target.pos, 1)
        if share < _READABLE_SHARE and target.pos != "VERB":  # a verb's place shows what it is
            return None
        if (
            share < _RARE_VERB_SHARE
            and target.pos == "VERB"
            and not counted(lemma, "VERB", "all")[0]
        ):
            return None
        return target.setting.word(lemma, filling)

    def fits_pos(self, lemma: str, pos: Pos) -> bool:
        """Whether it is a common lemma or phrase of that class: no name, no function word."""
        if " " not in lemma:
            known = self._lexicon.is_lemma(lemma, pos) or self._lexicon.is_lemma(
                american(lemma), pos
            )
            return known and len(lemma) > 1 and lemma not in NEVER_OFFERED
        if senses := self._wordnet.senses(lemma, pos):
            return not all(sense.proper for sense in senses)
        words = lemma.split(" ")
        if not all(map(self.is_word, words)):
            return False
        if pos == "ADV" and self._lexicon.has(lemma, "adverb_idiom"):
            return True
        return self.fits_pos(words[0] if pos == "VERB" else words[-1], pos)

    def lemmas(self, form: str, pos: Pos) -> tuple[str, ...]:
        """The lemmas of a form, likeliest first: "fell" gives "fall", then "fell"."""
        return self._lexicon.lemmas(form, pos)

    def is_word(self, form: str) -> bool:
        """Whether it is a whole dictionary word, in any inflection."""
        return bool(self._lexicon.tags(form)) or plain(form) in NEVER_OFFERED | MODALS

    def zipf(self, word: str) -> float:
        """Log10 of its uses per billion words; 0 if unknown. A phrase's figure is a guess."""
        words = word.split() or [word]
        return max(0.0, min(self._lexicon.entry(one).zipf for one in words) - (len(words) - 1))
