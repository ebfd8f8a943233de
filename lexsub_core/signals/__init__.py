"""Signals: the numbers that the networks rank candidates by. A file holds one family of them."""

from lexsub_core.arrays import Ints
from lexsub_core.network import Signals
from lexsub_core.query import Query
from lexsub_core.signals import groups, likelihood, pairs, synsets, words

# These are cheap enough for every candidate. `slots` runs on the shortlist only.
FAMILIES = {
    "words": words.signals,
    "prior": pairs.prior,
    "votes": pairs.votes,
    "likelihood": likelihood.signals,
    "synsets": synsets.signals,
    "groups": groups.signals,
}


def measure(query: Query, candidates: Ints) -> Signals:
    return {
        f"{family}.{name}": values
        for family, signals in FAMILIES.items()
        for name, values in signals(query, candidates).items()
    }
