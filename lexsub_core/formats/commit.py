"""Commit messages, as Git and Jujutsu open them."""

import re

from lexsub_core.formats import plain
from lexsub_core.formats.base import Format, rules
from lexsub_core.formats.sheet import Island, Sheet

_TRAILER = r"[A-Z]\w*+(?:-\w++)++|Fixes|Closes|Refs|Resolves|Cc|Link|Bug"
_RULES = rules(
    r"^(?P<block>(?:#|JJ:).*)",
    rf"^(?P<block>(?:{_TRAILER}): .*)",
    r"^(?P<block>BREAKING CHANGE:)",
    r"\n[ \t]*\n(?P<block>(?:(?:    |\t).*\n?)+)",  # indented code or output
)
_SUBJECT = rules(
    r"\A\s*+(?P<block>(?:(?:fixup|squash|amend)! |\[[^\]\n]*\] |[\w./-]+(?:\([^)\n]*\))?!?: )+)"
)


def _diff(opener: re.Match[str], state: str) -> Island:
    return Island(opener.start(), len(opener.string))


def _mark(sheet: Sheet) -> None:
    sheet.apply(_RULES)
    if sheet.start == 0:
        sheet.apply(_SUBJECT)
    plain.mark(sheet)


COMMIT = Format(
    mark=_mark,
    opener=re.compile(r"\n(?:. -{24} >8 -{24}|diff --git |JJ: ignore-rest)"),
    island=_diff,
)
