"""Odd and large files, limits and language ids."""

import subprocess
import sys
from pathlib import Path

import pytest

from lexsub_core.document import MAX_CHARACTERS, Document
from lexsub_core.errors import InputError
from lexsub_core.formats import CODE_LANGUAGES, PROSE_LANGUAGES, format_of, language_of
from lexsub_core.results import Edit

FORMATS = ["plaintext", "markdown", "latex", "rst", "typst", "org", "asciidoc", "html", "gitcommit"]
FILLER = "Some more words stand here.\n\n" * 4000


@pytest.mark.parametrize("language", FORMATS)
@pytest.mark.parametrize(
    ("source", "prose"),
    [
        ("a\tlar$0ge\xa0dog", "a lar$0ge dog"),
        ("a\u2028lar$0ge\x85dog", "a lar$0ge dog"),
        ("One.\fa lar$0ge dog", "One.\na lar$0ge dog"),
        ("👩‍👩‍👧 “cafe\u0301” \u212b lar$0ge", "👩‍👩‍👧 “café” Å lar$0ge"),
        ("\u1112\u1161\u11ab q\u0323\u0307 lar$0ge", "한 q\u0323\u0307 lar$0ge"),
        ("\ud83d lar$0ge \udc00", "\ufffd lar$0ge \ufffd"),
        ("\x00\x02 lar$0ge", "\ufffd\ufffd lar$0ge"),
    ],
)
def test_odd_characters(check, language, source, prose):
    check(language, source, prose, ("large", "big"), source.replace("lar$0ge", "big"))


def word_at(document, offset):
    """The five characters from the cursor on, if the cursor is on prose."""
    passage = document.passage(offset, comments=True)
    at = passage and passage.locate(offset)
    return None if at is None else passage.text[at : at + 5]


@pytest.mark.parametrize("language", FORMATS)
def test_long_line_without_punctuation(language):
    text = "a large dog " * 20_000
    for offset in (2, 120_002, len(text) - 10):
        passage = Document(text, language).passage(offset)
        at = passage.locate(offset)
        assert 590 < len(passage.text) <= 1200
        assert set(passage.text.split(" ")) == {"a", "large", "dog"}
        assert passage.source_edits([Edit(at, at + 5, "big")]) == (Edit(offset, offset + 5, "big"),)
    assert word_at(Document("a" * 200_000, language), 100_000) is None


@pytest.mark.parametrize(
    ("language", "start"), [("markdown", "    "), ("latex", "% "), ("org", "# ")]
)
def test_long_line_is_what_its_start_says(language, start):
    assert word_at(Document(start + "large " * 40_000, language), len(start) + 120_000) is None


@pytest.mark.parametrize(
    ("language", "opening", "closing"),
    [
        ("markdown", "> ", ""),
        ("markdown", "- ", ""),
        ("markdown", "[ ", " ](x)"),
        ("markdown", "*a ", " a*"),
        ("latex", "\\emph{", "}"),
        ("typst", "#emph[", "]"),
        ("html", "<div>", "</div>"),
    ],
)
@pytest.mark.parametrize("depth", [50, 20_000])
def test_deep_nesting(language, opening, closing, depth):
    text = opening * depth + "a large dog" + closing * depth
    assert word_at(Document(text, language), text.index("large")) == "large"


@pytest.mark.parametrize(
    ("language", "opening", "closing"),
    [
        ("markdown", "```\n", "```\n"),
        ("markdown", "<!--\n", "-->\n"),
        ("latex", "\\begin{verbatim}\n", "\\end{verbatim}\n"),
        ("typst", "/*\n", "*/\n"),
        ("org", "#+begin_src\n", "#+end_src\n"),
        ("asciidoc", "----\n", "----\n"),
        ("html", "<pre>", "</pre>"),
    ],
)
def test_block_opened_far_above(language, opening, closing):
    document = Document(FILLER + "large\n\n" + FILLER, language)
    assert word_at(document, len(FILLER)) == "large"
    opened = document.edit(0, 0, opening)
    assert word_at(opened, len(opening + FILLER)) is None
    middle = len(opening) + len(FILLER) // 2
    closed = opened.edit(middle, middle, closing)
    assert word_at(closed, len(opening + closing + FILLER)) == "large"
    assert word_at(opened, len(opening + FILLER)) is None


@pytest.mark.parametrize(
    ("language", "top", "line", "expected"),
    [
        ("markdown", "- item\n\n", "    some words\n\n", "large"),
        ("markdown", "text\n\n", "    some words\n\n", None),
        ("markdown", "|a|b|\n|-|-|\n", "|some words|b|\n", "large"),
        ("rst", ".. note::\n\n", "    some words\n\n", "large"),
        ("rst", "Like so::\n\n", "    some words\n\n", None),
        ("python", '"""', "some words\n\n", "large"),
        ("python", 'x = """', "# some words\n\n", None),
        ("typst", "#table(\n", "  [some words],\n", "large"),
        ("typst", "#table(\n", '  "some words",\n', None),
    ],
)
def test_far_down_a_long_block(language, top, line, expected):
    text = top + line * 2000 + line.replace("some", "large")
    assert word_at(Document(text, language), text.index("large")) == expected


def test_code_is_read_only_on_request():
    document = Document("# a large dog", "python")
    assert document.passage(5) is None
    assert document.passage(5, comments=True).text == "a large dog"


def test_bad_input_is_refused_with_its_cause():
    with pytest.raises(InputError, match="limit is 20,000,000"):
        Document("a" * (MAX_CHARACTERS + 1))
    with pytest.raises(InputError, match="limit is 20,000,000"):
        Document("a" * MAX_CHARACTERS).edit(0, 0, "a")
    with pytest.raises(InputError, match="Unknown language 'cobol'"):
        Document("", "cobol")
    for offset in (-1, 4):
        with pytest.raises(InputError, match="outside the text"):
            Document("dog").passage(offset)
    with pytest.raises(InputError, match="outside the text"):
        Document("dog").edit(2, 1, "")


@pytest.mark.parametrize("language", PROSE_LANGUAGES + CODE_LANGUAGES)
def test_every_language_reads_an_empty_file(language):
    assert format_of(language).mark
    assert Document("", language).passage(0, comments=True) is None


@pytest.mark.parametrize(
    ("name", "language"),
    [
        ("README.MD", "markdown"),
        ("paper.tex", "latex"),
        ("index.rst", "restructuredtext"),
        (".git/COMMIT_EDITMSG", "git-commit"),
        ("main.py", "python"),
        ("LICENSE", "plaintext"),
    ],
)
def test_language_of(name, language):
    assert language_of(Path(name)) == language


def test_the_manual_lists_every_language():
    manual = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    assert [each for each in PROSE_LANGUAGES + CODE_LANGUAGES if f"`{each}`" not in manual] == []


def test_a_document_loads_no_parser_until_it_is_read():
    program = (
        "import sys; from lexsub_core.document import Document; "
        "Document('a', 'markdown').edit(0, 0, 'b'); print('pyromark' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


@pytest.mark.parametrize("place", [0, 8192, 30_000, 59_990])
@pytest.mark.parametrize("inserted", ["", "\n```\n", "A large dog.\r\n" * 2000], ids=len)
def test_a_changed_text_reads_like_a_fresh_one(place, inserted):
    old = Document("A large dog.\n\n" * 4300, "markdown")
    old.passage(60_000)
    text = old.text[:place] + inserted + old.text[place + 3 :]
    changed, fresh = old.changed_to(text), Document(text, "markdown")
    assert changed.text == text
    for offset in (5, len(text) - 5):
        ours, theirs = changed.passage(offset), fresh.passage(offset)
        assert (ours and ours.text) == (theirs and theirs.text)
