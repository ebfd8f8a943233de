"""Repair the tagger's choices where the lexicon or the parse rules them out."""

from lexsub_core.grammar.closed_classes import BE, FUNCTION_WORDS, MODALS
from lexsub_core.grammar.complements import auxiliaries
from lexsub_core.grammar.lexicon import lexicon, pos_of
from lexsub_core.grammar.parse import Word

_TAGS_OF_ROLE = {
    "amod": ("JJ", "JJR", "JJS", "VBN", "VBG", "NN"),
    "compound": ("NN", "JJ", "NNS", "VBG"),
    "acomp": ("JJ", "JJR", "VBN", "VBG"),
    "advmod": ("RB", "RBR", "JJ"),
    "npadvmod": ("NN", "RB"),
    **dict.fromkeys(("nsubj", "dobj", "pobj", "attr"), ("NN", "NNS", "JJ", "VBG")),
}
_OPEN_TO_REPAIR = ("NN", "VB", "JJ", "RB", "FW", "UH", "XX", "AD", "LS", "SY", "AF")
# Comparatives in form, which mostly compare nothing.
_LEXICALISED = {"later", "earlier", "further", "more", "latest", "elder"}
_HAVE = {"have", "has", "had", "having", "'ve"}
_PAST_CUES = {"yesterday", "ago", "last", "earlier", "then", "once"}


def _word_class(word: Word, tags: list[str]) -> str:
    """A tag that the word can bear."""
    tag = word.tag.replace("NNP", "NN")
    if word.text in _LEXICALISED and tag[-1] in "RS" and word.after.text != "than":
        return tag[:2]
    if tag in ("VBN", "VBG", "VBD") and "JJ" in tags:
        graded = word.before.text in ("very", "so", "too", "quite", "more", "most")
        if word.dep in ("amod", "acomp") or (graded and word.before.head is word):
            return "JJ"
    if tag in ("NN", "NNS") and tags[0] in ("VB", "VBZ") and word.child("det", "amod", "poss"):
        return tag  # a verb made a noun: "the last write"
    if tag in tags or (tag == "VBP" and "VB" in tags):
        return tag
    if same_class := [other for other in tags if pos_of(other) == pos_of(tag)]:
        return same_class[0]
    return next((other for other in _TAGS_OF_ROLE.get(word.dep, ()) if other in tags), tags[0])


def _verb_form(verb: Word, tags: list[str], words: list[Word]) -> str:
    """Choose among the tags of a form such as "put" or "selected"."""
    helpers = auxiliaries(verb)
    if helpers:
        perfect_or_passive = helpers[-1].text in _HAVE | BE or helpers[-1].dep == "auxpass"
        if {"VBN", "VBD"} & set(tags) and (perfect_or_passive or "VB" not in tags):
            return "VBN"
        return "VB" if "VB" in tags and helpers[-1].text in MODALS | {"to"} else verb.tag
    subject = verb.child("nsubj")
    if subject and "VBD" in tags and "VB" in tags and verb.dep != "ccomp":
        singular = subject.tag in ("NN", "NNP") or subject.text in ("he", "she", "it")
        past = any(
            word.text in _PAST_CUES or (word.tag == "VBD" and word is not verb) for word in words
        )
        if past or (singular and not subject.child("conj")):
            return "VBD"
    if verb.tag == "VBN" and "VBD" in tags and subject.tag == "PRP" and verb.dep != "ccomp":
        return "VBD"
    return verb.tag


def repair(words: list[Word], sentence: str) -> None:
    for word in words:
        tags = lexicon().tags(word.text)
        if not tags and "-" in word.text and word.dep in ("amod", "acomp"):
            word.tag = "JJ"
        if not tags or word.text in FUNCTION_WORDS or not word.tag.startswith(_OPEN_TO_REPAIR):
            continue
        if word.tag.startswith("NNP") and sentence[word.start].isupper():
            continue
        retag(word, words)


def retag(word: Word, words: list[Word]) -> None:
    tags = lexicon().tags(word.text)
    word.tag = _word_class(word, tags)
    if word.tag.startswith("VB"):
        word.tag = _verb_form(word, tags, words)


def possible_verb_tags(verb: Word) -> tuple[str, ...]:
    """Both past tags where the sentence leaves it open which is meant."""
    if verb.tag not in ("VBD", "VBN") or not {"VBD", "VBN"} <= set(lexicon().tags(verb.text)):
        return (verb.tag,)
    if verb.tag == "VBN":
        sure = bool(auxiliaries(verb)) or verb.dep == "amod" or verb.after.text == "by"
        sure |= verb.dep in ("acl", "advcl", "acomp", "oprd") and not verb.child("nsubj", "dobj")
    else:
        sure = bool(verb.child("nsubj", "dobj")) or (verb.dep == "conj" and verb.head.tag == "VBD")
    return (verb.tag,) if sure else ("VBD", "VBN")
