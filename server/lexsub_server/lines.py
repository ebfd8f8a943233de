"""LSP positions to and from offsets, at a cost that does not grow with the document."""

import re
from array import array
from bisect import bisect_left, bisect_right

from lsprotocol import types

# LSP knows no other line ends; str.splitlines also cuts at form feed, U+0085 and U+2028.
_LINE_END = re.compile(r"\r\n|[\r\n]")
# Codec and bytes per unit. UTF-32 units are code points already.
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2)}


class Lines:
    """Where each line of a text starts, kept up to date through edits.

    An edit moves every later line. The move is not written down line by line: all entries from
    `_pivot` on are short by `_shift`, so typing costs only the distance from the last edit.
    """

    def __init__(self, text: str, encoding: str) -> None:
        self._text = text
        self._codec = _CODECS.get(encoding)
        self._starts = array("q", [0])
        self._starts.extend(match.end() for match in _LINE_END.finditer(text))
        self._pivot = 0
        self._shift = 0
        self._positions: dict[int, types.Position] = {}

    def __len__(self) -> int:
        return len(self._starts)

    def edited(self, text: str, start: int, end: int) -> None:
        """Follow the edit of `[start, end)` that gave `text`."""
        growth = len(text) - len(self._text)
        new_end = end + growth
        lines = range(len(self))
        first = bisect_left(lines, max(start, 1), key=self._start)
        last = bisect_right(lines, end, key=self._start)
        self._move_pivot(last)
        # One character more on each side: the edit may have joined or split a CRLF.
        matches = _LINE_END.finditer(text, max(start - 1, 0), new_end + 1)
        starts = array("q", (match.end() for match in matches if match.end() <= new_end))
        self._starts[first:last] = starts
        self._pivot = first + len(starts)
        self._shift += growth
        self._text = text
        self._positions.clear()

    def offset(self, position: types.Position) -> int:
        """Return the offset of `position`.

        One past its line's end means that end, one past the last line the end of the text, and
        one inside a character that character's start.
        """
        if position.line >= len(self):
            return len(self._text)
        start = self._start(position.line)
        end = self._start(position.line + 1) if position.line + 1 < len(self) else len(self._text)
        # A character takes at least one unit, so this is long enough.
        line = self._text[start : min(end, start + position.character)].rstrip("\r\n")
        if self._units(line) <= position.character:
            return start + len(line)
        # Halve what is undecided, so that a long line is encoded about once in all.
        low, high, left = 0, len(line), position.character
        while high - low > 1:
            middle = (low + high) // 2
            if (units := self._units(line[low:middle])) <= left:
                low, left = middle, left - units
            else:
                high = middle
        return start + low

    def position(self, offset: int) -> types.Position:
        # An answer names the same few offsets many times, and its line may be very long.
        if offset not in self._positions:
            line = bisect_right(range(len(self)), offset, key=self._start) - 1
            character = self._units(self._text[self._start(line) : offset])
            self._positions[offset] = types.Position(line=line, character=character)
        return self._positions[offset]

    def range(self, start: int, end: int) -> types.Range:
        return types.Range(start=self.position(start), end=self.position(end))

    def _units(self, text: str) -> int:
        if self._codec is None or text.isascii():
            return len(text)
        codec, size = self._codec
        return len(text.encode(codec, "surrogatepass")) // size

    def _start(self, line: int) -> int:
        return self._starts[line] + (self._shift if line >= self._pivot else 0)

    def _move_pivot(self, pivot: int) -> None:
        if self._shift:
            step = self._shift if pivot > self._pivot else -self._shift
            between = slice(*sorted((pivot, self._pivot)))
            self._starts[between] = array("q", [start + step for start in self._starts[between]])
        self._pivot = pivot
