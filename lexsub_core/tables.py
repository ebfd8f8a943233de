"""The shipped tables that sources and signals read."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from lexsub_core.arrays import Floats, Ints, Rows
from lexsub_core.network import Network
from lexsub_core.ranker import Ranker
from lexsub_core.senses import Groups, Senses
from lexsub_core.vocabulary import Vocabulary


@dataclass(frozen=True)
class Pairs:
    """For each entry, some other entries with a few numbers about each."""

    rows: Rows
    columns: Ints  # [pair, column]

    @classmethod
    def load(cls, path: Path) -> "Pairs":
        with np.load(path) as file:
            return cls(Rows.load(file, "rows"), file["columns"].T)

    def save(self, path: Path) -> None:
        np.savez_compressed(path, columns=self.columns.T.copy(), **self.rows.arrays("rows"))

    def __getitem__(self, entry: int) -> tuple[Ints, Ints]:
        span = self.rows.span(entry)
        return self.rows.values[span], self.columns[span]


class Tables:
    """Each is read when first used, so that training can use the early ones to build the rest."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.folder / "vocabulary.npz")

    @cached_property
    def groups(self) -> Groups:
        return Groups(self.folder / "groups.npz")

    @cached_property
    def senses(self) -> Senses:
        return Senses(self.folder / "senses.npz")

    @cached_property
    def prior(self) -> Pairs:
        """Columns: the context-free score, the words' cosine, and Moby's two directions as bits."""
        return Pairs.load(self.folder / "prior.npz")

    @cached_property
    def votes(self) -> Pairs:
        """Columns: CoInCo's votes, its sentences with a vote, and TWSI's and SWS's votes."""
        return Pairs.load(self.folder / "votes.npz")

    @cached_property
    def slot_scaling(self) -> Floats:
        """The mean and the deviation of slot vectors, each [layer, 1, width]."""
        scaling: Floats = np.load(self.folder / "slot_scaling.npy")
        return scaling

    @cached_property
    def group_network(self) -> Network:
        return Network.load(self.folder / "group_network.npz")

    @cached_property
    def shortlist_network(self) -> Network:
        return Network.load(self.folder / "shortlist_network.npz")

    @cached_property
    def ranker(self) -> Ranker:
        return Ranker.load(self.folder)
