"""Fit the two networks that run before the slots: the groups' and the shortlist's."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from lexsub_core import signals, sources
from lexsub_core.arrays import Floats, Ints, look_up
from lexsub_core.network import Network, Signals, stack
from lexsub_core.query import Query
from lexsub_core.tables import Tables
from lexsub_core.wordnet import WordNet
from training.fitting import fit, padded
from training.records import Record
from training.votes import Ballot, columns

_HIDE_ONE_IN = 7


class Queries:
    """Makes a record's query again, as if nobody had voted on its own sentence.

    Some usages lose their own group too, since real text has senses that no group lists.
    """

    def __init__(self, tables: Tables, wordnet: WordNet, ballots: list[Ballot]) -> None:
        self.tables, self._wordnet = tables, wordnet
        self._ballots = defaultdict(list)
        for ballot in ballots:
            if ballot.sentence:
                self._ballots[ballot.sentence, ballot.entry].append(ballot)

    def __call__(self, record: Record) -> Query:
        query = Query(record.lemma, record.pos, record.reading, self.tables, self._wordnet)
        example = record.example
        if example.kind == "usage" and not example.for_tuning and example.group % _HIDE_ONE_IN == 0:
            query.groups = query.groups[query.groups != example.group]
        entries, counts = query.votes
        for ballot in self._ballots.get((example.sentence, query.entry), ()):
            if ballot.votes:
                own = np.array([columns(ballot, count) for count in ballot.votes.values()])
                counts = counts - look_up(entries, np.array(list(ballot.votes)), own).astype(int)
        query.votes = entries[counts.any(axis=1)], counts[counts.any(axis=1)]
        return query


def fit_groups(records: list[Record], queries: Queries) -> Network:
    rows, answers, tuning = [], [], []
    for record in records:
        query = queries(record)
        if record.example.group in query.groups and len(query.groups) > 1:
            measured = query.group_signals()
            rows.append(stack(measured, list(measured)))
            answers.append(query.groups.tolist().index(record.example.group))
            tuning.append(record.example.for_tuning)
    (x, real), right, held = padded(rows), torch.tensor(answers), np.array(tuning)

    def loss(out: Tensor, batch: Tensor) -> Tensor:
        return cross_entropy(
            out[..., 0].masked_fill(~real[~held][batch], -1e4), right[~held][batch]
        )

    network = fit("group", list(measured), x[~held], loss, sizes=[16, 1], epochs=30, batch_size=128)
    chosen = np.where(real[held], network.run(x[held])[..., 0], -np.inf).argmax(axis=1)
    print(f"held-out usages given the right group: {np.mean(chosen == right[held].numpy()):.3f}")
    return network


@dataclass(frozen=True)
class Pool:
    """A record's candidates, with their signals and labels (NaN where unjudged)."""

    record: Record
    query: Query
    entries: Ints
    signals: Signals
    labels: Floats


def pools(records: list[Record], queries: Queries) -> list[Pool]:
    found = []
    for record in records:
        query = queries(record)
        if len(entries := sources.gather(query)):
            lemmas = map(queries.tables.vocabulary.lemma, entries)
            labels = np.array([record.example.labels.get(w, np.nan) for w in lemmas], np.float32)
            found.append(Pool(record, query, entries, signals.measure(query, entries), labels))
    return found


def proposed(votes: Tensor) -> Tensor:
    """A soft label that grows with the votes."""
    label: Tensor = 1 - 0.3 ** votes.nan_to_num()
    return label


def fit_shortlist(measured: list[Pool]) -> Network:
    """Predict whether someone in CoInCo proposes the candidate."""
    voted = [pool for pool in measured if pool.record.example.kind == "votes"]
    names = list(voted[0].signals)
    wanted = proposed(torch.from_numpy(np.concatenate([pool.labels for pool in voted])))

    def loss(out: Tensor, batch: Tensor) -> Tensor:
        return binary_cross_entropy_with_logits(out[:, 0], wanted[batch])

    x = np.vstack([stack(pool.signals, names) for pool in voted])
    return fit("shortlist", names, x, loss, sizes=[64, 32, 1], epochs=6, batch_size=1024)
