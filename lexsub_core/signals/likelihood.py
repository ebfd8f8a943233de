"""How likely the masked language model finds the candidate, with the target seen and masked."""

import numpy as np

from lexsub_core.arrays import Ints
from lexsub_core.network import Signals
from lexsub_core.query import UNSEEN, Query


def signals(query: Query, candidates: Ints) -> Signals:
    likelihood = query.likelihood(candidates).T
    known = likelihood[:, :1] > UNSEEN
    own = query.likelihood(np.array([query.entry])).T
    return {
        "known": known,
        "value": likelihood,
        "lead": (likelihood - likelihood.max(axis=0)) * known,
        "own": np.repeat(own, len(candidates), axis=0),
    }
