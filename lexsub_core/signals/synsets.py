"""How near the candidate's WordNet senses are to the sense that the target has here."""

import numpy as np

from lexsub_core.arrays import Floats, Ints
from lexsub_core.network import Signals
from lexsub_core.query import RELATIONS, Query, relatives

_RARITY = 0.04  # taken off a cosine, times the log of the sense's rank
_LIKELY = 0.01  # less likely senses than this have their relatives looked up only as synonyms


def closeness(query: Query, candidates: Ints, vectors: Floats) -> Floats:
    """[candidate, vector]: the cosine of the candidate's nearest sense, less for a rare sense."""
    synsets, owners, ranks = query.tables.vocabulary.synsets.gather(candidates)
    cosines = query.tables.senses.vectors(synsets) @ vectors.T - _RARITY * np.log1p(ranks)[:, None]
    best = np.zeros((len(candidates), len(vectors)), np.float32)
    first = np.flatnonzero(ranks == 0)
    if len(first):
        best[owners[first]] = np.maximum.reduceat(cosines, first)
    return best


def _related(query: Query, candidates: Ints) -> tuple[Floats, Floats]:
    """[candidate, relation]: the probability that it holds here; and synonymy in any sense."""
    synsets, owners, _ = query.tables.vocabulary.synsets.gather(candidates)
    mass = np.zeros((len(RELATIONS), len(candidates)), np.float32)
    holders: dict[int, list[int]] = {}
    for synset, owner in zip(synsets.tolist(), owners.tolist(), strict=True):
        holders.setdefault(synset, []).append(owner)
    anywhere = np.zeros(len(candidates), np.float32)
    for synset, chance in zip(query.synsets.tolist(), query.synset_probabilities, strict=True):
        anywhere[holders.get(synset, [])] = 1
        if chance >= _LIKELY:
            for relation, others in relatives(query.wordnet, synset).items():
                if found := [
                    owner for other in holders.keys() & others for owner in holders[other]
                ]:
                    mass[RELATIONS.index(relation), found] += chance
    return mass.T, anywhere


def signals(query: Query, candidates: Ints) -> Signals:
    chances = query.synset_probabilities
    vectors = np.vstack([query.context, query.synset_vectors, query.group_vectors])
    cosines = closeness(query, candidates, vectors)
    context, to_synsets, to_groups = np.split(cosines, [1, 1 + len(chances)], axis=1)
    related, synonym = _related(query, candidates)
    found: Signals = {
        "context": context,
        "context_lead": context - context.max(),
        "related": related,
        "synonym": synonym,
        "certainty": np.full(len(candidates), chances.max(initial=0)),
    }
    for name, near, weights in (
        ("synset", to_synsets, chances),
        ("group", to_groups, query.group_probabilities),
    ):
        best = near.max(axis=1, initial=0, keepdims=True)
        found[f"{name}_expected"] = near @ weights
        found[f"{name}_regret"] = near @ weights - best[:, 0]
        found[f"{name}_nearest"] = np.exp(10 * (near - best)) @ weights
    return found
