"""Array types, and the few formulas that several stages share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]


def unit(vectors: NDArray[Any]) -> Floats:
    """Scale each vector along the last axis to length one; zero vectors stay zero."""
    floats = vectors.astype(np.float32, copy=False)
    scaled: Floats = floats / (np.sqrt((floats * floats).sum(axis=-1, keepdims=True)) + 1e-9)
    return scaled


def softmax(scores: Floats) -> Floats:
    weights = np.exp(scores - scores.max(initial=-np.inf))
    shares: Floats = weights / weights.sum()
    return shares


def sigmoid(scores: Floats) -> Floats:
    probabilities: Floats = (1 + np.tanh(scores / 2)) / 2
    return probabilities


@dataclass(frozen=True, slots=True)
class Rows:
    """Lists of numbers laid end to end; row `n` is `values[starts[n]:starts[n + 1]]`."""

    starts: Ints
    values: Ints

    @classmethod
    def of(cls, rows: Sequence[Sequence[int]], dtype: type = np.int32) -> "Rows":
        starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
        return cls(starts, np.fromiter(chain.from_iterable(rows), dtype))

    @classmethod
    def load(cls, arrays: Mapping[str, Any], name: str) -> "Rows":
        return cls(arrays[f"{name}_starts"], arrays[name])

    def arrays(self, name: str) -> dict[str, Any]:
        return {f"{name}_starts": self.starts, name: self.values}

    def span(self, row: int) -> slice:
        return slice(self.starts[row], self.starts[row + 1])

    def __getitem__(self, row: int) -> Ints:
        return self.values[self.span(row)]

    def gather(self, rows: Ints) -> tuple[Ints, Ints, Ints]:
        """The values of `rows`, each with the index of its row in `rows` and its place in it."""
        starts = self.starts[rows]
        lengths = self.starts[rows + 1] - starts
        owners = np.repeat(np.arange(len(rows)), lengths)
        places = np.arange(len(owners)) - (np.cumsum(lengths) - lengths)[owners]
        return self.values[starts[owners] + places], owners, places


def match(wanted: Ints, keys: Ints) -> tuple[Ints, Ints]:
    """Index pairs at which `wanted`, which has no repeats, equals `keys`."""
    if not len(wanted):
        return wanted, wanted
    order = np.argsort(wanted)
    found = order[np.minimum(np.searchsorted(wanted, keys, sorter=order), len(wanted) - 1)]
    hits = np.flatnonzero(wanted[found] == keys)
    return found[hits], hits


def look_up(wanted: Ints, keys: Ints, values: NDArray[Any]) -> Floats:
    """The value of each of `wanted` among `keys`, or 0."""
    result = np.zeros((len(wanted), *values.shape[1:]), np.float32)
    found, hits = match(wanted, keys)
    result[found] = values[hits]
    return result
