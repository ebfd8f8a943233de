"""Tell whether a sentence was among the training data, without shipping the sentences."""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path

import numpy as np

FILE = "trained_on.npy"


def sentence_hashes(places: Iterable[tuple[str, int]]) -> list[int]:
    """A hash of the letters of the sentence at each offset, whatever its spacing and neighbours."""
    hashes = []
    for text, offset in places:
        sentence = re.split("[.!?]", text[:offset])[-1] + re.split("[.!?]", text[offset:])[0]
        letters = re.sub("[^a-z]", "", sentence.lower())
        hashes.append(int.from_bytes(hashlib.blake2b(letters.encode(), digest_size=6).digest()))
    return hashes


def count_trained_on(artifacts: Path, places: Iterable[tuple[str, int]]) -> int:
    return int(np.isin(sentence_hashes(places), np.load(artifacts / FILE)).sum())
