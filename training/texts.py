"""Sentence-BERT vectors of words, glosses and synonym lists, kept on disk between runs."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from tqdm import trange

from lexsub_core.arrays import Floats, unit
from lexsub_core.wordnet import Synset

_MODEL = "Xenova/all-MiniLM-L6-v2"  # the int8 ONNX export of sentence-transformers' model
_BATCH = 32


def describe(synset: Synset) -> str:
    return f"{', '.join(synset.lemmas[:5])}: {' '.join(synset.gloss.split()[:20])}"


def _encode(texts: list[str]) -> Iterator[tuple[str, Floats]]:
    tokenizer = Tokenizer.from_file(hf_hub_download(_MODEL, "tokenizer.json"))
    tokenizer.no_padding()
    texts = sorted(texts, key=lambda text: len(tokenizer.encode(text)))
    tokenizer.enable_padding()
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    model = onnxruntime.InferenceSession(
        hf_hub_download(_MODEL, "onnx/model_quantized.onnx"), options
    )
    for start in trange(0, len(texts), _BATCH, desc="texts", mininterval=5):
        batch = texts[start : start + _BATCH]
        ids, mask = np.array(
            [(e.ids, e.attention_mask) for e in tokenizer.encode_batch(batch)]
        ).swapaxes(0, 1)
        feed = {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids}
        vectors = unit((model.run(None, feed)[0] * mask[..., None]).sum(axis=1))
        yield from zip(batch, vectors, strict=True)


def remembered(
    texts: list[str], encode: Callable[[list[str]], Iterable[tuple[str, Floats]]], path: Path
) -> Floats:
    """The texts' vectors. Those already in the file at `path` are not computed again."""
    known: dict[str, Floats] = {}
    if path.exists():
        with np.load(path) as file:
            known = dict(zip(file["texts"].tolist(), file["vectors"], strict=True))
    if missing := sorted(set(texts) - known.keys()):
        known.update((text, vector.astype(np.float16)) for text, vector in encode(missing))
        np.savez(path, texts=list(known), vectors=list(known.values()))
    return np.array([known[text] for text in texts], np.float32)


def embed(texts: list[str], path: Path) -> Floats:
    return remembered(texts, _encode, path)
