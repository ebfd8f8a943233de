"""Which message goes to which handler."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from importlib.metadata import version
from typing import Any, NoReturn

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from lexsub_server import code_actions, completion, hover, suggest
from lexsub_server.faults import response_error
from lexsub_server.protocol import SUGGEST, Protocol
from lexsub_server.session import Session

Handler = Callable[[Session, Any], Awaitable[Any]]

_REQUESTS: tuple[tuple[str, Handler, Any], ...] = (
    (types.TEXT_DOCUMENT_CODE_ACTION, code_actions.code_actions, code_actions.OPTIONS),
    (types.TEXT_DOCUMENT_COMPLETION, completion.completion, None),
    (types.TEXT_DOCUMENT_HOVER, hover.hover, None),
    (SUGGEST, suggest.suggest, None),
)


class Server(LanguageServer):
    protocol: Protocol

    def __init__(self) -> None:
        super().__init__("lexsub", version("lexsub-ls"), protocol_cls=Protocol)
        self.session = Session(self)
        self.protocol.on_lost_text = self.session.documents.lose
        self._asked_to_stop = False
        # These run to their end before the next message is read, which keeps changes in order.
        notices: dict[str, Callable[[Any], None]] = {
            types.INITIALIZE: self._initialize,
            types.INITIALIZED: self._initialized,
            types.WORKSPACE_DID_CHANGE_CONFIGURATION: self._configured,
            types.TEXT_DOCUMENT_DID_OPEN: self._opened,
            types.TEXT_DOCUMENT_DID_CHANGE: self._changed,
            types.TEXT_DOCUMENT_DID_CLOSE: self._closed,
            types.SHUTDOWN: self._shutdown,
            types.EXIT: self._exit,
        }
        for method, notice in notices.items():
            self.feature(method)(_as_function(notice))
        for method, handler, options in _REQUESTS:
            self.feature(method, options)(self._request(handler))

        @self.command(completion.FINISH)
        async def finish(rest: completion.Rest) -> None:
            await self._request(completion.finish)(rest)

    def report_server_error(self, error: Exception, source: Any) -> None:
        """pygls would show the error's text, which can hold prose."""
        if source is JsonRpcException:
            self.protocol.unreadable(error)

    def stop(self, status: int) -> NoReturn:
        """Leave at once. A normal exit would wait for a worker that may be loading the models."""
        self.session.installer.stop()
        os._exit(status)

    def _request(self, handler: Handler) -> Callable[[Any], Awaitable[Any]]:
        async def respond(params: Any) -> Any:
            try:
                return await handler(self.session, params)
            except asyncio.CancelledError:
                raise
            except BaseException as error:  # a panic in a Rust library is no Exception
                raise response_error(error) from None

        return respond

    def _initialize(self, params: types.InitializeParams) -> None:
        self.session.editor.name = params.client_info.name if params.client_info else ""
        self.session.documents.encoding = self.workspace.position_encoding or "utf-16"
        self.session.configuration.start(params)

    def _initialized(self, _: types.InitializedParams) -> None:
        self.session.editor.status("idle" if self.session.engine.available() else "not-set-up")
        self.session.configuration.changed()
        self.session.editor.in_background(self.session.preload())

    def _configured(self, params: types.DidChangeConfigurationParams) -> None:
        self.session.configuration.changed(params.settings)
        self.session.editor.in_background(self.session.preload())

    def _opened(self, params: types.DidOpenTextDocumentParams) -> None:
        self.session.documents.open(params.text_document)
        self.session.editor.in_background(self.session.preload(params.text_document.uri))

    def _changed(self, params: types.DidChangeTextDocumentParams) -> None:
        document = params.text_document
        self.session.documents.change(document.uri, document.version, params.content_changes)

    def _closed(self, params: types.DidCloseTextDocumentParams) -> None:
        self.session.documents.close(params.text_document.uri)

    def _shutdown(self, _: None) -> None:
        self._asked_to_stop = True

    def _exit(self, _: None) -> None:
        self.stop(0 if self._asked_to_stop else 1)


def _as_function(notice: Callable[[Any], None]) -> Callable[[Any], None]:
    """pygls sets attributes on its handlers, which a bound method does not allow."""

    def take(params: Any) -> None:
        try:
            notice(params)
        except Exception as error:
            raise response_error(error) from None

    return take
