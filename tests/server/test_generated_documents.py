"""Accepting any suggestion, by any route, changes only the target and what must agree with it."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from .client import Client

# Before the target, its article, the target, and after it.
SENTENCES = [
    ("They live in ", "a", "large", " house near the river."),
    ("We saw ", "an", "enormous", " dog in the park."),
    ("It was ", "an", "odd", " thing to say."),
    ("She gave ", "a", "truthful", " reply to the judge."),
    ("She has ", "", "selected", " a route through the hills."),
    ("He walked ", "", "quickly", " to the station."),
    ("The team faced many ", "", "problems", " last year."),
]
EMPHASIS = {
    "plaintext": [("", ""), ("“", "”")],
    "markdown": [("", ""), ("**", "**"), ("_", "_"), ("[", "](https://example.com/é)")],
    "latex": [("", ""), ("\\emph{", "}")],
    "html": [("", ""), ("<em>", "</em>")],
}
NOISE = ["😀", "👩‍👩‍👧", "“Oh!”", "café", "cafe\u0301", "日本語", "𝒳", "don’t", "\ud83d", "Yes"]
GAPS = [" ", "\u00a0", " \t", " \f", "\u2028", "\x85"]
noise = st.lists(st.tuples(st.sampled_from(NOISE), st.sampled_from(GAPS)), max_size=3).map(
    lambda pieces: "".join(word + gap for word, gap in pieces) + "Well. "
)


@pytest.fixture(scope="module", params=["utf-8", "utf-16", "utf-32"])
def editor(request, shared_client):
    """Neovim, whose completions have a shape of their own, negotiates UTF-8."""
    if request.param == shared_client.encoding:
        shared_client.configure(min_score=0)
        yield shared_client
        return
    name = "Neovim" if request.param == "utf-8" else "Eglot"
    with Client(encoding=request.param, clientInfo={"name": name}) as client:
        assert client.capabilities["positionEncoding"] == request.param
        client.replies["workspace/applyEdit"] = lambda _: {"applied": True}
        client.configure(min_score=0)
        yield client


def edits_of(workspace_edit):
    if "changes" in workspace_edit:
        [edits] = workspace_edit["changes"].values()
        return edits
    return workspace_edit["documentChanges"][0]["edits"]


def accepted(file, item):
    """The text after an editor has taken a completion item, and run its command."""
    text = file.applied([item["textEdit"], *item.get("additionalTextEdits", [])])
    if "command" not in item:
        return text
    file.send_changes({"text": text})
    original, file.text = file.text, text
    file.client.received.clear()
    command = {key: item["command"][key] for key in ("command", "arguments")}
    file.client.request("workspace/executeCommand", command)
    [request] = file.client.seen("workspace/applyEdit")
    text = file.applied(edits_of(request["edit"]))
    file.send_changes({"text": original})
    file.text = original
    return text


@settings(derandomize=True, deadline=None, max_examples=30, database=None)
@given(data=st.data())
def test_only_the_target_and_its_article_change(editor, data):
    def one_of(choices):
        return data.draw(st.sampled_from(choices))

    language, newline = one_of(list(EMPHASIS)), one_of(["\n", "\r\n", "\r"])
    lead, article, word, rest = one_of(SENTENCES)
    opening, closing = one_of(EMPHASIS[language])
    head = one_of(["", "\ufeff"]) + data.draw(noise) + newline * 2 + data.draw(noise) + lead
    gap = (one_of([" ", newline]) if article else "") + opening
    tail = closing + rest + " " + data.draw(noise) + one_of(["", newline])
    text = head + article + gap + word + tail

    # Reach the text by an edit, as a writer does.
    cuts = [i for i in range(len(text) + 1) if text[max(i - 1, 0) : i + 1] != "\r\n"]
    start, end = sorted((one_of(cuts), one_of(cuts)))
    junk = "x😀" + newline + "y"
    file = editor.open(text[:start] + junk + text[end:], language)
    file.change(start, start + len(junk), text[start:end])
    file.cursor = len(head + article + gap) + data.draw(st.integers(0, len(word)))

    answer = file.suggest()
    assert answer["word"] == word
    assert answer["suggestions"]
    results = [file.applied(suggestion["textEdits"]) for suggestion in answer["suggestions"]]
    for suggestion, result in zip(answer["suggestions"], results, strict=True):
        before, after = re.escape(head), re.escape(gap + suggestion["text"] + tail)
        assert re.fullmatch(before + ("an?" if article else "") + after, result)
        by_offsets = text
        for edit in reversed(suggestion["edits"]):
            by_offsets = by_offsets[: edit["start"]] + edit["text"] + by_offsets[edit["end"] :]
        assert by_offsets == result
    assert [file.applied(edits_of(action["edit"])) for action in file.actions()] == results[:5]
    assert [accepted(file, item) for item in file.completions()] == results
    file.close()


def test_a_completions_command_does_nothing_to_another_text(editor):
    file = editor.open("They live in a lar$0ge house near the river.")
    editor.received.clear()
    rest = {
        "uri": file.uri,
        "offset": 15,
        "expected": "bigge",
        "edits": [{"start": 3, "end": 5, "text": ""}],
    }
    command = {"command": "lexsub.finishCompletion", "arguments": [rest]}
    editor.request("workspace/executeCommand", command)
    assert editor.seen("workspace/applyEdit") == []
