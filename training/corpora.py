"""Readers for the training data."""

import gzip
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any


def read_lines(path: Path) -> list[dict[str, Any]]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


@dataclass(frozen=True)
class TaggedSentence:
    text: str
    senses: list[tuple[int, int, str]]  # start, end, WordNet sense key


_SPACING = re.compile(r" (?=[.,;:!?)%]|''|n't\b|'(?:s|re|ve|ll|d|m)?(?!\w))|(?<=[($]) |(?<=``) ")
_QUOTE = re.compile("``|''")


def semcor(data: Path) -> list[TaggedSentence]:
    """SemCor, with its tokens joined up again as a writer would type them."""
    sentences = []
    for row in read_lines(data / "semcor.jsonl.gz"):
        text = row["text"]
        dropped = [m.start() for pattern in (_SPACING, _QUOTE) for m in pattern.finditer(text)]
        senses = [
            (start - sum(d < start for d in dropped), end - sum(d < end for d in dropped), key)
            for start, end, key in row["senses"]
        ]
        sentences.append(TaggedSentence(_QUOTE.sub('"', _SPACING.sub("", text)), senses))
    return sentences
