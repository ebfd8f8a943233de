"""Run examples through the product's own stages once, and keep what the encoder made of them."""

from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

import numpy as np

from lexsub_core.arrays import Floats, Ints
from lexsub_core.document import Document
from lexsub_core.encoder import Reading
from lexsub_core.pipeline import Pipeline
from lexsub_core.results import Pos
from lexsub_core.shortlist import SIZE, shortlist
from training.examples import Example
from training.workers import in_parallel

_SPARE = 6  # more slots than the product fills, since the shortlist's network is fitted again


@dataclass(frozen=True)
class Record:
    example: Example
    lemma: str
    pos: Pos
    reading: Reading
    slotted: tuple[list[str], Floats, Ints] | None  # lemmas, their slot vectors, their token counts


@cache
def _pipeline(artifacts: Path) -> Pipeline:
    return Pipeline(artifacts, threads=1)


def _record(artifacts: Path, slots: bool, example: Example) -> Record | None:
    pipeline = _pipeline(artifacts)
    passage = Document(example.text).passage(example.offset)
    cursor = passage.locate(example.offset) if passage else None
    target = (
        pipeline.grammar.target(passage.text, cursor) if passage and cursor is not None else None
    )
    if passage is None or target is None:
        return None
    query = pipeline.query(passage.text, target)
    slotted = None
    if slots and (listed := shortlist(query, target, pipeline.grammar, SIZE + _SPARE)):
        vectors, lengths = pipeline.slot_vectors(query, listed)
        lemmas = [pipeline.tables.vocabulary.lemma(entry) for entry in listed.entries]
        slotted = lemmas, vectors.astype(np.float16), lengths
    reading = replace(query.reading, memory={}, logits=query.reading.logits.astype(np.float16))
    return Record(example, query.lemma, query.pos, reading, slotted)


def collect(examples: list[Example], artifacts: Path, *, slots: bool) -> list[Record]:
    return list(filter(None, in_parallel(partial(_record, artifacts, slots), examples, "examples")))
