import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from lexsub_core.results import Answer, Edit, Suggestion
from lexsub_server.completion import split
from lexsub_server.hover import describe

SENTENCE = "They live in a lar$0ge house near the river."


def test_suggest_returns_the_full_answer(client):
    file = client.open("😀 “Yes.” " + SENTENCE)
    answer = file.suggest()
    assert (answer["word"], answer["lemma"], answer["pos"]) == ("large", "large", "ADJ")
    assert file.text[answer["start"] : answer["end"]] == "large"
    assert answer["range"] == file.range(answer["start"], answer["end"])
    assert answer["version"] == 1
    assert answer["gloss"]
    assert "reason" not in answer
    assert len(answer["suggestions"]) >= 3
    assert all(suggestion["score"] >= answer["minScore"] for suggestion in answer["suggestions"])


def test_a_request_can_override_the_number_and_the_cut_off(client):
    client.configure(min_score=1)
    file = client.open(SENTENCE)
    assert file.suggest()["reason"] == "nothing fits"
    answer = file.suggest(top=12, minScore=0)
    assert (len(answer["suggestions"]), answer["minScore"]) == (12, 1)


@pytest.mark.parametrize(
    ("text", "language", "reason"),
    [
        ("They live in t$0he house.", "markdown", "not a content word"),
        ("Call `a lar$0ge house` now.", "markdown", "not prose"),
        ("# They live in a lar$0ge house.", "python", "not prose"),
    ],
)
def test_an_empty_answer_says_why(client, text, language, reason):
    answer = client.open(text, language).suggest()
    assert (answer["suggestions"], answer["reason"]) == ([], reason)


def test_plain_text_takes_its_format_from_the_file_name(client, tmp_path):
    text = "They live in \\ref{lar$0ge} houses."
    file = client.open(text, "plaintext", (tmp_path / "paper.tex").as_uri())
    assert file.suggest()["reason"] == "not prose"


def test_code_actions_are_the_best_five_and_name_the_version(client):
    file = client.open(SENTENCE)
    file.change(0, 4, "Some")
    best = file.suggest()["suggestions"][:5]
    actions = file.actions(triggerKind=1)
    assert [action["title"] for action in actions] == [f"Replace with “{s['text']}”" for s in best]
    for action, suggestion in zip(actions, best, strict=True):
        assert action["kind"] == "refactor.rewrite.synonym"
        assert action["edit"]["documentChanges"] == [
            {"textDocument": {"uri": file.uri, "version": 2}, "edits": suggestion["textEdits"]}
        ]


@pytest.mark.parametrize(
    ("context", "offered"),
    [
        ({}, True),
        ({"triggerKind": 2}, False),
        ({"only": ["refactor"]}, True),
        ({"only": ["quickfix", "refactor.rewrite.synonym"]}, True),
        ({"only": ["refactor.re"]}, False),
        ({"only": ["source.fixAll"]}, False),
    ],
)
def test_code_actions_are_offered_only_when_wanted(client, context, offered):
    assert bool(client.open(SENTENCE).actions(**context)) == offered


@pytest.mark.parametrize(
    "marked",
    ["“$0large”", "“large$0”", "“l$0a$1rge”", "“$0large$1”", "$0“large”$1", "“$0large” $1"],
)
def test_every_editors_way_to_point_at_a_word(client, marked):
    text = "They live in a " + marked + " house."
    assert client.open(text).suggest()["word"] == "large"


def test_a_selection_of_several_words_is_replaced_whole(client):
    file = client.open("This point is$0 very important.$1 Remember it.")
    best = file.suggest()["suggestions"][0]
    assert file.applied(best["textEdits"]) == f"This point is {best['text']}. Remember it."


def test_completion_is_ranked_has_glosses_and_never_accepts_by_itself(client):
    file = client.open("They live in a large$0 house near the river.")
    suggestions = file.suggest()["suggestions"]
    items = sorted(file.completions(), key=lambda item: item["sortText"])
    assert [item["label"] for item in items] == [s["text"] for s in suggestions]
    glosses = [item.get("documentation", {}).get("value") for item in items]
    assert any(glosses)
    assert glosses == [suggestion["gloss"] for suggestion in suggestions]
    assert {item["filterText"] for item in items} == {"large"}
    assert not any(item.get("preselect") or item.get("commitCharacters") for item in items)
    assert not client.capabilities["completionProvider"].get("triggerCharacters")


@pytest.mark.parametrize("text", ["They live in a larg$0", "They live in a $0", "It is 42$0"])
def test_completion_waits_for_a_whole_word(client, text):
    result = client.request("textDocument/completion", client.open(text).params())
    assert result == {"isIncomplete": True, "items": []}


def test_completion_can_be_turned_off(client):
    client.configure(completion=False)
    assert client.open(SENTENCE).completions() == []


@settings(derandomize=True, deadline=None)
@given(
    cuts=st.lists(st.integers(0, 12), min_size=2, max_size=6, unique=True).map(sorted),
    main=st.tuples(st.integers(0, 12), st.integers(0, 12)).map(sorted),
)
def test_splitting_edits_keeps_their_result(cuts, main):
    text = "abcdefghijkl"
    edits = [
        Edit(start, end, f"<{start}>") for start, end in zip(cuts[::2], cuts[1::2], strict=False)
    ]
    parts = split(text, edits, *main)
    assert [parts.main.start, parts.main.end] == main

    def result(edits):
        return Suggestion("", "", 0, tuple(edits)).apply(text)

    assert result([*parts.before, parts.main, *parts.after]) == result(edits)


def test_hover_is_off_until_asked_for(client):
    file = client.open("The soup was very ho$0t, so she waited.")
    assert file.hover() is None
    client.configure(hover=True)
    hover, answer = file.hover(), file.suggest()
    assert hover["range"] == answer["range"]
    assert hover["contents"]["kind"] == "markdown"
    shown = hover["contents"]["value"].replace("\\", "")
    assert shown.startswith(f"**hot** (adjective): {answer['gloss']}")
    assert f"Alternatives: {answer['suggestions'][0]['text']}" in shown
    assert f"Antonyms: {answer['antonyms'][0]}" in shown


@pytest.mark.parametrize(
    "gloss",
    ["as in `word'", "*a* _b_ ~~c~~", "[a](b) ![c](d)", "<b>x</b> &amp; \\", "a\n\n# b\n- c"],
)
def test_hover_text_stays_text(gloss):
    content = describe(Answer(lemma="word", gloss=gloss), markdown=True)
    _, inline, _ = MarkdownIt().enable("strikethrough").parse(content.value)
    assert inline.children[-1].type == "text"
    assert inline.children[-1].content == ": " + " ".join(gloss.split())
    assert gloss.split()[0] in describe(Answer(lemma="word", gloss=gloss), markdown=False).value
