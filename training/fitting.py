"""Fit the small networks that `lexsub_core.network` runs."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from lexsub_core.arrays import Floats
from lexsub_core.network import Network

Loss = Callable[[Tensor, Tensor], Tensor]  # of the outputs, and the numbers of the batch's items


class Head(nn.Module):
    """Makes `width` more signals from a batch's numbers, and is trained along with the network."""

    width: int


def refuse_constant(name: str, predictions: NDArray[Any]) -> None:
    """A model that has collapsed to the mean must not ship."""
    spread = float(np.std(predictions, axis=0).min())
    if not spread > 0.05:
        raise ValueError(
            f"The {name} model's predictions are nearly constant (spread {spread:.3g})."
        )


def padded(rows: Sequence[Floats]) -> tuple[Floats, Tensor]:
    """Lists of unequal length as one array, filled by repeating; and which places are real."""
    places = np.arange(max(map(len, rows)))
    real = places < np.array([len(row) for row in rows])[:, None]
    return np.stack([row[places % len(row)] for row in rows]), torch.from_numpy(real)


def fit(
    name: str,
    inputs: list[str],
    x: Floats,
    loss: Loss,
    *,
    sizes: Sequence[int],
    epochs: int,
    batch_size: int,
    head: Head | None = None,
) -> Network:
    """`x` is [item, signal] or [item, candidate, signal]. `sizes` ends with the outputs' number."""
    flat = x.reshape(-1, x.shape[-1])
    mean, deviation = flat.mean(axis=0, dtype=np.float64), flat.std(axis=0, dtype=np.float64) + 0.01
    mean, deviation = mean.astype(np.float32), deviation.astype(np.float32)
    scaled = torch.from_numpy((x - mean) / deviation)
    extra = head.width if head else 0
    linears = [nn.Linear(a, b) for a, b in pairwise([x.shape[-1] + extra, *sizes])]
    model = nn.Sequential(*[part for layer in linears for part in (nn.ReLU(), layer)][1:])
    slow = {"params": list(head.parameters()) if head else [], "weight_decay": 0.5}
    optimiser = torch.optim.AdamW([{"params": model.parameters(), "weight_decay": 0.05}, slow])
    steps = epochs * -(-len(x) // batch_size)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [5e-3, 1e-3], total_steps=steps, pct_start=0.1
    )

    def run(batch: Tensor) -> Tensor:
        out: Tensor = model(torch.cat([scaled[batch], head(batch)], -1) if head else scaled[batch])
        return out

    for _ in range(epochs):
        for batch in torch.randperm(len(x)).split(batch_size):
            optimiser.zero_grad()
            loss(run(batch), batch).backward()
            optimiser.step()
            schedule.step()
    with torch.no_grad():
        refuse_constant(name, run(torch.randperm(len(x))[:2000]).flatten(end_dim=-2).numpy())
    layers = [(layer.weight.detach().numpy().T, layer.bias.detach().numpy()) for layer in linears]
    mean, deviation = np.pad(mean, (0, extra)), np.pad(deviation, (0, extra), constant_values=1)
    weight = layers[0][0] / deviation[:, None]
    return Network(inputs, [(weight, layers[0][1] - mean @ weight), *layers[1:]])
