"""What a request returns. Offsets count code points in the text that was given."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Literal

Pos = Literal["NOUN", "VERB", "ADJ", "ADV"]


class Reason(StrEnum):
    """Why an answer has no suggestions."""

    NOT_PROSE = "not prose"
    NOT_CONTENT_WORD = "not a content word"
    NOTHING_FITS = "nothing fits"


@dataclass(frozen=True, slots=True)
class Edit:
    """Replace `[start, end)` with `text`."""

    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class Suggestion:
    """One replacement, inflected and cased for its sentence.

    `edits` are sorted, do not overlap, and all refer to the unchanged text.
    """

    text: str
    lemma: str
    score: float
    edits: tuple[Edit, ...]
    gloss: str | None = None

    def apply(self, text: str) -> str:
        """Return `text`, the text that was asked about, with this suggestion accepted."""
        for edit in reversed(self.edits):
            text = text[: edit.start] + edit.text + text[edit.end :]
        return text


@dataclass(frozen=True, slots=True)
class Answer:
    """The target at `[start, end)` and its suggestions, best first, or the reason for none."""

    word: str | None = None
    lemma: str | None = None
    pos: Pos | None = None
    start: int | None = None
    end: int | None = None
    gloss: str | None = None
    antonyms: tuple[str, ...] = ()
    suggestions: tuple[Suggestion, ...] = ()
    reason: Reason | None = None

    def to_json(self) -> dict[str, Any]:
        """Return the answer as JSON values; `reason` is present only when there is one."""
        fields = _fields(self)
        fields["antonyms"] = list(self.antonyms)
        fields["suggestions"] = [
            _fields(each) | {"edits": [_fields(edit) for edit in each.edits]}
            for each in self.suggestions
        ]
        if self.reason is None:
            del fields["reason"]
        return fields

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Answer":
        suggestions = tuple(
            Suggestion(**each | {"edits": tuple(Edit(**edit) for edit in each["edits"])})
            for each in fields["suggestions"]
        )
        reason = Reason(fields["reason"]) if "reason" in fields else None
        antonyms = tuple(fields["antonyms"])
        return replace(cls(**fields), antonyms=antonyms, suggestions=suggestions, reason=reason)


def _fields(record: Edit | Suggestion | Answer) -> dict[str, Any]:
    return {name: getattr(record, name) for name in record.__slots__}
