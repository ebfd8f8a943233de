"""Learn the space of senses: a projection for words in context, and a vector for each meaning.

A meaning's vector is its projected gloss (or list of synonyms) plus its examples' projections.
Each word in context is trained to pick its own meaning over its other ones and over strangers.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, normalize
from tqdm import trange

from lexsub_core.arrays import Floats, Ints
from lexsub_core.grammar.spelling import american
from lexsub_core.marked import split_marked
from lexsub_core.senses import SENSE_LAYERS, sense_priors
from lexsub_core.tables import Tables
from lexsub_core.wordnet import WordNet
from training import texts, usages
from training.fitting import refuse_constant
from training.workers import encoder, in_parallel

_WIDTH = 128
_DROPOUT = 0.15
_MOST_SENSES = 24  # of one word, in training
_EPOCHS, _BATCH = 4, 512


def _example_vector(example: str) -> Floats:
    return encoder().read(*split_marked(example)).vectors[SENSE_LAYERS].ravel()


def example_vectors(numbered: list[usages.Usage], work: Path) -> Floats:
    """Of each usage's first example. The second is left for training the rankers."""

    def encode(examples: list[str]) -> Iterable[tuple[str, Floats]]:
        return zip(examples, in_parallel(_example_vector, examples, "examples"), strict=True)

    return texts.remembered(
        [usage.examples[0] for usage in numbered], encode, work / "examples.npz"
    )


@dataclass
class _Lessons:
    """Words in context. Meanings are numbered synsets first, then groups."""

    vectors: Floats
    meaning: Ints
    rivals: Ints  # [word, _MOST_SENSES]: all its meanings, padded with -1
    priors: Floats
    in_semcor: Ints


def _lessons(work: Path, tables: Tables, wordnet: WordNet, rows: Ints) -> _Lessons:
    vocabulary, first_group = tables.vocabulary, rows.max() + 1
    options = {}
    for lemma, pos in wordnet.entries():
        span = vocabulary.synsets.span(vocabulary.entry(american(lemma), pos))
        synsets = vocabulary.synsets.values[span][:_MOST_SENSES]
        priors = sense_priors(vocabulary.sense_counts[span][:_MOST_SENSES], np.arange(len(synsets)))
        for sense in wordnet.senses(lemma, pos) if len(synsets) else ():
            if sense.synset in synsets:
                options[sense.key] = (rows[sense.synset], rows[synsets], priors)
    with np.load(work / "occurrences.npz") as file:
        kept = np.isin(file["keys"], list(options))
        found = [options[key] for key in file["keys"][kept]]
        vectors, in_semcor = file["vectors"][kept], file["in_semcor"][kept]
    examples = example_vectors(usages.numbered(vocabulary), work)
    for group, head in enumerate(tables.groups.heads):
        others = first_group + tables.groups.of_head[head]
        found.append((first_group + group, others, np.zeros((len(others), 2), np.float32)))
    rivals = np.full((len(found), _MOST_SENSES), -1)
    priors = np.zeros((*rivals.shape, 2), np.float32)
    for n, (_, meanings, known) in enumerate(found):
        rivals[n, : len(meanings)], priors[n, : len(meanings)] = meanings, known
    meaning = np.array([own for own, _, _ in found])
    in_semcor = np.append(in_semcor, np.zeros(len(examples), bool))
    return _Lessons(np.vstack([vectors, examples]), meaning, rivals, priors, in_semcor)


class _Space(nn.Module):
    def __init__(self, inputs: int, described: Tensor) -> None:
        super().__init__()
        self.described = described
        self.context = nn.Linear(inputs, _WIDTH)
        self.gloss = nn.Linear(described.shape[1], _WIDTH)
        self.weights = nn.Parameter(torch.tensor([14.0, 0.3, -0.3]))
        self.trust = nn.Parameter(torch.tensor(0.0))  # the log of a gloss's worth in examples

    def meanings(self, numbers: Tensor, example_sums: Tensor) -> Tensor:
        gloss = normalize(self.gloss(self.described[numbers]), dim=-1)
        return normalize(gloss * self.trust.exp() + example_sums, dim=-1)


def _fit(
    lessons: _Lessons, x: Tensor, described: Tensor, held_out: Tensor
) -> tuple[_Space, Tensor]:
    space = _Space(x.shape[1], described)
    meaning, rivals, priors = map(
        torch.from_numpy, (lessons.meaning, lessons.rivals, lessons.priors)
    )
    counted = (~held_out).float()[:, None]
    learning = (~held_out).nonzero()[:, 0]

    def example_sums() -> tuple[Tensor, Tensor]:
        with torch.no_grad():
            each = normalize(space.context(x)) * counted
            return each, torch.zeros(len(described), _WIDTH).index_add(0, meaning, each)

    def scores(batch: Tensor, words: Tensor, each: Tensor, sums: Tensor) -> tuple[Tensor, Tensor]:
        """Over each word's meanings; and the right ones' vectors. No word is its own example."""
        word, place = (rivals[batch] >= 0).nonzero().T
        numbers = rivals[batch][word, place]
        right = numbers == meaning[batch][word]
        vectors = space.meanings(numbers, sums[numbers] - each[batch][word] * right[:, None])
        evidence = torch.column_stack([(vectors * words[word]).sum(1), priors[batch][word, place]])
        table = torch.full((len(batch), _MOST_SENSES), -1e4)
        return table.index_put((word, place), evidence @ space.weights), vectors[right]

    answers = (rivals == meaning[:, None]).float().argmax(1)
    optimiser = torch.optim.AdamW(
        [
            {"params": [*space.context.parameters()], "lr": 5e-4, "weight_decay": 0.3},
            {"params": [*space.gloss.parameters()], "lr": 3e-3},
            {"params": [space.weights, space.trust], "lr": 1e-2, "weight_decay": 0},
        ]
    )
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, _EPOCHS)
    for epoch in (bar := trange(_EPOCHS, desc="senses")):
        each, sums = (part * (epoch > 0) for part in example_sums())
        for batch in learning[torch.randperm(len(learning))].split(_BATCH):
            words = normalize(space.context(x[batch] * (torch.rand(x.shape[1]) > _DROPOUT)))
            own, right = scores(batch, words, each, sums)
            glosses = space.meanings(meaning[batch], torch.zeros(()))
            loss = cross_entropy(own, answers[batch])
            for strangers in (right, glosses):
                loss += cross_entropy(16 * words @ strangers.T, torch.arange(len(batch))) / 2
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
        schedule.step()
        batch = held_out.nonzero()[:, 0]
        with torch.no_grad():
            chosen = scores(batch, normalize(space.context(x[batch])), *example_sums())[0].argmax(1)
        bar.write(
            f"held-out SemCor senses right: {(chosen == answers[batch]).float().mean():.3f}"
            f" (first sense: {(answers[batch] == 0).float().mean():.3f})"
        )
    refuse_constant("senses", chosen.numpy())
    counted.fill_(1)
    with torch.no_grad():
        return space, space.meanings(torch.arange(len(described)), example_sums()[1])


def build(work: Path, tables: Tables, wordnet: WordNet, path: Path) -> None:
    synsets = np.unique(tables.vocabulary.synsets.values)
    rows = np.zeros(synsets.max() + 1, np.int32)
    rows[synsets] = np.arange(len(synsets))
    descriptions = [texts.describe(wordnet.synset(synset)) for synset in synsets.tolist()]
    descriptions += [
        ", ".join([u.lemma, *u.synonyms[:8]]) for u in usages.numbered(tables.vocabulary)
    ]
    described = torch.from_numpy(texts.embed(descriptions, work / "glosses.npz"))
    lessons = _lessons(work, tables, wordnet, rows)
    x = torch.from_numpy(lessons.vectors).float()
    mean, deviation = x.mean(0), x.std(0)
    held_out = torch.from_numpy(lessons.in_semcor) & (torch.rand(len(x)) < 0.05)
    space, meanings = _fit(lessons, x.sub_(mean).div_(deviation), described, held_out)
    projection = (space.context.weight.detach() / deviation).T.half()
    levels = (meanings / meanings.abs().amax(1, keepdim=True) * 31).round().to(torch.int8).numpy()
    np.savez_compressed(
        path,
        projection=projection.numpy(),
        shift=(space.context.bias.detach() - mean @ projection.float()).numpy(),
        weights=space.weights.detach().numpy(),
        synset_rows=rows,
        synsets=levels[: len(synsets)],
        groups=levels[len(synsets) :],
    )
