"""Clean prose round a cursor, and the way back to its source."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from lexsub_core.formats.base import Format
from lexsub_core.formats.reading import PLACEHOLDER, Reading
from lexsub_core.results import Edit

__all__ = ["PLACEHOLDER", "Passage"]

CONTEXT = 600


class Passage:
    """The prose round an offset. `Document.passage` makes one.

    `text` is NFC, without markup, with wraps joined by one space and blocks separated by a line
    feed. Inline code, maths and the like stand in it as the word `PLACEHOLDER`.
    """

    def __init__(self, reading: Reading, offset: int, source: str, syntax: Format) -> None:
        self._reading = reading.part(*_context(reading.text, bisect_left(reading.starts, offset)))
        self._source = source
        self._syntax = syntax
        self.text = self._reading.text

    def locate(self, source_offset: int) -> int | None:
        """Return the offset in `text` of a cursor that touches prose; otherwise None."""
        starts, ends = self._reading.starts, self._reading.ends
        after = bisect_left(starts, source_offset)
        before = after - 1
        if after < len(starts) and starts[after] == source_offset and self._is_prose(after):
            return after
        if before >= 0 and source_offset <= ends[before] and self._is_prose(before):
            return after if source_offset == ends[before] else before
        return None

    def source_span(self, start: int, end: int) -> tuple[int, int] | None:
        """Return the source of `text[start:end]`; None if it touches a placeholder or a label."""
        if not 0 <= start <= end <= len(self.text) or not self.text:
            return None
        starts, ends = self._reading.starts, self._reading.ends
        if start == end:
            point = starts[start] if start < len(starts) else ends[-1]
            span = point, point
        else:
            span = starts[start], ends[end - 1]
        touched = any(low < span[1] and span[0] < high for low, high in self._reading.fixed)
        return None if touched else span

    def source_edits(self, edits: Sequence[Edit]) -> tuple[Edit, ...] | None:
        """Turn edits of `text` into sorted edits of the source; None if markup would suffer."""
        result: list[Edit] = []
        for edit in edits:
            if "\n" in edit.text or "\n" in self.text[edit.start : edit.end]:
                return None
            for pieces in self._divisions(edit):
                moved = [each for piece in pieces if (each := self._move(piece))]
                if len(moved) == len(pieces):
                    result += moved
                    break
            else:
                return None
        result.sort(key=lambda edit: (edit.start, edit.end))
        return self._syntax.repair(self._source, tuple(result))

    def _is_prose(self, index: int) -> bool:
        return not self.text[index].isspace() and self.source_span(index, index + 1) is not None

    def _is_wrap(self, index: int) -> bool:
        written = self._source[self._reading.starts[index] : self._reading.ends[index]]
        return "\n" in written or "\r" in written

    def _markup_at(self, index: int) -> bool:
        """Tell whether markup stands between `text[index - 1]` and `text[index]`."""
        starts, ends = self._reading.starts, self._reading.ends
        return 0 < index < len(starts) and ends[index - 1] < starts[index]

    def _divisions(self, edit: Edit) -> list[list[Edit]]:
        """Return the ways to make an edit, best first, in pieces that may each avoid markup."""
        start, end, new = edit.start, edit.end, edit.text
        old = self.text[start:end]
        span = self.source_span(start, end)
        if span is None:
            return []
        ways = [[edit]]
        if self._source[slice(*span)] == old:
            return ways
        # Word for word, which keeps the wraps and the markup between the words.
        words, new_words = list(re.finditer("[^ ]+", old)), new.split(" ")
        if len(words) == len(new_words) == old.count(" ") + 1 and all(new_words):
            pairs = zip(words, new_words, strict=True)
            ways.insert(0, [Edit(start + w.start(), start + w.end(), text) for w, text in pairs])
        # On one side of a delimiter: "more **intelligent**" becomes "**smarter**".
        cuts = [index for index in range(start + 1, end) if self._markup_at(index)]
        if len(cuts) == 1 and self.text[cuts[0] - 1] == " ":
            ways.append([Edit(start, cuts[0], ""), Edit(cuts[0], end, new)])
        elif len(cuts) == 1 and self.text[cuts[0]] == " ":
            ways.append([Edit(start, cuts[0], new), Edit(cuts[0], end, "")])
        return ways

    def _move(self, edit: Edit) -> Edit | None:
        """Return the same edit of the source, unless it would remove or detach markup."""
        start, end = edit.start, edit.end
        text = self._written(edit)
        if text is None:
            return None
        if start == end:  # an insertion joins the word that it belongs to, inside its markup
            follows = start > 0 and self.text[start - 1] not in " \n" and not text.endswith(" ")
            word = self.source_span(start - follows, start - follows + 1)
            return Edit(word[follows], word[follows], text) if word else None
        span = self.source_span(start, end)
        if span is None or any(self._markup_at(index) for index in range(start + 1, end)):
            return None
        # A delimiter only works while it touches a word on the same side as before.
        left = self._markup_at(start) or self.text[start - 1 : start] in ("", "\n")
        right = self._markup_at(end) or self.text[end : end + 1] in ("", "\n")
        first, last = (text + self.text[end:])[:1], (self.text[:start] + text)[-1:]
        if (
            (left and right and not text)
            or (left and self._is_wrap(start))  # the markup may be a comment, up to its line's end
            or (right and self._is_wrap(end - 1))
            or (left and first.isspace() != self.text[start].isspace())
            or (right and last.isspace() != self.text[end - 1].isspace())
        ):
            return None
        return Edit(*span, text)

    def _written(self, edit: Edit) -> str | None:
        """Return the new text as the source would spell it: `child’s` as `child&rsquo;s`."""
        spellings = dict(self._syntax.escapes)
        for index in range(edit.start, edit.end):
            start, end = self._reading.starts[index], self._reading.ends[index]
            if self.text[index] in "'’" or ("\xc0" <= self.text[index] <= "\u017f"):
                spelling = self._source[start:end]
                if not spelling[1:].isalpha():  # a command such as \ss would run into a letter
                    spellings[self.text[index]] = spelling
        written = [spellings.get(character, character) for character in edit.text]
        return None if None in written else "".join(filter(None, written))


def _context(text: str, middle: int) -> tuple[int, int]:
    """Return the whole words within `CONTEXT` characters of `middle`."""
    start, end = max(0, middle - CONTEXT), min(len(text), middle + CONTEXT)
    spaced = text.replace("\n", " ")
    if start > 0 and (space := spaced.find(" ", start - 1, middle)) >= 0:
        start = space + 1
    if end < len(text) and (space := spaced.rfind(" ", middle, end + 1)) >= 0:
        end = space
    return start, end - spaced.endswith(" ", start, end)
