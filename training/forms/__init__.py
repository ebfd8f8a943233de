"""Build the forms table that `lexsub_core.grammar.lexicon` reads."""

import gzip
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import lemminflect
import wordfreq

from lexsub_core.grammar.lexicon import BASE_TAGS, pos_of
from lexsub_core.grammar.parse import Parser, Word
from lexsub_core.results import Pos
from lexsub_core.wordnet import WordNet
from training.forms import known, traits, usage
from training.forms.inflections import inflections, zipf
from training.forms.spellings import Paradigms, spellings

Rows = dict[str, dict[str, Any]]

_WORD = re.compile("[a-z]+(?:[-'][a-z]+)*")
_FREQUENT = 60_000  # so many of the commonest words get a row, in a dictionary or not
# Roughly how often a lemma appears in each form.
_TAG_SHARES = {"NN": 0.7, "NNS": 0.3, "VB": 0.3, "VBD": 0.25, "VBN": 0.2, "VBG": 0.15, "VBZ": 0.1}
_TAG_SHARES |= {"JJ": 1.0, "RB": 1.0, "JJR": 0.2, "JJS": 0.2, "RBR": 0.2, "RBS": 0.2}


def _lemmas(wordnet: WordNet, frequent: list[str]) -> dict[tuple[str, Pos], float]:
    """The common single-word lemmas, each with a weight like a count."""
    weights = {}
    for lemma, pos in wordnet.entries():
        senses = [sense for sense in wordnet.senses(lemma, pos) if not sense.proper]
        if senses and _WORD.fullmatch(lemma) and zipf(lemma):
            weights[lemma, pos] = sum(sense.count + 0.5 for sense in senses)
    for word in frequent:  # words that WordNet lacks
        if not any(wordnet.base_forms(word, pos) for pos in BASE_TAGS):
            for pos, lemmas in lemminflect.getAllLemmas(word).items():
                if pos in BASE_TAGS and word in lemmas:
                    weights[word, pos] = 0.5
    return weights


def _add_readings(
    rows: Rows,
    weights: dict[tuple[str, Pos], float],
    paradigms: Paradigms,
    american: dict[str, str],
) -> None:
    readings: dict[str, dict[tuple[str, str], float]] = defaultdict(dict)
    for (lemma, pos), weight in weights.items():
        forms = {BASE_TAGS[pos]: [lemma], **paradigms[lemma, pos]}
        for tag, variants in forms.items():
            for form in filter(_WORD.fullmatch, variants):
                readings[form][tag, lemma] = weight * _TAG_SHARES[tag]
        for tag, (form, *_) in paradigms[lemma, pos].items():
            if form != "-":
                rows[lemma].setdefault("forms", {})[tag] = american.get(form, form)
    for british, form in american.items():
        for one, other in ((british, form), (form, british)):
            if one not in readings and other in readings:
                readings[one] = readings[other]
    for form, found in readings.items():
        rows[form]["readings"] = sorted(found, key=lambda reading: -found[reading])
        shares: dict[str | None, float] = defaultdict(float)
        for (tag, _), weight in found.items():
            shares[pos_of(tag)] += weight / sum(found.values())
        if len(shares) > 1:
            rows[form]["shares"] = {pos: round(share, 2) for pos, share in shares.items()}


def _add_uses(rows: Rows, uses: usage.Uses) -> None:
    for (lemma, pos), counts in uses.items():
        rows[lemma].setdefault("uses", {})[pos] = dict(counts)
    for pos_name, patterns in known.USES.items():
        for pattern, lemmas in patterns.items():
            for lemma in lemmas:
                rows[lemma].setdefault("takes", {}).setdefault(pos_name, []).append(pattern)


def _add_traits(rows: Rows, paradigms: Paradigms, uses: usage.Uses, wordnet: WordNet) -> None:
    found: dict[str, set[str]] = defaultdict(set)
    for trait, words in known.TRAITS.items():
        for word in words:
            found[word].add(trait)
    for lemma, pos in paradigms:
        found[lemma].update(traits.sense_traits(lemma, pos, wordnet))
        if pos == "NOUN":
            plural = rows[lemma].get("forms", {}).get("NNS")
            verb_share = rows[plural].get("shares", {}).get("VERB", 0) if plural else 0
            counts = uses.get((lemma, pos), Counter())
            found[lemma].update(traits.noun_traits(lemma, plural, counts, verb_share, wordnet))
    for word, row in rows.items():
        found[word].update(traits.article_traits(word))
        found[word].update(["british"] * ("american" in row), ["american"] * ("british" in row))
    for word, names in found.items():
        if names:
            rows[word]["traits"] = sorted(names)


def _rows(wordnet: WordNet, parses: Iterable[list[Word]]) -> Rows:
    frequent = [word for word in wordfreq.top_n_list("en", _FREQUENT) if _WORD.fullmatch(word)]
    weights = _lemmas(wordnet, frequent)
    paradigms = {(lemma, pos): inflections(lemma, pos, wordnet) for lemma, pos in weights}
    american, british = spellings(paradigms, wordnet)
    rows: Rows = defaultdict(dict, {word: {} for word in frequent})
    for name, respellings in (("american", american), ("british", british)):
        for word, other in respellings.items():
            rows[word][name] = other
    _add_readings(rows, weights, paradigms, american)

    def lemma_of(form: str, tag: str) -> str | None:
        readings = rows.get(form, {}).get("readings", ())
        lemmas = [lemma for its, lemma in readings if its == tag.replace("VBP", "VB")]
        return american.get(lemmas[0], lemmas[0]) if lemmas else None

    uses = usage.count(parses, lemma_of)
    _add_uses(rows, uses)
    _add_traits(rows, paradigms, uses, wordnet)
    return rows


def write(out: Path, wordnet: WordNet, parses: Iterable[list[Word]]) -> None:
    lines = []
    for word, row in _rows(wordnet, parses).items():
        fields = row if " " in word else {"zipf": zipf(word), **row}
        lines.append(f"{word}\t{json.dumps(fields, separators=(',', ':'), sort_keys=True)}\n")
    out.write_bytes(gzip.compress("".join(sorted(lines)).encode(), mtime=0))


def build(out: Path, data: Path) -> None:
    """Write the table to the file `out`. `data` is the folder that holds semcor.jsonl.gz."""
    wordnet = WordNet()
    write(out, wordnet, Parser().parse_all(usage.sentences(data, wordnet)))
