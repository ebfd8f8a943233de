"""Sense sets: sentences with lemmas that fit the target's meaning, and lemmas that do not."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from lexsub_core.errors import InputError
from lexsub_core.grammar.spelling import american
from lexsub_core.marked import split_marked
from lexsub_core.suggester import Suggester


@dataclass(frozen=True)
class Item:
    text: str
    offset: int
    good: frozenset[str]
    bad: frozenset[str]


def load(path: Path) -> list[Item]:
    items = []
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
            parts = split_marked(row["text"])
            good, bad = (frozenset(map(american, row[name])) for name in ("good", "bad"))
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise InputError(
                f"{path}:{number} is not JSON with `text`, `good` and `bad` "
                f"({type(error).__name__}: {error})."
            ) from None
        items.append(Item("".join(parts), len(parts[0]), good, bad))
    return items


def answer(suggester: Suggester, item: Item) -> list[str]:
    return [s.lemma for s in suggester.suggest(item.text, item.offset).suggestions]


def measures(items: Sequence[Item], answers: Sequence[Sequence[str]]) -> dict[str, float]:
    """Two percentages and a mean, by name. An empty list is not right first."""
    pairs, count = list(zip(items, answers, strict=True)), max(len(items), 1)
    return {
        "first right": 100 * sum(not item.good.isdisjoint(w[:1]) for item, w in pairs) / count,
        "polluted": 100 * sum(not item.bad.isdisjoint(w[:5]) for item, w in pairs) / count,
        "mean list length": sum(map(len, answers)) / count,
    }
