"""`lexsub doctor`: what is installed, and what is wrong. It changes nothing and uses no network."""

import os
import platform
from argparse import Namespace
from importlib.metadata import version
from pathlib import Path

import lexsub_core
from lexsub_core import setup
from lexsub_core.home import cache_folder, models_folder
from lexsub_core.settings import load_settings


def _trial() -> str | None:
    try:
        with lexsub_core.Suggester(cache=False) as suggester:
            answer = suggester.suggest("They live in a large house.", 16)
    except Exception as error:  # whatever it is, it is the diagnosis
        return f"{type(error).__name__}: {error}"
    return None if answer.suggestions else "it gave no suggestions"


def run(arguments: Namespace) -> int:
    libraries = ", ".join(f"{name} {version(name)}" for name in ("onnxruntime", "spacy", "pygls"))
    print(f"lexsub {version('lexsub-ls')} on Python {platform.python_version()} ({libraries})")
    print(f"models: {models_folder()}\ncache: {cache_folder()}")
    faults: dict[str, str | None] = {}
    for piece in setup.PIECES:
        fault = setup.fault(piece, thorough=True)
        faults[piece.name] = fault and f"{fault}; run `lexsub setup`"
    if not any(faults.values()):
        faults["a trial request"] = _trial()
    faults["settings"] = " ".join(load_settings(Path.cwd())[1])
    for name, fault in faults.items():
        print(f"FAIL  {name}: {fault}" if fault else f"ok    {name}")
    nearest = next(filter(os.path.exists, (cache_folder(), *cache_folder().absolute().parents)))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        print("note  the cache cannot be written, so answers are not kept between runs")
    return int(any(faults.values()))
