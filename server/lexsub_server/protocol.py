"""pygls's protocol, changed so that no message goes unanswered and no second text is kept."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import attrs
from cattrs import Converter, transform_error
from lsprotocol import types
from pygls.exceptions import (
    JsonRpcException,
    JsonRpcInvalidParams,
    JsonRpcMethodNotFound,
    JsonRpcParseError,
)
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol

SUGGEST = "lexsub/suggest"
_TEXT_METHODS = (types.TEXT_DOCUMENT_DID_OPEN, types.TEXT_DOCUMENT_DID_CHANGE)


@attrs.define
class SuggestParams:
    text_document: types.TextDocumentIdentifier
    position: types.Position | None = None
    range: types.Range | None = None
    top: int | None = None
    min_score: float | None = None


@attrs.define
class _SuggestRequest:
    id: int | str
    params: SuggestParams
    method: str
    jsonrpc: str


def _exactly(value: Any, kind: type) -> Any:
    """By default cattrs converts, and would take a text of `null` as the word "None"."""
    if kind in (str, int) and type(value) is not kind:
        raise TypeError
    return kind(value)  # cattrs sends subclasses here too: enums and bool


def _bad_fields(error: BaseException | None) -> str:
    """Name the fields, as LSP spells them. cattrs's own descriptions can quote their values."""
    paths = transform_error(error, format_exception=lambda *_: "") if error else []
    names = ", ".join(dict.fromkeys(path.rpartition("$")[2].lstrip(".") for path in paths))
    return re.sub("_(.)", lambda match: match[1].upper(), names) or "params"


class Protocol(LanguageServerProtocol):
    on_lost_text: Callable[[str, str], None]
    """Told the URI and the cause when a message that carries a document's text is unreadable."""

    def __init__(self, server: LanguageServer, converter: Converter) -> None:
        for kind in (str, int):
            converter.register_structure_hook(kind, _exactly)
        super().__init__(server, converter)
        # These keep pygls's own copy of each text, which it splits again on every change.
        for method in (*_TEXT_METHODS, types.TEXT_DOCUMENT_DID_CLOSE):
            del self.fm.builtin_features[method]

    def get_message_type(self, method: str) -> type[Any] | None:
        return _SuggestRequest if method == SUGGEST else super().get_message_type(method)

    def structure_message(self, data: dict[str, Any]) -> Any:
        try:
            return super().structure_message(data)
        except JsonRpcException as error:
            self._refuse(data, f"Missing or malformed: {_bad_fields(error.__cause__)}.")
            raise

    def unreadable(self, error: Exception) -> None:
        """Answer a message that could not be handed to a handler."""
        if isinstance(error, JsonRpcException):
            return  # structure_message has answered
        if isinstance(error, UnicodeDecodeError):
            with suppress(ValueError, RecursionError):
                data = json.loads(error.object.decode(errors="replace"))
                return self._refuse(data, "The text is not UTF-8.")
        problem = {"code": JsonRpcParseError.CODE, "message": "The message is not JSON-RPC."}
        self._send_data({"jsonrpc": self.VERSION, "id": None, "error": problem})

    def _refuse(self, data: dict[str, Any], cause: str) -> None:
        match data:
            case {"id": int() | str() as request, "method": method}:
                known = any(method == name for name in self.fm.features | self.fm.builtin_features)
                error = JsonRpcInvalidParams(cause) if known else JsonRpcMethodNotFound()
                self._send_response(request, error=error.to_response_error())
            case {"method": method, "params": {"textDocument": {"uri": str(uri)}}}:
                if method in _TEXT_METHODS:
                    self.on_lost_text(uri, cause)
