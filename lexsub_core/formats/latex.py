"""LaTeX and plain TeX."""

import re
import unicodedata

from lexsub_core.formats.base import (
    BLANK_LINE,
    INLINE,
    PARAGRAPH_END,
    Format,
    backslashed,
    forbidden,
    line_before,
    rules,
    through,
)
from lexsub_core.formats.sheet import Island, Paint, Sheet

_VERBATIM = (
    r"\w{0,20}[vV]erbatim|lstlisting|minted|alltt|comment|filecontents|\w{0,20}code|pycon"
    r"|tikzpicture|pgfpicture|picture|circuitikz|axis|algorithmic|thebibliography|CCSXML"
)
_MATHS = (
    r"equation|align|alignat|flalign|gather|multline|eqnarray|displaymath|math|dmath|tikzcd"
    r"|IEEEeqnarray"
)
_OPENER = re.compile(
    r"%|\\(?:[\\%]|verb\*?(?P<delimiter>[^\w\s*])|(?:lstinline|mintinline\{\w{1,30}\})"
    r"(?:\[[^\]\n]{0,200}\])?(?P<delimiter2>[^\w\s\[])|(?:url|href)\{[^\s{}]{0,400}|iffalse\b"
    rf"|begin ?\{{(?P<environment>(?:(?P<maths>{_MATHS})|{_VERBATIM})\*?)\}})"
)

_DEFINING = re.compile(r"\\(?:let|def|(?:re)?new(?:command|environment))\b")

_ACCENTS = dict(
    zip(
        "`'^~=u.\"rHvck",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
)
_SYMBOLS = {
    "---": "—", "--": "–", "``": "“", "''": "”", "`": "‘", "~": " ", r"\-": "",
    r"\ ": " ", r"\,": " ", r"\;": " ", r"\:": " ", r"\quad": " ",
    r"\ldots": "…", r"\dots": "…", r"\textendash": "–", r"\textemdash": "—", r"\ss": "ß",
    r"\textquoteright": "’", r"\textquotesingle": "'", r"\ae": "æ", r"\oe": "œ", r"\o": "ø",
    r"\aa": "å", r"\l": "ł", r"\AE": "Æ", r"\OE": "Œ", r"\O": "Ø", r"\AA": "Å", r"\L": "Ł",
}  # fmt: skip
_ACCENT = r"""\\(?:([`'^~=."])|([urHvck])(?![a-zA-Z]) ?)(?:\{\\?([a-zA-Z])\}|\\?([a-zA-Z]))"""
_ACCENTED = re.compile(rf"(?<!\\)(?:\{{{_ACCENT}\}}|{_ACCENT})")
_TOKEN = re.compile(r"\\[a-zA-Z@]+\*?|\\.?|---?|``?|''|[~&{}]", re.DOTALL)
_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
_OPTION = re.compile(r"\[(?:[^\[\]{}]|\{[^{}]*+\}|\[[^\[\]]*+\]){0,400}+\]|<[\d+,|-]+>")
_PHRASE = re.compile(r"[^\W\d_]{2}[,.;:]?\s+[^\W\d_]{2}")
_DIMENSION = re.compile(r"(?: ?=? ?-?[\d.]+ ?(?:pt|em|ex|cm|mm|in)\b| ?= ?\d+)?")
_DEFINED = re.compile(r"(?:\s*=?\\(?:[a-zA-Z@]+|.)){0,2}(?: ?#\d)*")

# Command names: (their paint, how many of their arguments come before any that is prose).
_ALL = 9
_KINDS = {
    r"emph|text(?:bf|it|sl|sf|rm|up|md|normal|sc|superscript|subscript)?|underline|uline|ul|hl"
    r"|mbox|fbox|enquote|alert|structure|only|uncover|Make(?:Upper|Lower)case|sout"
    r"|bf|it|em|sl|sf|rm|sc|(?:bf|md)series|(?:it|sl|sc|up)shape|(?:rm|sf)family|normalfont"
    r"|tiny|(?:script|footnote|normal)size|small|[lL]arge|LARGE|[hH]uge|centering|noindent"
    r"|ragged(?:right|left)|protect|relax|xspace|linebreak|pause|[hv]fill?|hyperref|@": (
        Paint.HIDE,
        0,
    ),
    r"href|textcolor|colorbox|color|hyperlink|foreignlanguage|parbox": (Paint.HIDE, 1),
    r"multicolumn|multirow": (Paint.HIDE, 2),
    r"label|index|[hv]space|[hv]skip|citep|parencite|autocite|footcite|nocite|footnotemark"
    r"|[hv]?phantom": (Paint.HIDE, _ALL),
    r"part|chapter|(?:sub)*(?:section|paragraph)|(?:sub|frame)?title|caption": (Paint.BLOCK, 0),
    r"par|newline|(?:new|clear)page|maketitle|tableofcontents|appendix|(?:big|med|small)skip"
    r"|[hc]line|(?:top|c?mid|bottom)rule|documentclass|usepackage|RequirePackage|input|author"
    r"|include\w*|bib\w+|addbibresource|set[lc]\w+|addto\w+|\w+set(?:up)?|\w+style|date"
    r"|(?:re)?new\w+|provide\w+|Declare\w+|(?:Re)?[nN]ew\w+|define\w+|[gex]?def|let|bye"
    r"|affil\w*|email|use\w+|lstinputlisting|graphicspath": (Paint.BLOCK, _ALL),
    r"\w*(?:ref|[cC]ite\w*)|url|path|texttt|code|ensuremath|[gG]ls\w*|ac[slfp]*|SI|si|num|qty"
    r"|mintinline": (Paint.WORD, _ALL),
}
_COMMANDS = [(re.compile(names), kind) for names, kind in _KINDS.items()]
_ASIDES = ("footnote", "footnotetext", "thanks", "marginpar", "todo")
_MATHS_RULES = rules(
    r"\\[\\$]"
    rf"|(?P<word>\$\$(?:(?!\$\$){INLINE})*+\$\$|\$(?:\\.|(?!\$){INLINE})++\$"
    rf"|\\\[(?:(?!\\[\[\]])(?:\\\\|{INLINE}))*+\\\]|\\\((?:(?!\\[()]){INLINE})*+\\\)"
    r"|(?:\$+|\\[\[(])\S*)",  # half-typed
    r"(?P<word>\{\\(?:tt|ttfamily)\b[^{}]*+\})",
)


def _island(opener: re.Match[str], state: str) -> Island | None:
    start = opener.start()
    if opener[0] == "%":
        return Island(start, through(r"(?m)$", opener), Paint.HIDE)
    if delimiter := opener["delimiter"] or opener["delimiter2"]:
        closer = re.escape(delimiter.replace("{", "}"))
        return Island(start, through(rf"(?m){closer}|$", opener), Paint.WORD)
    if opener[0][1] in "bi" and _DEFINING.search(line_before(opener)):
        return None  # it opens nothing until the new command is used
    if opener[0] == r"\iffalse":
        return Island(start, through(r"\\(?:fi|else)\b", opener))
    if name := opener["environment"]:
        closer = rf"\\end ?\{{{re.escape(name)}\}}"
        if opener["maths"]:  # maths can hold no blank line, so one ends a half-typed formula
            return Island(start, through(rf"{closer}|{PARAGRAPH_END}", opener), Paint.WORD)
        return Island(start, through(closer, opener))
    return None  # only there to hide a per cent sign


def _mark(sheet: Sheet) -> None:
    sheet.apply(_MATHS_RULES)
    for match in _ACCENTED.finditer(sheet.text):
        accent, letter = filter(None, match.groups())
        if re.search(r"\\[a-zA-Z]+$", sheet.text[max(0, match.start() - 30) : match.start()]):
            sheet.labels.append(match.span())  # a plain letter here would join the command
        sheet.spell(*match.span(), unicodedata.normalize("NFC", letter + _ACCENTS[accent]))
    closers = _pair_braces(sheet.text)
    position = 0
    while token := _TOKEN.search(sheet.text, position):
        text, (start, position) = token[0], token.span()
        if text in _SYMBOLS:
            if text[1:].isalpha() and sheet.text.startswith("{}", position):
                position += 2
            elif _SYMBOLS[text].isalpha() and sheet.text.startswith(" ", position):
                position += 1
            sheet.spell(start, position, _SYMBOLS[text])
        elif text in "{}":
            sheet.paint(Paint.HIDE, start, position)
        elif text in ("&", "\\\\"):
            option = _OPTION.match(sheet.text, position) if text != "&" else None
            sheet.paint(Paint.BLOCK, start, option.end() if option else position)
        elif text[1:2].isalpha() or text[1:2] == "@":
            _command(sheet, text[1:].rstrip("*"), start, position, closers)
        elif text[1:] in tuple("%&$#_{}"):
            sheet.spell(start, position, text[1])
        else:
            sheet.paint(Paint.HIDE, start, start + len(text.rstrip()))


def _pair_braces(text: str) -> dict[int, int]:
    """Return, for each `{` that is closed, the offset after its `}`."""
    closers: dict[int, int] = {}
    openers: list[int] = []
    for brace in _BRACE.finditer(text):
        if brace[0] == "{":
            openers.append(brace.start())
        elif brace[0] == "}" and openers:
            closers[openers.pop()] = brace.end()
    return closers


def _command(sheet: Sheet, name: str, start: int, end: int, closers: dict[int, int]) -> None:
    """Paint the command at `[start, end)` with those of its arguments that are not prose."""
    text = sheet.text
    if name == "item":
        label = _OPTION.match(text, end)
        sheet.paint(Paint.BLOCK, start, end + bool(label))
        if label:
            sheet.paint(Paint.BLOCK, label.end() - 1, label.end())
        return
    if name in ("def", "gdef", "edef", "xdef", "let") or name.endswith("command"):
        end = _end(_DEFINED, text, end)
    paint, count = next((kind for names, kind in _COMMANDS if names.fullmatch(name)), (None, 0))
    if name in ("begin", "end"):
        paint, count = Paint.BLOCK, 1
    elif name in _ASIDES:
        paint = Paint.HIDE
    guess = paint is None or name == "begin"
    while True:
        while option := _OPTION.match(text, end):
            end = option.end()
        if count and text.startswith(" {", end) and text[end - 1].isalpha():
            end += 1
        if not text.startswith("{", end):
            break
        close = closers.get(end)
        if close is None:  # half-typed: a key ends at a space, a definition with its paragraph
            if count and paint is Paint.BLOCK and (blank := BLANK_LINE.search(text, end)):
                end = blank.start()
            elif count or guess:
                end = _end(re.compile(r"\S*"), text, end)
            break
        # An unknown command's argument may be a key, unless it reads as a phrase.
        is_phrase = _PHRASE.search(text, end, close) and "=" not in text[end:close]
        if not count and (is_phrase or not guess):
            if name in _ASIDES:
                sheet.aside(start, end + 1, close - 1, close)
                return
            paint = paint or Paint.HIDE
            sheet.paint(paint, close - 1, close)
            end += 1
            break
        count = max(0, count - 1)
        end = close
    sheet.paint(paint or Paint.WORD, start, _end(_DIMENSION, text, end) if count or guess else end)


def _end(pattern: re.Pattern[str], text: str, position: int) -> int:
    match = pattern.match(text, position)
    return match.end() if match else position


LATEX = Format(
    mark=_mark,
    opener=_OPENER,
    island=_island,
    escapes=backslashed("%&$#_{}") + forbidden("\\~^"),
)
