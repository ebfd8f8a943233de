"""How well the candidate replaces the target when no sentence is given."""

import numpy as np

from lexsub_core.arrays import Ints, look_up
from lexsub_core.network import Signals
from lexsub_core.query import Query


def prior(query: Query, candidates: Ints) -> Signals:
    score, cosine, moby = look_up(candidates, *query.tables.prior[query.entry]).T
    return {
        "listed": score > 0,
        "score": score,
        "lead": score - score.max(),
        "cosine": cosine,
        "moby": moby % 2,
        "moby_back": moby // 2,
    }


def votes(query: Query, candidates: Ints) -> Signals:
    entries, columns = query.votes
    counts = look_up(candidates, entries, columns)
    most = columns.max(axis=0, initial=0).astype(np.float32)
    return {
        "counts": np.log1p(counts),
        "shares": counts / (most + 1),
        "most": np.tile(np.log1p(most), (len(candidates), 1)),
    }
