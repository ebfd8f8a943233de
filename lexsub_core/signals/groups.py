"""Whether the candidate is listed with the target in a group of synonyms that fits the sentence."""

import numpy as np

from lexsub_core.arrays import Floats, Ints, Rows, match, softmax
from lexsub_core.network import Signals
from lexsub_core.query import Query

_SHARPNESS = 12  # turns cosines into shares


def membership(lists: Rows, groups: Ints, candidates: Ints) -> Floats:
    """[candidate, group]: 1 for the first of the group's list, less for later ones, else 0."""
    members, owners, places = lists.gather(groups)
    found, hits = match(candidates, members)
    weights = np.zeros((len(candidates), len(groups)), np.float32)
    weights[found, owners[hits]] = 1 / (1 + places[hits] / 4)
    return weights


def signals(query: Query, candidates: Ints) -> Signals:
    groups, chances = query.tables.groups, query.group_probabilities
    own = membership(groups.members, query.groups, candidates)
    # Other words' groups that list the target say as much of its senses as its own do.
    others = groups.of_member[query.entry]
    cosines = query.tables.senses.group_vectors[others] @ query.context
    shares = softmax(_SHARPNESS * cosines)
    beside = membership(groups.members, others, candidates)
    heads = candidates[:, None] == groups.heads[others]
    fit = (query.group_vectors @ query.context).max(initial=0)
    return {
        "weight": own @ chances,
        "chance": (own > 0) @ chances,
        "log_chance": np.log((own > 0) @ chances + 0.01),
        "anywhere": own.max(axis=1, initial=0),
        "trap": (membership(groups.traps, query.groups, candidates) > 0) @ chances,
        "beside": np.sqrt(beside @ shares),
        "beside_count": np.log1p(beside.sum(axis=1)),
        "beside_cosine": ((beside > 0) * cosines).max(axis=1, initial=0),
        "head": heads.any(axis=1),
        "head_share": np.sqrt(heads @ shares),
        "head_cosine": (heads * cosines).max(axis=1, initial=0),
        "target": np.tile(
            [fit, chances.max(initial=0), np.log1p(len(others))], (len(candidates), 1)
        ),
    }
