"""Count how often people proposed each substitute for each word."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

import numpy as np

from lexsub_core.arrays import Rows
from lexsub_core.grammar.lexicon import lexicon
from lexsub_core.grammar.spelling import american
from lexsub_core.results import Pos
from lexsub_core.tables import Pairs
from lexsub_core.vocabulary import Vocabulary
from training.corpora import read_lines


@dataclass(frozen=True)
class Ballot:
    """One word in context, and the votes for its substitutes."""

    corpus: str
    text: str
    offset: int
    sentence: str
    in_swords_dev: bool
    entry: int
    votes: Counter[int]


def _entry(vocabulary: Vocabulary, words: str, pos: Pos, *, inflected: bool) -> int:
    first, space, rest = words.lower().partition(" ")
    lemmas = lexicon().lemmas(first, pos)
    guesses = [*lemmas, first] if inflected else [first, *lemmas]
    return next(
        filter(None, (vocabulary.entry(american(w + space + rest), pos) for w in guesses)), 0
    )


def ballots(data: Path, vocabulary: Vocabulary) -> list[Ballot]:
    found = []
    for corpus in ("coinco-train", "twsi", "sws"):
        for row in read_lines(data / f"{corpus}.jsonl.gz"):
            # SWS gives no part of speech: take the one in which most of its votes are words.
            readings = []
            for pos in [row["pos"]] if "pos" in row else get_args(Pos):
                votes: Counter[int] = Counter()
                for words, count in row["votes"].items():
                    votes[_entry(vocabulary, words, pos, inflected=corpus == "sws")] += count
                del votes[0]
                if entry := _entry(vocabulary, row["word"], pos, inflected=True):
                    readings.append((entry, votes))
            if readings:
                where = (
                    row["text"],
                    row["offset"],
                    row.get("sentence_id", ""),
                    row.get("in_swords_dev", False),
                )
                found.append(Ballot(corpus, *where, *max(readings, key=lambda r: r[1].total())))
    return found


def columns(ballot: Ballot, count: int) -> tuple[int, int, int]:
    """What one ballot's `count` votes add to the table's columns."""
    return (count, 1, 0) if ballot.corpus == "coinco-train" else (0, 0, min(count, 3))


def build(counted: list[Ballot], vocabulary: Vocabulary, path: Path) -> None:
    totals = [defaultdict(lambda: np.zeros(3, np.int32)) for _ in range(len(vocabulary))]  # type: ignore[var-annotated]
    for ballot in counted:
        for entry, count in ballot.votes.items():
            totals[ballot.entry][entry] += columns(ballot, count)
    values = np.array([value for row in totals for value in row.values()])
    Pairs(Rows.of([list(row) for row in totals]), values).save(path)
