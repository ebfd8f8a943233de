from .client import Client

SENTENCE = "They live in a lar$0ge house near the river."


def test_the_editors_options_apply_at_once(client):
    file = client.open(SENTENCE)
    first, second, *_ = file.words()
    client.configure(top=1)
    assert file.words() == [first]
    client.configure(top=1, avoid=[first])
    assert file.words() == [second]
    client.configure(languages=["latex"])
    assert file.suggest()["reason"] == "not prose"
    client.configure(languages=["latex", "gfm"], top=1)
    assert file.words() == [first]


def test_comments_in_code_are_read_when_asked_for(client):
    file = client.open(f"x = 1  # {SENTENCE}\n", "python")
    assert file.words() == []
    client.configure(comments=True)
    assert file.words()


def test_the_projects_file_applies_as_it_is_saved(client, tmp_path):
    client.configure(top=3)
    file = client.open(SENTENCE, uri=(tmp_path / "my café" / "notes.md").as_uri())
    project = tmp_path / "my café" / "lexsub.toml"
    project.parent.mkdir()
    assert len(file.words()) == 3
    project.write_text("top = 2")
    assert len(file.words()) == 2
    assert len(client.open(SENTENCE).words()) == 3
    project.unlink()
    assert len(file.words()) == 3


def test_a_bad_value_is_named_once(client):
    client.configure(top="many", path="/only/the/client/reads/this")
    file = client.open(SENTENCE)
    assert file.words() == file.words() != []
    [message] = client.messages()
    assert "top must be a whole number from 1 to 100; using 10." in message


def test_options_are_asked_for_and_lie_over_the_initial_ones():
    options = {"min_score": 0.5}
    with Client(
        capabilities={"workspace": {"configuration": True}},
        initializationOptions={"lexsub": {"min_score": 0.4, "languages": ["latex"]}},
    ) as client:
        file = client.open(SENTENCE)
        answer = file.suggest()
        assert (answer["minScore"], answer["reason"]) == (0.4, "not prose")
        client.replies["workspace/configuration"] = lambda _: [options]
        client.notify("workspace/didChangeConfiguration", {"settings": None})
        answer = file.suggest()
        assert (answer["minScore"], answer["reason"]) == (0.5, "not prose")
        assert client.seen("workspace/configuration")[-1] == {"items": [{"section": "lexsub"}]}
