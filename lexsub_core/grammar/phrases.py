"""Widen a word to the phrase that must be replaced with it, or find it locked in a fixed term."""

from collections.abc import Iterator

from lexsub_core.grammar.closed_classes import FUNCTION_WORDS
from lexsub_core.grammar.idioms import in_idiom
from lexsub_core.grammar.lexicon import BASE_TAGS, lexicon, pos_of
from lexsub_core.grammar.parse import NOTHING, Word
from lexsub_core.grammar.slot import Phrase
from lexsub_core.grammar.spelling import american
from lexsub_core.results import Pos
from lexsub_core.wordnet import HYPERNYM, WordNet

_LONGEST = 4
_TERM_TOPICS = {5, 20, 27}  # the names of animals, plants and substances
# Before a noun these keep their plain meaning, though WordNet lists the pair.
_PLAIN_ADJECTIVES = {"old", "young", "little", "small", "big", "large", "good", "bad", "new"}
_PLAIN_ADJECTIVES |= {"long", "short", "great", "poor", "rich", "hard", "strong", "deep", "last"}
_MODIFIERS = {"advmod", "amod", "compound", "npadvmod", "prt", "punct"}
_KEPT_OUTSIDE = {"det", "poss", "case", "aux", "auxpass", "neg", "nummod"}


def lemma_of(word: Word) -> str:
    tag = "VB" if word.tag == "VBP" else word.tag
    if word.text in ("people", "data", "media"):  # seldom thought of as plurals
        return word.text
    entry = lexicon().entry(word.text)
    lemmas = [lemma for its, lemma in entry.readings if its == tag]
    lemmas += lexicon().lemmas(word.text, pos_of(tag))
    lemmas += lexicon().lemmas(word.text.replace("-", ""), pos_of(tag))
    return lemmas[0] if lemmas else word.text.removesuffix("s" if tag == "NNS" else "")


def _runs(word: Word) -> Iterator[list[Word]]:
    """The runs of two or more words that include `word`, longest first."""
    left, right = [word], [word]
    for _ in range(_LONGEST - 1):
        left.insert(0, left[0].before)
        right.append(right[-1].after)
    row = left + right[1:]
    for length in range(_LONGEST, 1, -1):
        for start in range(_LONGEST - length, _LONGEST):
            run = row[start : start + length]
            if all(one.text[:1].isalpha() for one in run):
                yield run


def _spelt(run: list[Word], head: Word | None = None) -> str:
    return " ".join(lemma_of(word) if word is head else word.text for word in run)


def _kinds(wordnet: WordNet, synset: int, depth: int = 2) -> Iterator[str]:
    for kind in wordnet.synset(synset).pointers.get(HYPERNYM, ()) if depth else ():
        yield from wordnet.synset(kind).lemmas
        yield from _kinds(wordnet, kind, depth - 1)


def _is_term(run: list[Word], wordnet: WordNet) -> bool:
    """A name of a species or substance, or a compound that is no kind of what its head names."""
    head = run[-1]
    if not head.tag.startswith("NN") or run[0].text in _PLAIN_ADJECTIVES | FUNCTION_WORDS:
        return False
    if any(word.head not in run and word.head is not head.head for word in run[:-1]):
        return False
    senses = wordnet.senses(_spelt(run, head), "NOUN") or wordnet.senses(_spelt(run), "NOUN")
    synsets = [sense.synset for sense in senses if not sense.proper]
    if not synsets or wordnet.synset(synsets[0]).topic in _TERM_TOPICS:
        return bool(synsets)
    noun = lemma_of(head)
    for synset in synsets:
        record = wordnet.synset(synset)
        kinds = {kind.split()[-1] for kind in _kinds(wordnet, synset)}
        if noun in kinds.union(record.lemmas, record.gloss.split()):
            return False
    return True


def in_fixed_term(word: Word, wordnet: WordNet) -> bool:
    return in_idiom(word) or any(
        lexicon().has(_spelt(run), "fixed")
        or lexicon().has(_spelt(run, run[-1]), "fixed")
        or _is_term(run, wordnet)
        for run in _runs(word)
    )


def is_adjective_as_object(word: Word) -> bool:
    """True in "in general" and "of late", where no other adjective can stand."""
    follows = word.head is word.before and word.before.text in ("in", "of", "at", "for")
    return follows and word.tag == "JJ" and word.after.tag[:2] not in ("NN", "JJ", "CC", "HY")


def _is_adverb_idiom(run: list[Word], wordnet: WordNet) -> bool:
    if len(run) == 2 and is_adjective_as_object(run[1]) and wordnet.senses(_spelt(run), "ADV"):
        return True
    if not lexicon().has(_spelt(run), "adverb_idiom"):
        return False
    first, last = run[0], run[-1]
    if last.text == "of":  # "kind of odd", but not "a kind of fish"
        return first.tag == "RB"
    modifies_noun = last.dep in ("amod", "compound", "det", "predet")
    return not modifies_noun and last.after.text not in ("of", "as")


def idiom(word: Word, wordnet: WordNet) -> Phrase | None:
    """The idiom or phrasal verb that `word` is part of."""
    for run in _runs(word):
        first, last = run[0], run[-1]
        if _is_adverb_idiom(run, wordnet):
            head = next((one for one in run if one.head not in run), last)
            return Phrase(head, first, last, _spelt(run), "ADV", "RB")
        if lexicon().has(_spelt(run), "adjective_idiom") and first.before.text != "quite":
            return Phrase(last, first, last, _spelt(run), "ADJ", "JJ")
        if first.tag.startswith("VB") and lexicon().has(_spelt(run, first), "verb_idiom"):
            return Phrase(first, first, last, _spelt(run, first), "VERB", first.tag)
    verb = word.head if word.dep == "prt" else word
    particle = verb.child("prt")
    if verb.tag.startswith("VB") and verb < particle:
        lemma = f"{lemma_of(verb)} {particle.text}"
        last = particle if verb.after is particle else verb
        if wordnet.senses(lemma, "VERB") or wordnet.senses(american(lemma), "VERB"):
            return Phrase(verb, verb, last, lemma, "VERB", verb.tag, particle)
        if word is particle and lexicon().tags(verb.text, "VERB"):  # "knelt down"
            return Phrase(verb, verb, last, lemma_of(verb), "VERB", verb.tag, particle)
    return None


def selected(run: list[Word], wordnet: WordNet) -> Phrase | None:
    """A selection that is a dictionary phrase, or a word with its modifiers."""
    listed: tuple[tuple[Pos, Word], ...] = (("VERB", run[0]), ("NOUN", run[-1]))
    for pos, head in listed:
        if pos_of(head.tag) == pos and wordnet.senses(lemma := _spelt(run, head), pos):
            particle = run[-1] if run[-1].dep == "prt" else NOTHING
            return Phrase(head, run[0], run[-1], lemma, pos, head.tag, particle)
    heads = [word for word in run if word.head not in run]
    unlisted: tuple[Pos, ...] = ("ADV", "ADJ")
    for pos in unlisted:
        if wordnet.senses(_spelt(run), pos):
            return Phrase(heads[-1], run[0], run[-1], _spelt(run), pos, BASE_TAGS[pos])
    while len(run) > 1 and (run[0].dep in _KEPT_OUTSIDE or run[0].text in ("more", "most")):
        run = run[1:]
    head = heads[-1]
    head_pos = pos_of(head.tag)
    modifiers = all(word.dep in _MODIFIERS or word.tag == "RB" for word in run if word is not head)
    if not head_pos or head not in run or head.text in FUNCTION_WORDS or not modifiers:
        return None
    return Phrase(head, run[0], run[-1], lemma_of(head), head_pos, head.tag)
