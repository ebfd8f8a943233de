"""The editor at the other end: what it can do, and how to tell it things."""

import asyncio
import uuid
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any, Literal

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from lexsub_server.faults import response_error

State = Literal["idle", "loading", "ready", "setting-up", "not-set-up", "error"]
# How long to wait for a reply that needs no person.
REPLY_SECONDS = 2


class Editor:
    def __init__(self, server: LanguageServer) -> None:
        self.server = server
        self.name = ""
        self._said: set[str] = set()
        self._status: dict[str, str] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def capability(self, path: str) -> Any:
        """Return the client capability at a dotted, snake-case path, or None."""
        value: Any = self.server.client_capabilities
        for name in path.split("."):
            value = value and getattr(value, name)
        return value

    @property
    def checks_versions(self) -> bool:
        return bool(self.capability("workspace.workspace_edit.document_changes"))

    def say(
        self, message: str, kind: types.MessageType = types.MessageType.Info, *, once: bool = False
    ) -> None:
        if not (once and message in self._said):
            self._said.add(message)
            self.server.window_show_message(types.ShowMessageParams(kind, message))

    def status(self, state: State, message: str | None = None) -> None:
        status = {"state": state, **({"message": message} if message else {})}
        experimental = self.capability("experimental")
        wanted = isinstance(experimental, dict) and experimental.get("lexsubStatus")
        if wanted and status != self._status:
            self.server.protocol.notify("lexsub/status", status)
        self._status = status

    @asynccontextmanager
    async def progress(self, title: str) -> AsyncIterator[Callable[[str, int], None]]:
        """Show a progress bar, if the editor has them. Yields `report(message, percentage)`."""
        bar, token, shown = self.server.work_done_progress, str(uuid.uuid4()), False
        if self.capability("window.work_done_progress"):
            with suppress(JsonRpcException, TimeoutError):
                await asyncio.wait_for(bar.create_async(token), REPLY_SECONDS)
                bar.begin(token, types.WorkDoneProgressBegin(title=title))
                shown = True

        def report(message: str, percentage: int) -> None:
            if shown:
                value = types.WorkDoneProgressReport(message=message, percentage=percentage)
                bar.report(token, value)

        try:
            yield report
        finally:
            if shown:
                bar.end(token, types.WorkDoneProgressEnd())

    def in_background(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[None]:
        """Run `work` apart from any request. If it fails, the user is told."""

        async def run() -> None:
            try:
                await work
            except Exception as error:
                self.say(response_error(error).message, types.MessageType.Error)

        task = asyncio.create_task(run())
        self._tasks.add(task)  # the loop's own reference is weak
        task.add_done_callback(self._tasks.discard)
        return task
