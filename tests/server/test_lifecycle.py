import shutil
import sys

import pytest
from filelock import FileLock
from lsprotocol.converters import get_converter
from pytest_lsp import client_capabilities

from lexsub_core.home import models_folder
from lexsub_core.setup import DOWNLOAD_MB

from .client import CANCELLED, TIMEOUT, Client, ResponseError

SENTENCE = "They live in a lar$0ge house near the river."
WATCHING = {"experimental": {"lexsubStatus": True}, "window": {"workDoneProgress": True}}
QUESTION = "window/showMessageRequest"


def progress(client):
    return [params["value"] for params in client.seen("$/progress")]


def test_nothing_heavy_is_imported_until_a_real_request(models):
    capabilities = get_converter().unstructure(client_capabilities("visual-studio-code"))
    capabilities.pop("workspace")
    env = {"PYTHONPROFILEIMPORTTIME": "1"}
    with Client(capabilities=capabilities | WATCHING, env=env) as client:
        file = client.open(SENTENCE)
        assert file.actions(triggerKind=2) == file.actions(only=["source"]) == []
        assert file.hover() is None
        imported = {line.rpartition("|")[2].strip() for line in client.log().splitlines()}
        assert "pygls" in imported
        assert not imported & {"onnxruntime", "spacy", "tokenizers", "torch"}
        assert client.states() == ["idle"]
        assert client.request("shutdown", None) is None
        client.notify("exit", None)
        assert client.process.wait(TIMEOUT) == 0


def test_requests_that_wait_for_the_models(models):
    with Client(capabilities=WATCHING) as client:
        kept, changed, closed = (client.open(SENTENCE) for _ in range(3))
        cancelled, waiting, stale, gone = (
            client.start("lexsub/suggest", file.params()) for file in (kept, kept, changed, closed)
        )
        stale_actions = client.start("textDocument/codeAction", changed.action_params())
        changed.change(0, 0, "Now ")
        closed.close()
        client.notify("$/cancelRequest", {"id": cancelled.id})

        with pytest.raises(ResponseError) as caught:
            cancelled.result(TIMEOUT)
        assert caught.value.code == CANCELLED
        assert waiting.result(TIMEOUT)["suggestions"]
        for answer in (stale.result(TIMEOUT), gone.result(TIMEOUT)):
            assert (answer["reason"], answer["suggestions"]) == ("document changed", [])
        assert stale_actions.result(TIMEOUT) == []
        assert client.states() == ["idle", "loading", "ready"]
        assert [value["kind"] for value in progress(client)] == ["begin", "end"]


def test_preload_then_release_when_idle_then_load_again(models):
    program = "from lexsub_server import engine, main; engine.IDLE_SECONDS = 0.5; main.serve()"
    with Client(
        command=(sys.executable, "-c", program),
        capabilities=WATCHING,
        initializationOptions={"lexsub": {"preload": True}},
    ) as client:
        client.wait_until(lambda: len(client.states()) == 4)
        assert client.states() == ["idle", "loading", "ready", "idle"]
        assert client.open(SENTENCE).words()
        assert client.states()[4:6] == ["loading", "ready"]


def test_the_server_ends_with_the_editor_even_while_loading(models):
    with Client(capabilities=WATCHING, initializationOptions={"preload": True}) as client:
        client.wait_until(lambda: "loading" in client.states())
        client.process.stdin.close()
        assert client.process.wait(TIMEOUT) == 1
        assert "ready" not in client.states()


def test_without_consent_nothing_is_downloaded(tmp_path):
    with Client(capabilities=WATCHING, env={"LEXSUB_HOME": str(tmp_path)}) as client:
        client.replies[QUESTION] = lambda _: {"title": "Not now"}
        file = client.open(SENTENCE)
        assert file.actions(triggerKind=2) == []
        assert client.seen(QUESTION) == []

        assert file.actions(triggerKind=1) == []
        client.wait_until(lambda: client.seen(QUESTION))
        assert file.completions() == file.actions() == file.actions() == []
        [question] = client.seen(QUESTION)
        assert f"{DOWNLOAD_MB} MB" in question["message"]
        [message] = client.messages()
        assert "lexsub setup" in message

        assert file.suggest()["reason"] == "not set up"
        client.wait_until(lambda: len(client.seen(QUESTION)) == 2)
        assert client.states() == ["not-set-up"]
        assert list(tmp_path.iterdir()) == []


def test_set_up_runs_in_the_background(models, tmp_path):
    """The real set-up, which finds its work done by another once it gets the lock."""
    folder, project = tmp_path / "models", tmp_path / "project"
    project.mkdir()
    (project / "lexsub_cli.py").write_text("raise SystemExit('a project must not run code')")
    program = "import sys; sys.path.remove(''); from lexsub_server.main import serve; serve()"
    with Client(
        command=(sys.executable, "-c", program),
        capabilities=WATCHING,
        env={"LEXSUB_HOME": str(tmp_path)},
        cwd=project,
    ) as client:
        client.replies[QUESTION] = lambda params: params["actions"][0]
        file = client.open(SENTENCE)
        with FileLock(folder / "setup.lock"):
            assert file.actions(triggerKind=1) == []
            client.wait_until(lambda: len(progress(client)) > 1)
            assert file.suggest()["reason"] == "still setting up"
            assert file.actions(triggerKind=1) == []
            assert "still setting up" in client.messages()[-1]
            ignore = shutil.ignore_patterns("setup.lock")
            shutil.copytree(models_folder(), folder, ignore=ignore, dirs_exist_ok=True)
        client.wait_until(lambda: client.states()[-1] == "idle")
        assert file.words()
        assert len(client.seen(QUESTION)) == 1
    shutil.rmtree(folder)


def test_a_failed_set_up_says_why(tmp_path):
    (tmp_path / "models").write_text("a file, where a folder must go")
    with Client(capabilities=WATCHING, env={"LEXSUB_HOME": str(tmp_path)}) as client:
        client.replies[QUESTION] = lambda params: params["actions"][0]
        client.open(SENTENCE).suggest()
        client.wait_until(client.messages)
        assert str(tmp_path / "models") in client.messages()[0]
        assert client.states()[-1] == "error"
