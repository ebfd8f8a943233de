"""The settings in force for a document: its project's file over the editor's options."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from lexsub_core.settings import Settings, load_settings
from lexsub_server.documents import path_of
from lexsub_server.editor import REPLY_SECONDS, Editor

SECTION = "lexsub"
_CLIENT_ONLY = ("path", "trace")


class Configuration:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._root: Path | None = None
        self._initial: dict[str, Any] = {}
        self._latest: dict[str, Any] = {}
        self._pull: asyncio.Task[None] | None = None
        self._complaints: dict[Path | None, list[str]] = {}

    def start(self, params: types.InitializeParams) -> None:
        folders = params.workspace_folders
        self._root = path_of(folders[0].uri if folders else params.root_uri)
        options = params.initialization_options
        if isinstance(options, dict):
            self._initial = _options(options.get(SECTION, options))

    def changed(self, settings: Any = None) -> None:
        """Take the settings that the editor sent, and ask for them if it can be asked."""
        if isinstance(settings, dict) and SECTION in settings:
            self._latest = _options(settings[SECTION])
        if self._editor.capability("workspace.configuration"):
            self._pull = self._editor.in_background(self._ask())

    async def settled(self, uri: str | None = None) -> Settings:
        """Like `current`, but first wait for options that the editor has been asked for."""
        if self._pull and not self._pull.done():
            await asyncio.shield(self._pull)
        return self.current(uri)

    def current(self, uri: str | None) -> Settings:
        """Return the settings for `uri`. A document that is no file has the workspace's."""
        path = path_of(uri)
        folder = path.parent if path else self._root
        settings, complaints = load_settings(folder, self._initial | self._latest)
        for complaint in complaints:
            if not any(complaint in made for made in self._complaints.values()):
                self._editor.say(f"lexsub: {complaint}", types.MessageType.Warning)
        self._complaints[folder] = complaints
        return settings

    async def _ask(self) -> None:
        question = types.ConfigurationParams([types.ConfigurationItem(section=SECTION)])
        with suppress(JsonRpcException, TimeoutError):
            reply = self._editor.server.workspace_configuration_async(question)
            sections = await asyncio.wait_for(reply, REPLY_SECONDS)
            if sections and sections[0] is not None:
                self._latest = _options(sections[0])


def _options(section: Any) -> dict[str, Any]:
    # Lua writes an empty table as a list.
    items = section.items() if isinstance(section, dict) else ()
    return {name: value for name, value in items if name not in _CLIENT_ONLY}
