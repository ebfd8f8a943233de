"""A small LSP client that talks to a real `lexsub serve`, and can send what no editor should."""

import itertools
import json
import os
import re
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import Future
from contextlib import suppress

SERVE = (sys.executable, "-m", "lexsub_cli", "serve", "--stdio")
TIMEOUT = 120
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
INVALID_PARAMS, REQUEST_FAILED, CANCELLED = -32602, -32803, -32800


def position_of(text, offset, encoding):
    """The plain, slow way, sharing nothing with the server's."""
    lines = re.split(r"\r\n|\r|\n", text[:offset])
    codec, size = CODECS[encoding]
    character = len(lines[-1].encode(codec, "surrogatepass")) // size
    return {"line": len(lines) - 1, "character": character}


def offset_of(text, position, encoding):
    lines = re.split(r"(?<=\n)|(?<=\r)(?!\n)", text)
    offset = sum(map(len, lines[: position["line"]]))
    codec, size = CODECS[encoding]
    left = position["character"] * size
    while left > 0:
        assert text[offset] not in "\r\n", "the position is past its line's end"
        left -= len(text[offset].encode(codec, "surrogatepass"))
        offset += 1
    assert left == 0, "the position is inside a character"
    return offset


class ResponseError(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.code = error["code"]


class Client:
    def __init__(
        self, *, encoding="utf-16", capabilities=None, env=None, command=SERVE, cwd=None, **params
    ):
        self.encoding = encoding
        self.received = []
        self.replies = {}  # method -> params -> the result for a request from the server
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._arrival = threading.Condition()
        self._writing = threading.Lock()
        self._pending = {}
        self._ids = itertools.count(1)
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=os.environ | (env or {}),
            cwd=cwd,
        )
        threading.Thread(target=self._read, daemon=True).start()
        capabilities = (capabilities or {}) | {"general": {"positionEncodings": [encoding]}}
        result = self.request("initialize", {"capabilities": capabilities, **params})
        self.capabilities = result["capabilities"]
        self.notify("initialized", {})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self._writing:
            self.process.stdin.close()
        try:
            self.process.wait(10)
        finally:
            self.process.kill()
            self._log.close()

    def send_bytes(self, body):
        with self._writing:
            self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
            self.process.stdin.flush()

    def send(self, **message):
        self.send_bytes(json.dumps({"jsonrpc": "2.0", **message}).encode())

    def notify(self, method, params):
        self.send(method=method, params=params)

    def start(self, method, params):
        future = Future()
        future.id = next(self._ids)
        self._pending[future.id] = future
        self.send(id=future.id, method=method, params=params)
        return future

    def request(self, method, params):
        return self.start(method, params).result(TIMEOUT)

    def configure(self, **options):
        self.notify("workspace/didChangeConfiguration", {"settings": {"lexsub": options}})

    def open(self, marked, language="markdown", uri=None):
        return File(self, marked, language, uri or f"untitled:{next(self._ids)}")

    def seen(self, method):
        return [message["params"] for message in self.received if message.get("method") == method]

    def messages(self):
        return [params["message"] for params in self.seen("window/showMessage")]

    def states(self):
        return [params["state"] for params in self.seen("lexsub/status")]

    def wait_until(self, condition):
        with self._arrival:
            assert self._arrival.wait_for(condition, TIMEOUT), self.received[-5:]

    def log(self):
        self._log.seek(0)
        return self._log.read().decode()

    def _read(self):
        with self.process.stdout as stream:
            while header := stream.readline():
                length = int(header.removeprefix(b"Content-Length: "))
                while stream.readline().strip():
                    pass
                self._take(json.loads(stream.read(length)))
        for future in self._pending.values():
            future.set_exception(ConnectionError("the server has ended"))

    def _take(self, message):
        if "method" in message and "id" in message:
            reply = self.replies.get(message["method"], lambda _: None)
            with suppress(ValueError, BrokenPipeError):  # the test has ended
                self.send(id=message["id"], result=reply(message["params"]))
        with self._arrival:
            self.received.append(message)
            self._arrival.notify_all()
        if "method" not in message and (future := self._pending.pop(message["id"], None)):
            if "error" in message:
                future.set_exception(ResponseError(message["error"]))
            else:
                future.set_result(message["result"])


class File:
    """An open document. `$0` marks the cursor, and `$1` the other end of a selection."""

    def __init__(self, client, marked, language, uri):
        self.client, self.uri, self.version = client, uri, 1
        self.cursor = max(marked.find("$0"), 0)
        marked = marked.replace("$0", "")
        self.end = marked.find("$1") if "$1" in marked else None
        self.text = marked.replace("$1", "")
        item = {"uri": uri, "languageId": language, "version": 1, "text": self.text}
        client.notify("textDocument/didOpen", {"textDocument": item})

    def position(self, offset):
        return position_of(self.text, offset, self.client.encoding)

    def range(self, start, end):
        return {"start": self.position(start), "end": self.position(end)}

    def params(self, **more):
        return {"textDocument": {"uri": self.uri}, "position": self.position(self.cursor), **more}

    def change(self, start, end, text):
        self.send_changes({"range": self.range(start, end), "text": text})
        self.text = self.text[:start] + text + self.text[end:]

    def send_changes(self, *changes):
        self.version += 1
        document = {"uri": self.uri, "version": self.version}
        params = {"textDocument": document, "contentChanges": changes}
        self.client.notify("textDocument/didChange", params)

    def close(self):
        self.client.notify("textDocument/didClose", {"textDocument": {"uri": self.uri}})

    def suggest(self, **more):
        if self.end is not None:
            more["range"] = self.range(self.cursor, self.end)
        return self.client.request("lexsub/suggest", self.params(**more))

    def words(self, **more):
        return [suggestion["text"] for suggestion in self.suggest(**more)["suggestions"]]

    def action_params(self, **context):
        return {
            "textDocument": {"uri": self.uri},
            "range": self.range(self.cursor, self.cursor if self.end is None else self.end),
            "context": {"diagnostics": [], **context},
        }

    def actions(self, **context):
        return self.client.request("textDocument/codeAction", self.action_params(**context))

    def completions(self):
        return self.client.request("textDocument/completion", self.params())["items"]

    def hover(self):
        return self.client.request("textDocument/hover", self.params())

    def applied(self, text_edits):
        """The text with these edits made; the document itself stays as it is."""
        encoding = self.client.encoding
        spans = sorted(
            (
                offset_of(self.text, edit["range"]["start"], encoding),
                offset_of(self.text, edit["range"]["end"], encoding),
                edit["newText"],
            )
            for edit in text_edits
        )
        text, done = "", 0
        for start, end, new in spans:
            assert done <= start <= end, "edits overlap"
            text, done = text + self.text[done:start] + new, end
        return text + self.text[done:]
