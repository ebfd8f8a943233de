"""The documents that the editor has open."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams
from pygls.uris import to_fs_path

from lexsub_core.document import Document
from lexsub_core.errors import InputError
from lexsub_core.formats import language_of
from lexsub_core.results import Edit
from lexsub_server.faults import response_error
from lexsub_server.lines import Lines


def path_of(uri: str | None) -> Path | None:
    path = to_fs_path(uri) if uri else None
    return Path(path) if path else None


def _language(item: types.TextDocumentItem) -> str:
    """Editors call a format that they do not know plain text; its file name may know better."""
    if item.language_id not in ("plaintext", "text", ""):
        return item.language_id
    path = path_of(item.uri)
    return language_of(path) if path else "plaintext"


class OpenFile:
    """One open document. `document` is a snapshot that each change replaces."""

    def __init__(self, item: types.TextDocumentItem, encoding: str) -> None:
        self.uri = item.uri
        self.version = item.version
        self.document = Document(item.text, _language(item))
        self.lines = Lines(item.text, encoding)

    def apply(self, change: types.TextDocumentContentChangeEvent) -> None:
        start, end = 0, len(self.document.text)
        if isinstance(change, types.TextDocumentContentChangePartial):
            start, end = self.lines.offset(change.range.start), self.lines.offset(change.range.end)
            if end < start:
                raise InputError("A change ended before its start.")
        self.document = self.document.edit(start, end, change.text)
        self.lines.edited(self.document.text, start, end)

    def text_edits(self, edits: Iterable[Edit]) -> list[types.TextEdit]:
        return [types.TextEdit(self.lines.range(e.start, e.end), e.text) for e in edits]

    def workspace_edit(self, edits: Iterable[Edit], *, versioned: bool) -> types.WorkspaceEdit:
        changes = self.text_edits(edits)
        if not versioned:
            return types.WorkspaceEdit(changes={self.uri: changes})
        identifier = types.OptionalVersionedTextDocumentIdentifier(self.uri, self.version)
        return types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(identifier, changes)])


class Documents:
    """Open documents by URI. One that cannot be held is remembered by the reason why."""

    def __init__(self) -> None:
        self.encoding = "utf-16"
        self._files: dict[str, OpenFile | str] = {}

    def open(self, item: types.TextDocumentItem) -> None:
        try:
            self._files[item.uri] = OpenFile(item, self.encoding)
        except Exception as error:
            self._files[item.uri] = response_error(error).message

    def change(
        self, uri: str, version: int, changes: Sequence[types.TextDocumentContentChangeEvent]
    ) -> None:
        file = self._files.get(uri)
        if not isinstance(file, OpenFile):
            return
        try:
            for change in changes:
                file.apply(change)
        except Exception as error:
            self.lose(uri, response_error(error).message)
        file.version = version

    def lose(self, uri: str, cause: str) -> None:
        """Give up on a text that may now differ from the editor's: its edits would be wrong."""
        self._files[uri] = f"{cause} Close and reopen the document."

    def close(self, uri: str) -> None:
        self._files.pop(uri, None)

    def get(self, uri: str) -> OpenFile:
        file = self._files.get(uri)
        if file is None:
            raise JsonRpcInvalidParams("The document is not open.")
        if isinstance(file, str):
            raise InputError(file)
        return file

    def holds(self, uri: str, snapshot: Document) -> bool:
        """Is `snapshot` still the text of `uri`?"""
        file = self._files.get(uri)
        return isinstance(file, OpenFile) and file.document is snapshot
