"""Suggestions as completion items.

An item has one main edit, on the cursor's line, and what comes before it (a to an) goes in
`additionalTextEdits`. Neovim's built-in completion ignores where the main edit ends, so for
Neovim it ends at the cursor, and a command makes the edits after the cursor.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

import attrs
from lsprotocol import types

from lexsub_core.results import Edit, Suggestion
from lexsub_server.place import Place, place_of
from lexsub_server.session import NoAnswer, Session

FINISH = "lexsub.finishCompletion"
_LETTERS = r"(?:[^\W\d_][\u0300-\u036f]*)+"
_WORD = re.compile(rf"{_LETTERS}(?:[-'’]{_LETTERS})*")
_POSSESSIVE = re.compile(r"['’][sS]$")
_LONGEST_WORD = 60
# How far an editor's own wrapping or indenting may move a word as it is accepted.
_DRIFT = 16


@dataclass(frozen=True)
class Split:
    """A suggestion's edits, cut at the two ends of the main edit."""

    before: list[Edit]
    main: Edit
    after: list[Edit]


@attrs.define
class Rest:
    """What is left to do: where `expected` stands at about `offset`, make `edits` within it."""

    uri: str
    offset: int
    expected: str
    edits: list[Edit]


async def completion(session: Session, params: types.CompletionParams) -> types.CompletionList:
    # Incomplete, so that the editor asks again as the word changes and never filters these.
    result = types.CompletionList(is_incomplete=True, items=[])
    settings = session.configuration.current(params.text_document.uri)
    if not settings.completion:
        return result
    place = place_of(session.documents.get(params.text_document.uri), params.position)
    word = _word_at(place.document.text, place.start)
    if word is None:
        return result
    answer = await session.answer(place, settings, if_word=word)
    if isinstance(answer, NoAnswer) or answer.start is None or answer.start > place.start:
        return result
    items = (
        _item(session, place, answer.start, suggestion, rank)
        for rank, suggestion in enumerate(answer.suggestions)
    )
    result.items = [item for item in items if item]
    return result


async def finish(session: Session, rest: Rest) -> None:
    """Make an accepted item's edits after the cursor, if the text is what accepting it gives."""
    file = session.documents.get(rest.uri)
    text = file.document.text
    at = rest.offset
    if not text.startswith(rest.expected, at):
        at = text.find(rest.expected, max(0, at - _DRIFT), at + len(rest.expected) + _DRIFT)
    if at >= 0:
        edits = (Edit(at + edit.start, at + edit.end, edit.text) for edit in rest.edits)
        edit = file.workspace_edit(edits, versioned=session.editor.checks_versions)
        await session.editor.server.workspace_apply_edit_async(types.ApplyWorkspaceEditParams(edit))


def split(text: str, edits: Sequence[Edit], start: int, end: int) -> Split:
    """Turn `edits` into one edit of `[start, end)` and those on either side of it."""
    before, after, main, done = [], [], "", start
    for edit in edits:
        if edit.start < start and edit.end <= start:
            before.append(edit)
        elif edit.start > end:
            after.append(edit)
        else:
            if edit.start < start:
                before.append(Edit(edit.start, start, ""))
            if edit.end > end:
                after.append(Edit(end, edit.end, ""))
            main += text[done : edit.start] + edit.text
            done = edit.end
    return Split(before, Edit(start, end, main + text[done:end]), after)


def _word_at(text: str, cursor: int) -> str | None:
    for match in _WORD.finditer(text, max(0, cursor - _LONGEST_WORD), cursor + _LONGEST_WORD):
        if match.start() <= cursor <= match.end():
            return _POSSESSIVE.sub("", unicodedata.normalize("NFC", match[0]))
    return None


def _item(
    session: Session, place: Place, start: int, suggestion: Suggestion, rank: int
) -> types.CompletionItem | None:
    file, text, cursor = place.file, place.document.text, place.start
    end = cursor if session.editor.name == "Neovim" else max(cursor, suggestion.edits[-1].end)
    parts = split(text, suggestion.edits, start, end)
    [main] = file.text_edits([parts.main])
    if main.range.start.line != main.range.end.line:
        return None  # LSP forbids it; the code action can still replace this wrapped phrase
    item = types.CompletionItem(
        label=suggestion.text,
        kind=types.CompletionItemKind.Text,
        sort_text=f"{rank:03}",
        filter_text=text[start:cursor],
        text_edit=main,
        additional_text_edits=file.text_edits(parts.before) or None,
    )
    if suggestion.gloss:
        item.documentation = types.MarkupContent(types.MarkupKind.PlainText, suggestion.gloss)
    # Neovim writes plain items into the text as the menu opens, before any is accepted.
    if session.editor.capability("text_document.completion.completion_item.snippet_support"):
        item.insert_text_format = types.InsertTextFormat.Snippet
        main.new_text = re.sub(r"[$}\\]", r"\\\g<0>", main.new_text)
    if parts.after:
        item.command = types.Command("Replace the rest", FINISH, arguments=[_rest(place, parts)])
    return item


def _rest(place: Place, parts: Split) -> Rest:
    main = parts.main
    growth = sum(len(edit.text) - (edit.end - edit.start) for edit in parts.before)
    shift = len(main.text) - main.end
    return Rest(
        uri=place.file.uri,
        offset=main.start + growth,
        expected=main.text + place.document.text[main.end : parts.after[-1].end],
        edits=[Edit(edit.start + shift, edit.end + shift, edit.text) for edit in parts.after],
    )
