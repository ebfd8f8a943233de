"""Definitions for the senses that fit the sentence, chosen by the model that ranks."""

import numpy as np

from lexsub_core.arrays import Ints
from lexsub_core.query import Query


def target_gloss(query: Query) -> tuple[str | None, tuple[str, ...]]:
    """The likeliest sense's definition and antonyms."""
    if not len(query.synsets):
        return None, ()
    synset = int(query.synsets[query.synset_probabilities.argmax()])
    senses = query.wordnet.senses(query.lemma, query.pos)
    antonyms = next(sense.antonyms for sense in senses if sense.synset == synset)
    return query.wordnet.synset(synset).gloss, antonyms


def candidate_glosses(query: Query, candidates: Ints) -> list[str | None]:
    """For each candidate, the definition of its sense that is nearest to the target's."""
    synsets, owners, ranks = query.tables.vocabulary.synsets.gather(candidates)
    meaning = query.context + query.synset_probabilities @ query.synset_vectors
    fit = query.tables.senses.vectors(synsets) @ meaning - 0.08 * np.log1p(ranks)
    order = np.argsort(fit)
    best = dict(zip(owners[order].tolist(), synsets[order].tolist(), strict=True))
    return [
        query.wordnet.synset(best[n]).gloss if n in best else None for n in range(len(candidates))
    ]
