"""Turns a painted sheet into clean text that knows where each character came from."""

import re
import unicodedata
from dataclasses import dataclass, field

from lexsub_core.formats.sheet import Sheet

PLACEHOLDER = "X"

# Whatever does not stand for itself. A single space between two plain characters does.
_SPECIAL = re.compile(
    r"(?P<gap>[\s\x03][\s\x03\x05]*+(?<![^\s\x01\x03\x05\xad\u200b\u2060] ))"
    r"|(?P<hidden>\x01+)|(?P<word>\x02+)|(?P<tail>[\x05\xad\u200b\u2060]+)"
)
_CLOSING = re.compile(r"[.,;:!?)](?!\w)")
_ENDS_BLOCK = re.compile(r"[\x03\f\u2029]|\n\s*\n")


@dataclass(slots=True)
class Reading:
    """Clean text, where `text[i]` is written as `source[starts[i]:ends[i]]`."""

    text: str = ""
    starts: list[int] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)
    fixed: list[tuple[int, int]] = field(default_factory=list)  # source that must not change

    def part(self, start: int, end: int) -> "Reading":
        """Return the reading of `text[start:end]`."""
        cut = slice(start, end)
        return Reading(self.text[cut], self.starts[cut], self.ends[cut], self.fixed)

    def add(self, text: str, start: int, end: int) -> None:
        """Append `text`, which as a whole is written as `source[start:end]`."""
        self.text += text
        self.starts += [start] * len(text)
        self.ends += [end] * len(text)

    def copy(self, text: str, start: int) -> None:
        """Append `text`, which stands in the source at `start`."""
        self.text += text
        self.starts += range(start, start + len(text))
        self.ends += range(start + 1, start + len(text) + 1)


def read(sheet: Sheet) -> Reading:
    """Return the prose that is left on a sheet: NFC, with wraps joined and one line a block."""
    base, text = sheet.start, sheet.text
    reading = Reading(fixed=[(base + start, base + end) for start, end in sheet.labels])
    position = 0
    for match in _SPECIAL.finditer(text, position):
        reading.copy(text[position : match.start()], base + position)
        position = match.end()
        start, end = base + match.start(), base + position
        if match.lastgroup == "word":
            reading.add(PLACEHOLDER, start, end)
            reading.fixed.append((start, end))
        elif match.lastgroup == "hidden":
            if reading.text.endswith(" ") and _CLOSING.match(text, position):
                reading = reading.part(0, -1)  # the space before a citation goes with it
        elif match.lastgroup == "tail":
            if reading.text and reading.ends[-1] == start:
                reading.ends[-1] = end
        elif match.lastgroup == "gap" and reading.text:
            separator = "\n" if _ENDS_BLOCK.search(match[0]) else " "
            if not reading.text[-1].isspace():
                reading.add(separator, start, end)
            elif separator == "\n":
                reading.text = reading.text[:-1] + separator
    reading.copy(text[position:], base + position)
    return reading if unicodedata.is_normalized("NFC", reading.text) else _composed(reading)


def _composed(reading: Reading) -> Reading:
    text = reading.text
    result = Reading(fixed=reading.fixed)
    first = 0
    for after in range(1, len(text) + 1):
        if after < len(text) and _joins(text[max(first, after - 2) : after], text[after]):
            continue
        start, end = reading.starts[first], reading.ends[after - 1]
        result.add(unicodedata.normalize("NFC", text[first:after]), start, end)
        if reading.ends[first : after - 1] != reading.starts[first + 1 : after]:
            result.fixed.append((start, end))  # markup stands between a letter and its accent
        first = after
    return result


def _joins(before: str, character: str) -> bool:
    if character.isascii():
        return False
    composed = unicodedata.normalize("NFC", before)
    return unicodedata.category(character).startswith("M") or len(
        unicodedata.normalize("NFC", composed + character)
    ) == len(composed)
