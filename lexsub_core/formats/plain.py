"""Plain text, as in notes and mail."""

import re

from lexsub_core.formats.base import Format, paired, rules
from lexsub_core.formats.sheet import Paint, Sheet

_QUOTE = re.compile(r"^(?:[ \t]*+>)*+", re.MULTILINE)
_RULES = rules(
    r"^[ \t]*+(?P<block>(?:[-*+•]|\(?\d{1,3}[.)]|\#{1,6})[ \t]+(?:\[[ xX]\] )?)",
    r"^[ \t]*+(?P<block>[-=_*~#]{3,}|--)[ \t]*$",
    r"(?P<word><[a-z]+:[^\s<>]+>|<[\w.+-]+@[\w.-]+>)",
    r"(?P<hide>\[)[^\[\]]{1,300}+(?P<hide2>\]\([^\s()]*\))",
    paired("**"),
    paired("*"),
    paired("_"),
)


def mark(sheet: Sheet) -> None:
    """Paint quote marks, list marks, rules and *emphasis*."""
    depth = 0
    for quote in _QUOTE.finditer(sheet.text):
        previous, depth = depth, quote[0].count(">")
        sheet.paint(Paint.SPACE, *quote.span())
        if depth != previous and quote.start():  # another writer speaks
            sheet.end_block(quote.start() - 1)
    sheet.apply(_RULES)


TEXT = Format(mark=mark)
