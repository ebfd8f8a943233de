"""Resumable downloads, checked against a known hash."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import requests

from lexsub_core.errors import SetupError


@dataclass(frozen=True)
class Download:
    name: str
    size: int
    sha256: str


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _append_rest(url: str, path: Path, have: int, progress: Callable[[int], None]) -> None:
    headers = {"Range": f"bytes={have}-", "Accept-Encoding": "identity"}
    with requests.get(url, headers=headers, stream=True, timeout=(15, 300)) as response:
        response.raise_for_status()
        resumed = response.status_code == requests.codes.partial_content
        with path.open("ab" if resumed else "wb") as file:
            for chunk in response.iter_content(1 << 20):
                file.write(chunk)
                progress(file.tell())


def fetch(download: Download, base: str, folder: Path, progress: Callable[[float], None]) -> Path:
    """Bring `base/name` into `folder`, going on from whatever part of it is there."""
    url, path = f"{base.rstrip('/')}/{download.name}", folder / download.name
    have = path.stat().st_size if path.exists() else 0
    if have < download.size:
        try:
            _append_rest(url, path, have, lambda done: progress(done / download.size))
        except requests.RequestException as error:
            raise SetupError(
                f"Could not download {url} ({type(error).__name__}). Check the network "
                "connection, then run `lexsub setup`; it goes on where it stopped."
            ) from error
    if sha256_of(path) != download.sha256:
        path.unlink()
        raise SetupError(f"{url} arrived with the wrong checksum. Run `lexsub setup` again.")
    return path
