"""Count the patterns in which each lemma is used."""

import gzip
import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from lexsub_core.grammar.closed_classes import PARTICLES, TWO_WAY_PARTICLES
from lexsub_core.grammar.complements import clause_pattern, preposition_pattern, verb_pattern
from lexsub_core.grammar.lexicon import pos_of
from lexsub_core.grammar.parse import Word
from lexsub_core.results import Pos
from lexsub_core.wordnet import WordNet

Uses = dict[tuple[str, Pos], Counter[str]]

_LOOSE_SPACE = re.compile(r" (?=[.,;:!?)%]|'s\b|n't\b|'(?:re|ve|ll|d|m)\b)|(?<=[($]) ")


def sentences(data: Path, wordnet: WordNet) -> Iterator[str]:
    """SemCor, spaced as it was written, and WordNet's examples."""
    with gzip.open(data / "semcor.jsonl.gz", "rt", encoding="utf-8") as lines:
        for line in lines:
            text = json.loads(line)["text"].replace("`` ", '"').replace(" ''", '"')
            yield _LOOSE_SPACE.sub("", text)
    synsets = {sense.synset for entry in wordnet.entries() for sense in wordnet.senses(*entry)}
    for number in sorted(synsets):
        yield from wordnet.synset(number).examples


def _noun_patterns(noun: Word) -> Iterator[str]:
    if noun.dep == "compound":
        return
    yield "head"
    determiner = noun.child("det", "poss", "nummod")
    if noun.tag == "NNS":
        yield "plural"
    elif determiner.text in ("a", "an", "one", "each", "every", "another"):
        yield "a"
    # After most prepositions a bare noun proves nothing: "in fact", "by car".
    partitive = noun.head.text == "of" and noun.head.before.tag.startswith("NN")
    if noun.tag == "NN" and (noun.dep in ("nsubj", "nsubjpass", "dobj") or partitive):
        yield "determined" if determiner else "bare"


def _patterns(word: Word, pos: Pos) -> Iterator[str]:
    yield "all"
    yield preposition_pattern(word, word.after if word.after.dep == "prt" else word)
    if pos == "VERB":
        yield verb_pattern(word)
    elif pos == "ADV":
        yield "grading" if word.head is word.after and word.head.tag[:2] in ("JJ", "RB") else ""
    else:
        yield clause_pattern(word)
        if pos == "NOUN":
            yield from _noun_patterns(word)
        else:
            yield "attributive" if word.dep == "amod" else "predicative"


def count(parses: Iterable[list[Word]], lemma_of: Callable[[str, str], str | None]) -> Uses:
    """`lemma_of` takes a form and its tag. A phrasal verb is counted apart from its verb."""
    uses: Uses = defaultdict(Counter)
    for words in parses:
        for word in words:
            pos, lemma = pos_of(word.tag), lemma_of(word.text, word.tag)
            if not pos or not lemma or word.dep in ("aux", "auxpass"):
                continue
            if pos == "VERB" and word.dep == "amod":
                continue
            if pos == "VERB" and word.child("prt").text in PARTICLES | TWO_WAY_PARTICLES:
                lemma += " " + word.child("prt").text
            uses[lemma, pos].update(filter(None, _patterns(word, pos)))
    return uses
