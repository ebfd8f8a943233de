"""Model-labelled synonyms, grouped by sense; `usages/README.md` describes the files."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lexsub_core.arrays import Rows
from lexsub_core.grammar.spelling import american
from lexsub_core.results import Pos
from lexsub_core.vocabulary import Vocabulary

_POS: dict[str, Pos] = {"N": "NOUN", "V": "VERB", "A": "ADJ", "R": "ADV"}


@dataclass(frozen=True)
class Usage:
    lemma: str
    pos: Pos
    synonyms: list[str]
    traps: list[str]
    examples: list[str]  # the target is in [brackets]


def _words(field: str) -> list[str]:
    return list(dict.fromkeys(american(w.strip().lower()) for w in field.split(",") if w.strip()))


def read() -> list[Usage]:
    usages = []
    for path in sorted(Path(__file__).with_name("usages").glob("*.txt")):
        for line in path.read_text("utf-8").splitlines():
            lemma, pos, synonyms, traps, *examples = line.split("|")
            marked = [example for example in examples if example]
            usages.append(
                Usage(american(lemma), _POS[pos], _words(synonyms), _words(traps), marked)
            )
    return usages


def numbered(vocabulary: Vocabulary) -> list[Usage]:
    """The usages that become groups; a group's number is its place in this list."""
    return [
        u
        for u in read()
        if vocabulary.entry(u.lemma, u.pos) and _entries(vocabulary, u, u.synonyms)
    ]


def _entries(vocabulary: Vocabulary, usage: Usage, lemmas: list[str]) -> list[int]:
    return [
        e for lemma in lemmas if lemma != usage.lemma and (e := vocabulary.entry(lemma, usage.pos))
    ]


def build(vocabulary: Vocabulary, path: Path) -> None:
    usages = numbered(vocabulary)
    heads = [vocabulary.entry(usage.lemma, usage.pos) for usage in usages]
    members = [_entries(vocabulary, usage, usage.synonyms) for usage in usages]
    of_head: list[list[int]] = [[] for _ in range(len(vocabulary))]
    of_member: list[list[int]] = [[] for _ in range(len(vocabulary))]
    for group, head in enumerate(heads):
        of_head[head].append(group)
        for member in members[group]:
            of_member[member].append(group)
    np.savez_compressed(
        path,
        heads=np.array(heads, np.int32),
        **Rows.of(members).arrays("members"),
        **Rows.of([_entries(vocabulary, u, u.traps) for u in usages]).arrays("traps"),
        **Rows.of(of_head).arrays("of_head"),
        **Rows.of(of_member).arrays("of_member"),
    )
