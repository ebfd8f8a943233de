"""What a request points at: a cursor, or a selection of several words."""

import unicodedata
from dataclasses import dataclass

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams

from lexsub_core.document import Document
from lexsub_server.documents import OpenFile

_LONGEST_PHRASE = 200


@dataclass(frozen=True)
class Place:
    """`document` is the file's text when the request came. A cursor has no `end`."""

    file: OpenFile
    document: Document
    start: int
    end: int | None = None


def place_of(file: OpenFile, where: types.Position | types.Range) -> Place:
    """Editors send a cursor as an empty range, one character, or a word with its punctuation."""
    first, last = (where.start, where.end) if isinstance(where, types.Range) else (where, where)
    if first.line >= len(file.lines):
        raise JsonRpcInvalidParams(f"Line {first.line + 1} is past the end of the document.")
    start, end = sorted((file.lines.offset(first), file.lines.offset(last)))
    text = file.document.text
    if end - start > _LONGEST_PHRASE:
        return Place(file, file.document, start, end)
    letters = [i for i in range(start, end) if unicodedata.category(text[i])[0] in "LMN"]
    if not letters:
        return Place(file, file.document, start)
    start, end = letters[0], letters[-1] + 1
    return Place(file, file.document, start, end if len(text[start:end].split()) > 1 else None)
