"""Write RoBERTa's weights into the int8 ONNX graphs that `Encoder` runs, without torch."""

import json
import re
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper
from safetensors import safe_open

from lexsub_core.arrays import Floats
from lexsub_core.artifacts import ARTIFACTS
from lexsub_core.setup.layout import LAYERS, LOWER_LAYERS

_CONTRIB = {"BiasGelu", "MatMulIntegerToFloat", "MultiHeadAttention", "SkipLayerNormalization"}
_WEIGHT_LEVELS = 64  # seven bits: with eight, AVX2's 16-bit sums of products overflow


class _Graph:
    """An ONNX graph under construction. Values are named by strings; arrays become constants."""

    def __init__(self, weights: Any) -> None:
        self.tensor = weights.get_tensor
        self.peaks = np.load(ARTIFACTS / "activations.npz")
        self.graph = helper.make_graph([], "roberta", [], [])

    def input(self, name: str, kind: int = onnx.TensorProto.FLOAT) -> str:
        self.graph.input.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def output(self, name: str) -> str:
        """Make the newest value an output, and return its new name."""
        self.graph.node[-1].output[0] = name
        self.graph.output.append(helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None))
        return name

    def _name(self, value: Any) -> str:
        if isinstance(value, str):
            return value
        name = f"c{len(self.graph.initializer)}"
        self.graph.initializer.append(numpy_helper.from_array(np.asarray(value, order="C"), name))
        return name

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        """Add a node and return its first output; any others have `+` appended once more each."""
        name = f"n{len(self.graph.node)}"
        outputs = [name + "+" * index for index in range(attributes.get("num_outputs", 1))]
        domain = "com.microsoft" if kind in _CONTRIB else ""
        names = [self._name(value) for value in inputs]
        self.graph.node.append(helper.make_node(kind, names, outputs, domain=domain, **attributes))
        return name

    def quantised(self, x: str, weight: Floats, peaks: Floats) -> str:
        """`x @ weight.T` in int8, with a scale for each token and each output.

        A few of RoBERTa's channels are far larger than the rest. Dividing them down and
        multiplying their weights up (SmoothQuant) leaves more levels for the others.
        """
        smoothing = np.sqrt(peaks / np.abs(weight).max(axis=0))
        weight = (weight * smoothing).T
        scales = np.abs(weight).max(axis=0) / _WEIGHT_LEVELS
        levels = np.round(weight / scales).astype(np.int8)
        step, zero = np.float32(1 / 127), np.uint8(128)
        x = self.op("Mul", x, 1 / smoothing)
        peak = self.op("ReduceMax", self.op("Abs", x), [-1])
        x = self.op("QuantizeLinear", self.op("Div", x, peak), step, zero)
        return self.op("Mul", self.op("MatMulIntegerToFloat", x, levels, step, scales, zero), peak)

    def linear(self, x: str, *names: str) -> tuple[str, Floats]:
        """The product, and the bias that is still to be added; fused operators add it for free."""
        weight = np.vstack([self.tensor(f"{name}.weight") for name in names])
        bias = np.hstack([self.tensor(f"{name}.bias") for name in names])
        return self.quantised(x, weight, self.peaks[names[0]]), bias

    def parameters(self, name: str) -> tuple[Floats, Floats]:
        return self.tensor(f"{name}.weight"), self.tensor(f"{name}.bias")

    def add_and_norm(self, x: str, residual: str, at: str) -> str:
        x, bias = self.linear(x, f"{at}.dense")
        scaling = self.parameters(f"{at}.LayerNorm")
        return self.op("SkipLayerNormalization", x, residual, *scaling, bias, epsilon=1e-5)

    def layer(self, x: str, index: int) -> str:
        """Lower layers keep their keys and values. The last is computed only for `rows`."""
        at = f"roberta.encoder.layer.{index}"
        mixed = self.linear(x, *(f"{at}.attention.self.{n}" for n in ("query", "key", "value")))
        queries = self.op("Split", self.op("Add", *mixed), axis=-1, num_outputs=3)
        seen = {f"keys{index}": queries + "+", f"values{index}": queries + "++"}
        if index < LOWER_LAYERS:
            for name, value in seen.items():
                self.op("Concat", self.input(f"past_{name}"), value, axis=1)
                seen[name] = self.output(name)
        y = self.op("MultiHeadAttention", queries, *seen.values(), "", "", "bias", num_heads=12)
        if index == LAYERS - 1:
            x, y = (self.op("Gather", value, "rows", axis=1) for value in (x, y))
        x = self.add_and_norm(y, x, f"{at}.attention.output")
        y = self.op("BiasGelu", *self.linear(x, f"{at}.intermediate.dense"))
        self.add_and_norm(y, x, f"{at}.output")
        return self.output(f"state{index}")

    def save(self, path: Path) -> None:
        opsets = [helper.make_opsetid("", 18), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(self.graph, opset_imports=opsets, ir_version=9)
        onnx.save(model, path, save_as_external_data=True, location=f"{path.stem}.weights")


def _lower(graph: _Graph) -> _Graph:
    at = "roberta.embeddings"
    table = graph.tensor(f"{at}.position_embeddings.weight")
    table = table + graph.tensor(f"{at}.token_type_embeddings.weight")
    positions = graph.op("Gather", table, graph.input("positions", onnx.TensorProto.INT64))
    x = graph.op("Add", graph.input("input"), positions)
    x = graph.op("LayerNormalization", x, *graph.parameters(f"{at}.LayerNorm"))
    graph.input("bias")
    for index in range(LOWER_LAYERS):
        x = graph.layer(x, index)
    return graph


def _upper(graph: _Graph, embeddings: Floats, words: list[int]) -> _Graph:
    x = graph.input("input")
    graph.input("bias")
    graph.input("rows", onnx.TensorProto.INT64)
    for index in range(LOWER_LAYERS, LAYERS):
        x = graph.layer(x, index)
    x = graph.op("Gather", graph.op("Squeeze", x, [0]), [0, -1])  # the first and last of `rows`
    x = graph.op("BiasGelu", *graph.linear(x, "lm_head.dense"))
    x = graph.op("LayerNormalization", x, *graph.parameters("lm_head.layer_norm"))
    x = graph.quantised(x, embeddings[words], graph.peaks["lm_head.decoder"])
    x = graph.op("Add", x, graph.tensor("lm_head.bias")[words])
    graph.op("LogSoftmax", x, axis=-1)
    graph.output("logits")
    return graph


def build(weights_file: Path, tokenizer_file: Path, folder: Path) -> None:
    folder.mkdir()
    tokenizer = json.loads(tokenizer_file.read_bytes())
    tokenizer["added_tokens"] = []  # "<mask>" in a writer's text is text
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer), "ascii")
    vocabulary = tokenizer["model"]["vocab"]
    words = {token[1:]: n for token, n in vocabulary.items() if re.fullmatch("Ġ[a-z]{2,}", token)}
    (folder / "words.txt").write_text("\n".join(words), "ascii")
    with safe_open(weights_file, "numpy") as weights:
        embeddings = weights.get_tensor("roberta.embeddings.word_embeddings.weight")
        np.save(folder / "embeddings.npy", embeddings.astype(np.float16))
        _lower(_Graph(weights)).save(folder / "lower.onnx")
        _upper(_Graph(weights), embeddings, list(words.values())).save(folder / "upper.onnx")
