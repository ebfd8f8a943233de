"""From every candidate to the few that are worth a slot."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from lexsub_core import signals, sources
from lexsub_core.arrays import Ints
from lexsub_core.filters import FILTERS
from lexsub_core.grammar import Grammar, Target, Wording
from lexsub_core.network import Signals
from lexsub_core.query import Query

SIZE = 20


@dataclass(frozen=True)
class Shortlist:
    entries: Ints
    wordings: list[Wording]
    signals: Signals


def allowed(
    query: Query, target: Target, grammar: Grammar, entries: Iterable[int], size: int
) -> dict[int, Wording]:
    """The first `size` of `entries` that pass the filters and have a right form, by index."""
    kept: dict[int, Wording] = {}
    texts = {target.word.lower()}
    for index, entry in enumerate(entries):
        lemma = query.tables.vocabulary.lemma(entry)
        if any(drops(query, target, lemma) for drops in FILTERS):
            continue
        wording = grammar.wording(target, lemma)
        if wording and wording.text.lower() not in texts:
            texts.add(wording.text.lower())
            kept[index] = wording
            if len(kept) == size:
                break
    return kept


def shortlist(query: Query, target: Target, grammar: Grammar, size: int = SIZE) -> Shortlist | None:
    pool = sources.gather(query)
    if not len(pool):
        return None
    measured = signals.measure(query, pool)
    order = np.argsort(-query.tables.shortlist_network(measured)[:, 0], kind="stable")
    kept = allowed(query, target, grammar, pool[order].tolist(), size)
    if not kept:
        return None
    rows = order[list(kept)]
    return Shortlist(pool[rows], list(kept.values()), {n: v[rows] for n, v in measured.items()})
