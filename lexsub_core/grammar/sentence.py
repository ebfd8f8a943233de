"""Find the sentence round a position without parsing anything."""

import re

_MOST_WORDS = 60
_SHORT = 12  # words; a shorter sentence is given its neighbours as context
_BREAK = re.compile(r"""\n\s*|(?<=[.!?…])["'”’)\]]* +(?=["'“‘(\[]*[A-ZÀ-Þ])""")
_ABBREVIATION = re.compile(
    r"\b(?:[A-Z]|Mrs?|Ms|Dr|Prof|St|Mt|Jr|Sr|Gen|Gov|Sen|Rep|Rev|Lt|Col|Capt|Sgt|Fig|vs|cf|e\.g|i\.e)\.$"
)
_CHUNK = re.compile(r"\S+")

Span = tuple[int, int]


def _sentences(text: str) -> list[Span]:
    spans, start = [], 0
    for gap in _BREAK.finditer(text):
        if "\n" in gap[0] or not _ABBREVIATION.search(text, max(0, gap.start() - 6), gap.start()):
            spans.append((start, gap.start() + len(gap[0].rstrip())))
            start = gap.end()
    return [*spans, (start, len(text))]


def _window(text: str, span: Span, start: int, end: int) -> Span:
    """The part of `span`, of at most _MOST_WORDS words besides the target, nearest the target."""
    before = [chunk.start() for chunk in _CHUNK.finditer(text, span[0], start)]
    after = [chunk.end() for chunk in _CHUNK.finditer(text, end, span[1])]
    left = min(len(before), max(_MOST_WORDS // 2, _MOST_WORDS - len(after)))
    right = min(len(after), _MOST_WORDS - left)
    return before[-left] if left else start, after[right - 1] if right else end


def sentence_and_context(text: str, start: int, end: int) -> tuple[Span, Span] | None:
    """None if `[start, end)` is not inside one sentence."""
    spans = _sentences(text)
    index = next((i for i, (a, b) in enumerate(spans) if a <= start and end <= b), None)
    if index is None:
        return None
    sentence = _window(text, spans[index], start, end)
    left, right = sentence
    if len(text[left:right].split()) < _SHORT:
        left = spans[max(index - 1, 0)][0]
    if len(text[left:right].split()) < 2 * _SHORT and len(text[slice(*sentence)].split()) < _SHORT:
        right = spans[min(index + 1, len(spans) - 1)][1]
    return sentence, _window(text, (left, right), start, end)
