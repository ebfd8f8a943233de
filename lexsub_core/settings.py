"""The one list of settings, behind the server, the command line and the API."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, kw_only=True)
class Settings:
    top: int = 10
    min_score: float = 0.2
    mode: Literal["fast"] = "fast"
    spelling: Literal["auto", "british", "american"] = "auto"
    avoid: tuple[str, ...] = ()
    comments: bool = False
    threads: int = 2
