"""Tell names from words capitalised for another reason, and give a replacement the same case."""

import re

from lexsub_core.grammar.closed_classes import FUNCTION_WORDS, PARTICLES, PREPOSITIONS
from lexsub_core.grammar.lexicon import lexicon, plain
from lexsub_core.grammar.parse import Word
from lexsub_core.wordnet import WordNet

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
_MINOR = PREPOSITIONS | {"a", "an", "the", "and", "or", "but", "nor", "vs"}


def is_title(sentence: str) -> bool:
    """Whether it is a heading in title case, or all in capitals."""
    words = [word for word in _WORD.findall(sentence) if word not in _MINOR]
    unfinished = not sentence.rstrip("\"'”’) ").endswith((".", ",", "!"))
    capitalised = sum(word[0].isupper() for word in words)
    return sentence.isupper() or (unfinished and capitalised >= max(2, 0.8 * len(words)))


def _is_named(words: str, wordnet: WordNet) -> bool:
    return any(sense.proper for sense in wordnet.senses(plain(words), "NOUN"))


def without_display_capitals(sentence: str, wordnet: WordNet) -> str:
    """Lower the capitals of titles and emphasis, which the tagger would take for names."""
    title = is_title(sentence)
    words = list(_WORD.finditer(sentence))
    letters = list(sentence)
    for index, word in enumerate(words):
        text = word[0]
        emphatic = len(text) > 2 and text.isupper()
        if not (title or emphatic) or len(text.lower()) != len(text) or text == "I":
            continue
        common = lexicon().tags(text) or plain(text) in FUNCTION_WORDS | PARTICLES | PREPOSITIONS
        runs = (words[a : a + n] for n in (2, 3) for a in range(max(0, index - n + 1), index + 1))
        named = any(
            _is_named(" ".join(one[0] for one in run), wordnet) for run in runs if len(run) > 1
        )
        senses = wordnet.senses(plain(text), "NOUN")
        rare = len(text) <= 4 and lexicon().entry(text).zipf < 4.2
        acronym = not title and bool(senses) and (senses[0].proper or rare)
        if common and not named and not acronym:
            letters[word.start() : word.end()] = text.lower()
    return "".join(letters)


def opens_sentence(word: Word) -> bool:
    before = word.before
    while before and not before.text[0].isalnum():
        if before.text in ('"', "'", "(", "[") and before.before.text[-1:].isalnum():
            return False
        if before.text in ('"', "'", ":", ".", "?", "!", "(", "[", "--", "—", "..."):
            return True
        before = before.before
    return not before


def is_name(word: Word, sentence: str, passage: str) -> bool:
    """`sentence` is as the parser read it."""
    written = sentence[word.start : word.end]
    if written.islower():
        return False
    if not written[1:].islower() or not opens_sentence(word) or not lexicon().tags(word.text):
        return True
    if not word.tag.startswith("NNP"):
        return False
    if word.after.tag.startswith("NNP") and sentence[word.after.start].isupper():
        return True
    if re.search(rf"[a-z,] {re.escape(written)}\b", passage):
        return True
    # "Bill left": as a common noun, it would need a determiner.
    entry = lexicon().entry(word.text)
    needs_determiner = "NNS" not in lexicon().tags(word.text) and "mass" not in entry.traits
    speaks = word.head.text in ("said", "says", "asked", "told", "smiled", "nodded", "replied")
    return word.dep in ("nsubj", "nsubjpass", "poss", "npadvmod") and (needs_determiner or speaks)


def cased_like(model: str, words: str, *, title: bool = False) -> str:
    if len(model) > 1 and model.isupper():
        return words.upper()
    if not model[0].isupper():
        return words
    first, *rest = words.split(" ")
    rest = [word.capitalize() if title and word not in _MINOR else word for word in rest]
    return " ".join([first.capitalize(), *rest])
