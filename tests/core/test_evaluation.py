import pytest

from lexsub_core.evaluation import senses, swords
from lexsub_core.evaluation.overlap import sentence_hashes
from lexsub_core.wordnet import WordNet


def test_swords_measures(models):
    gold = {"automobile": 0.9, "vehicle": 0.5, "ride": 0.1, "boat": 0.0}
    item = swords.Item("t", "Two cars.", 4, "NOUN", "car", gold)
    found = swords.measures(
        [item], [["automobiles", "cars", "automobile", "truck", "ride"]], WordNet()
    )
    assert found == pytest.approx(
        {
            "strict F@10, acceptable": 50,  # 1 of 3 outputs, 1 of 1 wanted
            "strict F@10, conceivable": 200 / 3,  # 2 of 3, 2 of 3
            "lenient F@10, acceptable": 200 / 3,  # nobody judged "truck"
            "lenient F@10, conceivable": 80,
            "first suggestion acceptable": 100,
        }
    )


def test_sense_measures():
    item = senses.Item("", 0, frozenset("a"), frozenset("z"))
    found = senses.measures([item] * 4, ["abcdez", "baz", "", "a"])
    assert found == {"first right": 50, "polluted": 25, "mean list length": 2.5}


def test_a_sentence_is_recognised_whatever_surrounds_it():
    alone, among, other = sentence_hashes(
        [("We owe it , Kim .", 3), ("Hello. We owe\n\tit, Kim. Bye.", 10), ("We own it, Kim.", 3)]
    )
    assert alone == among != other
