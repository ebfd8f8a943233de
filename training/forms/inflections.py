"""Each lemma's inflected forms, kept only where people write them."""

import re
from functools import cache

import lemminflect
import wordfreq

from lexsub_core.results import Pos
from lexsub_core.wordnet import WordNet
from training.forms.known import FORMS

_TAGS = {
    "NOUN": ("NNS",),
    "VERB": ("VBZ", "VBG", "VBD", "VBN"),
    "ADJ": ("JJR", "JJS"),
    "ADV": ("RBR", "RBS"),
}
_ENDINGS = {"NNS": "s", "VBZ": "s", "VBG": "ing", "VBD": "ed", "VBN": "ed"}


@cache
def zipf(word: str) -> float:
    """wordfreq counts a compound's parts apart, so its figure for the whole is far too high."""
    frequency = float(wordfreq.zipf_frequency(word, "en"))
    return round(max(frequency - 2, 1.0), 2) if frequency and "-" in word else frequency


def _regular(lemma: str, ending: str) -> list[str]:
    if re.search("[^aeiou]y$", lemma) and ending != "ing":
        return [lemma[:-1] + ("ies" if ending == "s" else "ied")]
    if ending == "s":
        return [lemma + ("es" if re.search("([sxz]|[cs]h)$", lemma) else "s")]
    if lemma.endswith("e"):
        return [lemma + ending if ending == "ing" and lemma[-2] in "eoy" else lemma[:-1] + ending]
    if re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", lemma):
        return [lemma + lemma[-1] + ending]
    return [lemma + ending]


def _listed(lemma: str, pos: Pos, tag: str) -> list[str]:
    forms = lemminflect.getAllInflections(lemma, pos)
    listed = forms.get(tag) or forms.get("VBD" if tag == "VBN" else "", ())
    return [form.replace("-", "") if "-" not in lemma else form for form in listed]


def _plurals(lemma: str, wordnet: WordNet) -> list[str]:
    regular = _regular(lemma, "s")
    guesses = [re.sub(old, new, lemma) for old, new in (("man$", "men"), ("is$", "es"))]
    guesses += [re.sub("fe?$", "ves", lemma), re.sub("(o|ch)$", r"\1es", lemma), lemma + "s"]
    forms = _listed(lemma, "NOUN", "NNS") + regular
    forms += [form for form in guesses if lemma in wordnet.base_forms(form, "NOUN")]
    forms = [form for form in forms if form != lemma]
    return sorted(forms, key=lambda form: -zipf(form) - 0.5 * (form in regular))


def _degrees(lemma: str, pos: Pos, wordnet: WordNet) -> dict[str, list[str]]:
    """The superlative is the test, since many a word in -er is a noun."""
    comparative, superlative = (_listed(lemma, pos, tag) for tag in _TAGS[pos])
    if pos == "ADV" or not comparative or not superlative:
        return {}
    rarity = zipf(lemma) - zipf(superlative[0])
    usual = rarity < (3.0 if len(re.findall("[aeiouy]+", lemma.rstrip("e"))) == 1 else 2.2)
    if not usual or wordnet.senses(superlative[0], "NOUN")[1:]:
        return {}
    return {"JJR": comparative, "JJS": superlative}


def _verb_forms(lemma: str, tag: str, wordnet: WordNet) -> list[str]:
    prefix, hyphen, verb = lemma.rpartition("-")
    if hyphen and _listed(verb, "VERB", tag):  # wordfreq cannot tell a compound's spelling
        return [f"{prefix}-{form}" for form in _verb_forms(verb, tag, wordnet)]
    unchanged = lemma.endswith(("t", "d", "come", "run")) and _ENDINGS[tag] == "ed"
    forms = [form for form in _listed(lemma, "VERB", tag) if form != lemma or unchanged]
    if not forms:
        return sorted(_unlisted(lemma, tag, wordnet), key=zipf, reverse=True)
    commoner = [
        form for form in _regular(lemma, _ENDINGS[tag]) if zipf(form) > max(map(zipf, forms)) + 1
    ]
    return commoner + sorted(forms, key=zipf, reverse=True)


def inflections(lemma: str, pos: Pos, wordnet: WordNet) -> dict[str, list[str]]:
    """By tag, the attested forms; the first is the one to write, and "-" means none."""
    if pos == "NOUN":
        found = {"NNS": _plurals(lemma, wordnet)}
    elif pos == "VERB":
        found = {tag: _verb_forms(lemma, tag, wordnet) for tag in _TAGS[pos]}
    else:
        found = _degrees(lemma, pos, wordnet)
    result = {}
    for tag in _TAGS[pos]:
        forms = [form for form in found.get(tag, []) if zipf(form) and " " not in form]
        if lemma in FORMS.get(tag, {}):
            forms.insert(0, FORMS[tag][lemma])
        if forms:
            result[tag] = list(dict.fromkeys(forms))
    return result


def _unlisted(lemma: str, tag: str, wordnet: WordNet) -> list[str]:
    """A rare verb's forms. One built on an irregular verb ("overfeed") gets no past."""
    if _ENDINGS[tag] == "ed":
        stem = re.sub("^(.*-|over|under|out|re|un|mis|fore|up|with|be|pre|inter)", "", lemma)
        if any(not form.endswith("ed") for form in _listed(stem, "VERB", tag)):
            return []
    doubled = lemma + lemma[-1] + _ENDINGS[tag]
    forms = _regular(lemma, _ENDINGS[tag])
    return (
        [*forms, doubled]
        if tag != "VBZ" and lemma in wordnet.base_forms(doubled, "VERB")
        else forms
    )
