"""Run the encoder over many items, one single-threaded process for each core."""

from collections.abc import Callable, Sequence
from functools import cache
from multiprocessing import get_context
from typing import TypeVar

from tqdm import tqdm

from lexsub_core.encoder import Encoder

Item = TypeVar("Item")
Result = TypeVar("Result")


@cache
def encoder() -> Encoder:
    return Encoder(threads=1)


def in_parallel(work: Callable[[Item], Result], items: Sequence[Item], name: str) -> list[Result]:
    with get_context("spawn").Pool() as pool:
        return list(tqdm(pool.imap(work, items, 50), name, len(items), mininterval=5))
