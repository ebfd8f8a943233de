"""What must hold for any source, however broken."""

import re
import unicodedata

import pyromark
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexsub_core.document import Document
from lexsub_core.results import Edit, Suggestion

COMMON = [
    " large ",
    "dog",
    " ",
    "\n",
    "\n\n",
    "\r\n",
    "\r",
    "\t",
    "    ",
    "é",
    "e\u0301",
    "😀",
    "\ud800",
]
MARKUP = {
    "plaintext": "> - * _ ` https://x.org/ . \ufeff \f \xad",
    "markdown": "``` ~~~ ` * ** _ [ ] ]( ) [[ ]] <!-- --> <b> </b> > - # $ $$ | --- \\ &amp; ![ :",
    "mdx": "{ } <A> </A> import ``` * /* */",
    "latex": r"% \% \\ { } $ \[ \] \emph{ \cite{ \'e \verb| | \begin{verbatim} \end{verbatim} ~ "
    r"\begin{equation} \end{equation} \footnote{ \item [ ] \iffalse \fi \ ",
    "rst": ":: .. note:: `` ` `_ :ref: < > * ==== | \\ - >>>",
    "typst": '#f( #f[ #let ( ) [ ] { } ; " $ ` ``` // /* */ * = \\ # #footnote[',
    "org": "#+begin_src #+end_src * / = ~ [[ ][ ]] | : [fn:: ] :PROPERTIES: :END:",
    "asciidoc": "---- //// // ` * + [ ] [source] << >> , = . | footnote:[ \\",
    "html": '<p> <b> </b> <pre> </pre> <code> </code> <!-- --> < > =" " &rsquo; &#0; &shy;',
    "gitcommit": "# fix: Signed-off-by: -",
    "python": "# \"\"\" ''' \" ' \\ ( = >>> `",
    "javascript": '// /* */ * ` " / = \\ @param',
    "lua": "-- [[ ]] [=[ ]=] '",
    "sh": "# <<EOF EOF ' \" \\",
}
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
each_language = pytest.mark.parametrize("language", MARKUP)


def soup(language, size=40):
    pieces = st.sampled_from(COMMON + MARKUP[language].split(" "))
    return st.lists(pieces, max_size=size).map("".join)


def view(document, offset):
    passage = document.passage(offset, comments=True)
    return passage and (passage.text, passage.locate(offset))


def applied(edits, source):
    return Suggestion("", "", 0, edits).apply(source)


@each_language
@settings(seeded, max_examples=10)
@given(data=st.data())
def test_an_edited_document_reads_as_a_fresh_one(language, data):
    def place():  # anywhere, or at the next markup from there
        offset = data.draw(st.integers(0, 1000)) * len(document.text) // 1000
        markup = re.compile(r"[^\w .\n]").search(document.text, offset)
        return markup.start() if markup and data.draw(st.booleans()) else offset

    filler = "Some more words stand here.\n\n" * 250
    parts = data.draw(st.lists(soup(language, 8), min_size=6, max_size=10))
    document = Document(filler.join(parts), language)
    for _ in range(5):
        document.passage(len(document.text), comments=True)
        for _ in range(data.draw(st.integers(1, 3))):
            start = place()
            end = min(len(document.text), start + data.draw(st.sampled_from([0, 1, 20, 9000])))
            text = data.draw(soup(language, 4))
            expected = document.text[:start] + text + document.text[end:]
            document = document.edit(start, end, text)
            assert document.text == expected
        for offset in (start, place(), len(document.text)):
            assert view(document, offset) == view(Document(document.text, language), offset)


@each_language
@seeded
@given(data=st.data())
def test_the_prose_is_clean_and_an_edit_changes_only_its_word(language, data):
    before, after = data.draw(soup(language)), data.draw(soup(language))
    source, offset = f"{before} target {after}", len(before) + 1
    passage = Document(source, language).passage(offset, comments=True)
    if passage is None:
        return
    assert passage.text.encode().decode() == unicodedata.normalize("NFC", passage.text)
    assert not re.search(r"[\x00-\x09\x0b-\x1f]|\s\s|\A\s|\s\Z", passage.text)
    at = passage.locate(offset)
    if at is not None and passage.text.startswith("target", at):
        assert passage.source_span(at, at + 6) == (offset, offset + 6)
        edits = passage.source_edits([Edit(at, at + 6, "result")])
        assert applied(edits, source) == f"{before} result {after}"


WORDS = ["alpha", "beta", "gamma", "delta"]
WRAPPERS = ["{}", "{}", "*{}*", "**{}**", "~~{}~~", "[{}](url)", "<b>{}</b>", "`{}`"]


def phrases(separators):
    def joined(parts):
        return st.tuples(parts, st.sampled_from(separators), parts).map("".join)

    def wrapped(parts):
        return st.builds(str.format, st.sampled_from(WRAPPERS), parts)

    return joined(wrapped(st.sampled_from(WORDS) | joined(st.sampled_from(WORDS))))


@settings(seeded, max_examples=400)
@given(data=st.data())
def test_markdown_keeps_its_structure_under_any_edit(data):
    first, rest = data.draw(st.sampled_from([("", ""), ("> ", "> "), ("> - ", ">   ")]))
    body = phrases([" ", " ", "\n", "  \n", "\\\n"])
    source = first + f"Start {data.draw(body)} {data.draw(body)}.".replace("\n", "\n" + rest)
    passage = Document(source, "markdown").passage(len(first))
    words = list(re.finditer(r"\w+", passage.text))
    low = data.draw(st.integers(1, len(words) - 1))
    high = data.draw(st.integers(low, min(low + 2, len(words) - 1)))
    new = data.draw(st.sampled_from(["one", "two words", ""]))
    edit = Edit(words[low].start() - (not new), words[high].end(), new)
    edits = passage.source_edits([edit])
    if edits is None:
        return
    result = applied(edits, source)

    def tags(markdown):
        return re.findall(
            "<.*?>", pyromark.html(markdown, options=pyromark.Options.ENABLE_STRIKETHROUGH)
        )

    assert tags(result) == tags(source)
    assert Document(result, "markdown").passage(len(first)).text == applied([edit], passage.text)
