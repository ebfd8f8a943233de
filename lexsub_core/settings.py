"""The one list of settings, behind the server, the command line and the API.

No setting names a model, a path or a program, so a stranger's `lexsub.toml` is safe to obey.
"""

import json
import os
import tomllib
from collections.abc import Mapping
from dataclasses import Field, dataclass, field, fields
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args, get_origin

from lexsub_core.errors import InputError
from lexsub_core.formats import CODE_LANGUAGES, PROSE_LANGUAGES

PROJECT_FILE = "lexsub.toml"
_LANGUAGES = frozenset(PROSE_LANGUAGES + CODE_LANGUAGES)

T = TypeVar("T")


def _setting(default: T, description: str, **limits: float) -> T:
    return field(default=default, metadata={"description": description, **limits})


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Every setting with its default. A bad value raises `InputError`."""

    top: int = _setting(10, "The most suggestions to offer.", minimum=1, maximum=100)
    min_score: float = _setting(
        0.2, "Hide suggestions that score lower. 0 turns the cut-off off.", minimum=0, maximum=1
    )
    mode: Literal["fast"] = _setting("fast", "Which sources and signals rank the suggestions.")
    spelling: Literal["auto", "british", "american"] = _setting(
        "auto", "The spelling of suggestions. `auto` follows the document."
    )
    avoid: tuple[str, ...] = _setting(
        (), "Words never to suggest. The editor's list and the project's add up."
    )
    comments: bool = _setting(False, "Also read comments and docstrings in code.")
    languages: tuple[str, ...] = _setting(
        (), "Answer only in these language ids. Empty means every language that lexsub reads."
    )
    completion: bool = _setting(True, "Offer synonyms in the completion menu.")
    hover: bool = _setting(False, "Show a word's sense, alternatives and antonyms on hover.")
    preload: bool = _setting(False, "Load the models at start, not on the first request.")
    threads: int = _setting(2, "CPU threads for the encoder.", minimum=1, maximum=64)

    def __post_init__(self) -> None:
        for name in _SCHEMAS:
            object.__setattr__(self, name, _checked(name, getattr(self, name)))


def _schema(setting: Field[Any]) -> dict[str, Any]:
    kind: Any = setting.type
    default = setting.default
    shape: dict[str, Any]
    if get_origin(kind) is Literal:
        shape = {"type": "string", "enum": list(get_args(kind))}
    elif isinstance(default, tuple):
        shape, default = {"type": "array", "items": {"type": "string"}}, list(default)
    else:
        shape = {"type": {bool: "boolean", int: "integer", float: "number"}[kind]}
    return {**shape, "default": default, **setting.metadata}


_SCHEMAS = {setting.name: _schema(setting) for setting in fields(Settings)}


def json_schema() -> dict[str, Any]:
    """Return the JSON Schema of `lexsub.toml`, which is also that of the editor's options."""
    properties = {setting.name: _schema(setting) for setting in fields(Settings)}
    return {"type": "object", "properties": properties, "additionalProperties": False}


def allowed_values(name: str) -> str:
    """Say in words what the setting `name` accepts."""
    schema = _SCHEMAS[name]
    match schema["type"]:
        case "boolean":
            return "true or false"
        case "string":
            return " or ".join(json.dumps(choice) for choice in schema["enum"])
        case "array":
            return "a list of strings"
        case kind:
            noun = "a whole number" if kind == "integer" else "a number"
            return f"{noun} from {schema['minimum']} to {schema['maximum']}"


def _checked(name: str, value: Any) -> Any:
    """Return `value` as `Settings` holds it, or raise `InputError`."""
    schema = _SCHEMAS[name]
    match schema["type"], value:
        case "boolean", bool():
            return value
        case "string", str() if value in schema["enum"]:
            return value
        case "array", list() | tuple() if all(isinstance(item, str) for item in value):
            if name == "languages" and (unknown := set(value) - _LANGUAGES):
                raise InputError(f"languages names an unknown language, {json.dumps(min(unknown))}")
            return tuple(value)
        case _, bool():
            pass
        case "integer", int() if schema["minimum"] <= value <= schema["maximum"]:
            return value
        case "number", int() | float() if schema["minimum"] <= value <= schema["maximum"]:
            return float(value)
    raise InputError(f"{name} must be {allowed_values(name)}")


def load_settings(
    folder: Path | None, options: Mapping[str, Any] | None = None
) -> tuple[Settings, list[str]]:
    """Layer the nearest `lexsub.toml` at or above `folder` over `options` over the defaults.

    Nothing is raised: what cannot be used is left out, and named in the list of messages.
    """
    values: dict[str, Any] = {}
    messages = _add_layer(values, options or {}, "Editor options")
    path = _project_file(folder) if folder else None
    if path:
        try:
            layer = _parse(path.read_text(encoding="utf-8-sig"))
        except (OSError, ValueError, RecursionError) as error:
            cause = "it is not UTF-8" if isinstance(error, UnicodeError) else error
            messages.append(f"{path} is ignored: {cause}.")
        else:
            messages += _add_layer(values, layer, str(path))
    return Settings(**values), messages


def _project_file(folder: Path) -> Path | None:
    folder = Path(os.path.normpath(folder.absolute()))
    candidates = (parent / PROJECT_FILE for parent in (folder, *folder.parents))
    # Unlike Path.is_file, this does not raise inside a folder that may not be read.
    return next(filter(os.path.isfile, candidates), None)


# The server reads the file on every request, which is how a change applies at once.
_parse = lru_cache(maxsize=8)(tomllib.loads)


def _add_layer(values: dict[str, Any], layer: Mapping[str, Any], source: str) -> list[str]:
    messages = []
    for name, value in layer.items():
        if name not in _SCHEMAS:
            messages.append(f"{source}: there is no setting {json.dumps(name)}.")
        elif value is not None:
            try:
                value = _checked(name, value)
            except InputError as error:
                kept = values.get(name, _SCHEMAS[name]["default"])
                messages.append(f"{source}: {error}; using {json.dumps(kept)}.")
            else:
                if name == "avoid":
                    value = tuple(dict.fromkeys(values.get(name, ()) + value))
                values[name] = value
    return messages
