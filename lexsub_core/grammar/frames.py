"""Which patterns of complements.py a verb takes.

WordNet's frames belong to senses and have gaps, and the corpus counts are sparse and hold the
parser's mistakes, so each is weighed against the other.
"""

from functools import lru_cache

from lexsub_core.grammar.lexicon import lexicon
from lexsub_core.grammar.valency import attested, counted, listed
from lexsub_core.wordnet import HYPERNYM, Sense, WordNet

# WordNet's verb frames, numbered as in wninput(5WN), that show each pattern.
_FRAMES = {
    "none": {1, 2, 3, 4, 12, 13, 22, 23, 27},
    "obj": {5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 30, 31},
    "two": {14},
    "to": {28},
    "obj to": {24},
    "ing": {33},
    "that": {26, 34},
    "quote": {26},
    "wh": {29},
    "adj": {6, 7},
    "obj adj": {5},
    "+to": {12, 27},
    "+on": {13},
    "obj+to": {15},
    "obj+from": {16},
    "obj+with": {17, 31},
    "obj+of": {18},
    "obj+on": {19},
    "obj+into": {30},
}
_WITH_NO_PREPOSITION = {1, 2, 3, 23}
_MOTION, _COMMUNICATION = 38, 32  # WordNet's topics
_FRAME_WEIGHT = 6  # WordNet's word is worth so many sentences of the corpus


class Frames:
    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet = wordnet
        self.takes = lru_cache(8192)(self._takes)
        self.needs_preposition = lru_cache(4096)(self._needs_preposition)
        self._kinds = lru_cache(4096)(self._synsets_and_kinds)

    def is_verb(self, lemma: str) -> bool:
        return bool(self._wordnet.senses(lemma, "VERB"))

    def is_motion(self, lemma: str) -> bool:
        return self._has_topic(lemma, _MOTION)

    def _has_topic(self, lemma: str, topic: int) -> bool:
        senses = self._wordnet.senses(lemma, "VERB")[:2]
        return any(self._wordnet.synset(sense.synset).topic == topic for sense in senses)

    def _framed(self, lemma: str, frames: set[int]) -> float:
        """The share of the verb's uses that are in a sense with one of the frames."""
        senses = self._wordnet.senses(lemma, "VERB")
        weights = [sense.count + 1 / rank for rank, sense in enumerate(senses, 1)]
        framed = (w for w, sense in zip(weights, senses, strict=True) if sense.frames & frames)
        return sum(framed) / sum(weights) if senses else 0.0

    def _takes(self, lemma: str, pattern: str) -> bool:
        if listed(lemma, "VERB", pattern):
            return True
        count, total = counted(lemma, "VERB", pattern)
        framed = self._framed(lemma, _FRAMES.get(pattern, set()))
        if pattern in ("none", "obj"):
            if not framed:
                if pattern == "obj" and not total and " " not in lemma and not self.is_verb(lemma):
                    return True  # verbs newer than WordNet are nearly all transitive
                return count >= max(2, 0.4 * total)
            share = (count + _FRAME_WEIGHT * framed) / (total + _FRAME_WEIGHT)
            return share >= (0.13 if pattern == "none" else 0.1)
        if pattern == "quote":
            speaks = self._has_topic(lemma, _COMMUNICATION)
            return speaks and (count >= max(1, 0.05 * total) or (framed > 0.5 and total < 15))
        if framed and count >= max(1, 0.03 * total):
            return True
        if framed > 0.5 and total < 15 and pattern != "two":
            return True
        return count >= max(3, (0.2 if pattern in ("two", "obj to", "to") else 0.08) * total)

    def _synsets_and_kinds(self, lemma: str) -> list[tuple[Sense, set[int]]]:
        return [
            (sense, {sense.synset, *self._wordnet.synset(sense.synset).pointers.get(HYPERNYM, ())})
            for sense in self._wordnet.senses(lemma, "VERB")
        ]

    def only_in_other_sense(self, lemma: str, pattern: str, target: str) -> bool:
        """Whether a verb seldom seen in `pattern` lacks it in every sense near the target's."""
        if pattern not in ("none", "obj") or attested(lemma, "VERB", pattern, 2, 0):
            return False
        near = [
            sense.frames
            for sense, kinds in self._kinds(lemma)
            for other, its in self._kinds(target)
            if other.synset in kinds or sense.synset in its
        ]
        return bool(near) and not any(frames & _FRAMES[pattern] for frames in near)

    def takes_preposition(self, lemma: str, pattern: str, *, often: bool = False) -> bool:
        if attested(lemma, "VERB", pattern, 1, 0.1 if often else 0.03):
            return True
        phrase = f"{lemma} {pattern.partition('+')[2]}"
        if pattern[0] == "+" and self.is_verb(phrase) and not counted(phrase, "VERB", "all")[0]:
            return True
        # "of" after an object is hardly ever counted, and has one meaning with every verb.
        return self._framed(lemma, _FRAMES.get(pattern, set())) > (
            0.2 if pattern != "obj+of" else 0
        )

    def _needs_preposition(self, lemma: str) -> bool:
        """True of "rely" and "consist", which have no object and yet cannot stand alone."""
        if lexicon().has(lemma, "bound"):
            return True
        uses = lexicon().entry(lemma).uses.get("VERB", {})
        usual = max((count for pattern, count in uses.items() if pattern[0] == "+"), default=0)
        if uses.get("none", 0) >= 5:
            return usual >= 0.72 * uses["none"]
        alone = self._framed(lemma, _WITH_NO_PREPOSITION) or self.is_motion(lemma)
        return usual == uses.get("none", 0) and not alone
