"""A minimal, blocking LSP client round a real `lexsub serve`, with a cache that starts empty."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Self

import psutil

from lexsub_core.home import models_folder


def scratch_home() -> tempfile.TemporaryDirectory[str]:
    """A LEXSUB_HOME with the real models and an empty cache."""
    home = tempfile.TemporaryDirectory()
    Path(home.name, "models").symlink_to(models_folder().resolve())
    return home


class Client:
    """Positions are in code points. `python` is the interpreter that runs the server."""

    def __init__(self, python: str = sys.executable, options: dict[str, Any] | None = None) -> None:
        self._home = scratch_home()
        self._process = subprocess.Popen(
            [python, "-m", "lexsub_cli", "serve"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"LEXSUB_HOME": self._home.name},
        )
        self._requests = 0
        capabilities = {"general": {"positionEncodings": ["utf-32"]}}
        self.request("initialize", {"capabilities": capabilities, "initializationOptions": options})
        self.notify("initialized", {})

    def _send(self, message: dict[str, Any]) -> None:
        assert self._process.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self._process.stdin.flush()

    def _receive(self) -> Any:
        assert self._process.stdout
        headers = {}
        while line := self._process.stdout.readline().strip():
            name, _, value = line.partition(b":")
            headers[name.lower()] = value
        return json.loads(self._process.stdout.read(int(headers[b"content-length"])))

    def notify(self, method: str, params: Any) -> None:
        self._send({"method": method, "params": params})

    def request(self, method: str, params: Any) -> Any:
        self._requests += 1
        self._send({"id": self._requests, "method": method, "params": params})
        while "method" in (message := self._receive()):
            pass
        if "error" in message:
            raise RuntimeError(message["error"])
        return message["result"]

    def open(self, uri: str, text: str, language: str = "plaintext") -> None:
        document = {"uri": uri, "languageId": language, "version": 1, "text": text}
        self.notify("textDocument/didOpen", {"textDocument": document})

    def suggest(self, uri: str, line: int, character: int) -> Any:
        position = {"line": line, "character": character}
        return self.request("lexsub/suggest", {"textDocument": {"uri": uri}, "position": position})

    def megabytes(self) -> float:
        """The server's resident memory, with its children's."""
        server = psutil.Process(self._process.pid)
        family = [server, *server.children(recursive=True)]
        return float(sum(process.memory_info().rss for process in family)) / 1e6

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.request("shutdown", None)
        self.notify("exit", None)
        self._process.communicate()
        self._home.cleanup()
