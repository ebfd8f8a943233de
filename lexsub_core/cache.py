"""Answers kept in memory and on disk. Whatever goes wrong with the disk costs only speed."""

import hashlib
import json
import sqlite3
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import diskcache

from lexsub_core.results import Answer

T = TypeVar("T")

_IN_MEMORY = 256  # answers
_ON_DISK = 32 << 20  # bytes


class _JsonOnly(diskcache.JSONDisk):  # type: ignore[misc]
    def fetch(self, mode: int, filename: str, value: bytes, read: bool) -> object:
        if mode != diskcache.core.MODE_RAW:  # the parent class would unpickle a row marked so
            raise ValueError("not a JSON row")
        return super().fetch(mode, filename, value, read)


class AnswerCache:
    def __init__(self, folder: Path | None = None, version: str = "") -> None:
        """With no folder, answers are kept in memory only."""
        self._version = version
        self._memory: OrderedDict[str, Answer] = OrderedDict()
        self._folder = folder
        self._disk: diskcache.Cache | None = None

    def _open(self, folder: Path) -> diskcache.Cache:
        if self._disk is None:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            folder.chmod(0o700)
            self._disk = diskcache.Cache(
                folder,
                timeout=0.05,
                disk=_JsonOnly,
                size_limit=_ON_DISK,
                disk_min_file_size=_ON_DISK,
                sqlite_mmap_size=0,
                sqlite_cache_size=256,
            )
        return self._disk

    def _on_disk(self, action: Callable[[diskcache.Cache], T]) -> T | None:
        if self._folder is None:
            return None
        with suppress(Exception):
            try:
                return action(self._open(self._folder))
            except sqlite3.DatabaseError as error:
                if not isinstance(error, sqlite3.OperationalError):  # damaged, not busy or full
                    self.close()
                    for path in self._folder.glob(f"{diskcache.core.DBNAME}*"):
                        path.unlink()
        return None

    def get(self, question: object, compute: Callable[[], Answer]) -> Answer:
        """The answer to `question`, any JSON value, of which only a hash is stored."""
        key = hashlib.sha256(json.dumps([self._version, question]).encode()).hexdigest()

        def stored(disk: diskcache.Cache) -> Answer | None:
            fields = disk.get(key)
            return Answer.from_json(fields) if fields else None

        answer = self._memory.pop(key, None) or self._on_disk(stored)
        if answer is None:
            answer = fresh = compute()
            self._on_disk(lambda disk: disk.set(key, fresh.to_json()))
        self._memory[key] = answer
        if len(self._memory) > _IN_MEMORY:
            self._memory.popitem(last=False)
        return answer

    def close(self) -> None:
        if self._disk is not None:
            self._disk.close()
            self._disk = None
