import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lsprotocol.types import Position

from lexsub_server.lines import Lines

from .client import CODECS, position_of

texts = st.text(st.sampled_from("ab \r\n\r\n\f\x85\u2028é\u0301’😀\ud83d\ufeff"), max_size=20)


@pytest.mark.parametrize("encoding", CODECS)
@settings(derandomize=True, deadline=None, max_examples=150)
@given(text=texts, data=st.data())
def test_positions_stay_right_through_edits(encoding, text, data):
    lines = Lines(text, encoding)
    for _ in range(5):
        assert len(lines) == len(re.split(r"\r\n|\r|\n", text))
        for offset in range(len(text) + 1):
            if offset and text[offset - 1 : offset + 1] == "\r\n":
                continue
            position = Position(**position_of(text, offset, encoding))
            assert lines.position(offset) == position
            assert lines.offset(position) == offset
        start = data.draw(st.integers(0, len(text)))
        end = data.draw(st.integers(start, len(text)))
        text = text[:start] + data.draw(texts) + text[end:]
        lines.edited(text, start, end)


@pytest.mark.parametrize(
    ("encoding", "line", "character", "offset"),
    [
        ("utf-16", 0, 99, 3),  # past the line's end, but before its CRLF
        ("utf-8", 0, 7, 3),
        ("utf-32", 0, 4, 3),
        ("utf-16", 1, 99, 6),
        ("utf-16", 9, 0, 6),  # past the last line
        ("utf-16", 0, 2, 1),  # inside the emoji
        ("utf-8", 0, 4, 1),
    ],
)
def test_a_position_that_names_no_place_goes_to_the_nearest_before(
    encoding, line, character, offset
):
    assert Lines("a😀b\r\nc", encoding).offset(Position(line, character)) == offset
