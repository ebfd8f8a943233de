"""What the two words are like, each by itself."""

from typing import get_args

import numpy as np

from lexsub_core.arrays import Ints
from lexsub_core.network import Signals
from lexsub_core.query import Query
from lexsub_core.results import Pos


def signals(query: Query, candidates: Ints) -> Signals:
    vocabulary = query.tables.vocabulary
    target = [query.pos == pos for pos in get_args(Pos)]
    facts = [*target, vocabulary.zipf[query.entry], np.log1p(len(query.synsets))]
    return {
        "zipf": vocabulary.zipf[candidates],
        "share": vocabulary.share[candidates],
        "phrase": vocabulary.length[candidates] > 1,
        "target": np.tile(np.array(facts, np.float32), (len(candidates), 1)),
    }
