"""Time a keystroke and the request after it, through `lexsub serve`, in files of three sizes.

The cursor is in the file's last paragraph. Each keystroke changes a number in the target's own
sentence, so no answer comes from the cache. The sizes take turns, to meet the same machine.
"""

import argparse
import itertools
import statistics
import time

from benchmarks.client import Client

_SIZES = {"one paragraph": 0, "1 MB": 1_000_000, "10 MB": 10_000_000}
_PARAGRAPH = """\
The road left the village by the mill and climbed through the woods for an hour or more. Few people
used it after the harvest, and the carter who brought the “winter post” preferred the valley.
In 1000 the family moved to a large house at the top, where the wind never seemed to rest.
They kept {emphasis} and a dog, mended the roof themselves, and came down only on market days.
Nobody could say why they had come, and after a few years nobody thought to ask."""
_SECTIONS = {
    "markdown": """\
## The road

{paragraph}

- See [the map](https://example.org/map) and `route.gpx`.
- The climb is $h = 300$ metres.

```python
for mile in road:

    walk(mile)
```

""",
    "latex": """\
\\section{{The road}}\\label{{sec:road}}

{paragraph} % check this

See Figure~\\ref{{fig:map}} and \\citet{{carter}}. The climb is $h = 300$ metres.
\\begin{{equation}}
  t = h / v
\\end{{equation}}

\\begin{{verbatim}}
for mile in road:

    walk(mile)
\\end{{verbatim}}

""",
}
_EMPHASIS = {"markdown": "*two goats*", "latex": "\\emph{two goats}"}
_years = itertools.count(1001)


def _file(language: str, size: int) -> str:
    paragraph = _PARAGRAPH.format(emphasis=_EMPHASIS[language])
    section = _SECTIONS[language].format(paragraph=paragraph)
    return section * (size // len(section)) + paragraph


def _keystroke_and_request(server: Client, uri: str, line: int) -> float:
    year = next(_years)
    span = {"start": {"line": line, "character": 3}, "end": {"line": line, "character": 7}}
    change = {
        "textDocument": {"uri": uri, "version": year},
        "contentChanges": [{"range": span, "text": str(year)}],
    }
    column = _PARAGRAPH.splitlines()[2].index("large")
    start = time.perf_counter()
    server.notify("textDocument/didChange", change)
    answer = server.suggest(uri, line, column)
    elapsed = time.perf_counter() - start
    if answer["word"] != "large" or not answer["suggestions"]:
        raise RuntimeError(f"Not an answer for the target: {answer}")
    return 1000 * elapsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40, choices=range(1, 1001), metavar="N")
    rounds = parser.parse_args().rounds
    print("| Format | File | Open and first request, ms | Keystroke and request, ms | Ratio |")
    print("|---|---|---|---|---|")
    with Client() as server:
        server.open("untitled:warm", _file("markdown", 0), "markdown")
        _keystroke_and_request(server, "untitled:warm", 2)  # loads the models
        for language in _SECTIONS:
            places, first = {}, {}
            for name, size in _SIZES.items():
                text, uri = _file(language, size), f"untitled:{language}-{size}"
                places[name] = uri, text.count("\n") - 2
                start = time.perf_counter()
                server.open(uri, text, language)
                _keystroke_and_request(server, *places[name])
                first[name] = 1000 * (time.perf_counter() - start)
            times: dict[str, list[float]] = {name: [] for name in _SIZES}
            for _, name in itertools.product(range(rounds), _SIZES):
                times[name].append(_keystroke_and_request(server, *places[name]))
            base = statistics.median(times["one paragraph"])
            for name in _SIZES:
                median = statistics.median(times[name])
                cells = language, name, f"{first[name]:.0f}", f"{median:.1f}"
                print(f"| {' | '.join(cells)} | {median / base:.2f} |")


if __name__ == "__main__":
    main()
