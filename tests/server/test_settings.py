import json
import re
from pathlib import Path

import pytest

from lexsub_core.errors import InputError
from lexsub_core.formats import CODE_LANGUAGES, PROSE_LANGUAGES
from lexsub_core.settings import Settings, allowed_values, json_schema, load_settings

ROOT = Path(__file__).parents[2]
PROPERTIES = json_schema()["properties"]
BAD = [
    ("top", 0),
    ("top", True),
    ("top", 2.5),
    ("min_score", "0.5"),
    ("min_score", float("nan")),
    ("mode", "../../model.onnx"),
    ("spelling", ["british"]),
    ("avoid", "utilize"),
    ("avoid", [1]),
    ("languages", ["markdwon"]),
    ("hover", 1),
    ("threads", 10_000),
]


def test_the_nearest_file_lies_over_the_options_over_the_defaults(tmp_path):
    (tmp_path / "book" / "part").mkdir(parents=True)
    (tmp_path / "lexsub.toml").write_text("threads = 1")
    (tmp_path / "book" / "lexsub.toml").write_text('top = 3\navoid = ["b", "c"]')
    options = {"top": 5, "hover": True, "avoid": ["a", "b"], "spelling": None}
    expected = Settings(top=3, hover=True, avoid=("a", "b", "c"))
    assert load_settings(tmp_path / "book" / "part", options) == (expected, [])
    assert load_settings(tmp_path / "book" / "..") == (Settings(threads=1), [])
    assert load_settings(None) == (Settings(), [])


@pytest.mark.parametrize(("name", "value"), BAD)
def test_a_bad_value_is_named_with_the_default(name, value):
    with pytest.raises(InputError, match=name):
        Settings(**{name: value})
    settings, [message] = load_settings(None, {name: value, "preload": True})
    assert settings == Settings(preload=True)
    assert name in message
    assert message.endswith(f"using {json.dumps(PROPERTIES[name]['default'])}.")


def test_a_file_saved_on_windows(tmp_path):
    (tmp_path / "lexsub.toml").write_bytes('\ufefftop = 3\r\navoid = ["café"]\r\n'.encode())
    assert load_settings(tmp_path) == (Settings(top=3, avoid=("café",)), [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"top = = 3", "line 1"),
        (b'avoid = ["caf\xe9"]', "not UTF-8"),
        (b"avoid = " + b"[" * 5000, "ignored"),
        (b'path = "./program"', 'no setting "path"'),
        (b'model = "someone/else"', 'no setting "model"'),
    ],
)
def test_a_file_that_cannot_be_used_changes_nothing(tmp_path, content, cause):
    (tmp_path / "lexsub.toml").write_bytes(content)
    settings, [message] = load_settings(tmp_path, {"top": 4})
    assert settings == Settings(top=4)
    assert str(tmp_path / "lexsub.toml") in message
    assert cause in message


def test_no_setting_could_name_a_model_or_a_program():
    """A project's file may set any of them, so free text needs a second look."""
    free_text = {
        name
        for name, schema in PROPERTIES.items()
        if schema["type"] in ("string", "array") and "enum" not in schema
    }
    assert free_text == {"avoid", "languages"}


def test_the_docs_table_is_the_dataclass():
    rows = [
        f"| `{name}` | `{json.dumps(schema['default'])}` | {allowed_values(name)} "
        f"| {schema['description']} |"
        for name, schema in PROPERTIES.items()
    ]
    page = (ROOT / "docs" / "settings.md").read_text(encoding="utf-8")
    assert re.search(r"\| Setting .*\n.*\n((?:\|.*\n)+)", page)[1].splitlines() == rows


def test_the_vscode_manifest_is_the_dataclass():
    """`npm run sync` in clients/vscode repairs a failure."""
    manifest = json.loads((ROOT / "clients" / "vscode" / "package.json").read_bytes())
    declared = manifest["contributes"]["configuration"]["properties"]
    assert set(declared) == {f"lexsub.{name}" for name in [*PROPERTIES, "path"]}
    for name, schema in PROPERTIES.items():
        entry = declared[f"lexsub.{name}"]
        entry.setdefault("description", entry.get("markdownDescription"))
        expected = schema | {"default": False} if name == "completion" else schema
        assert {key: entry.get(key) for key in expected} == expected


def test_vscode_knows_every_language():
    languages = json.loads((ROOT / "clients" / "vscode" / "src" / "languages.json").read_bytes())
    assert languages == {"prose": list(PROSE_LANGUAGES), "code": list(CODE_LANGUAGES)}
