"""A snapshot of a file, and the prose round any place in it."""

import re

from lexsub_core.errors import InputError
from lexsub_core.formats import CODE_LANGUAGES, PROSE_LANGUAGES
from lexsub_core.passage import PLACEHOLDER, Passage

MAX_CHARACTERS = 20_000_000
_PLAIN = re.compile(r"(?P<space>\s+)|(?P<opaque>https?://\S+)|(?P<word>\w+|.)")
_MARKDOWN = re.compile(
    r"(?P<space>\s+(?:[>#]+ +|- +)*)|(?P<opaque>https?://\S+|`[^`]*`)"
    r"|[*_\[#]+|\](?:\([^)]*\))?|(?P<word>\w+|.)"
)


class Document:
    """An immutable snapshot of a text in a language."""

    def __init__(self, text: str, language: str = "plaintext") -> None:
        if len(text) > MAX_CHARACTERS:
            raise InputError(f"The text is longer than {MAX_CHARACTERS:,} characters.")
        if language not in PROSE_LANGUAGES + CODE_LANGUAGES:
            raise InputError(f"Unknown language {language!r}.")
        self.text = text
        self.language = language

    def edit(self, start: int, end: int, text: str) -> "Document":
        """Return the document with `[start, end)` replaced by `text`."""
        return Document(self.text[:start] + text + self.text[end:], self.language)

    def passage(self, offset: int, *, comments: bool = False) -> Passage | None:
        """Return the prose round `offset`, or None if there is none there."""
        if not 0 <= offset <= len(self.text):
            raise InputError(f"Offset {offset} is outside the text.")
        text = ""
        sources: list[int] = []
        pattern = _MARKDOWN if self.language == "markdown" else _PLAIN
        for token in pattern.finditer(self.text, max(0, offset - 600), offset + 600):
            if token.lastgroup == "word":
                text += token[0]
                sources += range(*token.span())
            elif token.lastgroup == "opaque":
                text += PLACEHOLDER
                sources.append(-1)
            elif token.lastgroup == "space" and text:
                text += "\n" if token[0].count("\n") > 1 else " "
                sources.append(token.start())
        passage = Passage(text, sources)
        return None if passage.locate(offset) is None else passage
