"""The options of the benchmarks that read a training run."""

import argparse
from pathlib import Path


def data_and_work(description: str | None) -> tuple[Path, Path]:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, required=True, help="the folder of training data")
    parser.add_argument("--work", type=Path, required=True, help="the training's work folder")
    arguments = parser.parse_args()
    return arguments.data, arguments.work
