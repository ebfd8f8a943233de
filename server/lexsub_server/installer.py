"""Asking for consent to the download, and running set-up in a process of its own."""

import asyncio
import json
import sys
from contextlib import suppress
from subprocess import DEVNULL, PIPE

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from lexsub_server.editor import Editor

DOWNLOAD = "Download"
BY_HAND = "lexsub has no models yet. Run `lexsub setup` in a terminal to download them."
# -P keeps the working directory, which may be a stranger's project, off the import path.
_COMMAND = (sys.executable, "-P", "-m", "lexsub_cli", "setup", "--progress-json")


class Installer:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._asked = False
        self._process: asyncio.subprocess.Process | None = None
        self.asking = False
        self.running = False

    def offer(self, *, again: bool = False) -> None:
        """Ask the user, unless they have been asked and `again` is false."""
        if not (self.asking or self.running) and (again or not self._asked):
            self._asked = self.asking = True
            self._editor.status("not-set-up")
            self._editor.in_background(self._ask_and_run())

    def stop(self) -> None:
        """End a running set-up. The next one resumes it."""
        if self._process and self._process.returncode is None:
            with suppress(ProcessLookupError):
                self._process.terminate()

    async def _ask_and_run(self) -> None:
        if not await self._consents():
            return
        self.running = True
        self._editor.status("setting-up")
        try:
            failure = await self._run()
        finally:
            self.running = False
        if failure:
            self._editor.status("error", failure)
            self._editor.say(f"lexsub's set-up failed: {failure}", types.MessageType.Error)
        else:
            self._editor.status("idle")
            self._editor.say("lexsub is set up. Ask again for suggestions.")

    async def _consents(self) -> bool:
        from lexsub_core.setup import DOWNLOAD_MB

        question = types.ShowMessageRequestParams(
            types.MessageType.Info,
            f"lexsub needs its language models: one download of about {DOWNLOAD_MB} MB. "
            "After that it works offline.",
            [types.MessageActionItem(DOWNLOAD), types.MessageActionItem("Not now")],
        )
        try:
            choice = await self._editor.server.window_show_message_request_async(question)
        except JsonRpcException:  # the editor cannot ask questions
            self._editor.say(BY_HAND)
            return False
        finally:
            self.asking = False
        return choice is not None and choice.title == DOWNLOAD

    async def _run(self) -> str | None:
        """Return why set-up failed, if it did."""
        process = self._process = await asyncio.create_subprocess_exec(
            *_COMMAND, stdin=DEVNULL, stdout=PIPE, stderr=PIPE
        )
        assert process.stdout and process.stderr
        errors = asyncio.create_task(process.stderr.read())
        async with self._editor.progress("Setting up lexsub") as report:
            shown = None
            async for line in process.stdout:
                try:
                    progress = json.loads(line)
                    step, percentage = progress["step"], round(100 * progress["fraction"])
                except (ValueError, LookupError, TypeError):  # a library's own output
                    continue
                if shown != (step, percentage):
                    shown = step, percentage
                    report(step, percentage)
                    self._editor.status("setting-up", f"{step} ({percentage}%)")
            code = await process.wait()
        last_words = (await errors).decode(errors="replace").strip().rpartition("\n")[2]
        last_words = last_words.removeprefix("lexsub: ")
        return (last_words or f"it ended with status {code}.") if code else None
