"""Cross-validated SWORDS dev figures and the score's calibration, through the public API.

Each target is answered by the build that `python -m training` made without its fold.
"""

from dataclasses import replace

import numpy as np

from benchmarks.options import data_and_work
from lexsub_core import Suggester
from lexsub_core.evaluation import swords
from lexsub_core.wordnet import WordNet
from training.examples import SWORDS_DEV
from training.ranker import FOLDS, fold_of


def main() -> None:
    data, work = data_and_work(__doc__)
    wordnet = WordNet()
    every = swords.load(data / SWORDS_DEV, wordnet)
    items, answers, judged = [], [], []
    for fold in range(FOLDS):
        with Suggester(cache=False, artifacts=work / f"fold-{fold}") as suggester:
            settings = replace(suggester.settings, min_score=0)
            for item in (item for item in every if fold_of(item.text) == fold):
                items.append(item)
                answers.append(swords.answer(suggester, item))
                shown = suggester.suggest(item.text, item.offset, settings=settings).suggestions
                judged += [(s.score, item.gold[s.lemma]) for s in shown if s.lemma in item.gold]
    for name, value in swords.measures(items, answers, wordnet).items():
        print(f"{name:<28}{value:>6.1f}")
    scores, shares = np.array(judged).T
    print("\nscore    judged words  mean score  share of readers who accept")
    for low, high in ((0, 0.2), (0.2, 0.3), (0.3, 0.4), (0.4, 0.5), (0.5, 1)):
        band = (low <= scores) & (scores < high)
        print(
            f"{low:.1f}-{high:.1f}{band.sum():>14}{scores[band].mean():>12.2f}{shares[band].mean():>12.2f}"
        )


if __name__ == "__main__":
    main()
