"""pygls's protocol, changed so that no message goes unanswered and no second text is kept."""

import json
from collections.abc import Callable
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
    if type(value) is not kind:
        raise TypeError
    return value


class Protocol(LanguageServerProtocol):
    on_lost_text: Callable[[str, str], None]
    """Told the URI and the cause when a message that carries a document's text is unreadable."""

    def __init__(self, server: LanguageServer, converter: Converter) -> None:
        for kind in (str, int):
            converter.register_structure_hook_func(lambda cls, k=kind: cls is k, _exactly)  # type: ignore[misc]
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
            # Only the paths: the descriptions can quote values.
            cause = error.__cause__
            paths = transform_error(cause, format_exception=lambda *_: "") if cause else []
            names = ", ".join(dict.fromkeys(p.rpartition("$")[2].lstrip(".") for p in paths))
            self._refuse(data, f"Missing or malformed: {names or 'params'}.")
            raise

    def unreadable(self, error: Exception) -> None:
        """Answer a message that is not UTF-8 or not JSON."""
        if isinstance(error, UnicodeDecodeError):
            data = json.loads(error.object.decode(errors="replace"))
            self._refuse(data, "The text is not UTF-8.")
        elif isinstance(error, json.JSONDecodeError | RecursionError):
            problem = {"code": JsonRpcParseError.CODE, "message": "The message is not JSON."}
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
