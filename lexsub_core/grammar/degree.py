"""Comparatives and superlatives, by an ending or with "more" and "most"."""

from lexsub_core.grammar.lexicon import BASE_TAGS, lexicon
from lexsub_core.grammar.parse import NOTHING
from lexsub_core.grammar.slot import Filling, Phrase

_MARKERS = {"more": "R", "most": "S"}
_GRADERS = {"very", "so", "too", "as", "how", "less", "least", "quite", "rather", "pretty"}
_GRADERS |= {"fairly", "extremely", *_MARKERS}


def _has_degrees(adverb: str) -> bool:
    """True of "soon" and "loud", but not of "beforehand"."""
    return adverb in ("often", "seldom") or not {"RBR", "JJR"}.isdisjoint(
        lexicon().entry(adverb).forms
    )


class Degree:
    def __init__(self, phrase: Phrase) -> None:
        head, before = phrase.head, phrase.first.before
        self._pos, self._base = phrase.pos, BASE_TAGS[phrase.pos]
        self._ending = phrase.tag[2:]
        self._graded = before.text in _GRADERS and before.tag[:2] in ("RB", "WR")
        self._marker = NOTHING
        if not self._ending and before.text in _MARKERS and (self._graded or before.head is head):
            self._marker, self._graded = before, True
        # "a most unusual", "more kind and gentle": here the marker cannot become an ending.
        shared = head.child("conj") and not head.child("conj").child("advmod")
        intensive = before.text == "most" and before.before.tag not in ("PRP$", "POS")
        self._marker_stays = bool(shared) or (intensive and before.before.text != "the")

    def fill(self, lemma: str) -> Filling | None:
        entry = lexicon().entry(lemma)
        own_degree = next(
            (tag[2:] for tag, _ in entry.readings if tag[:-1] == self._base and tag[2:]), ""
        )
        if not self._ending and not self._graded:
            compares = own_degree and lemma not in ("later", "earlier", "further", "more", "lower")
            return None if compares else Filling(lemma)
        if own_degree:  # "better" is a lemma too
            return Filling(lemma) if own_degree == self._ending else None
        if " " in lemma or "absolute" in entry.traits:
            return None
        if self._pos == "ADV" and not (lemma.endswith("ly") or _has_degrees(lemma)):
            return None
        if self._ending:
            marker = "more" if self._ending == "R" else "most"
            form = entry.forms.get(self._base + self._ending)
            return Filling(form or f"{marker} {lemma}")
        form = entry.forms.get(self._base + _MARKERS[self._marker.text]) if self._marker else None
        if not form:
            return Filling(lemma)
        return None if self._marker_stays else Filling(form, seen=lemma, absorbs=self._marker)
