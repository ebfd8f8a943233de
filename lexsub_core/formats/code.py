"""Comments and docstrings in programming languages.

A language is its comment marks and its string literals, which may hold marks that are no
comments. Its islands are the comments; everything between them is code.
"""

import re

from lexsub_core.formats import html, plain, rst
from lexsub_core.formats.base import Format, forbidden, line_before, rules, through
from lexsub_core.formats.sheet import Island, Paint, Sheet

_CODE_LINE = re.compile(r"\S.*")
_DELIMITERS = re.compile(
    r"(?P<space>(?:#+|//+|--+(?!\[=*\[))[!:']?)"
    r"""|(?P<block>/\*+!?|--\[=*\[|=begin|\"{3}|'{3})"""
)
_CLOSER = re.compile(r"""(?:\*+/|\]=*\]|\n=end|\"{3}|'{3})\Z""")
_MARGIN = re.compile(r"\n[ \t]*+(?P<space>\*+)(?=\s)")
_RULES = rules(
    r"^[ \t]*+(?P<block>(```|~~~)(?s:.*?)(?:\2|\Z))",
    rst.DOCTEST,
    # Instructions to tools, and code that was commented out.
    r"(?:^|(?<=\x03))[ \t]*+(?![\x03\n])(?P<block>"
    r"(?:noqa|type:|pylint:|pragma|fmt:|ruff:|mypy:|go:|-\*-|SPDX-"
    r"|eslint-|prettier-|@ts-|NOLINT|shellcheck |rubocop:|@(?:type|see|class|field)\b).*"
    r"|[\w.\[\]]++ [-+:]?= .*|[\w.]++\(.*\)[ \t]*$"
    r"|(?=.*[\w\]][(\[=]|\W*$).*(?:[{}]|[)\]];)[ \t]*$|.*\) \{[ \t]*$)",
    r"(?P<word>\{@[^{}]*+\})",
    r"(?P<block>[@\\](?:t?param|arg|throws|exception|property|typedef)\b"
    r"(?:\[\w+\])?(?: +\{.*?\})? +\S+|(?<!\S)@[a-z]+\b(?: +\{.*?\})?(?=\s))",
    rst.FIELD,
    r"^[ \t]*+(?P<block>\*{0,2}\w+(?: \([^()\n]*\))?:(?=\s)|\w+ : .*|\.\. .*)",  # name: meaning
    rst.INLINE_RULES[0].pattern,
    f"{html.CODE_ELEMENT}|{html.TAG}",
    r"(?P<word>\[[\w:.]+\](?!\())",
)


def _language(line: str, *spans: tuple[str, str]) -> Format:
    """Return the format of a language whose line comments begin with a match of `line`.

    Each span is a pattern that opens a block comment or a string, and a pattern for the rest
    of it, in which `%s` stands for what the opener's group matched.
    """
    spans = (*spans, (line, ".*"))
    kinds = [(re.compile(opening), rest) for opening, rest in spans]

    def island(opener: re.Match[str], state: str) -> Island:
        source, start = opener.string, opener.start()
        match, rest = next(
            (match, rest) for opening, rest in kinds if (match := opening.match(source, start))
        )
        if match.lastindex:
            rest = rest.replace("%s", re.escape(match[1]))
        end = through(rest, match)
        is_prose = _DELIMITERS.match(match[0]) and not (
            start < 2 and source.startswith("#!", start)
        )
        if match[0] in ('"""', "'''"):
            is_prose = _is_docstring(opener)
        return Island(start, end, None if is_prose else Paint.BLOCK)

    opener = re.compile("|".join(opening for opening, _ in spans))
    return Format(mark=_mark, opener=opener, island=island, escapes=forbidden('\\"*/`'))


def _is_docstring(opener: re.Match[str]) -> bool:
    """Tell whether a triple-quoted string is a statement of its own."""
    lead = line_before(opener)
    line_start = opener.start() - len(lead)
    before = opener.string[max(0, line_start - 400) : line_start].rstrip()
    return lead.strip() in ("", "r", "u") and not before.endswith(tuple("([{,=+\\"))


def _mark(sheet: Sheet) -> None:
    position = 0
    for start, end in (*sheet.islands, (len(sheet.text),) * 2):
        for code in _CODE_LINE.finditer(sheet.text, position, start):
            sheet.paint(Paint.BLOCK, *code.span())
        position = end
        opening = _DELIMITERS.match(sheet.text, start, end)
        if opening:
            sheet.mark(opening)
        if not (opening and opening["space"]):
            if closer := _CLOSER.search(sheet.text, max(start, end - 80), end):
                sheet.paint(Paint.BLOCK, *closer.span())
            for margin in _MARGIN.finditer(sheet.text, start, end):
                sheet.mark(margin)
    sheet.apply(_RULES)
    plain.mark(sheet)


def _string(quote: str, *, lines: bool = False) -> tuple[str, str]:
    """Return the span of a string with backslash escapes, which may or may not run over lines."""
    stop = "" if lines else r"\n"
    plain_character = rf"[^\\{quote[0]}{stop}]++|(?!{quote}){quote[0]}"
    return quote, rf"(?s:{plain_character}|\\.)*+(?:{quote})?"


def _until(closer: str) -> str:
    return rf"(?s:.*?)(?:{closer}|\Z)"


_BLOCK = (r"/\*", _until(r"\*/"))
_QUOTES = (_string('"'), _string("'"))
_TRIPLES = (_string('"""', lines=True), _string("'''", lines=True))
_CHARACTER = (r"'(?:\\.[^'\n]{0,8}|[^'\\\n])'", "")
_HASH = r"#(?<![^\s;]#)"
_HEREDOC = (r"""<<(?<!<<<)[-~]? ?['"]?([A-Z_]{2,40})\b""", _until(r"\n[ \t]*%s\b"))
_REGEX = (
    r"/(?:(?<=[(,=:!&|?\[]/)|(?<=[(,=:!&|?] /)|(?<=return /))(?![/*])",
    r"(?:\\.|\[(?:\\.|[^\]\\\n])*+\]|[^/\n])*+/?",
)

PYTHON = _language("#", *_TRIPLES, *_QUOTES)
C = _language("//", _BLOCK, (r'R"(\w{0,16})\(', _until(r'\)%s"')), _QUOTES[0], _CHARACTER)
JAVA = _language(
    "//",
    _BLOCK,
    ('""(?=")', '"' + _until('"""')),
    ('@"', '(?:[^"]|"")*+"?'),
    *_QUOTES,
)
JAVASCRIPT = _language("//", _BLOCK, _string("`", lines=True), _REGEX, *_QUOTES)
GO = _language("//", _BLOCK, ("`", "[^`]*+`?"), _QUOTES[0], _CHARACTER)
RUST = _language(
    "//", _BLOCK, (r'r(?<![^\Wb]r)(#{0,9})"', _until('"%s')), _string('"', lines=True), _CHARACTER
)
CSS = _language("//", _BLOCK, (r"url\(", r"[^)\n]*+"), *_QUOTES)
SHELL = _language(_HASH, _HEREDOC, (r"\\.", ""), _string('"', lines=True), ("'", "[^']*+'?"))
RUBY = _language(_HASH, (r"=begin(?<![^\n]=begin)", _until(r"\n=end")), _HEREDOC, *_QUOTES)
CONFIG = _language(_HASH, *_TRIPLES, _QUOTES[0], (r"'(?<!\w')", r"[^'\n]*+'?"))
LUA = _language(
    "--", (r"--\[(=*)\[", _until(r"\]%s\]")), (r"\[(=*)\[", _until(r"\]%s\]")), *_QUOTES
)
SQL = _language("--", _BLOCK, ("'", "[^']*+'?"), _QUOTES[0])
