"""Whether a lemma is known in a pattern of complements.py, and whether a target insists on one."""

from lexsub_core.grammar.complements import clause_pattern, preposition_pattern
from lexsub_core.grammar.lexicon import lexicon
from lexsub_core.grammar.parse import Word
from lexsub_core.grammar.slot import Phrase
from lexsub_core.grammar.spelling import american
from lexsub_core.results import Pos

_CHOSEN = {"+of", "+to", "+with", "+about", "+on", "+from"}  # mostly, after an adjective
# Nouns of change take "in", though the corpus is too small to show it of these.
_CHANGES = {"surge", "boost", "spike", "leap", "climb", "upsurge", "upswing", "uptick", "hike"}
_CHANGES |= {"fall", "dip", "slump", "plunge", "downturn", "cut", "cutback", "slowdown", "swing"}
_CHANGES |= {"modification", "adjustment", "fluctuation", "reversal", "transformation", "advance"}


def listed(lemma: str, pos: Pos, pattern: str) -> bool:
    return pattern in lexicon().entry(lemma).takes.get(pos, ())


def counted(lemma: str, pos: Pos, pattern: str) -> tuple[int, int]:
    """The lemma's uses in the pattern, and all its uses."""
    uses = lexicon().entry(lemma).uses.get(pos, {})
    return uses.get(pattern, 0), uses.get("all", 0)


def attested(lemma: str, pos: Pos, pattern: str, least: int, share: float) -> bool:
    """Listed, or counted often enough not to be the parser's mistake."""
    count, total = counted(lemma, pos, pattern)
    return count >= max(least, share * total) or listed(lemma, pos, pattern)


def _follows_dummy_it_or_too(adjective: Word) -> bool:
    """In "it is wise to go" and "too tired to go", the adjective did not choose the clause."""
    impersonal = adjective.head.child("nsubj").text == "it" or adjective.before.text == "it"
    raising = adjective.text in ("able", "unable", "likely", "unlikely", "ready", "bound", "sure")
    return adjective.before.text in ("too", "so") or (impersonal and not raising)


def governed_pattern(phrase: Phrase) -> str:
    """The clause or preposition after a noun or adjective, if that word chose it."""
    lemma, pos = american(phrase.lemma), phrase.pos
    pattern = clause_pattern(phrase.head) or preposition_pattern(phrase.head, phrase.last)
    if pattern in ("", "+than", "+as") or (pos == "NOUN" and pattern == "+of"):
        return ""
    count, total = counted(lemma, pos, pattern)
    if pos == "ADJ" and pattern in _CHOSEN and (total < 8 or lemma.endswith("ed")):
        return pattern  # too rare to tell, or counted as a verb
    if pattern in ("+for", "+to") and total >= 20:  # almost anything can be so for or to someone
        return pattern if count >= 0.15 * total else ""
    if pos == "ADJ" and pattern[0] != "+" and _follows_dummy_it_or_too(phrase.head):
        return ""
    return pattern if attested(lemma, pos, pattern, 3, 0.2 if pos == "NOUN" else 0.1) else ""


def accepts(lemma: str, pos: Pos, pattern: str) -> bool:
    """Whether a noun or adjective can take a pattern that the target governs."""
    if pos == "NOUN" and pattern == "+in":  # which is counted after any noun, for its place
        return lemma in _CHANGES or attested(lemma, pos, pattern, 1, 0.06)
    return not pattern or attested(lemma, pos, pattern, 1, 0.03 if pos == "NOUN" else 0.02)
