"""One way to ask about a source, in which `$0` marks the cursor."""

import re

import pytest

from lexsub_core.document import Document
from lexsub_core.results import Edit, Suggestion


def _check(language, marked, prose, change=None, result=None):
    """Assert what the model sees, with `$0` where it finds the cursor; None for no prose.

    `change` is `(old, new, ...)`: words of the prose to replace. `result` is the source after
    that, or None if the change must be refused. The same must hold however lines end, and with
    a BOM.
    """
    for bom, line_end in (("", "\n"), ("\ufeff", "\r\n"), ("", "\r")):
        saved = bom + marked.replace("\n", line_end)
        offset, source = saved.index("$0"), saved.replace("$0", "", 1)
        passage = Document(source, language).passage(offset, comments=True)
        if prose is None:
            assert passage is None or passage.locate(offset) is None, passage.text
            continue
        assert passage is not None
        at = passage.locate(offset)
        assert passage.text[:at] + "$0" + passage.text[at:] == prose
        if change:
            edits = passage.source_edits(
                [
                    Edit(*re.search(rf"(?<!\w){re.escape(old)}", passage.text).span(), new)
                    for old, new in zip(change[::2], change[1::2], strict=True)
                ]
            )
            applied = edits and Suggestion("", "", 0, edits).apply(source)
            assert applied == (result and bom + result.replace("\n", line_end))


@pytest.fixture
def check():
    return _check
