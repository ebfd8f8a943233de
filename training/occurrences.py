"""The encoder's vectors for words whose WordNet sense is known: SemCor's and WordNet's examples."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from wordfreq import zipf_frequency

from lexsub_core.arrays import Floats
from lexsub_core.senses import SENSE_LAYERS
from lexsub_core.wordnet import WordNet
from training.corpora import TaggedSentence, semcor
from training.workers import encoder, in_parallel

_ENOUGH = 10  # occurrences of one sense
_CHARACTERS_EACH = 36  # the most text worth encoding for one occurrence that is still needed


def _wordnet_examples(wordnet: WordNet) -> Iterator[TaggedSentence]:
    for lemma, pos in wordnet.entries():
        senses = wordnet.senses(lemma, pos)
        if len(senses) < 2 or zipf_frequency(lemma, "en") < 3:
            continue
        for sense in senses:
            for text in wordnet.synset(sense.synset).examples[:2]:
                for word in re.finditer(r"[a-z]+(?:-[a-z]+)*", text.lower()):
                    if word[0][0] == lemma[0] and lemma in wordnet.base_forms(word[0], pos):
                        yield TaggedSentence(text + ".", [(*word.span(), sense.key)])
                        break


def informative(sentences: list[TaggedSentence], wordnet: WordNet) -> Iterator[TaggedSentence]:
    """The sentences that are dense in senses of ambiguous words not yet seen often enough."""
    senses = (wordnet.senses(*entry) for entry in wordnet.entries())
    needed = {sense.key: _ENOUGH for entry in senses if len(entry) > 1 for sense in entry}
    for sentence in sorted(sentences, key=lambda s: len(s.text) / (len(s.senses) + 1)):
        known = [s for s in sentence.senses if s[2] in needed and sentence.text[s[0]].isalpha()]
        if sum(needed[key] > 0 for _, _, key in known) * _CHARACTERS_EACH >= len(sentence.text):
            for _, _, key in known:
                needed[key] -= 1
            yield TaggedSentence(sentence.text, known)


def _vectors(sentence: TaggedSentence) -> Floats:
    encoding = encoder().tokenizer.encode(" " + sentence.text, add_special_tokens=False)
    states = encoder().states(encoding.ids)[SENSE_LAYERS]
    starts, ends = np.array(encoding.offsets).T - 1
    spans = [(start < ends) & (starts < end) for start, end, _ in sentence.senses]
    return np.stack([states[:, span].mean(axis=1).ravel() for span in spans]).astype(np.float16)


def build(data: Path, path: Path) -> None:
    wordnet = WordNet()
    tagged = list(informative(semcor(data), wordnet))
    sentences = tagged + list(_wordnet_examples(wordnet))
    np.savez(
        path,
        vectors=np.concatenate(in_parallel(_vectors, sentences, "occurrences")),
        keys=[key for sentence in sentences for _, _, key in sentence.senses],
        in_semcor=[n < len(tagged) for n, s in enumerate(sentences) for _ in s.senses],
    )
