"""Clean prose round a cursor, and the way back to its source."""

from collections.abc import Sequence
from dataclasses import dataclass

from lexsub_core.results import Edit

PLACEHOLDER = "X"


@dataclass(frozen=True, slots=True)
class Passage:
    """Prose without markup; `sources[i]` is the offset of `text[i]`, or -1 for a placeholder."""

    text: str
    sources: Sequence[int]

    def locate(self, source_offset: int) -> int | None:
        """Return the offset in `text` of a cursor in the source, or None inside markup."""
        if source_offset in self.sources:
            return self.sources.index(source_offset)
        if source_offset and source_offset - 1 in self.sources:
            return self.sources.index(source_offset - 1) + 1
        return None

    def source_span(self, start: int, end: int) -> tuple[int, int] | None:
        """Return the source of `text[start:end]`, or None if it touches a placeholder."""
        sources = self.sources[start : max(end, start + 1)]
        if not sources or -1 in sources:
            return None
        return sources[0], sources[-1] + (end > start)

    def source_edits(self, edits: Sequence[Edit]) -> tuple[Edit, ...] | None:
        """Turn edits of `text` into edits of the source, or None if markup would suffer."""
        result = []
        for edit in edits:
            span = self.source_span(edit.start, edit.end)
            if span is None or span[1] - span[0] != edit.end - edit.start:
                return None
            result.append(Edit(*span, edit.text))
        return tuple(result)
