"""Print the first five suggestions for random content words, applied, for a reader to judge.

python -m benchmarks.grammar_sample --seed 1 --count 100 FILE...
"""

import argparse
import random
import re
from pathlib import Path

from lexsub_core import Suggester
from lexsub_core.document import Document
from lexsub_core.formats import language_of
from lexsub_core.results import Answer
from lexsub_core.settings import Settings

_SHOWN = 5
_REACH = 70  # characters of context on each side
_TRIES = 200  # for each word wanted


def _show(number: int, text: str, answer: Answer) -> None:
    assert answer.start is not None and answer.end is not None
    before = text[max(0, answer.start - _REACH) : answer.start]
    context = f"{before}⟦{answer.word}⟧{text[answer.end : answer.end + _REACH]}"
    print(f"{number}. {' '.join(context.split())}")
    changes = []
    for suggestion in answer.suggestions:
        applied = suggestion.apply(text)
        end = suggestion.edits[-1].end + len(applied) - len(text)
        changes.append(" ".join(applied[suggestion.edits[0].start : end].split()))
    print(f"   {answer.pos}: {' | '.join(changes)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="each is drawn from equally often")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--min-score", type=float, default=Settings().min_score)
    options = parser.parse_args()
    documents = [Document(path.read_text("utf-8"), language_of(path)) for path in options.files]
    words = [[word.start() for word in re.finditer(r"[^\W\d_]+", one.text)] for one in documents]
    chance = random.Random(options.seed)
    lengths: list[int] = []
    with Suggester(Settings(top=_SHOWN, min_score=options.min_score), cache=False) as suggester:
        for _ in range(_TRIES * options.count):
            index = len(lengths) % len(documents)
            offset = chance.choice(words[index])
            answer = suggester.suggest(documents[index], offset)
            if answer.word is not None:
                lengths.append(len(answer.suggestions))
                _show(len(lengths), documents[index].text, answer)
            if len(lengths) == options.count:
                break
    enough = sum(length >= 3 for length in lengths)
    print(f"{len(lengths)} words, {sum(lengths)} suggestions; {enough} words have three or more")


if __name__ == "__main__":
    main()
