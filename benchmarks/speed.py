"""Time requests through each interface beside one `transformers` fill-mask call.

Both sides get the same SWORDS dev sentences, taking turns, so that they meet the same machine.
Run it in an environment with the `full` extra; `--python` names a default install to measure.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from transformers import pipeline

from benchmarks.client import Client, scratch_home
from lexsub_core.evaluation import swords
from lexsub_core.setup.pieces import ROBERTA
from lexsub_core.wordnet import WordNet
from training.examples import SWORDS_DEV

_WORD = "large"
_SENTENCE = f"They live in a {_WORD} house."


def _milliseconds(call: Callable[[], object]) -> float:
    time.sleep(0.03)  # lets the other side's threads stop spinning
    start = time.perf_counter()
    call()
    return 1000 * (time.perf_counter() - start)


def _sentences(data: Path) -> list[tuple[str, int, int]]:
    """Each target's own sentence, with the target's span in it."""
    found = []
    for item in swords.load(data / SWORDS_DEV, WordNet()):
        before = " ".join([*re.split(r"[.!?][”\"]?\s", item.text[: item.offset])[-1].split(), ""])
        rest = " ".join(re.split(r"(?<=[.!?])[”\"]?\s", item.text[item.offset :])[0].split())
        word = re.split(r"[^\w-]", rest)[0]
        found.append((before + rest, len(before), len(before + word)))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--python", default=sys.executable)
    arguments = parser.parse_args()
    fill_mask = pipeline("fill-mask", ROBERTA)
    times = defaultdict(list)
    command = [arguments.python, "-m", "lexsub_cli", "suggest"]

    started = time.perf_counter()
    with Client(arguments.python) as server, scratch_home() as home:
        server.open("untitled:first", _SENTENCE)
        server.suggest("untitled:first", 0, _SENTENCE.index(_WORD))
        times["LSP, start to first answer"].append(1000 * (time.perf_counter() - started))
        environment = os.environ | {"LEXSUB_HOME": home}
        once = [*command, _SENTENCE.replace(_WORD, f"[{_WORD}]")]
        run = partial(subprocess.run, once, env=environment, check=True, capture_output=True)
        times["command line, one whole run"].append(_milliseconds(run))
        stream = subprocess.Popen([*command, "--jsonl"], stdin=-1, stdout=-1, env=environment)

        def ask_stream(text: str, offset: int) -> None:
            assert stream.stdin and stream.stdout
            stream.stdin.write(json.dumps({"text": text, "offset": offset}).encode() + b"\n")
            stream.stdin.flush()
            stream.stdout.readline()

        ask_stream(_SENTENCE, 6)
        for number, (text, start, end) in enumerate(_sentences(arguments.data)):
            server.open(uri := f"untitled:{number}", text)
            calls = {
                "fill-mask": partial(fill_mask, f"{text[:start]}<mask>{text[end:]}"),
                "LSP, uncached": partial(server.suggest, uri, 0, start),
                "LSP, repeated": partial(server.suggest, uri, 0, start),
                "--jsonl (the API and a pipe), uncached": partial(ask_stream, text, start),
            }
            for name, call in calls.items():
                times[name].append(_milliseconds(call))
        stream.communicate()
        print(f"server memory: {server.megabytes():.0f} MB")

    baseline = statistics.median(times["fill-mask"])
    for name, values in times.items():
        median = statistics.median(values)
        line = f"{name:<40}{median:8.1f} ms"
        if len(values) > 1:
            line += (
                f"  p95 {statistics.quantiles(values, n=20)[-1]:6.1f}  {baseline / median:5.1f}x"
            )
        print(line)


if __name__ == "__main__":
    main()
