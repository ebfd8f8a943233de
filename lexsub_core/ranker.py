"""From a shortlist's signals to its scores: the probabilities that a reader accepts each word."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lexsub_core.arrays import Floats, sigmoid, unit
from lexsub_core.network import Network, Signals

VECTORS = "vectors"  # the target's slot vector, then each candidate's
LEARNED = "slots.learned"
VERDICTS = "verdicts"
GAIN = 8  # brings products of unit vectors near the other signals' size
_PARTS = ("head", "judge", "acceptance", "calibration")


def compare(projected: Floats) -> Floats:
    """Signals from the projected vectors: where each candidate agrees with the target, and more."""
    target, candidates = np.split(unit(projected), [1])
    product = GAIN * candidates * target
    return np.column_stack([product, candidates, product.sum(axis=1)])


@dataclass(frozen=True)
class Judge:
    """Adds two verdicts, as logits: someone would propose the word; it is of the right sense."""

    head: Network
    network: Network

    def __call__(self, signals: Signals) -> Signals:
        learned = {LEARNED: compare(self.head(signals))}
        return signals | {VERDICTS: self.network(signals | learned)}


def evidence(acceptance: Network, judged: Signals) -> Signals:
    """The log-probability of acceptance, plus that of the right sense."""
    accepted, right_sense = acceptance(judged)[:, 0], judged[VERDICTS][:, 1]
    return {"evidence": -np.logaddexp(0, -accepted) - np.logaddexp(0, -right_sense)}


@dataclass(frozen=True)
class Ranker:
    judge: Judge
    acceptance: Network
    calibration: Network

    @classmethod
    def load(cls, folder: Path) -> "Ranker":
        head, judge, *rest = (Network.load(folder / f"ranker_{part}.npz") for part in _PARTS)
        return cls(Judge(head, judge), *rest)

    def save(self, folder: Path) -> None:
        networks = self.judge.head, self.judge.network, self.acceptance, self.calibration
        for part, network in zip(_PARTS, networks, strict=True):
            network.save(folder / f"ranker_{part}.npz")

    def __call__(self, signals: Signals) -> Floats:
        return sigmoid(self.calibration(evidence(self.acceptance, self.judge(signals)))[:, 0])
