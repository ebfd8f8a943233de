"""The labelled sentences that the rankers learn from."""

import random
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from lexsub_core.evaluation import swords
from lexsub_core.grammar.spelling import american
from lexsub_core.marked import split_marked
from lexsub_core.query import relatives
from lexsub_core.tables import Tables
from lexsub_core.wordnet import WordNet
from training import usages
from training.corpora import semcor
from training.occurrences import informative
from training.votes import Ballot

SWORDS_DEV = "swords-v1.1_dev.json.gz"
_FROM_SEMCOR = 2400
_DISTINCT, _DISTINCT_GROUPS = 0.45, 0.6  # with a lower cosine, two senses are different meanings


@dataclass(frozen=True)
class Example:
    """`labels` are, by lemma: votes; 1 or 0 for the right or a wrong sense; or a share of TRUE."""

    kind: Literal["votes", "usage", "semcor", "swords"]
    text: str
    offset: int
    lemma: str
    labels: dict[str, float]
    sentence: str = ""  # CoInCo's name for it
    in_swords_dev: bool = False
    group: int = -1

    @property
    def for_tuning(self) -> bool:
        """One word in six of the sense data is held out, to choose settings by."""
        return self.kind in ("usage", "semcor") and zlib.crc32(self.lemma.encode()) % 6 == 0


def _voted(ballots: list[Ballot], tables: Tables) -> Iterator[Example]:
    lemma = tables.vocabulary.lemma
    for b in ballots:
        if b.corpus == "coinco-train" and not b.in_swords_dev:
            votes = {lemma(entry): float(count) for entry, count in b.votes.items()}
            yield Example("votes", b.text, b.offset, lemma(b.entry), votes, b.sentence)


def _usages(tables: Tables) -> Iterator[Example]:
    """A word counts as wrong if it is a trap, or is listed only under clearly different senses."""
    numbered, vectors = usages.numbered(tables.vocabulary), tables.senses.group_vectors
    for group, usage in enumerate(numbered):
        others = tables.groups.of_head[tables.groups.heads[group]]
        if len(usage.examples) < 2 or len(others) < 2:
            continue
        far, near = set(), set()
        for other in others:
            words = set(numbered[other].synonyms)
            if (
                words.isdisjoint(usage.synonyms)
                and vectors[other] @ vectors[group] < _DISTINCT_GROUPS
            ):
                far |= words
            else:
                near |= words
        labels = dict.fromkeys([*sorted(far - near), *usage.traps], 0.0)
        labels |= dict.fromkeys(usage.synonyms, 1.0)
        parts = split_marked(usage.examples[1])
        yield Example("usage", "".join(parts), len(parts[0]), usage.lemma, labels, group=group)


def _semcor(data: Path, tables: Tables, wordnet: WordNet, seed: int) -> Iterator[Example]:
    """Words from sentences that the space of senses never saw, at most two for each sense."""
    sentences = semcor(data)
    seen = {sentence.text for sentence in informative(sentences, wordnet)}
    places = [
        (s.text, *t)
        for s in sentences
        if s.text not in seen and len(s.text) < 180
        for t in s.senses
    ]
    random.Random(seed).shuffle(places)
    by_key = {s.key: (w, p, s) for w, p in wordnet.entries() for s in wordnet.senses(w, p)}
    taken: Counter[str] = Counter()

    def lemmas(synsets: list[int]) -> list[str]:
        return [american(lemma) for synset in synsets for lemma in wordnet.synset(synset).lemmas]

    for text, start, _, key in places:
        if key not in by_key or taken[key] == 2:
            continue
        lemma, pos, sense = by_key[key]
        synsets = tables.vocabulary.synsets[tables.vocabulary.entry(lemma, pos)]
        if " " in lemma or sense.synset not in synsets:
            continue
        cosines = tables.senses.vectors(synsets) @ tables.senses.vectors(np.array(sense.synset))
        related = relatives(wordnet, sense.synset)
        good = lemmas(related["same"] + related["broader"] + related["similar"])
        bad = set(lemmas(synsets[cosines < _DISTINCT].tolist()))
        bad -= set(lemmas(synsets[cosines >= _DISTINCT].tolist()) + good)
        if len(bad) >= 2 and len(set(good)) >= 3:
            labels = dict.fromkeys(sorted(bad), 0.0) | dict.fromkeys(good, 1.0)
            yield Example("semcor", text, start, lemma, labels)
            taken[key] += 1
            if taken.total() == _FROM_SEMCOR:
                return


def _swords(data: Path, wordnet: WordNet) -> Iterator[Example]:
    for item in swords.load(data / SWORDS_DEV, wordnet):
        labels = {american(lemma): share for lemma, share in item.gold.items()}
        yield Example("swords", item.text, item.offset, item.lemma, labels, in_swords_dev=True)


def gather(
    data: Path, tables: Tables, wordnet: WordNet, ballots: list[Ballot], seed: int
) -> list[Example]:
    return [
        *_swords(data, wordnet),
        *_voted(ballots, tables),
        *_usages(tables),
        *_semcor(data, tables, wordnet, seed),
    ]
