"""RoBERTa in int8: one pass over a sentence, and a second, smaller one over slots.

A slot is a word put in the target's place. It sees the sentence without the target, and itself;
nothing sees a slot. Activations are quantised token by token, so a slot's vector does not depend
on which other slots share its pass.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from lexsub_core.arrays import Floats, Ints
from lexsub_core.home import models_folder
from lexsub_core.setup.layout import ENCODER, LAYERS, LOWER_LAYERS, WIDTH

MAX_SIDE = 48  # tokens of context on each side of the target
MAX_WORD = 8  # tokens of a target or a slot
_START, _END, _MASK = 0, 2, 50264
_FIRST_POSITION = 2
_HIDDEN = np.float32(-1e4)


@dataclass(frozen=True, slots=True)
class Reading:
    """A sentence after its pass."""

    target: slice  # the target's tokens
    vectors: Floats  # [layer, width]: the target after each layer, its tokens averaged
    blank: Floats  # the same for a mask in the target's slot
    logits: Floats  # [2, word]: log-probabilities of `Encoder.words` at the target and at the mask
    memory: dict[str, Floats]  # the lower layers' keys and values


def _session(path: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4
    options.add_session_config_entry("session.force_spinning_stop", "1")  # no CPU when idle
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


class Encoder:
    def __init__(self, *, threads: int) -> None:
        folder = models_folder() / ENCODER
        onnxruntime.disable_telemetry_events()
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.words = (folder / "words.txt").read_text("ascii").split()
        self._embeddings = np.asarray(np.load(folder / "embeddings.npy", mmap_mode="r"))
        self._lower = _session(folder / "lower.onnx", threads)
        self._upper = _session(folder / "upper.onnx", threads)

    def tokens(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text, add_special_tokens=False).ids)

    def word_tokens(self, word: str) -> list[int]:
        return self.tokens(" " + word.lower())[:MAX_WORD]

    def is_token(self, words: str) -> bool:
        """Whether the first word is one token. A piece misleads: *dog* in *dogmatism*."""
        return len(self.word_tokens(words.partition(" ")[0])) == 1

    def embed(self, tokens: Sequence[int]) -> Floats:
        """Input embeddings, one row for each token."""
        rows: Floats = self._embeddings[tokens].astype(np.float32)
        return rows

    def _run_lower(
        self, tokens: Sequence[int], positions: Ints, bias: Floats, memory: dict[str, Floats] | None
    ) -> tuple[list[Floats], dict[str, Floats]]:
        """The lower layers' states; and, unless `memory` gives some, their keys and values."""
        names = [f"{kind}{layer}" for layer in range(LOWER_LAYERS) for kind in ("keys", "values")]
        past = memory or dict.fromkeys(names, np.empty((1, 0, WIDTH), np.float32))
        feed = {f"past_{name}": array for name, array in past.items()}
        feed |= {"input": self.embed(tokens)[None], "bias": bias[None, None]}
        wanted = [f"state{layer}" for layer in range(LOWER_LAYERS)] + ([] if memory else names)
        out = self._lower.run(wanted, feed | {"positions": positions + _FIRST_POSITION})
        return out[:LOWER_LAYERS], dict(zip(names, out[LOWER_LAYERS:], strict=False))

    def _run_upper(self, state: Floats, bias: Floats, rows: list[int]) -> list[Floats]:
        """The upper layers' states, the last for `rows` only; then logits at its first and last."""
        wanted = [f"state{layer}" for layer in range(LOWER_LAYERS, LAYERS)] + ["logits"]
        feed = {"input": state, "bias": bias[None, None], "rows": np.array(rows, np.int64)}
        return list(self._upper.run(wanted, feed))

    def states(self, tokens: list[int]) -> Floats:
        """[layer, token, width] for a plain run of tokens."""
        size = len(tokens) + 2
        bias = np.zeros((size, size), np.float32)
        lower, _ = self._run_lower([_START, *tokens, _END], np.arange(size), bias, None)
        *upper, _ = self._run_upper(lower[-1], bias, list(range(size)))
        return np.concatenate(lower + upper)[:, 1:-1]

    def read(self, before: str, word: str, after: str) -> Reading:
        """Read the sentence `before + word + after`, with a mask in a slot beside `word`."""
        left = [_START, *self.tokens(before.rstrip())[-MAX_SIDE:]]
        target = slice(len(left), len(left) + len(middle := self.word_tokens(word)))
        tokens = [*left, *middle, *self.tokens(after)[:MAX_SIDE], _END, _MASK]
        mask = len(tokens) - 1
        positions = np.append(np.arange(mask), target.start)
        bias = np.zeros((mask + 1, mask + 1), np.float32)
        bias[:mask, mask] = bias[mask, target] = _HIDDEN
        lower, memory = self._run_lower(tokens, positions, bias, None)
        rows = [*range(target.start, target.stop), mask]
        *upper, last, logits = self._run_upper(lower[-1], bias, rows)
        states = np.concatenate([state[:, rows] for state in lower + upper] + [last])
        logits = logits if self.is_token(word) else logits[[1, 1]]
        return Reading(target, states[:, :-1].mean(axis=1), states[:, -1].copy(), logits, memory)

    def slots(self, reading: Reading, words: Sequence[Sequence[int]]) -> Floats:
        """[lower layer, word, width]: each word's vector in the target's place."""
        owner = np.repeat(np.arange(len(words)), [len(word) for word in words])
        positions = reading.target.start + np.concatenate([np.arange(len(word)) for word in words])
        seen = reading.memory["keys0"].shape[1]
        bias = np.zeros((len(owner), seen + len(owner)), np.float32)
        bias[:, reading.target] = bias[:, seen - 1] = _HIDDEN  # the target and the mask
        bias[:, seen:][owner[:, None] != owner] = _HIDDEN
        tokens = [token for word in words for token in word]
        states, _ = self._run_lower(tokens, positions, bias, reading.memory)
        average = (np.arange(len(words))[:, None] == owner).astype(np.float32)
        vectors: Floats = (average / average.sum(axis=1, keepdims=True)) @ np.concatenate(states)
        return vectors
