"""What a format consists of, and the patterns that formats share."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from lexsub_core.formats.sheet import Island, Paint, Sheet
from lexsub_core.results import Edit

LONGEST_OPENER = 512
SIGHT = 4096

BLANK_LINE = re.compile(r"\n[ \t]*\n")
PARAGRAPH_END = r"(?=\n[ \t]*\n)"
# One character of a paragraph. Inline markup that is left open ends with its paragraph.
INLINE = r"(?:[^\n\x03]|\n(?![ \t]*\n))"
# The lines that follow, up to a blank one.
REST_OF_BLOCK = r".*(?:\n[ \t]*\S.*)*"
_ROW = re.compile(r"^[ \t]*+\|.*", re.MULTILINE)


def _no_island(opener: re.Match[str], state: str) -> Island | None:
    return None


def _no_repair(source: str, edits: tuple[Edit, ...]) -> tuple[Edit, ...]:
    return edits


@dataclass(frozen=True, kw_only=True)
class Format:
    """How to find the prose in one kind of file. The source it is given has only `\\n` line ends.

    Attributes:
        mark: Paints over whatever is not prose in a sheet.
        opener: Finds where an island may begin. This is the only search that passes over the
            whole file. A match is at most `LONGEST_OPENER` characters.
        island: Returns the island that begins at an opener, if one does, given the state that
            the last one left. It may read `SIGHT` characters before the island and after it.
        restart: A match ends where `mark` can begin without knowing what came before.
        escapes: How to write each character that would be markup; None where there is no way.
        repair: Adds the edits that keep markup in step with changed prose.
    """

    mark: Callable[[Sheet], None]
    opener: re.Pattern[str] | None = None
    island: Callable[[re.Match[str], str], Island | None] = _no_island
    restart: re.Pattern[str] = BLANK_LINE
    escapes: tuple[tuple[str, str | None], ...] = ()
    repair: Callable[[str, tuple[Edit, ...]], tuple[Edit, ...]] = _no_repair


def backslashed(characters: str) -> tuple[tuple[str, str | None], ...]:
    """Return `Format.escapes` for characters that a backslash makes plain."""
    return tuple((character, "\\" + character) for character in characters)


def forbidden(characters: str) -> tuple[tuple[str, str | None], ...]:
    """Return `Format.escapes` for characters that cannot be written safely."""
    return tuple((character, None) for character in characters)


def rules(*patterns: str) -> tuple[re.Pattern[str], ...]:
    """Compile rules for `Sheet.apply`; `^` and `$` match at every line."""
    return tuple(re.compile(pattern, re.MULTILINE) for pattern in patterns)


def paired(mark: str, *, code: bool = False) -> str:
    """Return the rule for text between two `mark`s that stand at the edges of words."""
    mark = re.escape(mark)
    opening = rf"{mark}(?<![^\W_]{mark})"
    inside = rf"(?!\s)(?:(?!{mark}(?![^\W_])){INLINE}){{1,400}}+(?<!\s)"
    if code:
        return f"(?P<word>{opening}{inside}{mark})"
    return f"(?P<hide>{opening}){inside}(?P<hide2>{mark})"


def stray(marks: str) -> str:
    """Return the rule for half-typed emphasis: a run of `marks` at one edge of a word."""
    run = f"[{marks}](?<![{marks}]{{2}})"
    return (
        rf"(?P<hide>{run}(?:(?<![\w./].)[{marks}]*+(?=[\w\x01-\x04])"
        rf"|(?<=[\w.,!?\x01-\x04].)[{marks}]*+(?!\w)))"
    )


def mark_cells(sheet: Sheet) -> None:
    """End a block at each bar of a line that begins with one."""
    sheet.text = _ROW.sub(lambda row: row[0].replace("|", Paint.BLOCK), sheet.text)


def through(closer: str, opener: re.Match[str]) -> int:
    """Return the end of the first match of `closer` after `opener`, or else of the source."""
    found = re.compile(closer).search(opener.string, opener.end())
    return found.end() if found else len(opener.string)


def line_before(opener: re.Match[str]) -> str:
    """Return what precedes `opener` on its line, as far as an island may look."""
    source, start = opener.string, opener.start()
    limit = max(0, start - SIGHT // 2)
    return source[max(limit, source.rfind("\n", limit, start) + 1) : start]
