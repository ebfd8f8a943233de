"""The numbered entries, each a lemma in one part of speech, that every table refers to."""

from pathlib import Path
from typing import get_args

import numpy as np

from lexsub_core.arrays import Floats, Ints, Rows
from lexsub_core.results import Pos

UNKNOWN = 0  # the entry of every word that has none; its rows are empty


class Vocabulary:
    def __init__(self, path: Path) -> None:
        with np.load(path) as file:
            self._keys: list[str] = file["keys"].tobytes().decode().split("\n")
            self.zipf: Floats = file["zipf"]
            self.share: Floats = file["share"]  # of the word's uses, those in this part of speech
            self.offered: Ints = file["offered"]  # whether it is common enough to be a candidate
            self.length: Ints = file["length"]  # in words
            self.tokens: Ints = file["tokens"]  # its forms among `Encoder.words`, padded with -1
            # For each of `Encoder.words`, the entry that it is likeliest to be a form of.
            self.of_token: dict[Pos, Ints] = dict(zip(get_args(Pos), file["of_token"], strict=True))
            self.synsets = Rows.load(file, "synsets")
            self.sense_counts: Ints = file["sense_counts"]  # beside `synsets.values`
        self._entries = {key: entry for entry, key in enumerate(self._keys)}

    def __len__(self) -> int:
        return len(self._keys)

    def entry(self, lemma: str, pos: Pos) -> int:
        """`lemma` is in American spelling."""
        return self._entries.get(f"{pos} {lemma}", UNKNOWN)

    def lemma(self, entry: int) -> str:
        return self._keys[entry].partition(" ")[2]

    def pos(self, entry: int) -> str:
        return self._keys[entry].partition(" ")[0]
