"""HTML, and the tags and entities that other formats borrow from it."""

import re
from html import unescape

from lexsub_core.formats.base import Format, rules, through
from lexsub_core.formats.sheet import Island, Paint, Sheet

RAW_ELEMENTS = "script|style|pre|textarea|svg|math"
ESCAPES = (("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"))

_INLINE = (
    "a|abbr|b|bdi|bdo|big|cite|data|del|dfn|em|font|i|img|ins|label|mark|q|s|small|span|strike"
    "|strong|sub|sup|time|u|wbr"
)
_CODE = "code|kbd|samp|tt|var"
_VALUE = r"""(?:"[^"]*+"|'[^']*+'|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\})"""
# A tag that is still being typed ends after its last attribute with a value.
_ATTRIBUTES = (
    rf"(?:(?:\s*+(?:[\w:@#.\[\]()*-]++(?:\s*+=\s*+(?:{_VALUE}|[^\s<>]++))?|{_VALUE}))*+\s*+/?>"
    rf"""|(?:\s++[\w:-]++=(?:"[^"<>\n]*+"|"[^"<>]*+\Z|[^\s<]*+))++)"""
)
_NAME_END = r"(?=[\s/>])"
CODE_ELEMENT = rf"(?P<word9><(?i:{_CODE}){_NAME_END}(?s:(?!</?(?i:{_CODE})\b).)*+</\w+\s*>)"
TAG = (
    rf"(?P<hide9></?(?i:{_INLINE}|{_CODE}){_NAME_END}{_ATTRIBUTES})"
    rf"|(?P<block9></?[A-Za-z][\w.-]*+(?::\w++)?{_NAME_END}{_ATTRIBUTES}|</?>)"
)
TEMPLATE = r"(?P<word8>\{\{[^{}]{0,300}+\}\})|(?P<hide8>\{%[^{}]{0,300}?%\})"

_ENTITY = re.compile(r"&(?:\w{2,32}|#\d{1,7}|#[xX][\da-fA-F]{1,6});")
_RULES = rules(
    r"(?P<block><[!?][^<>]*+>)",
    CODE_ELEMENT,
    TAG,
    r"(?P<hide></?[A-Za-z][^<>]{0,300}+>|</?[A-Za-z]\w*)",  # malformed or half-typed
    TEMPLATE,
    r"(?P<word>\\\((?s:.){1,300}?\\\)|\\\[(?s:.){1,600}?\\\]|\$\$[^$]++\$\$)",  # MathJax
)


def island(opener: re.Match[str], state: str) -> Island:
    """Return the comment, or the element without prose, that `opener` begins."""
    if opener[0] == "<!--":
        return Island(opener.start(), through("-->", opener), Paint.HIDE)
    name = opener[0][1:].lower()
    closer = {"?php": r"\?>", "![cdata[": r"\]\]>"}.get(name, rf"</(?i:{name})\s*>")
    if re.compile(r"[^<>]{0,300}/>").match(opener.string, opener.end()):
        closer = "/>"
    paint = Paint.WORD if name in ("math", "svg", "?php") else Paint.BLOCK
    return Island(opener.start(), through(closer, opener), paint)


def mark_entities(sheet: Sheet) -> None:
    """Read `&rsquo;` and the like as their characters."""
    for entity in _ENTITY.finditer(sheet.text):
        text = unescape(entity[0])
        if len(text) <= 2:
            sheet.spell(*entity.span(), text)
        else:
            sheet.paint(Paint.WORD, *entity.span())


def _mark(sheet: Sheet) -> None:
    sheet.text = sheet.text.replace("\n", " ")
    sheet.apply(_RULES)
    mark_entities(sheet)


HTML = Format(
    mark=_mark,
    opener=re.compile(rf"<(?:!--|\?php|!\[CDATA\[|(?i:{RAW_ELEMENTS}){_NAME_END})"),
    island=island,
    restart=re.compile(r"(?=<(?:p|div|li|td|dd|dt|h\d)[\s>])"),
    escapes=ESCAPES,
)
