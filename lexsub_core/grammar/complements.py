"""What follows a word in its sentence, named by a pattern.

Training counts these patterns for each lemma (`Entry.uses`), and a candidate must be known in the
target's pattern. A verb has one of

    none      it rained           obj       took it          two       gave her a prize
    to        tried to go         obj to    told him to go   bare      helped build it
    ing       kept going          obj ing   kept him going   obj bare  let him go
    that      said that it was    obj that  told him that    wh        asked why
    adj       seemed tired        obj adj   found it odd     quote     "Go," she said
    noun      became a doctor

and a noun or adjective may have "to" or "that". Any may also have a preposition, as "+on", or
after an object, as "obj+on".
"""

from lexsub_core.grammar.closed_classes import BE, PREPOSITIONS
from lexsub_core.grammar.parse import NOTHING, Word

_FINITE = {"VBD", "VBP", "VBZ", "MD"}
_QUESTION_WORDS = {"whether", "if", "why", "how", "what", "where", "who", "which", "when"}
_SUBJECTS = ("nsubj", "nsubjpass", "expl", "csubj")


def _is_infinitive(clause: Word) -> bool:
    return any(child.tag == "TO" and child.dep == "aux" for child in clause.children)


def _is_finite(clause: Word) -> bool:
    auxiliaries = [child for child in clause.children if child.dep in ("aux", "auxpass")]
    return (auxiliaries[0] if auxiliaries else clause).tag in _FINITE


def auxiliaries(verb: Word) -> list[Word]:
    """The verb's own auxiliaries, or those it shares: "was seen and [heard]"."""
    own = [child for child in verb.children if child.dep in ("aux", "auxpass")]
    if own or verb.dep != "conj" or verb.child(*_SUBJECTS) or verb.head.tag != verb.tag:
        return own
    return auxiliaries(verb.head)


def is_passive(verb: Word) -> bool:
    if verb.tag != "VBN":
        return False
    last = next(reversed(auxiliaries(verb)), NOTHING)
    if last.text == "'s":
        return last.dep == "auxpass"
    return not last or last.text in BE or last.dep == "auxpass"


def direct_object(verb: Word) -> Word:
    objects = (child for child in verb.children if child.dep in ("dobj", "dative"))
    return next((child for child in objects if child.tag not in ("IN", "TO")), NOTHING)


def _has_gap(verb: Word) -> bool:
    """Whether its object stands earlier: "the book I [read]", "hard to [read]"."""
    if verb.last().tag in ("IN", "TO"):
        return False
    if verb.dep == "relcl" and (subject := verb.child("nsubj")):
        adverbial = verb.first().tag in ("WRB", "IN") or verb.head.text in _ADVERBIAL_NOUNS
        return not adverbial and subject.first().tag[0] != "W" and subject.text != "that"
    if not _is_infinitive(verb):
        return False
    if verb.dep == "relcl":
        return verb.head.text not in _ADVERBIAL_NOUNS and not verb.child("prep")
    return verb.head.text in _TOUGH_ADJECTIVES and verb.head.head.child("nsubj").text != "it"


_ADVERBIAL_NOUNS = {"time", "way", "day", "night", "year", "moment", "reason", "place", "first"}
_TOUGH_ADJECTIVES = {"easy", "easier", "hard", "harder", "difficult", "impossible", "tough"}


def _clause_pattern(verb: Word, clause: Word, has_object: bool) -> str:
    opening = clause.first()
    if clause < verb:
        return "quote" if verb.child("nsubj") and not verb.child("ccomp") > verb else ""
    if {verb.after.text, verb.after.after.text} & {'"', ":"} and verb.after.tag in (",", ":", "``"):
        return "quote"
    if opening.before.text in (",", ";") and clause.dep == "ccomp":
        return ""  # clauses side by side
    if opening.text in _QUESTION_WORDS:
        return "obj that" if has_object else "wh"
    if _is_finite(clause) or opening.text == "that":
        return "obj that" if has_object else "that"
    if opening.text == "for":
        return ""
    prefix = "obj " if has_object or clause.child(*_SUBJECTS) else ""
    if _is_infinitive(clause):
        return prefix + "to"
    if clause.tag == "VBG":
        return prefix + "ing"
    return prefix + ("bare" if clause.tag in ("VB", "VBP") else "adj")


def verb_pattern(verb: Word) -> str:
    objects = is_passive(verb) + sum(
        child.dep in ("dobj", "dative") and child.tag not in ("IN", "TO") for child in verb.children
    )
    if is_passive(verb) and verb.child("nsubjpass").text == "it" and verb.after.text == "that":
        return "that"
    clauses = [child for child in verb.children if child.dep in ("ccomp", "xcomp")]
    for clause in reversed(clauses):
        pattern = _clause_pattern(verb, clause, objects > 0)
        if pattern == "quote" and objects:
            break
        if pattern:
            return pattern
    if verb.dep == "parataxis" and not objects:
        return "quote"
    if not objects and verb.child("attr").tag.startswith("NN"):
        return "noun"
    if verb.child("acomp", "oprd", "attr"):
        return "obj adj" if objects else "adj"
    if objects > 1:
        return "two"
    return "obj" if objects or _has_gap(verb) else "none"


def clause_pattern(word: Word) -> str:
    """Of a noun or adjective: "to" in "able to go", "that" in "the fact that it is", or ""."""
    after = word.after
    clause = after.head
    if after.tag == "TO" and after.dep == "aux":
        return "to" if clause.head is word else ""
    if after.text == "that" and after.dep == "mark":
        return "that" if clause.head in (word, word.head) and clause.dep != "relcl" else ""
    return "that" if word.tag[0] == "J" and word < word.child("ccomp") else ""


def preposition(word: Word, last: Word = NOTHING) -> Word:
    """The preposition that stands where one governed by `word`, which ends at `last`, would."""
    after = (last or word).after
    if word.tag[0] == "V":
        if word < (thing := direct_object(word)):
            inside = thing.child("prep")  # the parser often hangs the verb's own on the object
            after = inside if inside and inside.text != "of" else thing.last().after
        while after.tag == "RB" and after.text not in PREPOSITIONS and after.head is not NOTHING:
            after = after.after
    is_preposition = after.text in PREPOSITIONS and after.dep in ("prep", "dative", "prt")
    is_preposition &= after.dep != "prt" or not direct_object(word)
    return after if is_preposition else NOTHING


def preposition_pattern(word: Word, last: Word = NOTHING) -> str:
    text = preposition(word, last).text
    if not text:
        return ""
    has_object = word.tag[0] == "V" and (is_passive(word) or direct_object(word))
    return ("obj+" if has_object else "+") + {"upon": "on", "towards": "toward"}.get(text, text)
