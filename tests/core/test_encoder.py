import numpy as np
import pytest

from lexsub_core.encoder import Encoder


@pytest.fixture(scope="module")
def encoder(models):
    return Encoder(threads=2)


def test_the_mask_predicts_from_the_sentence(encoder):
    reading = encoder.read("She poured the tea into a ", "thing", " and drank it.")
    assert "cup" in [encoder.words[n] for n in np.argsort(-reading.logits[1])[:3]]


@pytest.mark.parametrize("word", ["falling", "swooning"])
def test_the_target_in_a_slot_is_the_target(encoder, word):
    reading = encoder.read("He heard the snow ", word, " faintly.")
    slot = encoder.slots(reading, [encoder.word_tokens(word)])[:, 0]
    np.testing.assert_allclose(slot, reading.vectors[: len(slot)], atol=0.1)


def test_a_slot_does_not_depend_on_the_other_slots(encoder):
    reading = encoder.read("He heard the snow ", "falling", " faintly.")
    words = [encoder.word_tokens(w) for w in ("drifting", "coming down", "plummeting", "failing")]
    alone, together = encoder.slots(reading, words[:1]), encoder.slots(reading, words)
    np.testing.assert_allclose(alone[:, 0], together[:, 0], atol=1e-4)
