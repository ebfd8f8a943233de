"""Synonyms that fit the sentence. See docs/python.md."""

from typing import TYPE_CHECKING, Any

from lexsub_core.document import Document
from lexsub_core.errors import InputError, LexsubError, ModelsMissingError, SetupError
from lexsub_core.results import Answer, Edit, Reason, Suggestion
from lexsub_core.settings import Settings

if TYPE_CHECKING:
    from lexsub_core.suggester import Suggester

__all__ = [
    "Answer",
    "Document",
    "Edit",
    "InputError",
    "LexsubError",
    "ModelsMissingError",
    "Reason",
    "Settings",
    "SetupError",
    "Suggester",
    "Suggestion",
]


def __getattr__(name: str) -> Any:
    if name == "Suggester":  # imports spaCy, which a server that is only starting does not need
        from lexsub_core.suggester import Suggester

        return Suggester
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
