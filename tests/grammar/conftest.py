import pytest

from lexsub_core.document import Document
from lexsub_core.grammar import Grammar, spelling_of
from lexsub_core.results import Suggestion
from lexsub_core.wordnet import WordNet


@pytest.fixture(scope="session")
def grammar(models):
    return Grammar(WordNet())


@pytest.fixture(scope="session")
def find(grammar):
    """[One] marks a cursor at a word's start, [two words] a selection, and | a cursor."""

    def find(marked, language="markdown"):
        if "|" in marked:
            start, end, source = marked.index("|"), None, marked.replace("|", "")
        else:
            start, end = marked.index("["), marked.index("]") - 1
            source = marked.replace("[", "", 1).replace("]", "", 1)
            end = end if " " in source[start:end] else None
        passage = Document(source, language).passage(start)
        span = passage.locate(start), end and passage.locate(end)
        return source, passage, grammar.target(passage.text, *span, spelling=spelling_of(source))

    return find


@pytest.fixture(scope="session")
def check(grammar, find):
    """Force a candidate on the marked word. An `expected` of None means that it is not offered."""

    def check(marked, candidate, expected, language="markdown"):
        source, passage, target = find(marked, language)
        assert target is not None
        wording = grammar.wording(target, candidate)
        if expected is None:
            assert wording is None
        else:
            assert wording is not None
            edits = passage.source_edits(wording.edits)
            assert Suggestion(wording.text, candidate, 0, edits).apply(source) == expected

    return check
