"""Measure how large each input channel of RoBERTa's linear layers gets; set-up quantises by it."""

import random
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import AutoModelForMaskedLM, AutoTokenizer

from lexsub_core.setup.pieces import ROBERTA
from training.corpora import semcor


def build(data: Path, path: Path, seed: int) -> None:
    model = AutoModelForMaskedLM.from_pretrained(ROBERTA).eval()
    tokenizer = AutoTokenizer.from_pretrained(ROBERTA)
    peaks: dict[str, Any] = {}

    def record(name: str, module: torch.nn.Module, inputs: tuple[torch.Tensor]) -> None:
        peaks[name] = np.maximum(peaks.get(name, 0.05), inputs[0][0].abs().amax(0).numpy())

    for name, module in model.named_modules():
        if isinstance(module, torch.nn.Linear) and not name.endswith((".key", ".value")):
            module.register_forward_pre_hook(partial(record, name))
    with torch.no_grad():
        for sentence in random.Random(seed).sample(semcor(data), 40):
            model(**tokenizer(sentence.text, return_tensors="pt"))
    np.savez_compressed(path, **peaks)
