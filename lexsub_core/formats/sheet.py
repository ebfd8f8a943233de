"""A few thousand characters of source, on which a format paints over whatever is not prose.

Painting keeps the length, so offsets never shift, and a later rule cannot see what an earlier
one has covered.
"""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Paint(StrEnum):
    """What a stretch of markup means for the prose; the value is the character painted over it."""

    HIDE = "\x01"  # takes no room: emphasis marks, a link's target
    WORD = "\x02"  # takes a word's place: inline code, maths, a URL
    BLOCK = "\x03"  # ends a block: a heading's mark, a fence
    SPACE = " "  # part of a wrap, and may go with it: the "> " of a quotation's next line


SPELT = "\x04"  # covers an entity or escape until `reveal`
TAIL = "\x05"  # belongs to the character before it: the rest of an entity, a soft hyphen

# A source's own control characters must not pass for paint, and surrogates have no UTF-8.
_UNREADABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")


class Island(NamedTuple):
    """A construct that may outrun a sheet, such as a fence. See `Format.island`."""

    start: int
    end: int
    paint: Paint | None = Paint.BLOCK  # None: left for the format's `mark`
    state: str = ""  # what the search for the next island must remember, such as open brackets


class Sheet:
    """`source[start:end]`, with its islands painted. All other offsets are relative to `start`."""

    def __init__(
        self, source: str, start: int, end: int, cursor: int, islands: Iterable[Island]
    ) -> None:
        self.source = source
        self.start = start
        self.cursor = cursor - start
        self.text = _UNREADABLE.sub("\ufffd", source[start:end])
        self.islands: list[tuple[int, int]] = []  # those without paint
        self.labels: list[tuple[int, int]] = []  # read as prose, but never to be changed
        self._spellings: list[tuple[int, str]] = []
        self._block_ends: list[int] = []
        for island in islands:
            span = max(island.start, start) - start, min(island.end, end) - start
            if span[0] >= span[1]:
                continue
            if island.paint is None:
                self.islands.append(span)
            else:
                self.paint(island.paint, *span)

    def paint(self, paint: str, start: int, end: int) -> None:
        """Cover `[start, end)`."""
        if start < end:
            self.text = self.text[:start] + paint * (end - start) + self.text[end:]

    def spell(self, start: int, end: int, text: str) -> None:
        """Read `[start, end)` as `text`, which is no longer: an entity, an accent, an escape."""
        self.paint(SPELT, start, end)
        text = _UNREADABLE.sub("\ufffd", text).replace("\n", " ")
        self._spellings.append((start, text.ljust(end - start, TAIL)))

    def end_block(self, line_end: int) -> None:
        """Make a line end the end of a block, not a wrap. Rules still see it as a line end."""
        self._block_ends.append(line_end)

    def aside(self, start: int, inner_start: int, inner_end: int, end: int) -> None:
        """Mark a footnote: a block when the cursor is in it, and no part of the sentence."""
        if inner_start <= self.cursor <= inner_end:
            self.paint(Paint.BLOCK, start, inner_start)
            self.paint(Paint.BLOCK, inner_end, end)
        else:
            self.paint(Paint.HIDE, start, end)

    def apply(self, rules: Iterable[re.Pattern[str]]) -> None:
        """Mark every match of each rule in turn, as the names of its groups say.

        A name is `hide`, `word`, `block`, `space`, `label`, `escape` (stands for its own last
        character), `end` (see `end_block`) or `aside` (a footnote's text), with any digits to
        keep it unique.
        """
        for rule in rules:
            for match in rule.finditer(self.text):
                self.mark(match)

    def mark(self, match: re.Match[str]) -> None:
        """Mark one match; see `apply`."""
        for name, text in match.groupdict().items():
            if not text:
                continue
            start, end = match.span(name)
            match name.rstrip("0123456789"):
                case "label":
                    self.labels.append((start, end))
                case "escape":
                    self.spell(start, end, text[-1])
                case "end":
                    self.end_block(start)
                case "aside":
                    self.aside(match.start(), start, end, match.end())
                case paint:
                    self.paint(Paint[paint.upper()], start, end)

    def reveal(self) -> None:
        """Write out what was spelt, now that no rule can take it for markup."""
        for start, text in self._spellings:
            if self.text.startswith(SPELT * len(text), start):
                self.text = self.text[:start] + text + self.text[start + len(text) :]
        for line_end in self._block_ends:
            self.paint(Paint.BLOCK, line_end, line_end + 1)
        self.text = self.text.replace(SPELT, Paint.HIDE)
