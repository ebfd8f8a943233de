"""Choose and number the entries."""

import re
from collections import Counter
from pathlib import Path
from typing import get_args

import numpy as np

from lexsub_core.arrays import Rows
from lexsub_core.grammar import Grammar
from lexsub_core.grammar.lexicon import lexicon, pos_of
from lexsub_core.grammar.spelling import american
from lexsub_core.results import Pos
from lexsub_core.wordnet import WordNet
from training import usages
from training.corpora import read_lines

_RAREST_TARGET, _RAREST_CANDIDATE = 1.2, 2.1  # Zipf
_PLAIN = re.compile(r"[a-z][a-z' -]*[a-z]")


def _proposed(data: Path) -> Counter[tuple[str, Pos]]:
    """How often each word or phrase is given as a substitute; a usage counts double."""
    counts = Counter(
        (american(lemma.lower()), row["pos"])
        for row in read_lines(data / "coinco-train.jsonl.gz")
        if not row["in_swords_dev"]
        for lemma in row["votes"]
    )
    counts.update(2 * [(w, u.pos) for u in usages.read() for w in (u.lemma, *u.synonyms)])
    return counts


def build(data: Path, path: Path, wordnet: WordNet, grammar: Grammar, tokens: list[str]) -> None:
    proposed = _proposed(data)
    vouched = {key for key, count in proposed.items() if count >= 2}
    entries, offered = [("", "NOUN")], [False]
    for lemma, pos in sorted({(american(w), p) for w, p in wordnet.entries()} | vouched):
        senses = [sense for sense in wordnet.senses(lemma, pos) if not sense.proper]
        if " " in lemma:
            common = (lemma, pos) in vouched or (pos != "NOUN" and any(s.count for s in senses))
            known = common or (pos == "VERB" and lemma.count(" ") == 1)
        else:
            common = (lemma, pos) in vouched or grammar.zipf(lemma) >= _RAREST_CANDIDATE
            known = common or grammar.zipf(lemma) >= _RAREST_TARGET
        if known and _PLAIN.fullmatch(lemma) and (senses or (lemma, pos) in vouched):
            entries.append((lemma, pos))
            offered.append(common and grammar.fits_pos(lemma, pos))
    numbers = {key: number for number, key in enumerate(entries)}

    of_token = np.zeros((len(get_args(Pos)), len(tokens)), np.int32)
    forms: dict[tuple[str, str | None], list[int]] = {}
    for index, token in enumerate(tokens):
        for row, pos in enumerate(get_args(Pos)):
            found = [numbers.get((american(lemma), pos)) for lemma in grammar.lemmas(token, pos)]
            of_token[row, index] = next(filter(None, found), 0)
        for key in {(american(w), pos_of(tag)) for tag, w in lexicon().entry(token).readings}:
            forms.setdefault(key, []).append(index)

    def head(lemma: str, pos: str) -> str:
        return lemma.split(" ")[0 if pos == "VERB" else -1]

    def share(lemma: str, pos: str) -> float:
        shares = lexicon().entry(lemma).shares
        return shares.get(pos, 0) if shares else 1

    senses_of = [[s for s in wordnet.senses(w, p) if not s.proper] for w, p in entries]
    np.savez_compressed(
        path,
        keys=np.frombuffer("\n".join(f"{p} {w}" for w, p in entries).encode(), np.uint8),
        zipf=np.array([grammar.zipf(w) for w, p in entries], np.float32),
        share=np.array([share(w, p) for w, p in entries], np.float32),
        offered=offered,
        length=np.array([w.count(" ") + 1 for w, _ in entries], np.uint8),
        tokens=np.array(
            [[*forms.get((head(w, p), p), []), *[-1] * 5][:5] for w, p in entries], np.int16
        ),
        of_token=of_token,
        sense_counts=np.array([s.count for senses in senses_of for s in senses], np.int32),
        **Rows.of([[s.synset for s in senses] for senses in senses_of]).arrays("synsets"),
    )
