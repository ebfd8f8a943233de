import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from lexsub_core import Answer, Edit, Suggestion
from lexsub_core.cache import AnswerCache

ANSWER = Answer(
    "café", "café", "NOUN", 2, 6, None, ("x",), (Suggestion("a", "a", 0.5, (Edit(2, 6, "a"),)),)
)


def was_computed(folder, question="my secret sentence", version="1"):
    calls = []
    with closing(AnswerCache(folder, version)) as cache:
        assert cache.get(question, lambda: calls.append(1) or ANSWER) == ANSWER
    return bool(calls)


def test_answers_outlive_the_process_for_one_question_and_version(tmp_path):
    assert was_computed(tmp_path)
    assert not was_computed(tmp_path)
    assert was_computed(tmp_path, question="another")
    assert was_computed(tmp_path, version="2")


def test_the_folder_is_private_and_holds_no_sentence(tmp_path):
    folder = tmp_path / "cache"
    was_computed(folder)
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert not any(b"secret" in path.read_bytes() for path in folder.iterdir())


def test_a_damaged_cache_is_replaced(tmp_path):
    was_computed(tmp_path)
    (tmp_path / "cache.db").write_bytes(b"not a database" * 999)
    assert was_computed(tmp_path)
    assert not was_computed(tmp_path)


@pytest.mark.parametrize("change", ["value = x'00ff'", "mode = 4"])
def test_a_damaged_row_is_computed_again(tmp_path, change):
    was_computed(tmp_path)
    with closing(sqlite3.connect(tmp_path / "cache.db")) as db, db:
        db.execute(f"UPDATE Cache SET {change}")
    assert was_computed(tmp_path)
    assert not was_computed(tmp_path)


def test_an_unwritable_cache_still_remembers_in_memory(tmp_path):
    (tmp_path / "file").touch()
    cache = AnswerCache(tmp_path / "file" / "cache", "1")
    assert cache.get("question", lambda: ANSWER) == ANSWER
    assert cache.get("question", pytest.fail) == ANSWER


def test_several_users_at_once(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        computed = list(pool.map(lambda n: was_computed(tmp_path, n % 10), range(80)))
    assert 10 <= sum(computed) < 80
