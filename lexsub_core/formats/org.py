"""Org."""

import re

from lexsub_core.formats import literals
from lexsub_core.formats.base import (
    INLINE,
    Format,
    forbidden,
    mark_cells,
    paired,
    rules,
    stray,
    through,
)
from lexsub_core.formats.sheet import Island, Sheet

_OPENER = re.compile(
    r"^[ \t]{0,80}+(?i:#\+begin_(src|example|export|comment)\b|(:(?:properties|logbook):)"
    r"|\\begin\{(\w{1,40}\*?)\})",
    re.MULTILINE,
)
_BRACKETED = r"(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*+\])*+\])"
_TITLE = r"(?i:#\+(?:title|subtitle|caption|description):)"
_RULES = rules(
    rf"^(?:\*+ |{_TITLE}).*(?P<end>\n)",
    rf"^[ \t]*+(?P<block>{_TITLE})",
    r"^[ \t]*+(?P<block>#\+.*|[#:](?: .*|$)|:[\w-]+:.*|-{5,}|\|[-+| ]*$"
    r"|(?:SCHEDULED|DEADLINE|CLOSED|CLOCK):.*)",
    r"(?:^|(?<=\x03))(?P<block>\*+ +(?:(?:TODO|DONE|NEXT|WAITING|CANCELL?ED) +)?(?:\[#.\] +)?)"
    r".*?(?P<block2>(?: :[\w@#%:]+:)?[ \t]*$)",
    r"^[ \t]*+(?P<block>(?:[-+*]|\d{1,3}[.)]) +(?:\[[ Xx-]\] )?|\[fn:[\w-]+\])"
    r"(?:.*?(?P<block2> :: ))?",
    r"(?P<hide>\[\[[^\[\]]++\]\[)[^\[\]]*+(?P<hide2>\]\]?)?|(?P<word>\[\[(?:[^\[\]]++\]\]|\S*))",
    paired("=", code=True),
    paired("~", code=True),
    rf"\[fn:[\w-]*:(?P<aside>{_BRACKETED}*+)\]",
    r"(?P<hide> ?\[(?:fn:[\w-]+|cite[/:][^\[\]]*+|\d*[/%]\d*)\]|<<[^<>\n]+>>>?|<(?=<<)"
    r"|@@\w+:.*?@@|\\\\(?=[ \t]*$))",
    r"(?P<word>[<\[]\d{4}-\d\d-\d\d[^>\]\n]*[>\]]|\{\{\{.*?\}\}\}|src_\w+(?:\[.*?\])?\{.*?\}"
    rf"|\\\({INLINE}{{1,300}}?\\\)|\\\[{INLINE}{{1,600}}?\\\]|\$\$[^$]++\$\$"
    r"|\$[^\s$][^$\n]*+(?<!\s)\$(?!\w)|\\[a-zA-Z]+(?:\{[^{}]*\})*)",
    literals.URL,
    *(paired(mark) for mark in "*/_+"),
    stray("*"),
    r"(?<!\S)(?P<word>[=~][^\W\d]\S*)",  # half-typed code
)


def _island(opener: re.Match[str], state: str) -> Island:
    block, drawer, environment = opener.groups()
    if block:
        closer = rf"#\+end_{block}\b.*"
    else:
        closer = ":end:" if drawer else rf"\\end\{{{re.escape(environment)}\}}"
    # A heading ends whatever is open.
    return Island(opener.start(), through(rf"\n(?:[ \t]*+(?i:{closer})|(?=\*+ ))", opener))


def _mark(sheet: Sheet) -> None:
    sheet.apply(_RULES)
    mark_cells(sheet)


ORG = Format(mark=_mark, opener=_OPENER, island=_island, escapes=forbidden("*/_+=~[]|\\$"))
