"""Markdown: CommonMark and GFM by pulldown-cmark, and common extensions, and MDX."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import pyromark
from pyromark import Options

from lexsub_core.formats import html
from lexsub_core.formats.base import (
    INLINE,
    PARAGRAPH_END,
    SIGHT,
    Format,
    backslashed,
    line_before,
    mark_cells,
    rules,
    stray,
    through,
)
from lexsub_core.formats.sheet import Island, Paint, Sheet

_OPTIONS = (
    Options.ENABLE_TABLES
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_MATH
    | Options.ENABLE_GFM
    | Options.ENABLE_DEFINITION_LIST
)
_OPENER = re.compile(
    r"```|~~~|\$\$|<!--|<(?:script|style|pre|textarea|svg|math)(?=[\s>])"
    r"|---(?<![\s\S]{5})|\+\+\+(?<![\s\S]{5})"
)
_LIST_MARK = r"(?:[-+*]|\d{1,9}[.)])[ \t]"
_CONTAINERS = re.compile(rf"(?:[ \t>]|{_LIST_MARK})*")
_FENCE = re.compile(r"(`++)[^`\n]*+(?!`)|(~++).*")
_FRONT_MATTER = re.compile(r"[ \t]*\n(?:#.*\n\s*+)*+(?:[\w\"'\[][^\n:=]*[:=\]]|---)")

_CODE_SPAN = rf"(?<!`)(`++){INLINE}{{1,1000}}?(?<!`)\1(?!`)"
_BRACES = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}"
# What the parser does not know is painted before it runs. Code spans are matched to skip them.
_EXTENSIONS = (
    rf"{_CODE_SPAN}"
    rf"|(?P<word>\\\({INLINE}{{1,300}}?\\\)|\\begin\{{(?s:.){{1,2000}}?\\end\{{\w+\*?\}})"
    r"|(?P<word4>^\\\[(?=[^\]]{0,300}[\\^=_][^\]])(?s:.){1,1000}?\\\](?= *$))"
    r"|(?P<escape>\\[!-/:-@\[-`{-~])|(?P<hide>\\)(?= ?\n)"
    r"|(?P<hide2>!?\[\[[^\[\]|\n]++\\?\|)[^\[\]\n]*+(?P<hide3>\]\])"
    r"|(?P<hide4>!?\[\[)(?P<label>[^\[\]\n]++(?=\]\])|[^\s\[\]]*+(?![^\]\n]*\]))(?P<hide5>\]\])?"
    r"|(?P<hide6>\[\^[^\s\]]++\](?!:)|\[![\w-]++\][+-]?|\[(?:[^\[\]@]{0,40} )?-?@[^\[\]]++\](?!\()"
    r"|\{:? ?[#.][^{}\n]*+\}|\{: [^{}\n]*+\}|\{[\w:-]++\}(?=`)|\{[\w-]++=[^{}\n]*+\})"
    r"|\^\[(?P<aside>[^\[\]]++)\]|(?P<word2>:(?<!\w:)[a-z][\w+-]*+:(?!\w))"
    rf"|{html.CODE_ELEMENT}|{html.TAG}|{html.TEMPLATE}"
)
_WHOLE_LINES = rules(
    r"^[ \t>]*+(?P<block>:{3}.*|\[(?!\^)[^\[\]\n]+\]:(?: *\S+(?: +[\"'(].*)?)? *$)"
)
_BEFORE = rules(rf"(?=[`\\!\[{{^:<])(?:{_EXTENSIONS})")
_BEFORE_MDX = rules(
    r"(?:\A\n?|\n[ \t]*+\n)(?P<block>(?:import|export) .*"
    r"(?:\n\S.*|\n(?:[ \t]*+\n)*+(?:[ \t]++\S|[})\]]).*)*)",
    rf"(?=[`\\!\[{{^:<])(?:{_EXTENSIONS}|(?P<hide7>\{{/\*(?s:.*?)\*/\}})|(?P<word3>{_BRACES}))",
)
_AFTER = rules(
    r"(?P<hide>\]\(\S*|!?\[|\]|==(?=\w)|(?<=\w)==|~~)",
    stray("*_"),
)

_NOT_ASCII = re.compile(r"[^\t\n -~]")
_BLOCK_LINE = re.compile(r"^([ \t>]*+(?:[-+*] +|\d+[.)] +)?)(\x03{3,}+)(?=[ \t]*$)", re.MULTILINE)
_ADMONITION = re.compile(r"^([ \t]*+)((?:!!!|\?\?\?\+?|===) .{2,})", re.MULTILINE)
_DEEP_INDENT = re.compile(r"^[ \t]{4,}|^\t+", re.MULTILINE)
_WRAP = re.compile(r"[ \t]*\n[ \t>]*")
_OPEN_TARGET = re.compile(r"\(\S*")
_INLINE_TAGS = ("Emphasis", "Strong", "Strikethrough", "Link", "Image")


def _island(opener: re.Match[str], state: str) -> Island | None:
    source, start = opener.string, opener.start()
    if opener[0] in ("---", "+++"):
        if source[:start].strip() or not _FRONT_MATTER.match(source, opener.end(), SIGHT):
            return None
        prose = r"[ \t]*\n(?=\w+ \w[^:\n]{0,200}+(?!:))"  # ends front matter that was left open
        return Island(start, through(rf"\n(?:{re.escape(opener[0])}|\.\.\.|{prose})", opener))
    before = line_before(opener)
    starts_line = _CONTAINERS.fullmatch(before)
    if opener[0] == "<!--" and not starts_line:
        end = source.find("-->", start, start + SIGHT // 2)
        return Island(start, end + 3, Paint.HIDE) if end > 0 and not before.count("`") % 2 else None
    if not starts_line:
        return None
    if opener[0] == "$$":  # maths can hold no blank line, so one ends a half-typed formula
        return Island(start, through(rf"\$\$|{PARAGRAPH_END}", opener), Paint.WORD)
    if opener[0][0] == "<":
        return html.island(opener, state)
    fence = _FENCE.match(source, start, start + SIGHT // 2)
    return Island(start, _fence_end(fence, before)) if fence else None


def _fence_end(fence: re.Match[str], before: str) -> int:
    """Return where a fence is closed, or else where its quotation or list item ends."""
    marks, indent = fence[1] or fence[2], len(before.expandtabs(4))
    margin = r"[ \t>]" if ">" in before else r"[ \t]" if indent else " "
    closer = rf"{margin}{{0,{indent + 3}}}+{marks}{marks[0]}*+(?=[ \t]*(?:\n|\Z))"
    if ">" in before:
        closer += r"|(?![ \t]*>)"
    elif before.strip() or indent > 3:
        closer += rf"|(?= {{0,{indent - (1 if before.strip() else 4)}}}\S)"
    end = through(rf"\n(?:{closer})", fence)
    return end - (fence.string[end - 1] == "\n")


def _events(text: str) -> Iterator[tuple[str, Any, int, int]]:
    """Parse; every reference is taken as a link, as its definition may be off the sheet."""
    events = pyromark.events_with_range(
        text, options=_OPTIONS, broken_link_callback=lambda _: ("", "")
    )
    for event, span in events:
        name, value = (event, None) if isinstance(event, str) else next(iter(event.items()))
        yield name, value, span["start"], span["end"]


def _for_parser(text: str, blocks: set[int], *, indented_code: bool) -> str:
    """Return ASCII of the same length and structure, so that bytes count as characters."""
    text = _BLOCK_LINE.sub(  # a painted block stands as a rule, which interrupts as it did
        lambda line: line[1] + "_" * len(line[2]) if line.start() in blocks else line[0], text
    )
    # An admonition's indented body is prose, as a list item's is.
    text = _ADMONITION.sub(lambda line: f"{line[1]}- {'_' * (len(line[2]) - 2)}", text)
    if not indented_code:
        text = _DEEP_INDENT.sub(lambda indent: ">" * len(indent[0]), text)
    return _NOT_ASCII.sub(lambda other: "x" if other[0].isalnum() else ",", text)


def _parse(sheet: Sheet, text: str) -> None:
    """Parse `text`, and paint whatever is not its prose."""
    position, gap, in_code = 0, Paint.BLOCK, False
    wraps, images = [], []
    for name, value, start, end in _events(text):
        if name in ("Start", "End"):
            tag = value if isinstance(value, str) else next(iter(value))
            in_code = tag == "CodeBlock" and name == "Start"
            if tag not in _INLINE_TAGS:
                gap = Paint.BLOCK
            elif name == "Start" and tag == "Image":
                images.append((start, end))
            elif name == "Start" and tag == "Link":
                _mark_label(sheet, value[tag]["link_type"], start, end)
        elif name == "Rule":
            gap = Paint.BLOCK
        elif name == "SoftBreak":
            wraps.append(len(text[:start].rstrip(" \t")))
        elif name == "HardBreak":  # its first space is markup, so no edit can take it away
            wraps.append(start + 1)
        elif not in_code and name not in ("FootnoteReference", "TaskListMarker", "Html"):
            sheet.paint(gap, position, start)
            position, gap = end, Paint.HIDE
            if name != "Text":
                sheet.paint(Paint.WORD, start, end)
    sheet.paint(Paint.BLOCK, position, len(text))
    for start in wraps:
        if (wrap := _WRAP.match(text, start)) and sheet.text[start] != Paint.BLOCK:
            sheet.paint(Paint.SPACE, *wrap.span())
            line_end = text.index("\n", start)
            sheet.paint("\n", line_end, line_end + 1)
    for start, end in images:
        sheet.aside(start, start + 2, end - 1, end)


def _mark_label(sheet: Sheet, link_type: object, start: int, end: int) -> None:
    """Fix the text of `[label]` or `[label][]`, unless it is only in brackets."""
    if not str(link_type).startswith(("Shortcut", "Collapsed")):
        return
    if target := _OPEN_TARGET.match(sheet.text, end):
        sheet.paint(Paint.HIDE, *target.span())
        return
    if link_type == "ShortcutUnknown" and start < sheet.cursor < end:
        words = sheet.source[sheet.start + start + 1 : sheet.start + end - 1].split()
        label = r"[\s>]+".join(re.escape(word) for word in words if word != ">")
        if not re.search(rf"\[(?i:\s*{label}\s*)\]:", sheet.source):
            return
    sheet.labels.append((start, end))


def _continues_list(sheet: Sheet) -> bool:
    """Tell whether the sheet begins far down a list item, where an indent does not mean code."""
    if sheet.start == 0 or not sheet.text[:1].isspace():
        return False
    above = "\n" + sheet.source[max(0, sheet.start - 100_000) : sheet.start]
    top = re.match(r"(?s:.*)\n(?=\S)", above)
    return bool(top and re.match(rf"{_LIST_MARK}|!!!|===", above[top.end() : top.end() + 12]))


def _mark(sheet: Sheet, *, mdx: bool = False) -> None:
    indented_code = not mdx and not _continues_list(sheet)
    sheet.apply(_WHOLE_LINES)
    blocks = {line.start() for line in _BLOCK_LINE.finditer(sheet.text)}
    sheet.apply(_BEFORE_MDX if mdx else _BEFORE)
    _parse(sheet, _for_parser(sheet.text, blocks, indented_code=indented_code))
    sheet.apply(_AFTER)
    mark_cells(sheet)  # of a table whose head is off the sheet
    html.mark_entities(sheet)


_RESTART = re.compile(rf"\n[ \t]*\n(?=\S)|\n(?={_LIST_MARK}|#)")
_ESCAPES = backslashed("\\`*_[]<>&|$~{}")
MARKDOWN = Format(mark=_mark, opener=_OPENER, island=_island, restart=_RESTART, escapes=_ESCAPES)
MDX = replace(MARKDOWN, mark=partial(_mark, mdx=True))
