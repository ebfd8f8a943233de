"""`lexsub setup`, which the other commands run by themselves on first use."""

import json
import sys
from argparse import Namespace

from tqdm import tqdm

from lexsub_core import setup
from lexsub_core.home import models_folder


def _with_bar() -> None:
    interval = 0.2 if sys.stderr.isatty() else 10
    with tqdm(
        total=100, bar_format="{l_bar}{bar}| {elapsed}", mininterval=interval, miniters=0
    ) as bar:

        def progress(step: str, fraction: float) -> None:
            bar.set_description(step, refresh=not bar.desc.startswith(step))
            bar.update(round(100 * fraction) - bar.n)

        setup.run(progress)


def ensure() -> None:
    if not setup.is_ready():
        print(
            f"Setting up the models in {models_folder()}; this downloads up to "
            f"{setup.DOWNLOAD_MB} MB, once.",
            file=sys.stderr,
        )
        _with_bar()


def run(arguments: Namespace) -> int:
    if arguments.progress_json:
        setup.run(
            lambda step, done: print(json.dumps({"step": step, "fraction": done}), flush=True)
        )
    else:
        _with_bar()
        print(f"The models are ready in {models_folder()}.")
    return 0
