"""SWORDS (Lee et al. 2021) and its official measure, F@10."""

import gzip
import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from lexsub_core.errors import InputError
from lexsub_core.results import Pos
from lexsub_core.suggester import Suggester
from lexsub_core.wordnet import WordNet

K = 10


@dataclass(frozen=True)
class Item:
    name: str
    text: str
    offset: int
    pos: Pos
    lemma: str
    gold: dict[str, float]  # each judged lemma's share of TRUE


def normalise(wordnet: WordNet, word: str, pos: Pos) -> str:
    """As NLTK's lemmatiser does it: the shortest base form, and capitals or phrases as they are."""
    forms = [] if " " in word else wordnet.base_forms(word, pos)
    return min(forms, key=len, default=word).lower()


def load(path: Path, wordnet: WordNet) -> list[Item]:
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rb") as file:
            data = json.load(file)
        labels: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for name, substitute in data["substitutes"].items():
            target = substitute["target_id"]
            lemma = normalise(wordnet, substitute["substitute"], data["targets"][target]["pos"])
            labels[target][lemma] += [v for v in data["substitute_labels"][name] if v != "UNSURE"]
        items = []
        for name, target in data["targets"].items():
            own = normalise(wordnet, target["target"], target["pos"])
            gold = {w: v.count("TRUE") / len(v) for w, v in labels[name].items() if v and w != own}
            text = data["contexts"][target["context_id"]]["context"]
            items.append(Item(name, text, target["offset"], target["pos"], own, gold))
    except (ValueError, LookupError, TypeError, AttributeError, EOFError) as error:
        raise InputError(
            f"{path} is not a SWORDS file ({type(error).__name__}: {error})."
        ) from None
    return items


def answer(suggester: Suggester, item: Item) -> list[str]:
    """Every suggestion's lemma, with no cut-off: a shorter list alone would raise F."""
    settings = replace(suggester.settings, top=100, min_score=0)
    return [
        s.lemma for s in suggester.suggest(item.text, item.offset, settings=settings).suggestions
    ]


def measures(
    items: Sequence[Item], answers: Sequence[Sequence[str]], wordnet: WordNet
) -> dict[str, float]:
    """Percentages, by name."""
    ranked = [
        [
            w
            for w in dict.fromkeys(normalise(wordnet, w, item.pos) for w in words)
            if w != item.lemma
        ]
        for item, words in zip(items, answers, strict=True)
    ]
    judged = [
        [w for w in words if w in item.gold] for item, words in zip(items, ranked, strict=True)
    ]
    acceptable = [{w for w, share in item.gold.items() if share > 0.5} for item in items]
    conceivable = [{w for w, share in item.gold.items() if share >= 0.1} for item in items]
    found = {}
    for mode, lists in (("strict", ranked), ("lenient", judged)):
        for level, gold in (("acceptable", acceptable), ("conceivable", conceivable)):
            hits = sum(len(g.intersection(words[:K])) for g, words in zip(gold, lists, strict=True))
            sizes = sum(len(words[:K]) for words in lists) + sum(min(len(g), K) for g in gold)
            found[f"{mode} F@10, {level}"] = 200 * hits / max(sizes, 1)
    first = sum(not g.isdisjoint(words[:1]) for g, words in zip(acceptable, ranked, strict=True))
    return found | {"first suggestion acceptable": 100 * first / max(len(items), 1)}
