"""Each gets the right answer or a clear error, and the server goes on."""

import json
import sys

import pytest

from lexsub_core.document import MAX_CHARACTERS

from .client import INVALID_PARAMS, REQUEST_FAILED, Client, ResponseError

SENTENCE = "They live in a lar$0ge house near the river."


@pytest.fixture(autouse=True)
def goes_on(client):
    yield
    assert client.open(SENTENCE).words()
    assert client.log() == ""


def fails(ask, code, message):
    with pytest.raises(ResponseError, match=message) as caught:
        ask()
    assert caught.value.code == code


def test_a_file_as_people_save_it_gives_the_same_words(client):
    clean = "They live in a\nlar$0ge house near\nthe river.\n"
    expected = client.open(clean).words()
    for text in (clean.replace("\n", "\r\n"), clean.replace("\n", "\r"), "\ufeff" + clean):
        assert client.open(text).words() == expected


@pytest.mark.parametrize("text", ["", "\n", "\ufeff", "😀$0", "\ud83d$0"])
def test_a_file_without_words(client, text):
    file = client.open(text)
    assert file.suggest()["reason"] in ("not prose", "not a content word")
    assert file.actions() == file.completions() == []


@pytest.mark.parametrize(
    "before",
    ["the café was “open” and " * 9000, "> " * 5000, "[" * 5000 + "*" * 5000 + " "],
    ids=["200 KB line", "deep quote", "deep brackets"],
)
def test_extreme_lines(client, before):
    file = client.open(before + "they live in a lar$0ge house")
    answer = file.suggest()
    assert answer["suggestions"] or answer["reason"] == "not prose"
    for suggestion in answer["suggestions"][:2]:
        result = file.applied(suggestion["textEdits"])
        assert result.startswith(before + "they live in a")
        assert result.endswith(f" {suggestion['text']} house")


def test_positions_past_the_end(client):
    file = client.open("The house is large\nand old.")
    assert file.suggest(position={"line": 0, "character": 999})["word"] == "large"
    fails(lambda: file.suggest(position={"line": 2, "character": 0}), INVALID_PARAMS, "Line 3")


def test_selecting_everything(client):
    file = client.open("$0" + "They live in a large house.\n" * 1000 + "$1")
    assert file.actions() == []


def test_closed_and_unopened_documents_are_not_read_from_disk(client, tmp_path):
    path = tmp_path / "notes.md"
    path.write_text("They live in a large house near the river.")
    file = client.open(SENTENCE, uri=path.as_uri())
    file.close()
    file.change(0, 0, "")
    client.configure(hover=True)
    for ask in (file.suggest, file.actions, file.completions, file.hover):
        fails(ask, INVALID_PARAMS, "not open")


def test_an_unknown_language(client):
    fails(client.open(SENTENCE, "klingon").suggest, REQUEST_FAILED, "klingon")


def test_past_the_size_limit(client):
    limit = f"{MAX_CHARACTERS:,}"
    fails(client.open("a" * (MAX_CHARACTERS + 1)).suggest, REQUEST_FAILED, limit)
    file = client.open(SENTENCE)
    file.send_changes({"range": file.range(0, 0), "text": "a" * MAX_CHARACTERS})
    fails(file.suggest, REQUEST_FAILED, limit)


@pytest.mark.parametrize(
    ("params", "named"),
    [
        ({"textDocument": None}, "textDocument"),
        ({"textDocument": {"uri": 3}}, "uri"),
        ({"position": None}, "position or a range"),
        ({"position": {"line": "0", "character": 0}}, "line"),
        ({"position": {"line": -1, "character": 0}}, "position"),
        ({"position": {"line": 0}}, "character"),
        ({"top": 0}, "top must be"),
        ({"top": 2.5}, "top"),
        ({"minScore": "high"}, "minScore"),
        ({"minScore": float("nan")}, "min_score must be"),
    ],
)
def test_malformed_parameters(client, params, named):
    fails(lambda: client.open(SENTENCE).suggest(**params), INVALID_PARAMS, named)


@pytest.mark.parametrize("params", [None, [], "text", {}])
@pytest.mark.parametrize(
    "method",
    ["lexsub/suggest", "textDocument/codeAction", "textDocument/hover", "workspace/executeCommand"],
)
def test_missing_parameters(client, method, params):
    fails(lambda: client.request(method, params), INVALID_PARAMS, "params")


def test_an_unknown_method(client):
    fails(lambda: client.request("lexsub/unknown", {}), -32601, "Not Found")


@pytest.mark.parametrize("body", [b"{not json", b"[" * 100_000, b"\xff\xfe{", b"[]", b'{"id": 1}'])
def test_a_body_that_is_no_message(client, body):
    client.send_bytes(body)
    client.wait_until(lambda: any("error" in message for message in client.received))


@pytest.mark.parametrize(
    "change",
    [
        {"text": None},
        {"range": {"start": {"line": 0}}, "text": "x"},
        {
            "range": {"start": {"line": 0, "character": 5}, "end": {"line": 0, "character": 1}},
            "text": "x",
        },
    ],
)
def test_after_a_change_that_cannot_be_followed_no_edit_is_offered(client, change):
    file = client.open(SENTENCE)
    file.send_changes(change)
    fails(file.suggest, REQUEST_FAILED, "reopen")
    assert client.open(SENTENCE, uri=file.uri).words()


def test_text_that_is_not_utf8(client):
    file = client.open(SENTENCE)
    params = {"textDocument": {"uri": file.uri, "version": 2}, "contentChanges": [{"text": "café"}]}
    message = {"jsonrpc": "2.0", "method": "textDocument/didChange", "params": params}
    client.send_bytes(json.dumps(message, ensure_ascii=False).encode("latin-1"))
    fails(file.suggest, REQUEST_FAILED, "not UTF-8")


def test_no_prose_reaches_a_log_when_something_breaks():
    program = """
import logging, warnings
from lexsub_core.document import Document
from lexsub_server import main, session

def leak(text):
    logging.getLogger("library").error(text)
    warnings.warn(text)
    raise ValueError(text)

Document.edit = lambda self, *_: leak(self.text)
session._reads = lambda place, _: leak(place.document.text)
main.serve()
"""
    with Client(command=(sys.executable, "-c", program)) as broken:
        file = broken.open("My sec$0ret plan.")
        fails(file.suggest, -32603, "ValueError")
        fails(lambda: file.suggest(top="secret"), INVALID_PARAMS, "top")
        file.change(0, 0, "secret ")
        fails(file.suggest, REQUEST_FAILED, "reopen")
        assert "ValueError" in broken.log()
        assert "secret" not in broken.log() + json.dumps(broken.received)
