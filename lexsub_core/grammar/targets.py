"""Find the target at a cursor or selection."""

import re
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache

from lexsub_core.grammar import phrases, tags
from lexsub_core.grammar.adjectives import AdjectiveSlot
from lexsub_core.grammar.adverbs import AdverbSlot
from lexsub_core.grammar.capitals import is_name, without_display_capitals
from lexsub_core.grammar.closed_classes import FOREIGN_WORDS, FUNCTION_WORDS, MODALS, PREPOSITIONS
from lexsub_core.grammar.frames import Frames
from lexsub_core.grammar.lexicon import lexicon, plain, pos_of
from lexsub_core.grammar.nouns import NounSlot
from lexsub_core.grammar.parse import Parser, Word
from lexsub_core.grammar.sentence import sentence_and_context
from lexsub_core.grammar.slot import Phrase, Slot
from lexsub_core.grammar.spelling import Spelling, american
from lexsub_core.grammar.verbs import VerbSlot
from lexsub_core.grammar.wording import Setting
from lexsub_core.results import Pos
from lexsub_core.wordnet import WordNet

_WORD = re.compile(r"[\w\u0300-\u036f]+(?:(?:['’‐‑-]|[.@](?=[a-z]))[\w\u0300-\u036f]+)*")
_LETTERS = re.compile(r"[a-z]+(?:['-][a-z]+)*")
_LONGEST_WORD = 40
_LONGEST_SELECTION = 6  # words
_ALSO_FOREIGN = {"a", "an", "in", "on", "me", "no", "i", "was", "as", "am", "per", "he"}
_ALSO_PRONOUNS = {"own", "much", "many", "few", "several", "other", "more"}
_ORDINALS = re.compile("third|(four|fif|six|seven|eigh|nin|ten|eleven|twelf|.*teen|.*tie)th")


@dataclass(frozen=True, slots=True)
class Target:
    """The words at `[start, end)` that a suggestion replaces."""

    word: str
    lemma: str
    pos: Pos
    tag: str
    start: int
    end: int
    context_start: int
    context_end: int
    sentence_lemmas: frozenset[str]  # of the sentence's other words, in American spelling
    nearby_lemmas: frozenset[str]  # of the passage's other sentences, likewise
    slot: Slot = field(repr=False, compare=False)
    setting: Setting = field(repr=False, compare=False)


def _whole_words(text: str, start: int, end: int) -> tuple[int, int] | None:
    """Widen a cursor or selection to the edges of the words that it touches."""
    words = _WORD.finditer(text, max(0, start - 2 * _LONGEST_WORD), end + 2 * _LONGEST_WORD)
    reach = int(start == end)
    spans = [w.span() for w in words if w.start() < end + reach and start - reach < w.end()]
    if not 0 < len(spans) <= _LONGEST_SELECTION:
        return None
    if any(b - a > _LONGEST_WORD or not _LETTERS.fullmatch(plain(text[a:b])) for a, b in spans):
        return None
    return spans[0][0], spans[-1][1]


def _is_english(words: list[Word], sentence: str) -> bool:
    common = [
        word.text
        for word in words
        if word.text.isalpha() and (sentence[word.start].islower() or word.text in FOREIGN_WORDS)
    ]
    english = sum(text in FUNCTION_WORDS and text not in _ALSO_FOREIGN for text in common)
    foreign = sum(
        text in FOREIGN_WORDS or not (lexicon().tags(text) or text in FUNCTION_WORDS | MODALS)
        for text in common
    )
    return foreign < max(2, 2 * english + 1, 0.4 * len(common))


def _is_auxiliary(verb: Word) -> bool:
    if verb.dep in ("aux", "auxpass"):
        return verb.head.tag.startswith("VB")
    if verb.text == "used" and verb.after.text == "to" and verb.after.after.tag != "VB":
        return True  # "is used to walking"
    if verb.after.tag == "TO":
        habit = verb.text == "used" and verb.tag == "VBD"
        return habit or verb.text in ("have", "has", "had", "got", "going", "supposed")
    if verb.text == "let" and verb.after.text == "'s":
        return True
    stands_in = verb.text in ("do", "does", "did", "have", "has", "had")  # "so did I"
    ends_clause = verb.dep == "advcl" and verb.after.dep == "punct"  # "as no other ever has,"
    completions = ("dobj", "ccomp") if ends_clause else ("dobj", "ccomp", "advmod")
    return stands_in and (verb.after.dep == "neg" or not verb.child(*completions))


def _is_content_word(word: Word) -> bool:
    pos = pos_of(word.tag)
    if not pos or len(word.text) < 2 or word.text in FUNCTION_WORDS or word.dep == "prt":
        return False
    if _ORDINALS.fullmatch(word.text) or set(word.text.split("-")) <= FUNCTION_WORDS:
        return False
    if not lexicon().tags(word.text):  # newer or rarer than the dictionary
        return pos != "VERB" and (lexicon().entry(word.text).zipf > 0 or "-" in word.text)
    if pos == "ADJ" and word.text in _ALSO_PRONOUNS:
        return word.dep == "amod" and word.head.tag.startswith("NN") and word.after.text != "than"
    if phrases.is_adjective_as_object(word):
        return False
    if pos == "ADJ" and word.text in ("worth", "such"):  # a preposition and a determiner, in effect
        return False
    if word.text == "second" and word.after.tag in ("JJS", "RBS"):
        return False
    if word.text == "please":
        return bool(word.child("dobj")) and word.before.tag in ("TO", "MD")
    if word.text in ("more", "most", "less", "least"):
        return False
    return pos != "VERB" or not (word.text == "being" or _is_auxiliary(word))


def _lemmas(text: str) -> frozenset[str]:
    words = set(_LETTERS.findall(plain(text))) - FUNCTION_WORDS - PREPOSITIONS
    return frozenset().union(*map(_lemmas_of_form, words))


@lru_cache(4096)
def _lemmas_of_form(form: str) -> frozenset[str]:
    form = form.removesuffix("'s")
    return frozenset(map(american, lexicon().lemmas(form) or (form,)))


class TargetFinder:
    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet = wordnet
        self._frames = Frames(wordnet)
        self._parser = Parser()
        self._read = lru_cache(16)(self._read_sentence)

    def _read_sentence(self, sentence: str) -> tuple[str, list[Word]]:
        sentence = without_display_capitals(sentence, self._wordnet)
        words = self._parser.parse(sentence)
        tags.repair(words, sentence)
        return sentence, words if _is_english(words, sentence) else []

    def _phrase(self, run: list[Word], words: list[Word]) -> Phrase | None:
        if len(run) > 1:
            whole = phrases.idiom(run[0], self._wordnet)
            if whole and whole.first is run[0] and whole.last is run[-1]:
                return whole
            return phrases.selected(run, self._wordnet)
        (word,) = run
        if phrases.in_fixed_term(word, self._wordnet):
            return None
        if whole := phrases.idiom(word, self._wordnet):
            return whole
        if word.tag.startswith("NNP") and lexicon().tags(word.text):  # yet no name
            word = copy(word)  # other requests share the parse
            tags.retag(word, words)
        pos = pos_of(word.tag)
        if not pos or not _is_content_word(word):
            return None
        return Phrase(word, word, word, phrases.lemma_of(word), pos, word.tag)

    def _slot(self, phrase: Phrase) -> Slot:
        if phrase.pos == "VERB":
            return VerbSlot(phrase, self._frames)
        if phrase.pos == "NOUN":
            return NounSlot(phrase)
        return AdjectiveSlot(phrase) if phrase.pos == "ADJ" else AdverbSlot(phrase)

    def find(self, text: str, start: int, end: int, spelling: Spelling) -> Target | None:
        span = _whole_words(text, start, end)
        spans = span and sentence_and_context(text, *span)
        if not span or not spans:
            return None
        (left, right), context = spans
        sentence, words = self._read(text[left:right])
        run = [word for word in words if span[0] < left + word.end and left + word.start < span[1]]
        if any(word.text == "n't" for word in run):
            return None
        if len(run) > 1 and run[-1].text.startswith("'"):
            run.pop()
        if len(run) == 3 and run[1].text == "-":  # a free phrase, "high-security"
            parts = [word for word in run[::2] if left + word.start <= start <= left + word.end]
            run = parts if parts and end <= left + parts[0].end else run
        if not run or any(is_name(word, sentence, text) for word in run):
            return None
        phrase = self._phrase(run, words)
        if phrase is None:
            return None
        start, end = left + phrase.first.start, left + phrase.last.end
        return Target(
            text[start:end],
            phrase.lemma,
            phrase.pos,
            phrase.tag,
            start,
            end,
            min(context[0], start),
            max(context[1], end),
            _lemmas(f"{text[left:start]} {text[end:right]}"),
            _lemmas(f"{text[:left]} {text[right:]}"),
            self._slot(phrase),
            Setting(phrase, text[left:right], left, spelling),
        )
