"""Sentences with the target in [brackets], as the command line and the sense set write them."""

import re

from lexsub_core.errors import InputError


def split_marked(sentence: str) -> tuple[str, str, str]:
    """The text before the brackets, in them, and after them."""
    parts = re.split(r"\[([^\[\]]+)\]", sentence)
    if len(parts) != 3:
        raise InputError(
            f"Mark exactly one word with brackets, as in 'a [large] dog'; found {len(parts) // 2}."
        )
    return parts[0], parts[1], parts[2]
