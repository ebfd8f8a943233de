"""Fetch and prepare the models. This is the only part of lexsub that uses the network.

A piece is built in a scratch folder, moved into place, and then given a receipt with its files'
sizes and hashes. It counts as installed only while it matches that receipt.
"""

import json
import shutil
from pathlib import Path

from filelock import FileLock, Timeout

from lexsub_core.errors import SetupError
from lexsub_core.home import models_folder
from lexsub_core.setup.download import sha256_of
from lexsub_core.setup.pieces import DOWNLOAD_MB, PIECES, Piece, Progress

__all__ = ["DOWNLOAD_MB", "PIECES", "fault", "is_ready", "run"]


def _receipt(piece: Piece) -> Path:
    return models_folder() / f"{piece.name}.json"


def fault(piece: Piece, *, thorough: bool = False) -> str | None:
    """What is wrong with a piece, if anything. `thorough` checks hashes as well as sizes."""
    try:
        files = json.loads(_receipt(piece).read_bytes())
    except (OSError, ValueError):
        return "not installed"
    for name, (size, digest) in files.items():
        path = models_folder() / name
        if not path.is_file():
            return f"{name} is missing"
        if path.stat().st_size != size or (thorough and sha256_of(path) != digest):
            return f"{name} is damaged"
    return None


def is_ready() -> bool:
    return not any(map(fault, PIECES))


def _install(piece: Piece, work: Path, start: float, progress: Progress) -> None:
    scratch, final = work / "scratch", models_folder() / piece.name
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir(parents=True)
    built = scratch / piece.name
    piece.build(built, work, lambda step, done: progress(step, start + piece.share * done))
    files = {
        path.relative_to(scratch).as_posix(): (path.stat().st_size, sha256_of(path))
        for path in (built, *built.rglob("*"))
        if path.is_file()
    }
    _receipt(piece).unlink(missing_ok=True)
    if final.exists():
        final.rename(scratch / "old")
    built.rename(final)
    _receipt(piece).write_text(json.dumps(files), "ascii")


def run(progress: Progress = lambda step, fraction: None) -> None:
    """Install whatever is missing or damaged. `progress` gets each step and the fraction done."""
    folder = models_folder()
    work, lock = folder / "incomplete", FileLock(folder / "setup.lock")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            progress("Waiting for another set-up", 0)
            lock.acquire()
        done = 0.0
        for piece in PIECES:
            if fault(piece, thorough=True):
                _install(piece, work, done, progress)
            done += piece.share
        shutil.rmtree(work, ignore_errors=True)
    except OSError as error:
        raise SetupError(
            f"Could not write the models to {folder}: {error.strerror or error}. "
            "Set-up needs 800 MB there; LEXSUB_HOME chooses another folder."
        ) from error
    finally:
        lock.release()
    progress("Ready", 1)
