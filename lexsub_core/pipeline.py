"""Clean prose and a cursor in; ranked, inflected suggestions out."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from lexsub_core.arrays import Floats, Ints
from lexsub_core.encoder import Encoder
from lexsub_core.glosses import candidate_glosses, target_gloss
from lexsub_core.grammar import Grammar, Target
from lexsub_core.grammar.spelling import Spelling, american
from lexsub_core.query import Query
from lexsub_core.results import Answer, Reason, Suggestion
from lexsub_core.shortlist import Shortlist, shortlist
from lexsub_core.signals import slots
from lexsub_core.tables import Tables
from lexsub_core.wordnet import WordNet

_ECHO = 0.85  # of its score is left to a word that is used nearby


class Pipeline:
    def __init__(self, artifacts: Path, *, threads: int) -> None:
        self.wordnet = WordNet()
        with ThreadPoolExecutor(1) as beside:  # ONNX Runtime loads while Python imports spaCy
            encoder = beside.submit(Encoder, threads=threads)
            self.grammar = Grammar(self.wordnet)
        self.encoder = encoder.result()
        self.tables = Tables(artifacts)

    def query(self, text: str, target: Target) -> Query:
        before, after = (
            text[target.context_start : target.start],
            text[target.end : target.context_end],
        )
        reading = self.encoder.read(before, text[target.start : target.end], after)
        return Query(american(target.lemma), target.pos, reading, self.tables, self.wordnet)

    def slot_vectors(self, query: Query, listed: Shortlist) -> tuple[Floats, Ints]:
        """What `slots.signals` needs: each candidate's vectors, and its number of tokens."""
        tokens = [self.encoder.word_tokens(wording.slot) for wording in listed.wordings]
        vectors = self.encoder.slots(query.reading, tokens)[slots.SLOT_LAYERS]
        return vectors, np.array([len(word) for word in tokens])

    def _rank(self, query: Query, target: Target, listed: Shortlist) -> list[Suggestion]:
        in_place = slots.signals(query, listed.entries, *self.slot_vectors(query, listed))
        scores = self.tables.ranker(listed.signals | in_place).tolist()
        lemmas = map(self.tables.vocabulary.lemma, listed.entries)
        glosses = candidate_glosses(query, listed.entries)
        suggestions = []
        for lemma, wording, score, gloss in zip(
            lemmas, listed.wordings, scores, glosses, strict=True
        ):
            score *= _ECHO if lemma in target.nearby_lemmas else 1
            suggestions.append(
                Suggestion(wording.text, lemma, round(score, 4), wording.edits, gloss)
            )
        return sorted(suggestions, key=lambda suggestion: -suggestion.score)

    def answer(self, text: str, start: int, end: int | None, spelling: Spelling) -> Answer:
        """Every scored suggestion, with offsets into `text`."""
        target = self.grammar.target(text, start, end, spelling=spelling)
        if target is None:
            return Answer(reason=Reason.NOT_CONTENT_WORD)
        query = self.query(text, target)
        listed = shortlist(query, target, self.grammar)
        return Answer(
            target.word,
            target.lemma,
            target.pos,
            target.start,
            target.end,
            *target_gloss(query),
            suggestions=tuple(self._rank(query, target, listed)) if listed else (),
        )
