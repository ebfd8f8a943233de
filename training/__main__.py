"""Rebuild every shipped artifact, and a build for each fold that has not seen it.

Each step leaves a file in the work folder and is skipped while that file exists.
"""

import argparse
import os
import pickle
import random
import shutil
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import torch

from lexsub_core import setup
from lexsub_core.artifacts import ARTIFACTS
from lexsub_core.encoder import Encoder
from lexsub_core.evaluation import overlap
from lexsub_core.grammar import Grammar
from lexsub_core.grammar.lexicon import TABLE, lexicon
from lexsub_core.marked import split_marked
from lexsub_core.tables import Tables
from lexsub_core.wordnet import WordNet
from training import (
    activations,
    examples,
    forms,
    occurrences,
    prior,
    ranker,
    records,
    senses,
    shortlist,
    usages,
    vocabulary,
    votes,
)

_BOOTSTRAP = 2000  # examples for the first shortlist network, which chooses the others' slots


class Build:
    """`work/dev` holds the tables made without SWORDS dev's sentences; the rest derive from it."""

    def __init__(self, data: Path, work: Path, seed: int) -> None:
        self.data, self.work, self.seed = data, work, seed
        self.dev = work / "dev"
        self.dev.mkdir(parents=True, exist_ok=True)

    def step(self, path: Path, make: Callable[[Path], object]) -> None:
        if not path.exists():
            print(f"Building {path.name}", flush=True)
            torch.manual_seed(self.seed)
            make(partial := path.with_name(f"partial-{path.name}"))
            partial.rename(path)

    def kept(self, name: str, make: Callable[[], Any]) -> Any:
        """A checkpoint that only this command reads and writes."""
        self.step(self.work / name, lambda path: path.write_bytes(pickle.dumps(make())))
        with (self.work / name).open("rb") as file:
            return pickle.load(file)

    @cached_property
    def wordnet(self) -> WordNet:
        return WordNet()

    @cached_property
    def ballots(self) -> list[votes.Ballot]:
        return votes.ballots(self.data, Tables(self.dev).vocabulary)

    @cached_property
    def dev_ballots(self) -> list[votes.Ballot]:
        return [ballot for ballot in self.ballots if not ballot.in_swords_dev]

    def foundations(self) -> None:
        """The two artifacts that the later steps read from the package itself."""
        peaks, table = self.work / "activations.npz", self.work / TABLE.name
        self.step(peaks, lambda path: activations.build(self.data, path, self.seed))
        shutil.copy(peaks, ARTIFACTS)
        setup.run()
        self.step(table, lambda path: forms.build(path, self.data))
        shutil.copy(table, ARTIFACTS)
        lexicon.cache_clear()

    def tables(self) -> None:
        data, work, wordnet, tables = self.data, self.work, self.wordnet, Tables(self.dev)
        encoder, grammar = Encoder(threads=1), Grammar(wordnet)
        self.step(work / "occurrences.npz", lambda path: occurrences.build(data, path))
        steps: dict[str, Callable[[Path], None]] = {
            "vocabulary": lambda path: vocabulary.build(
                data, path, wordnet, grammar, encoder.words
            ),
            "groups": lambda path: usages.build(tables.vocabulary, path),
            "senses": lambda path: senses.build(work, tables, wordnet, path),
            "votes": lambda path: votes.build(self.dev_ballots, tables.vocabulary, path),
            "prior": lambda path: prior.build(
                work, tables, wordnet, encoder, self.dev_ballots, path
            ),
        }
        for name, make in steps.items():
            self.step(self.dev / f"{name}.npz", make)

    def _fit_early_networks(self, read: list[records.Record]) -> list[shortlist.Pool]:
        queries = shortlist.Queries(Tables(self.dev), self.wordnet, self.dev_ballots)
        shortlist.fit_groups(read, queries).save(self.dev / "group_network.npz")
        pools = shortlist.pools(read, queries)
        shortlist.fit_shortlist(pools).save(self.dev / "shortlist_network.npz")
        return pools

    def _records(self) -> list[records.Record]:
        labelled = examples.gather(
            self.data, Tables(self.dev), self.wordnet, self.ballots, self.seed
        )
        usable = [example for example in labelled if example.kind != "swords"]
        first = random.Random(self.seed).sample(usable, _BOOTSTRAP)
        self._fit_early_networks(records.collect(first, self.dev, slots=False))
        return records.collect(labelled, self.dev, slots=True)

    def _rankings(self) -> list[ranker.Ranking]:
        read = self.kept("records.pickle", self._records)
        torch.manual_seed(self.seed)
        np.save(self.dev / "slot_scaling.npy", ranker.slot_scaling(read))
        return ranker.rankings(self._fit_early_networks(read))

    def _save_trained_on(
        self, folder: Path, ballots: list[votes.Ballot], ranked: list[ranker.Ranking]
    ) -> None:
        marked = (split_marked(text) for usage in usages.read() for text in usage.examples)
        places = [("".join(parts), len(parts[0])) for parts in marked]
        places += [(ballot.text, ballot.offset) for ballot in ballots]
        places += [(r.example.text, r.example.offset) for r in ranked]
        np.save(folder / overlap.FILE, np.unique(overlap.sentence_hashes(places)))

    def rankers(self) -> None:
        ranked = self.kept("rankings.pickle", self._rankings)
        torch.manual_seed(self.seed)
        judge = ranker.fit_judge(ranked)
        swords = [ranking for ranking in ranked if ranking.example.kind == "swords"]
        for fold, fitted in enumerate(ranker.fit_folds(judge, swords)):
            fitted.save(shutil.copytree(self.dev, self.work / f"fold-{fold}", dirs_exist_ok=True))
        shutil.copytree(self.dev, ARTIFACTS, dirs_exist_ok=True)
        votes.build(self.ballots, Tables(self.dev).vocabulary, ARTIFACTS / "votes.npz")
        ranker.fit_ranker(judge, swords).save(ARTIFACTS)
        self._save_trained_on(ARTIFACTS, self.ballots, ranked)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of training data")
    parser.add_argument("--work", type=Path, required=True, help="a folder for 8 GB of checkpoints")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # for the workers, of which each core has one
    build = Build(arguments.data, arguments.work, arguments.seed)
    build.foundations()
    build.tables()
    build.rankers()


if __name__ == "__main__":
    main()
