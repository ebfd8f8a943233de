"""reStructuredText, with Sphinx's directives and roles."""

import re

from lexsub_core.formats.base import (
    INLINE,
    REST_OF_BLOCK,
    SIGHT,
    Format,
    backslashed,
    line_before,
    paired,
    rules,
    stray,
    through,
)
from lexsub_core.formats.sheet import Island, Sheet
from lexsub_core.results import Edit

# Directives whose prose begins on their own line, and those whose argument is not prose.
# Any other directive, like a comment, is skipped whole.
_ADMONITIONS = (
    "admonition|attention|caution|danger|error|hint|important|note|tip|warning|seealso|todo"
    "|topic|sidebar|rubric|epigraph|highlights|pull-quote|compound|centered|impl-detail"
)
_CONTAINERS = (
    r"(?:\w+:)?(?:function|class|(?:class|static|abstract)?method|attribute|property|data"
    r"|exception|decorator|module|macro|member|type|var|struct)|version-?(?:added|changed|removed)"
    r"|deprecated(?:-removed)?|figure|list-table|container|only|glossary|describe|(?:cmd)?option"
    r"|envvar|confval|hlist|tabs?|tab-set|tab-item|dropdown|card|grid[\w-]*"
)
_PROSE_MARKUP = re.compile(rf"(?:{_ADMONITIONS}|{_CONTAINERS}) ?::|\[[^\]\s]{{1,40}}\]\s")
_LIST_MARK = r"(?:[-*+•]|\(?(?:\d{1,3}|[a-zA-Z#])[.)])[ \t]+"
_INDENT = re.compile(rf"[ \t]*(?:{_LIST_MARK})*")
_ADORNMENT = r"""([-=~^"'`#*+_:.<>])\1{2,}+"""
_UNDERLINE = re.compile(rf"[^\r\n]{{0,300}}(?:\r\n?|\n){_ADORNMENT}(?=[ \t]*(?:[\r\n]|\Z))")
_EOL = r"[ \t]*+(?>\r\n?|\n)"
_OVERLINE = re.compile(rf"(?:\A\ufeff?(?:{_EOL})?|{_EOL}{_EOL}){_ADORNMENT}{_EOL}\Z")
_OPTIONS = r"(?:\n[ \t]+:[\w-]+:.*)*"
_ROLE = r":[\w.+-]++(?::[\w.+-]++){0,3}:"
_QUOTED = rf"(?:(?!`){INLINE})"

INLINE_RULES = rules(
    rf"(?P<word>``(?:(?!``){INLINE})++`{{2,}})|(?P<escape>\\\S)|(?P<hide>\\ )"
    rf"|(?P<hide2>(?:{_ROLE})?`)(?:(?!<){_QUOTED})+?(?P<hide3>\s+<[^<>`]*+>`_{{0,2}})"
    rf"|(?P<hide4>:(?:emphasis|strong|dfn|su[bp]):`){_QUOTED}++(?P<hide5>`)"
    rf"|(?P<hide6>:term:`|_`|`(?={_QUOTED}++`_))(?P<label>{_QUOTED}++)(?P<hide7>`_{{0,2}})"
    rf"|(?P<word2>(?:{_ROLE})?`{_QUOTED}++`(?:{_ROLE})?|{_ROLE}`\S*)",
    r"(?P<hide> ?\[[\w#*.-]+\]_)|(?P<word>\|[^\s|][^|\n]{0,60}(?<!\s)\|_{0,2})",
    r"(?<![\w.-])(?P<label>[^\W_]++(?:[.-][^\W_]++)*+)(?P<hide>__?)(?!\w)",
)
FIELD = r"^[ \t]*+(?P<block>:(?:r?type|vartype)\b.*|:[^\s:`][^:`\n]{0,80}:(?=\s))"
DOCTEST = rf"^[ \t]*+(?P<block>>>>{REST_OF_BLOCK})"
_BLOCK_RULES = rules(
    # A word of another length would push a table's columns out of line.
    rf"^[ \t]*+(?P<block>\+[-=]{{2}}[-=+]*+{REST_OF_BLOCK})",
    r"^[ \t]*+(?P<block>=++ ++=[= ]*+\n(?s:.*?)(?:\n[ \t]*+=++ ++=[= ]*+(?=\n[ \t]*\n)|\Z))",
    DOCTEST,
    rf"^[ \t]*+(?:{_LIST_MARK})?(?P<block>\.\. +(?:{_CONTAINERS}) ?::.*{_OPTIONS})",
    rf"^[ \t]*+(?:{_LIST_MARK})?(?P<block>\.\. +(?:(?:{_ADMONITIONS}) ?::|\[\S+\]))"
    rf".*(?P<block2>{_OPTIONS})",
    r"^[ \t]*+(?P<block>__ .*)",
    r"""^[ \t]*+(?P<block>([-=~^"'`#*+_:.<>])\2{2,}+)[ \t]*$""",
    FIELD,
    rf"^[ \t]*+(?P<block>(?:{_LIST_MARK})+|\|(?=\s))",
)
_EMPHASIS = rules(paired("**"), paired("*"), stray("*"))


def _island(opener: re.Match[str], state: str) -> Island | None:
    before = line_before(opener)
    indent = _INDENT.match(before)
    assert indent is not None
    start, depth = opener.start(), indent.end()
    explicit = before.startswith(".. ", depth)
    if opener[0] == "..":
        markup = opener.string[opener.end() : opener.end() + 80].lstrip(" ")
        if depth < len(before) or _PROSE_MARKUP.match(markup):
            return None
        if re.match(r"\n[ \t]*\n", markup):  # an empty comment holds nothing
            return Island(start, opener.end())
    elif before.endswith(":") or (explicit and not re.search(r"::|\]", before)):
        return None  # the end of a directive's name
    elif before[-1:].strip():
        start += 1  # one colon of "text::" is shown
    margin = r"[ \t]" if "\t" in before[:depth] else " "
    end = through(rf"\n(?={margin}{{0,{depth + 3 * explicit}}}\S)", opener)
    return Island(start, end - (end < len(opener.string)))


def _mark(sheet: Sheet) -> None:
    sheet.apply((*_BLOCK_RULES, *INLINE_RULES, *_EMPHASIS))


def _lengthen_adornments(source: str, edits: tuple[Edit, ...]) -> tuple[Edit, ...]:
    """Keep a title's underline and overline as long as the title."""
    under = _UNDERLINE.match(source, edits[-1].end) if edits else None
    if under is None:
        return edits
    before = source[max(0, edits[-1].end - SIGHT) : edits[-1].end]
    lead = re.split("[\r\n\ufeff]", before)[-1]
    top = edits[-1].end - len(lead)
    title = (lead + under[0].splitlines()[0]).rstrip()
    growth = sum(len(edit.text) - (edit.end - edit.start) for edit in edits if edit.start >= top)
    extra = under[1] * min(growth, len(title) + growth - (under.end() - under.start(1)))
    if not extra:
        return edits
    added = [Edit(under.end(), under.end(), extra)]
    over = _OVERLINE.search(before[: len(before) - len(lead)])
    if over and over[1] == under[1]:
        point = edits[-1].end - len(before) + over.start(1)
        added.append(Edit(point, point, extra))
    return tuple(sorted((*edits, *added), key=lambda edit: (edit.start, edit.end)))


RST = Format(
    mark=_mark,
    opener=re.compile(r"\.\.(?<!\S..)(?=\s)|::(?=[ \t]{0,80}\n)"),
    island=_island,
    restart=re.compile(r"\n[ \t]*\n(?=\S)"),
    escapes=backslashed("\\*`|_"),
    repair=_lengthen_adornments,
)
