"""The languages that lexsub reads."""

from pathlib import Path

PROSE_LANGUAGES: tuple[str, ...] = ("plaintext", "text", "markdown")
CODE_LANGUAGES: tuple[str, ...] = ()


def language_of(path: Path) -> str:
    """Return the language id for a file's name."""
    return "markdown" if path.suffix.lower() == ".md" else "plaintext"
