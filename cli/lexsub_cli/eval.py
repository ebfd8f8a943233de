"""`lexsub eval`"""

from argparse import Namespace

from tqdm import tqdm

from lexsub_cli import setup
from lexsub_core import Suggester
from lexsub_core.evaluation import senses, swords
from lexsub_core.evaluation.overlap import count_trained_on
from lexsub_core.wordnet import WordNet


def run(arguments: Namespace) -> int:
    setup.ensure()
    with Suggester(cache=False) as suggester:
        if arguments.benchmark == "swords":
            wordnet = WordNet()
            targets = swords.load(arguments.file, wordnet)
            answers = [swords.answer(suggester, item) for item in tqdm(targets, disable=None)]
            measures = swords.measures(targets, answers, wordnet)
            places = [(item.text, item.offset) for item in targets]
        else:
            lines = senses.load(arguments.file)
            answers = [senses.answer(suggester, item) for item in tqdm(lines, disable=None)]
            measures = senses.measures(lines, answers)
            places = [(item.text, item.offset) for item in lines]
    print(f"{'targets':<28}{len(places):>6}")
    for name, value in measures.items():
        print(f"{name:<28}{value:>6.1f}")
    if overlap := count_trained_on(suggester.artifacts, places):
        print(
            f"\nThis file overlaps the training data: {overlap} of {len(places)} targets are in "
            "sentences that the loaded artifacts were trained on, which inflates these figures."
        )
    return 0
