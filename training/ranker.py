"""Fit the ranker, which sees the shortlist's signals and the slots'."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, dropout, normalize

from lexsub_core.arrays import Floats, match
from lexsub_core.network import Network, Signals, stack
from lexsub_core.ranker import GAIN, LEARNED, VECTORS, VERDICTS, Judge, Ranker, evidence
from lexsub_core.shortlist import SIZE
from lexsub_core.signals import slots
from training.examples import Example
from training.fitting import Head, fit, padded, refuse_constant
from training.records import Record
from training.shortlist import Pool, proposed

FOLDS = 5
_RANK = 96
_LISTWISE = 0.04


def slot_scaling(records: list[Record]) -> Floats:
    vectors = np.hstack([r.slotted[1] for r in records[::20] if r.slotted]).astype(np.float32)
    return np.stack([vectors.mean(axis=1, keepdims=True), vectors.std(axis=1, keepdims=True)])


@dataclass(frozen=True)
class Ranking:
    """One example's shortlist."""

    example: Example
    lemmas: list[str]
    signals: Signals
    labels: Floats


def rankings(pools: list[Pool]) -> list[Ranking]:
    found = []
    for pool in pools:
        if pool.record.slotted is None:
            continue
        tables, (lemmas, vectors, lengths) = pool.query.tables, pool.record.slotted
        entries = np.array([tables.vocabulary.entry(lemma, pool.query.pos) for lemma in lemmas])
        rows, slotted = match(pool.entries, entries)
        best = np.argsort(-tables.shortlist_network(pool.signals)[rows, 0])[:SIZE]
        rows, slotted = rows[best], slotted[best]
        if len(rows):
            signals = {name: values[rows] for name, values in pool.signals.items()}
            signals |= slots.signals(
                pool.query, entries[slotted], vectors[:, slotted], lengths[slotted]
            )
            lemmas = [lemmas[n] for n in slotted]
            found.append(Ranking(pool.record.example, lemmas, signals, pool.labels[rows]))
    return found


def fold_of(text: str) -> int:
    """Targets that share a context share a fold."""
    return zlib.crc32(text.encode()) % FOLDS


class _SlotHead(Head):
    """`lexsub_core.ranker.compare`, with dropout and gradients."""

    width = 2 * _RANK + 1

    def __init__(self, vectors: Tensor) -> None:
        super().__init__()
        self.vectors = vectors
        self.project = torch.nn.Linear(vectors.shape[-1], _RANK)

    def forward(self, batch: Tensor) -> Tensor:
        kept = dropout(torch.ones(self.vectors.shape[-1]), 0.3)
        projected = normalize(self.project(self.vectors[batch] * kept), dim=-1)
        product = GAIN * projected[:, 1:] * projected[:, :1]
        return torch.cat([product, projected[:, 1:], product.sum(-1, keepdim=True)], dim=-1)


def fit_judge(ranked: Sequence[Ranking], without: tuple[str, ...] = ()) -> Judge:
    """Output 0 learns CoInCo's votes; output 1 the sense labels, where any vote counts as right.

    Signals whose names start with one of `without` are left out.
    """
    ranked = [r for r in ranked if r.example.kind != "swords" and not r.example.for_tuning]
    names = [name for name in ranked[0].signals if not name.startswith((VECTORS, *without))]
    x, real = padded([stack(r.signals, names) for r in ranked])
    labels = torch.from_numpy(padded([r.labels for r in ranked])[0])
    voted = torch.tensor([r.example.kind == "votes" for r in ranked])[:, None]
    wanted = torch.stack([proposed(labels), labels > 0], dim=-1)
    weights = torch.stack([2.0 * (voted & real), real & ~labels.isnan()], dim=-1)
    shares = wanted[..., 0] * real
    shares /= shares.sum(1, keepdim=True) + 1

    def loss(out: Tensor, batch: Tensor) -> Tensor:
        listwise = cross_entropy(out[..., 0].masked_fill(~real[batch], -1e4), shares[batch])
        pointwise = binary_cross_entropy_with_logits(out, wanted[batch], weights[batch])
        return pointwise + _LISTWISE * listwise

    head = _SlotHead(torch.from_numpy(padded([r.signals[VECTORS] for r in ranked])[0]))
    used = None if LEARNED.startswith(without) else head
    inputs = [*names, LEARNED] if used else names
    judge = fit("judge", inputs, x, loss, sizes=[96, 48, 2], epochs=6, batch_size=64, head=used)
    layer = head.project.weight.detach().numpy().T, head.project.bias.detach().numpy()
    return Judge(Network([VECTORS], [layer]), judge)


def _logistic(names: list[str], x: Floats, shares: Floats, freedom: Floats | float) -> Network:
    """Logistic regression on soft labels. Inputs with more `freedom` are shrunk less."""
    mean, scale = x.mean(axis=0), freedom / (x.std(axis=0) + 0.01)
    model = LogisticRegression(max_iter=500).fit(
        np.tile((x - mean) * scale, (2, 1)),
        np.repeat([1, 0], len(x)),
        np.append(shares, 1 - shares),
    )
    weight = (model.coef_ * scale).T
    network = Network(
        names, [(weight.astype(np.float32), (model.intercept_ - mean @ weight).astype(np.float32))]
    )
    refuse_constant(names[-1], network.run(x))
    return network


def fit_ranker(judge: Judge, swords: Sequence[Ranking]) -> Ranker:
    """A word that SWORDS did not judge counts against acceptance, but not in the calibration."""
    names = [*(name for name in judge.network.inputs if name != LEARNED), VERDICTS]
    judged_lists = [judge(ranking.signals) for ranking in swords]
    signals = {name: np.concatenate([each[name] for each in judged_lists]) for name in names}
    shares = np.concatenate([ranking.labels for ranking in swords])
    x = stack(signals, names)
    freedom = np.append(np.full(x.shape[1] - 2, 0.045), [0.3, 0.3])
    acceptance = _logistic(names, x, np.nan_to_num(shares), freedom)
    judged = ~np.isnan(shares)
    combined = stack(evidence(acceptance, signals), ["evidence"])
    return Ranker(judge, acceptance, _logistic(["evidence"], combined[judged], shares[judged], 1.0))


def fit_folds(judge: Judge, swords: Sequence[Ranking]) -> list[Ranker]:
    """For each fold, a ranker that has not seen it."""
    return [
        fit_ranker(judge, [r for r in swords if fold_of(r.example.text) != fold])
        for fold in range(FOLDS)
    ]
