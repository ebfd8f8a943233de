"""Where candidates come from. A source returns entries in the target's part of speech."""

import numpy as np

from lexsub_core.arrays import Ints
from lexsub_core.query import Query

_FROM_MODEL = 12  # at the target, and again at the mask


def prior(query: Query) -> Ints:
    return query.tables.prior[query.entry][0]


def votes(query: Query) -> Ints:
    return query.votes[0]


def masked_lm(query: Query) -> Ints:
    likeliest = np.argpartition(query.reading.logits, -_FROM_MODEL)[:, -_FROM_MODEL:]
    return query.tables.vocabulary.of_token[query.pos][likeliest.ravel()]


SOURCES = (prior, votes, masked_lm)


def gather(query: Query) -> Ints:
    pool = np.unique(np.concatenate([source(query) for source in SOURCES])).astype(np.int64)
    return np.extract(query.tables.vocabulary.offered[pool] & (pool != query.entry), pool)
