"""What is known of a target in its sentence, before any candidate is considered."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lexsub_core.arrays import Floats, Ints, softmax
from lexsub_core.encoder import Reading
from lexsub_core.grammar.spelling import american
from lexsub_core.network import Signals
from lexsub_core.results import Pos
from lexsub_core.tables import Tables
from lexsub_core.wordnet import ALSO_SEE, ANTONYM, HYPERNYM, HYPONYM, SIMILAR, VERB_GROUP, WordNet

UNSEEN = -25.0  # the log-probability of a word that is not one of the encoder's tokens
_RELATIONS = {HYPERNYM: "broader", HYPONYM: "narrower", ANTONYM: "opposite"} | dict.fromkeys(
    (SIMILAR, VERB_GROUP, ALSO_SEE), "similar"
)
RELATIONS = ("same", "broader", "narrower", "similar", "sibling", "opposite")


def relatives(wordnet: WordNet, synset: int) -> dict[str, list[int]]:
    """The synsets in each of `RELATIONS` to `synset`."""
    found = defaultdict(list, same=[synset])
    pointers = wordnet.synset(synset).pointers
    for symbol, relation in _RELATIONS.items():
        found[relation] += pointers.get(symbol, ())
    satellite = len(pointers.get(SIMILAR, ())) == 1 and ANTONYM not in pointers
    for parent in pointers.get(SIMILAR if satellite else HYPERNYM, ()):
        above = wordnet.synset(parent).pointers
        found["sibling"] += [s for s in above.get(SIMILAR, above.get(HYPONYM, ())) if s != synset]
        found["opposite"] += above.get(ANTONYM, ())
    for opposite in found["opposite"][:]:
        found["opposite"] += wordnet.synset(opposite).pointers.get(SIMILAR, ())
    return found


@dataclass
class Query:
    lemma: str  # in American spelling
    pos: Pos
    reading: Reading
    tables: Tables
    wordnet: WordNet

    @cached_property
    def entry(self) -> int:
        return self.tables.vocabulary.entry(self.lemma, self.pos)

    @cached_property
    def antonyms(self) -> set[str]:
        """Of any sense: WordNet's, and the groups' traps that are no group's synonyms."""
        groups = self.tables.groups
        traps = set(groups.traps.gather(self.groups)[0]) - set(
            groups.members.gather(self.groups)[0]
        )
        direct = self.wordnet.antonyms(self.lemma, self.pos)
        return {*map(american, direct), *map(self.tables.vocabulary.lemma, traps)}

    @cached_property
    def votes(self) -> tuple[Ints, Ints]:
        return self.tables.votes[self.entry]

    @cached_property
    def context(self) -> Floats:
        """The target's place in the space of senses."""
        return self.tables.senses.context(self.reading.vectors)

    @cached_property
    def _logits(self) -> Floats:
        return np.pad(
            self.reading.logits.astype(np.float32), ((0, 0), (0, 1)), constant_values=UNSEEN
        )

    def likelihood(self, entries: Ints) -> Floats:
        """[2, entry]: the log-probability of its likeliest form, at the target and at the mask."""
        best: Floats = self._logits[:, self.tables.vocabulary.tokens[entries].T].max(axis=1)
        return np.maximum(best, UNSEEN)

    @cached_property
    def synsets(self) -> Ints:
        return self.tables.vocabulary.synsets[self.entry]

    @cached_property
    def synset_vectors(self) -> Floats:
        return self.tables.senses.vectors(self.synsets)

    @cached_property
    def synset_probabilities(self) -> Floats:
        vocabulary = self.tables.vocabulary
        counts = vocabulary.sense_counts[vocabulary.synsets.span(self.entry)]
        return self.tables.senses.probabilities(self.synset_vectors @ self.context, counts)

    @cached_property
    def groups(self) -> Ints:
        return self.tables.groups.of_head[self.entry]

    @cached_property
    def group_vectors(self) -> Floats:
        return self.tables.senses.group_vectors[self.groups]

    def group_signals(self) -> Signals:
        """The evidence for each of the target's groups of synonyms."""
        members, owners, _ = self.tables.groups.members.gather(self.groups)
        membership = owners == np.arange(len(self.groups))[:, None]
        support = np.exp(self.likelihood(members) / 3) @ membership.T
        at_target, at_mask = np.log(support / np.sqrt(membership.sum(axis=1)))
        agreement = self.group_vectors @ self.synset_vectors.T
        nearest = agreement == agreement.max(axis=0, initial=-1)
        signals = {
            "cosine": self.group_vectors @ self.context,
            "at_target": at_target,
            "at_mask": at_mask,
            "agreement": agreement @ self.synset_probabilities,
            "synset_share": nearest @ self.synset_probabilities,
        }
        leads = {f"{name}_lead": values - values.max() for name, values in signals.items()}
        return signals | leads

    @cached_property
    def group_probabilities(self) -> Floats:
        if len(self.groups) < 2:
            return np.ones(len(self.groups), np.float32)
        return softmax(self.tables.group_network(self.group_signals())[:, 0])
