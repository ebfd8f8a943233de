"""The Python API: a document and a position in, suggestions with their edits out."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Self

from lexsub_core import setup
from lexsub_core.artifacts import ARTIFACTS, fingerprint
from lexsub_core.cache import AnswerCache
from lexsub_core.document import Document
from lexsub_core.errors import InputError, ModelsMissingError
from lexsub_core.grammar.spelling import Spelling, american, spelling_of
from lexsub_core.home import cache_folder
from lexsub_core.passage import Passage
from lexsub_core.pipeline import Pipeline
from lexsub_core.results import Answer, Reason, Suggestion
from lexsub_core.settings import Settings

_SPELLING_REACH = 4000  # characters on each side of the cursor that show the document's spelling


class Suggester:
    """Loads the models once and answers any number of requests, from one thread at a time."""

    def __init__(
        self, settings: Settings | None = None, *, cache: bool = True, artifacts: Path = ARTIFACTS
    ) -> None:
        """`cache=False` writes nothing to disk. `artifacts` is a folder built by `training`."""
        for piece in setup.PIECES:
            if fault := setup.fault(piece):
                raise ModelsMissingError(f"Model {piece.name}: {fault}. Run `lexsub setup`.")
        self.settings = settings or Settings()
        self.artifacts = artifacts
        self._pipeline = Pipeline(artifacts, threads=self.settings.threads)
        self._last = Document("")
        self._cache = (
            AnswerCache(cache_folder(), fingerprint(artifacts)) if cache else AnswerCache()
        )

    def suggest(
        self,
        text: str | Document,
        offset: int,
        *,
        end: int | None = None,
        language: str = "plaintext",
        settings: Settings | None = None,
    ) -> Answer:
        """Suggest replacements for the word at `offset`, or for the selection `[offset, end)`."""
        settings = settings or self.settings
        document = text if isinstance(text, Document) else self._document(text, language)
        if end is not None and not offset <= end <= len(document.text):
            raise InputError(f"end must be from {offset} to {len(document.text)}, not {end}.")
        passage = document.passage(offset, comments=settings.comments)
        span = passage and _locate(passage, document.text, offset, offset if end is None else end)
        if not passage or not span:
            return Answer(reason=Reason.NOT_PROSE)
        question = (passage.text, *span, _spelling(document, offset, settings))
        answer = self._cache.get(
            [settings.mode, *question], lambda: self._pipeline.answer(*question)
        )
        if answer.start is None or answer.end is None:
            return answer
        source = passage.source_span(answer.start, answer.end)
        if source is None:
            return Answer(reason=Reason.NOT_PROSE)
        shown = tuple(islice(_in_source(answer, passage, settings), settings.top))
        reason = None if shown else Reason.NOTHING_FITS
        return replace(answer, start=source[0], end=source[1], suggestions=shown, reason=reason)

    def _document(self, text: str, language: str) -> Document:
        """A caller that passes strings mostly passes the last one again, or an edit of it."""
        same = language == self._last.language
        self._last = self._last.changed_to(text) if same else Document(text, language)
        return self._last

    def is_word(self, word: str) -> bool:
        """Whether `word` is a whole dictionary word, in any inflection."""
        return self._pipeline.grammar.is_word(word)

    def close(self) -> None:
        self._cache.close()
        self._pipeline.wordnet.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _locate(passage: Passage, source: str, start: int, end: int) -> tuple[int, int | None] | None:
    """The cursor or selection in the passage. Markup at a selection's ends is left out."""
    if end - start < 2:
        cursor = passage.locate(start)
        return None if cursor is None else (cursor, None)
    reach = range(start, min(end, start + len(passage.text)))
    inside = [n for n in reach if source[n].isalnum() and passage.locate(n) is not None]
    if not inside:
        return None
    first, last = passage.locate(inside[0]), passage.locate(inside[-1])
    return None if first is None or last is None else (first, min(last + 1, len(passage.text)))


def _spelling(document: Document, offset: int, settings: Settings) -> Spelling:
    if settings.spelling != "auto":
        return settings.spelling
    return spelling_of(document.text[max(0, offset - _SPELLING_REACH) : offset + _SPELLING_REACH])


def _in_source(answer: Answer, passage: Passage, settings: Settings) -> Iterator[Suggestion]:
    """The suggestions that the settings and the markup allow, with edits of the source."""
    avoided = {american(word.strip().lower()) for word in settings.avoid}
    for suggestion in answer.suggestions:
        if suggestion.score < settings.min_score:
            return
        if avoided and {suggestion.lemma, american(suggestion.text.lower())} & avoided:
            continue
        if edits := passage.source_edits(suggestion.edits):
            yield replace(suggestion, edits=edits)
