"""A small trained network over named signals, stored as plain arrays."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexsub_core.arrays import Floats

Signals = dict[str, NDArray[Any]]  # each has one value, or one row of values, for each candidate


def stack(signals: Mapping[str, NDArray[Any]], names: list[str]) -> Floats:
    return np.column_stack([signals[name] for name in names]).astype(np.float32, copy=False)


@dataclass(frozen=True)
class Network:
    """Linear layers with ReLU between them."""

    inputs: list[str]
    layers: list[tuple[Floats, Floats]]

    @classmethod
    def load(cls, path: Path) -> "Network":
        with np.load(path) as file:
            layers = [(file[f"weight{n}"], file[f"bias{n}"]) for n in range(len(file) // 2)]
            return cls(file["inputs"].tolist(), layers)

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {"inputs": self.inputs}
        for n, (weight, bias) in enumerate(self.layers):
            arrays |= {f"weight{n}": weight, f"bias{n}": bias}
        np.savez_compressed(path, **arrays)

    def __call__(self, signals: Signals) -> Floats:
        """[candidate, output]"""
        return self.run(stack(signals, self.inputs))

    def run(self, x: Floats) -> Floats:
        for n, (weight, bias) in enumerate(self.layers):
            x = (np.maximum(x, 0) if n else x) @ weight + bias
        return x
