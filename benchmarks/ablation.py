"""Fit the ranker again without each family of signals, on the training's own shortlists."""

import pickle

import numpy as np
import torch

from benchmarks.options import data_and_work
from lexsub_core import Settings
from lexsub_core.evaluation import senses, swords
from lexsub_core.ranker import LEARNED, Ranker
from lexsub_core.signals import FAMILIES
from lexsub_core.wordnet import WordNet
from training.examples import SWORDS_DEV
from training.ranker import Ranking, fit_folds, fit_judge, fold_of


def _shown(ranker: Ranker, ranking: Ranking, min_score: float) -> list[str]:
    scores = ranker(ranking.signals)
    return [ranking.lemmas[n] for n in np.argsort(-scores) if scores[n] >= min_score]


def tuning(ranker: Ranker, ranked: list[Ranking], kind: str, settings: Settings) -> list[float]:
    """The sense measures on the words that were held out of training."""
    held = [r for r in ranked if r.example.for_tuning and r.example.kind == kind]
    items = []
    for ranking in held:
        labels = ranking.example.labels
        good = frozenset(lemma for lemma, label in labels.items() if label)
        items.append(senses.Item("", 0, good, frozenset(labels) - good))
    answers = [_shown(ranker, ranking, settings.min_score)[: settings.top] for ranking in held]
    return list(senses.measures(items, answers).values())


def main() -> None:
    data, work = data_and_work(__doc__)
    wordnet = WordNet()
    items = swords.load(data / SWORDS_DEV, wordnet)
    with (work / "rankings.pickle").open("rb") as file:
        ranked: list[Ranking] = pickle.load(file)
    judged = {(r.example.text, r.example.offset): r for r in ranked if r.example.kind == "swords"}
    print("| Without | SWORDS F@10 | First acceptable | Held-out usages | Held-out SemCor |")
    print("|---|---|---|---|---|")
    for family in (None, *FAMILIES, LEARNED, "slots"):
        torch.manual_seed(0)
        folds = fit_folds(fit_judge(ranked, (family,) if family else ()), list(judged.values()))
        found = (judged.get((item.text, item.offset)) for item in items)
        answers = [_shown(folds[fold_of(r.example.text)], r, 0) if r else [] for r in found]
        acceptable, conceivable, *_, first = swords.measures(items, answers, wordnet).values()
        cells = [family or "nothing", f"{acceptable:.1f} / {conceivable:.1f}", f"{first:.1f}"]
        for kind in ("usage", "semcor"):
            cells.append(" / ".join(f"{v:.1f}" for v in tuning(folds[0], ranked, kind, Settings())))
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
