"""The models: loaded when first needed, used from one thread, released when idle."""

import asyncio
import ctypes
import gc
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from lexsub_core.settings import Settings
from lexsub_server.editor import Editor
from lexsub_server.faults import response_error

if TYPE_CHECKING:
    from lexsub_core import Suggester

IDLE_SECONDS = 3600.0

T = TypeVar("T")


class Engine:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="lexsub")
        self._suggester: Suggester | None = None  # touched only on the worker
        self._loading: asyncio.Task[None] | None = None
        self._threads = 0
        self._timer: asyncio.TimerHandle | None = None

    def available(self) -> bool:
        """Are the models in memory or on disk?"""
        from lexsub_core.setup import is_ready  # not before `initialize` is answered

        return self._loading is not None or is_ready()

    async def load(self, settings: Settings) -> None:
        """Wait until the models are loaded. Cancelling the wait does not stop the loading."""
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._release)
        if self._loading is None or settings.threads != self._threads:
            self._threads = settings.threads
            self._loading = asyncio.create_task(self._load(settings))
        if not self._loading.done():
            await asyncio.shield(self._loading)

    async def run(self, settings: Settings, job: Callable[["Suggester"], T]) -> T:
        """Run `job` on the worker. A job that is cancelled while it waits never starts."""
        await self.load(settings)
        return await asyncio.wrap_future(self._worker.submit(lambda: job(self._open(settings))))

    async def _load(self, settings: Settings) -> None:
        self._editor.status("loading")
        self._worker.submit(self._close)
        loaded = asyncio.wrap_future(self._worker.submit(self._warm_up, settings))
        try:
            async with self._editor.progress("Loading lexsub's models"):
                await loaded
        except Exception as error:
            self._loading = None  # the next request tries again
            failure = response_error(error)
            self._editor.status("error", failure.message)
            raise failure from None
        self._editor.status("ready")

    def _release(self) -> None:
        self._loading = None
        self._editor.in_background(self._unload())

    async def _unload(self) -> None:
        await asyncio.wrap_future(self._worker.submit(self._close))
        if self._loading is None:
            self._editor.status("idle")

    def _open(self, settings: Settings) -> "Suggester":
        if self._suggester is None:
            from lexsub_core import Suggester

            self._suggester = Suggester(settings)
        return self._suggester

    def _warm_up(self, settings: Settings) -> None:
        self._open(settings)
        _return_free_memory()  # what loading used only for a moment

    def _close(self) -> None:
        if self._suggester is not None:
            self._suggester.close()
            self._suggester = None
            gc.collect()
            _return_free_memory()


def _return_free_memory() -> None:
    """glibc keeps freed memory for the process unless it is told to hand it back."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # musl has no such call, and needs none
            ctypes.CDLL(None).malloc_trim(0)
