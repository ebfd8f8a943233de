"""Array types, and the few formulas that several stages share."""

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
    weights = np.exp(scores - scores.max())
    shares: Floats = weights / weights.sum()
    return shares
