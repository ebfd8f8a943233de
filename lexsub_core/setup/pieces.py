"""How each piece of the models folder is made. Heavy imports wait until their piece is built."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from lexsub_core.setup import wordnet_store
from lexsub_core.setup.download import Download, fetch
from lexsub_core.setup.layout import ENCODER, TAGGER, WORDNET

Progress = Callable[[str, float], None]  # the step, and the fraction done

ROBERTA = "FacebookAI/roberta-base"
_REVISION = "e2da8e2f811d1448a5b465c236feacd80ffbac7b"
_WEIGHTS = Download(
    "model.safetensors",
    498_818_054,
    "5bde1d28afb363d0103324efeb5afc8b2b397fe5e04beabb9b1ef355255ade81",
)
_TOKENIZER = Download(
    "tokenizer.json", 1_355_863, "847bbeab6174d66a88898f729d52fa8d355fafe1bea101cf960dd404581df70e"
)
_SPACY_MODEL = Download(
    "spacy-model-en_core_web_sm-3.8.0-pyhd8ed1ab_0.conda",
    12_733_133,
    "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121",
)


def _tagger(out: Path, downloads: Path, progress: Progress) -> None:
    from rattler import Channel
    from rattler.package_streaming import extract

    base = Channel("conda-forge").base_url + "noarch"
    package = fetch(_SPACY_MODEL, base, downloads, lambda f: progress("Downloading the tagger", f))
    unpacked = out.with_name("package")
    extract(package, unpacked)
    (unpacked / "site-packages/en_core_web_sm/en_core_web_sm-3.8.0").rename(out)


def _wordnet(out: Path, downloads: Path, progress: Progress) -> None:
    progress("Indexing WordNet", 0)
    wordnet_store.build(out)


def _encoder(out: Path, downloads: Path, progress: Progress) -> None:
    from lexsub_core.setup import encoder_graph

    base = (
        f"{os.environ.get('HF_ENDPOINT', 'https://huggingface.co')}/{ROBERTA}/resolve/{_REVISION}"
    )
    step = "Downloading the language model"
    tokenizer = fetch(_TOKENIZER, base, downloads, lambda _: progress(step, 0))
    weights = fetch(_WEIGHTS, base, downloads, lambda f: progress(step, 0.9 * f))
    progress("Preparing the language model", 0.9)
    encoder_graph.build(weights, tokenizer, out)


@dataclass(frozen=True)
class Piece:
    name: str
    build: Callable[[Path, Path, Progress], None]
    share: float  # of the whole set-up's progress


PIECES = (
    Piece(TAGGER, _tagger, 0.04),
    Piece(WORDNET, _wordnet, 0.06),
    Piece(ENCODER, _encoder, 0.9),
)
DOWNLOAD_MB = round((_WEIGHTS.size + _TOKENIZER.size + _SPACY_MODEL.size) / 1e6)
