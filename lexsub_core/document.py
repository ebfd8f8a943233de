"""A snapshot of a file, and the prose round any place in it."""

import copy
import re

from lexsub_core.errors import InputError
from lexsub_core.formats import CODE_LANGUAGES, PROSE_LANGUAGES, format_of, literals
from lexsub_core.formats.base import Format
from lexsub_core.formats.outline import Outline
from lexsub_core.formats.reading import read
from lexsub_core.formats.sheet import Island, Sheet
from lexsub_core.passage import Passage

MAX_CHARACTERS = 20_000_000

_REACH = 1800  # source characters that are read on each side of the cursor
_RUN_UP = 4000  # how much earlier a format may begin, to begin at the top of a block
_CHUNK = 8192  # characters compared at a time
_LINE_END = re.compile(r"\n")
_SPACE = re.compile(r"\s")
_LINE_MARKS = re.compile(r"[ \t>#/]{0,16}")


class Document:
    """An immutable text in a language, safe to hand to another thread.

    Raises:
        InputError: The text has more than `MAX_CHARACTERS`, or the language is unknown.
    """

    def __init__(self, text: str, language: str = "plaintext") -> None:
        _check_size(len(text))
        if language not in PROSE_LANGUAGES and language not in CODE_LANGUAGES:
            raise InputError(
                f"Unknown language {language!r}. Use an LSP language id, "
                "such as plaintext, markdown or latex."
            )
        self.text = text
        self.language = language
        self._outline = Outline(_with_line_feeds(text))

    def edit(self, start: int, end: int, text: str) -> "Document":
        """Return the document with `[start, end)` replaced by `text`. Nothing is parsed."""
        if not 0 <= start <= end <= len(self.text):
            raise InputError(
                f"The range {start} to {end} is outside the text of {len(self.text)} characters."
            )
        _check_size(len(self.text) - (end - start) + len(text))
        edited = copy.copy(self)
        edited.text = source = "".join((self.text[:start], text, self.text[end:]))
        old = self._outline.source
        if old is not self.text or _with_line_feeds(text) is not text:
            # What a carriage return becomes depends on the character after it.
            low, high = max(0, start - 1), start + len(text)
            middle = _with_line_feeds(source[low : high + 1])[: high - low]
            source = "".join((old[:low], middle, old[end:]))
        edited._outline = self._outline.edited(source, start, end)
        return edited

    def changed_to(self, text: str) -> "Document":
        """Return a document of `text` that keeps what is known of the ends it shares with this."""
        old, start, kept = self.text, 0, 0
        if text == old:
            return self
        room = min(len(old), len(text)) - _CHUNK
        while start <= room and text.startswith(old[start : start + _CHUNK], start):
            start += _CHUNK
        while start + kept <= room and text.endswith(
            old[-kept - _CHUNK : len(old) - kept], 0, len(text) - kept
        ):
            kept += _CHUNK
        return self.edit(start, len(old) - kept, text[start : len(text) - kept])

    def passage(self, offset: int, *, comments: bool = False) -> Passage | None:
        """Return the prose round `offset`, or None in a fence or the like, or if there is none.

        A selection may begin on markup, so only `Passage.locate` says if a cursor is on prose.
        In a programming language only comments and docstrings are prose, and only if `comments`.
        """
        if not 0 <= offset <= len(self.text):
            raise InputError(f"Offset {offset} is outside the text of {len(self.text)} characters.")
        if self.language in CODE_LANGUAGES and not comments:
            return None
        syntax = format_of(self.language)
        end = _word_edge(self._outline.source, offset + _REACH)
        islands = self._outline.islands(syntax, max(0, offset - _REACH - _RUN_UP), end)
        if any(island.paint and island.start < offset < island.end for island in islands):
            return None
        sheet = self._sheet(syntax, offset, end, islands)
        syntax.mark(sheet)
        sheet.reveal()
        literals.mark(sheet)
        reading = read(sheet)
        return Passage(reading, offset, self.text, syntax) if reading.text else None

    def _sheet(self, syntax: Format, offset: int, end: int, islands: list[Island]) -> Sheet:
        """Return a sheet round `offset` that begins, if it can, at the top of a block."""
        source = self._outline.source
        latest = max(0, offset - _REACH)
        start = max(0, latest - _RUN_UP)
        run_up = Sheet(source, start, latest, offset, islands).text
        if restarts := [match.end() for match in syntax.restart.finditer(run_up)]:
            return Sheet(source, start + restarts[-1], end, offset, islands)
        if start == 0:
            return Sheet(source, 0, end, offset, islands)
        if line_end := _LINE_END.search(run_up):
            return Sheet(source, start + line_end.end(), end, offset, islands)
        sheet = Sheet(source, latest, end, offset, islands)
        # Far along a line, the marks that it began with still say what it is.
        marks = _LINE_MARKS.match(source, source.rfind("\n", 0, start) + 1)
        if marks and sheet.text[:20] == source[latest : latest + 20]:
            sheet.text = marks[0] + "x" + sheet.text[len(marks[0]) + 1 :]
        return sheet


def _word_edge(source: str, offset: int) -> int:
    space = _SPACE.search(source, offset, offset + 100)
    return space.start() if space else min(len(source), offset)


def _check_size(length: int) -> None:
    if length > MAX_CHARACTERS:
        raise InputError(
            f"The text has {length:,} characters, and the limit is {MAX_CHARACTERS:,}. "
            "Split it into smaller files."
        )


def _with_line_feeds(text: str) -> str:
    """Return text of the same length in which only `\\n` ends a line, and with no BOM."""
    if "\r" in text:
        text = text.replace("\r\n", " \n").replace("\r", "\n")
    return text.replace("\ufeff", "\n") if "\ufeff" in text else text
