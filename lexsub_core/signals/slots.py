"""How like the target the candidate is once it stands in the sentence."""

import numpy as np

from lexsub_core.arrays import Floats, Ints, unit
from lexsub_core.network import Signals
from lexsub_core.query import Query
from lexsub_core.ranker import VECTORS
from lexsub_core.signals.groups import membership

SLOT_LAYERS = [0, 3, 5, 7]


def signals(query: Query, candidates: Ints, vectors: Floats, lengths: Ints) -> Signals:
    """`vectors` is [slot layer, candidate, width]; `lengths` counts each slot's tokens."""
    mean, deviation = query.tables.slot_scaling
    reading = query.reading
    slots = (vectors - mean) / deviation
    anchors = np.stack([reading.vectors[SLOT_LAYERS], reading.blank[SLOT_LAYERS]], axis=1)
    anchors = (anchors - mean) / deviation
    to_target, to_mask = (unit(anchors) @ unit(slots).mT).transpose(1, 2, 0)
    # A group whose members all fit the sentence vouches for each of them.
    members = membership(query.tables.groups.members, query.groups, candidates) > 0
    gain = to_target[:, -1] - to_target[:, 0] / 2
    support = (gain - gain.mean()) @ members / (members.sum(axis=0) + 1)
    found = {
        "target": to_target,
        "lead": to_target - to_target.max(axis=0),
        "mask": to_mask[:, 1:],
        "support": members @ support / np.maximum(members.sum(axis=1), 1),
        "tokens": lengths,
        "target_tokens": np.full(len(candidates), reading.target.stop - reading.target.start),
    }
    named: Signals = {f"slots.{name}": values for name, values in found.items()}
    return named | {VECTORS: np.vstack([anchors[-1, 0], slots[-1]]).astype(np.float16)}
