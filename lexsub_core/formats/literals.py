"""What is never a word, in any format: URLs, addresses, paths, identifiers and `code`."""

import re

from lexsub_core.formats.base import INLINE, rules
from lexsub_core.formats.sheet import Paint, Sheet

# The look-ahead spares old-style `quotations'. A lone backtick takes the word that it touches.
_CODE = rf"(?P<word>(`++)(?:(?!`|'(?!\w)[\s.,;:]){INLINE}){{1,300}}+\2|`++[\w-]++(?![\w ]*'))"
URL = (
    r"(?P<word>\b(?:[A-Za-z][\w+-]{1,15}+://|www\.|mailto:)"
    r"(?:[^\s<>\"\x01-\x03]*[^\s<>\"\x01-\x03.,;:!?)\]’”'])?)"
)
_RULES = rules(_CODE, URL)
_PART = r"[\w./\\~@$%#+=:\x01\x05-]"
# Candidates only: a run of characters with something in it that a plain word lacks.
_ODD = re.compile(
    rf"(?<!{_PART})(?=[^\W_]*+(?:[_/\\~@$%#+=-]|[.:\x01\x05]\S|\(\))|\w{{50}}){_PART}+"
)
_LITERAL = re.compile(
    r"""  ^(?:[/$@\#]|~/|\.\.?/|\.)[^\W\d]       # /etc, ~/notes, $HOME, @name, .env
        | ^--?[a-z]                               # --flag
        | [\w.]/.*/ | \w/$ | \\ | ^\w:/           # a/b/c, build/, C:\notes
        | \w[_@=]\w | ^_+\w | \w::\w              # snake_case, me@host, key=value, std::move
        | \w\.[a-z]\w | \w\w\.[a-z]$              # notes.txt, example.com, main.c
        | \w{50}
    """,
    re.VERBOSE,
)


def mark(sheet: Sheet) -> None:
    """Paint each literal as a word that cannot be changed."""
    sheet.apply(_RULES)
    for match in _ODD.finditer(sheet.text):
        token = match[0].rstrip(".:\x01")
        if sheet.text.startswith("()", match.end()):
            sheet.paint(Paint.WORD, match.start(), match.end() + 2)
        elif _LITERAL.search(token[:300].replace("\x01", "").replace("\x05", "")):
            sheet.paint(Paint.WORD, match.start(), match.start() + len(token))
