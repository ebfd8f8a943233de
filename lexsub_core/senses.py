"""One vector space for words in context and for their meanings.

There are two inventories of meanings: WordNet's synsets, which are fine and have glosses, and the
coarser groups of synonyms in `training/usages`.
"""

from pathlib import Path

import numpy as np

from lexsub_core.arrays import Floats, Ints, Rows, softmax, unit

SENSE_LAYERS = [6, 9, 11]


def sense_priors(counts: Ints, ranks: Ints) -> Floats:
    """[sense, 2]: what WordNet knows of how common each of a word's senses is."""
    return np.column_stack([np.log1p(counts, dtype=np.float32), np.log1p(ranks, dtype=np.float32)])


class Senses:
    def __init__(self, path: Path) -> None:
        with np.load(path) as file:
            self._projection: Floats = file["projection"].astype(np.float32)
            self._shift: Floats = file["shift"]
            self._weights: Floats = file["weights"]  # of the cosine and of `sense_priors`
            self._synset_rows: Ints = file["synset_rows"]
            self._synsets: Ints = file["synsets"]
            self.group_vectors = unit(file["groups"])

    def context(self, vectors: Floats) -> Floats:
        """Place a word in the space, given its vector after each of the encoder's layers."""
        return unit(vectors[SENSE_LAYERS].ravel() @ self._projection + self._shift)

    def vectors(self, synsets: Ints) -> Floats:
        return unit(self._synsets[self._synset_rows[synsets]])

    def probabilities(self, cosines: Floats, counts: Ints) -> Floats:
        """Of a word's WordNet senses, given each one's cosine to the context."""
        priors = sense_priors(counts, np.arange(len(counts)))
        return softmax(np.column_stack([cosines, priors]) @ self._weights)


class Groups:
    """Sense-grouped synonyms. Each belongs to one entry, its head, and lists members best first."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as file:
            self.heads: Ints = file["heads"]
            self.members = Rows.load(file, "members")
            self.traps = Rows.load(file, "traps")  # opposites and siblings
            self.of_head = Rows.load(file, "of_head")  # by entry, commonest sense first
            self.of_member = Rows.load(file, "of_member")
