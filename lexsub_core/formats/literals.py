"""What is never a word, in any format: URLs, addresses, paths, identifiers and `code`."""

import re

from lexsub_core.formats.base import INLINE
from lexsub_core.formats.sheet import Paint, Sheet

# The look-ahead spares old-style `quotations'. A lone backtick takes the word that it touches.
_CODE = re.compile(rf"(`++)(?:(?!`|'(?!\w)[\s.,;:]){INLINE}){{1,300}}+\1|`++[\w-]++(?![\w ]*')")
_URL = re.compile(
    r"\b(?:[A-Za-z][\w+-]{1,15}+://|www\.|mailto:)"
    r"(?:[^\s<>\"\x01-\x03]*[^\s<>\"\x01-\x03.,;:!?)\]’”'])?"
)
_PART = r"[\w./\\~@$%#+=:\x05-]"
# Candidates only: a run of characters with something in it that a plain word lacks.
_ODD = re.compile(rf"(?<!{_PART})(?=[^\W_]*+(?:[_/\\~@$%#+=-]|[.:\x05]\S|\(\))|\w{{50}}){_PART}+")
_LITERAL = re.compile(
    r"""  ^(?:[/$@\#]|~/|\.\.?/|--?|\.(?!\.))[^\W\d]  # /etc, ~/notes, $HOME, @name, --flag, .env
        | [\w.]/.*/ | \w/$ | \\ | ^\w:/           # a/b/c, build/, C:\notes
        | \w[_@=]\w | ^_+\w | \w::\w              # snake_case, me@host, key=value, std::move
        | \w\.[a-z]\w | \w\w\.[a-z]$              # notes.txt, example.com, main.c
        | \w{50}
    """,
    re.VERBOSE,
)


def mark(sheet: Sheet) -> None:
    """Paint each literal as a word that cannot be changed."""
    for pattern in (_CODE, _URL):
        for match in pattern.finditer(sheet.text):
            sheet.paint(Paint.WORD, *match.span())
    for match in _ODD.finditer(sheet.text):
        token = match[0].rstrip(".:")
        if sheet.text.startswith("()", match.end()):
            sheet.paint(Paint.WORD, match.start(), match.end() + 2)
        elif _LITERAL.search(token.replace("\x05", "")[:300]):
            sheet.paint(Paint.WORD, match.start(), match.start() + len(token))
