"""Where models and the cache live."""

import os
from pathlib import Path

import platformdirs


def _folder(name: str, default: Path) -> Path:
    home = os.environ.get("LEXSUB_HOME")
    return (Path(home).expanduser() if home else default) / name


def models_folder() -> Path:
    return _folder("models", platformdirs.user_data_path("lexsub", appauthor=False))


def cache_folder() -> Path:
    return _folder("cache", platformdirs.user_cache_path("lexsub", appauthor=False))
