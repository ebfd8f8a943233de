"""Edits of the prose become edits of the source, or are refused."""

import pytest

from lexsub_core.document import Document
from lexsub_core.results import Edit

ARTICLE = ("a", "an", "large", "enormous")
PHRASE = ("very large", "huge")


@pytest.mark.parametrize(
    ("language", "source", "change", "result"),
    [
        ("markdown", "$0a **large** dog", ARTICLE, "an **enormous** dog"),
        ("markdown", "> $0a\n> **large** dog", ARTICLE, "> an\n> **enormous** dog"),
        ("markdown", "> $0a\n> *large* dog", ("a large", "an odd"), "> an\n> *odd* dog"),
        ("latex", r"$0a~\emph{large} dog", ("a large", "an odd"), r"an~\emph{odd} dog"),
    ],
)
def test_article_and_word(check, language, source, change, result):
    check(language, source, "$0a large dog", change, result)


@pytest.mark.parametrize(
    ("language", "source", "result"),
    [
        ("markdown", "$0a **very large** dog", "a **huge** dog"),
        ("markdown", "> $0a very\n> large dog", "> a huge dog"),
        ("markdown", "$0a very **large** dog", "a **huge** dog"),
        ("markdown", "$0a *very* large dog", "a *huge* dog"),
        ("markdown", "> $0a very\n> [large dog](x)", None),
        ("markdown", "$0a *very* **large** dog", None),
        ("markdown", "$0a very  \nlarge dog", None),
        ("markdown", "$0a very\\\nlarge dog", None),
        ("markdown", "$0a very [[large]] dog", None),
        ("latex", "$0a very% why\nlarge dog", None),
        ("asciidoc", "$0a very\n// why\nlarge dog", None),
        ("python", "# $0a very\n# large dog", "# a huge dog"),
    ],
)
def test_phrase(check, language, source, result):
    check(language, source, "$0a very large dog", PHRASE, result)


@pytest.mark.parametrize(
    ("source", "result"),
    [
        ("$0a more **apt** plan", "a **apt** plan"),
        ("$0a **more apt** plan", "a **apt** plan"),
        ("$0a **more** apt plan", None),
        ("**$0a more** apt plan", None),
    ],
)
def test_deletion_leaves_no_empty_or_loose_delimiter(check, source, result):
    check("markdown", source, "$0a more apt plan", ("more ", ""), result)


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("markdown", "$0un**believ**able"),
        ("markdown", "$0un[believable](x)"),
        ("latex", r"$0un\emph{believ}able"),
        ("html", "$0un<b>believ</b>able"),
    ],
)
def test_word_split_by_markup_is_left_alone(check, language, source):
    check(language, source, "$0unbelievable", ("unbelievable", "absurd"), None)


@pytest.mark.parametrize(
    ("language", "source", "prose", "new", "result"),
    [
        ("html", "$0kid&rsquo;s", "kid’s", "child’s", "child&rsquo;s"),
        ("markdown", "$0kids&#39;", "kids'", "children's", "children&#39;s"),
        ("html", "$0hy&shy;phen", "hyphen", "dash", "dash"),
        ("html", "$0research", "research", "R&D", "R&amp;D"),
        ("latex", r"$0caf\'e", "café", "bistro", "bistro"),
        ("latex", r"$0caf{\'e}", "café", "cafés", r"caf{\'e}s"),
        ("latex", r"$0fa\c{c}ade", "façade", "front", "front"),
        ("latex", r"$0hy\-phen", "hyphen", "R&D", r"R\&D"),
        ("markdown", "$0star", "star", "a*", r"a\*"),
        ("org", "$0star", "star", "a*", None),
        ("plaintext", "$0cafe\u0301", "café", "bar", "bar"),
        ("plaintext", "$0hy\xadphen", "hyphen", "dash", "dash"),
    ],
)
def test_entities_and_escapes(check, language, source, prose, new, result):
    check(language, source, "$0" + prose, (prose, new), result)


@pytest.mark.parametrize(
    ("source", "new", "result"),
    [
        ("A $0big dog\n=========\n", "huge", "A huge dog\n==========\n"),
        ("A $0big dog\n=========\n", "ok", "A ok dog\n=========\n"),
        ("---------\nA $0big dog\n---------", "huge", "----------\nA huge dog\n----------"),
    ],
)
def test_title_keeps_its_underline(check, source, new, result):
    check("restructuredtext", source, "A $0big dog", ("big", new), result)


def test_insertion_joins_its_word():
    passage = Document("a **apt** `x`", "markdown").passage(0)
    assert passage.text == "a apt X"
    assert passage.source_edits([Edit(2, 2, "more ")]) == (Edit(4, 4, "more "),)
    assert passage.source_edits([Edit(5, 5, " one")]) == (Edit(7, 7, " one"),)
    assert passage.source_edits([Edit(1, 1, "n")]) == (Edit(1, 1, "n"),)
    assert passage.source_edits([Edit(7, 7, " up")]) is None


def test_placeholders_and_blocks_cannot_be_edited():
    passage = Document("run `x`s\n\nnow", "markdown").passage(0)
    assert passage.text == "run Xs\nnow"
    assert passage.source_span(0, 3) == (0, 3)
    assert passage.source_span(4, 6) is None
    assert passage.source_edits([Edit(0, 6, "go")]) is None
    assert passage.source_edits([Edit(5, 10, "go")]) is None
