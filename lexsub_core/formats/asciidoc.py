"""AsciiDoc."""

import re

from lexsub_core.formats import html, literals
from lexsub_core.formats.base import (
    INLINE,
    REST_OF_BLOCK,
    Format,
    forbidden,
    mark_cells,
    paired,
    rules,
    stray,
    through,
)
from lexsub_core.formats.sheet import Island, Sheet

_LIST_MARK = r"(?:[*.]{1,5}|-|\d{1,3}\.|<\d+>) +(?:\[[ x*]\] )?"
_RULES = rules(
    r"^(?:[=#]{1,6} |\.[^\s.]).*(?P<end>\n)",
    # A styled paragraph; a delimited block is already painted, and ends the match.
    r"^(?P<block>\[(?:source|listing|literal|stem|\w*math|pass|comment)\b.*\][ \t]*"
    r"(?:\n[ \t]*[^\s\x03].*)*)",
    rf"(?:\A|\n[ \t]*\n)(?P<block>[ \t]++(?!{_LIST_MARK})\S{REST_OF_BLOCK})",  # literal
    r"^(?P<hide>//.*)",
    r"^(?P<block>:!?[\w-]+!?:(?:.*\\ *\n)*.*|\[.*\][ \t]*$|\w+::\S*\[.*\][ \t]*$"
    r"|(?:[-=*_~^'<]{2,}|\+|[|,:!]={3,})[ \t]*$)",
    r"^(?P<block>[=#]{1,6} |\.(?=[^\s.])|(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION): |> )",
    rf"^[ \t]*+(?P<block>{_LIST_MARK})",
    r"^(?P<space>[\d.+*<>^]*+[adehlms]?)\|",  # a cell's style
    r"(?P<block>:{2,4}|;;)(?=\s)|(?P<hide> \+)[ \t]*$",
    r"(?P<hide>\"`|`\"|'`(?=\w)|`'(?!\w))",  # curved quotes
    rf"(?P<word>(`++)(?:(?!`){INLINE})++\2|(\+{{2,3}}){INLINE}{{1,300}}?\3)",
    paired("+", code=True),
    r"(?P<escape>\\[*_#`+{\[<^~|])",
    r"footnote:[\w-]*\[(?P<aside>(?:[^\[\]]|\[[^\[\]]*+\])++)\]",
    r"(?P<hide>(?:\b(?:https?://|link:|xref:|mailto:)|\{[\w-]++\})[^\s\[]*+\[\"?)[^\[\]=]+?"
    r"(?P<hide2>\"?(?:\^|, *\w+=[^\[\]]*)?\])",
    r"(?P<hide><<[^\s,<>]++, *)[^<>]++(?P<hide2>>>)",
    r"(?P<word>\b[a-z]++:[^\s\[]*+(?:\[[^\[\]]*+\]|\[\S*)|<<[^<>]*+>>|<<\S*|\{[\w:-]+\}"
    r"|\b(?:link|xref|image):\S+)",
    r"(?P<hide>\[\[[^\[\]]*\]\]|\[[.#\w-]+\](?=[#*_\x02])|\({3}[^()]*\){3}|\*\*|__|##)",
    literals.URL,
    *(paired(mark) for mark in "*_#"),
    r"(?P<hide>[~^])[^\s~^]+(?P<hide2>\1)",
    stray("*_"),
)


def _island(opener: re.Match[str], state: str) -> Island | None:
    fence = opener[1] or "```"
    before = opener.string[max(0, opener.start() - 200) : opener.start()]
    title = before.removesuffix("\n").rpartition("\n")[2].rstrip()
    if fence[0] in "-+" and title[:1].isalnum() and abs(len(title) - len(fence)) < 2:
        return None  # the underline of an old-style title
    return Island(opener.start(), through(rf"\n{re.escape(fence)}(?=[ \t]*(?:\n|\Z))", opener))


def _mark(sheet: Sheet) -> None:
    sheet.apply(_RULES)
    mark_cells(sheet)
    html.mark_entities(sheet)


ASCIIDOC = Format(
    mark=_mark,
    opener=re.compile(r"^(?:(([-.+/])\2{3,200})(?=[ \t]{0,80}\n)|```)", re.MULTILINE),
    island=_island,
    escapes=forbidden("*_`#+^~[]{}<>|\\"),
)
