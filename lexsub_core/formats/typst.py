"""Typst.

Code and markup nest, so an island here is the code between two stretches of markup, and its
state is the stack of what is open: `[` markup, `(` or `{` code, `#` an expression, `;` a
statement, `f` a footnote.
"""

import re

from lexsub_core.formats.base import PARAGRAPH_END, Format, backslashed, rules, stray, through
from lexsub_core.formats.sheet import Island, Paint, Sheet

_DEEPEST = 200
_OPENER = re.compile(r"""\\.|//(?<!http://)(?<!https://)|/\*|`{1,40}|\$|#(?=[\w({\["])|[\[\]]""")
_STATEMENT = re.compile(r"(?:let|set|show|import|include|if|for|while|context)\b")
_STRING = r'"(?:\\.|[^"\\\n])*+"?'
_NAME = re.compile(rf"\w[\w-]*+|{_STRING}")
_FIELD = re.compile(r"(?:\.[^\W\d][\w-]*+)*+")
# A paragraph of prose also ends code, so that a half-typed call does not swallow the file.
_CODE = re.compile(
    rf"{_STRING}|//.*|/\*(?s:.*?)(?:\*/|\Z)|(`++)(?s:.*?)(?:\1|\Z)|\$(?:\\.|[^$\\])*+\$?"
    r"|(?P<prose>\n(?=[ \t]*\n(?:= |[A-Z]\w* \w)))|[(){}\[\]\n;]"
)
_COMMENT = re.compile(r"/\*|\*/")
_RULES = rules(
    r"^[ \t]*+=+ .*(?P<end>\n)",
    r"(?P<word>\\u\{\w+\})|(?P<escape>\\[^\s\x01-\x03])|(?P<hide>\\)",
    r"^[ \t]*+(?:(?P<block>=+ |[-+] |\d+\. )|(?P<block2>/ )[^:\n]*(?P<block3>:)?)",
    r"(?P<hide><[\w:.-]+>)|(?<!\w)(?P<word>@\w(?:[\w:.-]*\w)?(?:\[[^\[\]]*\])?)",
    stray("*_"),
)
_SHORTHANDS = {"---": "—", "--": "–", "-?": "", "~": " "}
_SHORTHAND = re.compile(r"https?://\S+|(---?|-\?|~)")


def _island(opener: re.Match[str], state: str) -> Island | None:
    text, (start, end) = opener[0], opener.span()
    if text == "#":
        if _STATEMENT.match(opener.string, end):
            return _code(opener, end, state + ";")
        name = _NAME.match(opener.string, end)
        frame = "f" if name and name[0] == "footnote" else "#"
        return _code(opener, name.end() if name else end, state + frame)
    if text == "[" and 0 < len(state) < _DEEPEST:
        return Island(start, end, None, state + "[")
    if text == "]" and state:
        if state.endswith("[["):
            return Island(start, end, None, state[:-1])
        return _code(opener, end, state[:-1])
    if text == "//":
        return Island(start, through("(?m)$", opener), Paint.HIDE, state)
    if text == "/*":
        return Island(start, _comment_end(opener), Paint.HIDE, state)
    if text == "$":  # one that is left open ends with its paragraph
        return Island(start, through(r"(?<!\\)\$|(?=\n[ \t]*\n\S)", opener), Paint.WORD, state)
    if text.startswith("```"):
        return Island(start, through(text, opener), Paint.BLOCK, state)
    if text == "`":
        return Island(start, through(rf"`|{PARAGRAPH_END}", opener), Paint.WORD, state)
    return None


def _comment_end(opener: re.Match[str]) -> int:
    depth = 1
    for mark in _COMMENT.finditer(opener.string, opener.end()):
        depth += 1 if mark[0] == "/*" else -1
        if depth == 0:
            return mark.end()
    return len(opener.string)


def _code(opener: re.Match[str], position: int, stack: str) -> Island:
    """Return the code that runs from `opener` until markup begins again."""
    source = opener.string
    inline = stack.endswith("#")  # as in #emph[...], which is part of its sentence
    while stack and stack[-1] != "[":
        if stack[-1] in "#f":
            fields = _FIELD.match(source, position)
            position = fields.end() if fields else position
            following = source[position : position + 1]
            if following not in ("(", "[") and (following, source[position - 1]) != ("{", "#"):
                stack = stack[:-1]
                continue
        token = _CODE.search(source, position)
        if token is None:
            return Island(opener.start(), len(source))
        text, position = token[0], token.end()
        if token["prose"] or text == "]" or (text in "\n;" and stack[-1] == ";"):
            stack = stack[: stack.rfind("[") + 1]
            position -= text != ";"
        elif text in "([{" and len(stack) < _DEEPEST:
            stack += text
        elif text in ")}" and stack[-1] in "({":
            stack = stack[:-1]
    if source[position - 1] == "[":
        paint = Paint.HIDE if inline and stack.endswith("#[") else Paint.BLOCK
    elif inline:
        paint = Paint.WORD if opener[0] == "#" else Paint.HIDE
    else:
        paint = Paint.BLOCK
    return Island(opener.start(), position, paint, stack)


def _mark(sheet: Sheet) -> None:
    sheet.apply(_RULES)
    for match in _SHORTHAND.finditer(sheet.text):
        if match[1]:
            sheet.spell(*match.span(), _SHORTHANDS[match[1]])


TYPST = Format(mark=_mark, opener=_OPENER, island=_island, escapes=backslashed("\\#$*_`<>@[]~/"))
