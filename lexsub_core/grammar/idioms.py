"""Idioms whose words bend or stand apart, so that the forms table cannot list them.

The list is model-written. In it, a verb matches any of its forms, `a|b` either word, `one's` any
possessive, `*` up to five words and `.` the end of a clause. A word in brackets has ordinary
replacements, and stays a target.
"""

from collections.abc import Sequence
from functools import cache

from lexsub_core.grammar.lexicon import lexicon
from lexsub_core.grammar.parse import Word

_WIDEST_GAP = 5
_IDIOMS = """
take * into account, take * into (consideration), take account of, take * for granted,
take one's time, take effect, take hold, take charge, take turns, take sides, take shape,
take issue with, take * by surprise, take * by storm, take one's|a|its toll, take the (place) of,
take pains, take stock of, take root, take aim, take care ., take care to|that|not, take it easy,
make up one's mind|minds, bear|keep|have * in mind, come|spring to mind, cross one's mind,
never mind, make ends meet, make do with, make way for, (make) one's way, make the most|best of,
make * sense of, make a living, make good on, make believe, make love, give way, give rise to,
give birth, get in|into touch, (keep) in touch, (stay) in touch, keep * an eye on,
keep|lose track of, keep pace, lose|catch sight of, catch one's eye|breath, catch fire,
set fire to, set foot, set sail, abandon|jump ship, pay * a visit, shed * light on,
come|bring to light, come true, come to terms|grips with, come into being|play|force,
fall * in love, fall asleep, fall short, fall prey|victim to, go without saying, let go of,
have no (idea), have nothing|something|anything|little|much to do with, do one's (best),
do no|any (wrong), put an (end) to, beg one's pardon, hold true|sway, stand one's ground,
stand to reason, lend a hand, change hands, pave the (way), run the risk,
in the name|wake|face|light of, for the sake of, for one's sake, by way|dint of, by virtue of,
in lieu|view|place of, on account of, on the part|heels of, at the mercy|hands of, in keeping with,
in touch with, in regard to, as opposed to, as regards, as a matter of fact|course, so long|far as,
insofar as, so to speak, so as to, that is to say, needless to say, for the time being,
for the first (time), for the most part, in the first place, in the long|short run,
in the meantime, on the whole ., on the contrary, on the one hand, on one's own, of one's own,
at any rate, in any case|event, by no|all means, by and large, by heart|hand ., on foot|fire,
on board|hand ., at stake|odds, at hand|large ., in common ., in person ., out of hand|date,
up to date, under way, for good ., first of all, once upon a time, once and for all,
once in a while, sooner or later, back and forth, to and fro, time and again, now and again,
here and there, side by side, face to face, hand in hand, little by little, and so forth,
vice versa, upside down, inside out, per cent|annum|capita|se, a great|good deal,
a good|great many, (so|too|how|as) many, all (right), out|over|up|down|in|back here|there,
in order ., on aggregate|average, over|under|on budget, on|behind schedule,
in place|line|turn|time ., on end ., at length|will ., in store|stock|question ., do so .,
do so in|by|with|on|at|for|to|without|because, fewer than, out of the question,
above|below ground ., the same as|., high and low, (cut) short, par excellence, ad hoc, de facto,
status quo, take * in stride, over time ., over time and|as|to|in|by|with|because
"""

_Pattern = tuple[frozenset[str], ...]


@cache
def _by_word() -> dict[str, list[tuple[_Pattern, _Pattern]]]:
    """For each locked word, what stands before it, nearest first, and what stands after it."""
    index: dict[str, list[tuple[_Pattern, _Pattern]]] = {}
    for idiom in _IDIOMS.split(","):
        parts = idiom.split()
        pattern = tuple(frozenset(part.strip("()").split("|")) for part in parts)
        for place, part in enumerate(parts):
            for word in () if part[0] == "(" else pattern[place]:
                index.setdefault(word, []).append((pattern[:place][::-1], pattern[place + 1 :]))
    return index


def _names(word: Word) -> set[str]:
    """The parts of a pattern that `word` matches."""
    if word.tag in ("PRP$", "POS"):
        return {"one's", word.text}
    if word.tag.startswith("VB"):
        return {word.text, *lexicon().lemmas(word.text, "VERB")}
    return {word.text if word.text[:1].isalnum() else "."}


def _continues(word: Word, pattern: Sequence[frozenset[str]], side: str) -> bool:
    """Whether the words on one `side` of `word` match `pattern`."""
    if not pattern:
        return True
    if "*" not in pattern[0]:
        word = getattr(word, side)
        return not pattern[0].isdisjoint(_names(word)) and _continues(word, pattern[1:], side)
    for _ in range(_WIDEST_GAP + 1):
        if _continues(word, pattern[1:], side):
            return True
        word = getattr(word, side)
        if not word.text[:1].isalnum() or (word.tag[:2] == "VB" and word.dep != "amod"):
            break
    return False


def in_idiom(word: Word) -> bool:
    return any(
        _continues(word, before, "before") and _continues(word, after, "after")
        for name in _names(word)
        for before, after in _by_word().get(name, ())
    )
