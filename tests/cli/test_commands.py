import json
import os
import subprocess
import sys

import pytest

COMMAND = [sys.executable, "-m", "lexsub_cli"]


@pytest.fixture
def lexsub(models, tmp_path):
    def run(*arguments, **environment):
        return subprocess.run(
            [*COMMAND, *arguments],
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=os.environ | environment,
        )

    return run


def test_a_marked_sentence(lexsub):
    result = lexsub(
        "suggest", "He heard the snow [falling] faintly.", "--top", "3", "--min-score", "0"
    )
    head, *rows = result.stdout.splitlines()
    assert (result.returncode, result.stderr) == (0, "")
    assert head.startswith("falling (fall, verb)")
    assert [row.split()[0] for row in rows] == ["1.", "2.", "3."]
    assert all(row.split()[1].endswith("ing") for row in rows)


def test_a_place_in_a_file_as_windows_saves_it_with_project_settings(lexsub, tmp_path):
    (tmp_path / "my [draft].md").write_bytes(
        "# Café\r\n\r\n😀 a **large** dog\r\n".encode("utf-8-sig")
    )
    (tmp_path / "lexsub.toml").write_text('top = 2\navoid = ["big"]\nthreads = "many"')
    result = lexsub("suggest", "my [draft].md:3:7", "--json")
    answer = json.loads(result.stdout)
    assert (answer["word"], answer["start"]) == ("large", 16)
    assert len(answer["suggestions"]) == 2
    assert "big" not in [s["text"] for s in answer["suggestions"]]
    assert "threads" in result.stderr


def test_json_lines_are_answered_one_by_one(models):
    with subprocess.Popen([*COMMAND, "suggest", "--jsonl"], stdin=-1, stdout=-1) as process:

        def ask(line):
            process.stdin.write(
                (line if isinstance(line, bytes) else json.dumps(line).encode()) + b"\n"
            )
            process.stdin.flush()
            return json.loads(process.stdout.readline())

        for bad, cause in [
            (b"{", "not JSON"),
            (b"", "not JSON"),
            (b'"caf\xe9"', "UTF-8"),
            ([], "object"),
            ({"offset": 0}, "`text`"),
            ({"text": "a", "offset": True}, "`offset`"),
            ({"text": "a", "offset": 7}, "7"),
            ({"text": "a", "offset": 0, "language": "klingon"}, "klingon"),
        ]:
            assert cause in ask(bad)["error"]
        assert (
            ask({"text": "`large`", "offset": 2, "language": "markdown"})["reason"] == "not prose"
        )
        assert ask({"text": "the end", "offset": 0})["reason"] == "not a content word"
        answer = ask({"text": "\ud800 We saw a large dog.", "offset": 12})
        assert (answer["word"], answer["lemma"], answer["pos"]) == ("large", "large", "ADJ")
        assert "reason" not in answer
        big = next(s for s in answer["suggestions"] if s["lemma"] == "big")
        assert big["edits"] == [{"start": 11, "end": 16, "text": "big"}]
        assert (
            ask({"text": "It is very important.", "offset": 6, "end": 20})["word"]
            == "very important"
        )
    assert process.returncode == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["suggest", "no brackets"], "FILE:LINE:COL"),
        (["suggest", "[two] [words]"], "exactly one"),
        (["suggest", "a [large] dog", "--top", "0"], "top must be"),
        (["suggest", "absent.md:1:1"], "absent.md"),
        (["suggest", "latin.txt:1:1"], "not UTF-8"),
        (["suggest", "short.txt:9:1"], "past the end"),
        (["suggest", "short.txt:1:99"], "column 99"),
        (["suggest", "short.txt:0:1"], "from 1"),
        (["eval", "swords", "short.txt"], "not a SWORDS file"),
        (["eval", "senses", "short.txt"], "short.txt:1"),
    ],
)
def test_bad_input_is_named(lexsub, tmp_path, arguments, cause):
    (tmp_path / "latin.txt").write_bytes(b"caf\xe9")
    (tmp_path / "short.txt").write_text("a large dog\n")
    result = lexsub(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


def test_doctor(lexsub, tmp_path):
    healthy = lexsub("doctor")
    assert (healthy.returncode, "ok    a trial request" in healthy.stdout) == (0, True)
    empty = lexsub("doctor", LEXSUB_HOME=str(tmp_path / "empty"))
    assert (empty.returncode, "run `lexsub setup`" in empty.stdout) == (1, True)


def test_eval_says_when_a_file_overlaps_the_training_data(lexsub, tmp_path):
    sentences = ["The zebra wore a [large] hat on Sundays.", "She [has] a degree in chemistry."]
    rows = [json.dumps({"text": text, "good": ["big"], "bad": []}) for text in sentences]
    (tmp_path / "set.jsonl").write_text("\n".join(rows))
    output = lexsub("eval", "senses", "set.jsonl").stdout
    assert "first right" in output
    assert "overlaps the training data: 1 of 2" in output
