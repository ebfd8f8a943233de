"""`lexsub suggest`: for a marked sentence, a place in a file, or a stream of JSON lines."""

import json
import re
import shutil
import sys
from argparse import Namespace
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import lexsub_core
from lexsub_cli import setup
from lexsub_core import Answer, Document, InputError, Reason, Settings
from lexsub_core.document import MAX_CHARACTERS
from lexsub_core.formats import language_of
from lexsub_core.marked import split_marked
from lexsub_core.settings import load_settings

if TYPE_CHECKING:
    from lexsub_core import Suggester

_PLACE = re.compile(r"(.+):(\d{1,12}):(\d{1,12})")
_LINE = re.compile(r"([^\r\n]*)(?:\r\n|\r|\n|\Z)")


def _settings(arguments: Namespace, folder: Path) -> Settings:
    settings, messages = load_settings(folder)
    for message in messages:
        print(f"lexsub: {message}", file=sys.stderr)
    given = {
        name: getattr(arguments, name) for name in ("top", "min_score", "spelling", "comments")
    }
    return replace(settings, **{name: value for name, value in given.items() if value is not None})


def _read(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            return file.read(MAX_CHARACTERS + 1)  # enough for `Document` to refuse it
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8. Save it as UTF-8 and try again.") from None


def _offset(text: str, line: int, column: int) -> int:
    if line < 1 or column < 1:
        raise InputError("Lines and columns count from 1.")
    found = next(islice(_LINE.finditer(text), line - 1, None), None)
    if found is None:
        raise InputError(f"Line {line} is past the end of the file.")
    if column > len(found[1]) + 1:
        raise InputError(f"Line {line} has {len(found[1])} characters; column {column} is past it.")
    return found.start() + column - 1


def _request(line: bytes, language: str) -> dict[str, Any]:
    try:
        request = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise InputError("The line is not UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"The line is not JSON: {error}.") from None
    if not isinstance(request, dict):
        raise InputError("The line must be a JSON object with `text` and `offset`.")
    fields = {"language": language, "end": request.get("offset")}
    fields |= {name: value for name, value in request.items() if value is not None}
    for name, kind in (("text", str), ("offset", int), ("end", int), ("language", str)):
        if type(fields.get(name)) is not kind:
            raise InputError(f"`{name}` must be {'a string' if kind is str else 'a whole number'}.")
    return {name: fields[name] for name in ("text", "offset", "end", "language")}


def _stream(suggester: "Suggester", language: str) -> None:
    for line in sys.stdin.buffer:
        reply: dict[str, Any]
        try:
            reply = suggester.suggest(**_request(line, language)).to_json()
        except InputError as error:
            reply = {"error": str(error)}
        print(json.dumps(reply), flush=True)


def _show(answer: Answer, settings: Settings) -> None:
    columns = shutil.get_terminal_size((100, 24)).columns

    def fitted(line: str) -> str:
        return line.rstrip() if len(line) <= columns else line[: columns - 3] + "..."

    if answer.word:
        gloss = f": {answer.gloss}" if answer.gloss else ""
        print(fitted(f"{answer.word} ({answer.lemma}, {str(answer.pos).lower()}){gloss}"))
    width = max((len(suggestion.text) for suggestion in answer.suggestions), default=0)
    for rank, each in enumerate(answer.suggestions, 1):
        print(fitted(f"{rank:>3}. {each.text:<{width}}  {each.score:.2f}  {each.gloss or ''}"))
    if answer.reason:
        hidden = answer.reason is Reason.NOTHING_FITS and settings.min_score
        print(f"No suggestions: {answer.reason}." + (" Try --min-score 0." if hidden else ""))


def _suggester(settings: Settings) -> "Suggester":
    setup.ensure()
    return lexsub_core.Suggester(settings)


def run(arguments: Namespace) -> int:
    language, folder, end = arguments.language or "plaintext", Path.cwd(), None
    if arguments.jsonl:
        with _suggester(_settings(arguments, folder)) as suggester:
            _stream(suggester, language)
        return 0
    place = _PLACE.fullmatch(arguments.target)
    if place and ("[" not in place[1] or Path(place[1]).is_file()):
        path = Path(place[1])
        document = Document(_read(path), arguments.language or language_of(path))
        offset, folder = _offset(document.text, int(place[2]), int(place[3])), path.parent
    elif "[" in arguments.target:
        before, word, after = split_marked(arguments.target)
        document = Document(before + word + after, language)
        offset, end = len(before), len(before + word)
    else:
        raise InputError('Give FILE:LINE:COL, or a sentence with one word marked: "a [large] dog".')
    with _suggester(_settings(arguments, folder)) as suggester:
        answer = suggester.suggest(document, offset, end=end)
    if arguments.json:
        print(json.dumps(answer.to_json()))
    else:
        _show(answer, suggester.settings)
    return 0
