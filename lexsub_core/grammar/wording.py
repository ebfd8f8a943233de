"""Turn a slot's filling into edits: its spelling, its case and the article before it."""

from dataclasses import dataclass

from lexsub_core.grammar.capitals import cased_like, is_title, opens_sentence
from lexsub_core.grammar.lexicon import lexicon
from lexsub_core.grammar.parse import NOTHING, Word
from lexsub_core.grammar.slot import Filling, Phrase
from lexsub_core.grammar.spelling import Spelling, british, usual_american
from lexsub_core.results import Edit

_OPENERS = {'"', "'", "(", "[", "«", "*", "_"}


@dataclass(frozen=True, slots=True)
class Wording:
    text: str  # as shown: "more spacious"
    slot: str  # what the encoder should see in place of the target
    edits: tuple[Edit, ...]  # sorted


def indefinite_article(words: str) -> str:
    first = words.replace("-", " ").partition(" ")[0]
    traits = lexicon().entry(first).traits
    return "an" if "an" in traits or (first[0] in "aeiou" and "a" not in traits) else "a"


class Setting:
    """The surroundings of a phrase, in the sentence that starts at `offset`."""

    def __init__(self, phrase: Phrase, sentence: str, offset: int, spelling: Spelling) -> None:
        self._phrase, self._sentence, self._offset = phrase, sentence, offset
        self._british = spelling == "british"
        self._title = is_title(sentence)
        self._hyphenated = "-" in (
            sentence[phrase.first.start - 1 : phrase.first.start],
            sentence[phrase.last.end : phrase.last.end + 1],
        ) and "HYPH" in (phrase.first.before.tag, phrase.last.after.tag)

    def _written(self, word: Word) -> str:
        return self._sentence[word.start : word.end]

    def _edit(self, start: int, end: int, text: str) -> Edit:
        return Edit(self._offset + start, self._offset + end, text)

    def _article(self, word: Word) -> Word:
        """The "a" or "an" before `word`, but not the letter of "plan A"."""
        article = word.before
        while article.text in _OPENERS:
            article = article.before
        if article.text not in ("a", "an"):
            return NOTHING
        is_letter = self._written(article) == "A" and not (self._title or opens_sentence(article))
        return NOTHING if is_letter else article

    def _cased(self, words: str, lead: Word) -> str:
        head, first = self._written(self._phrase.head), self._written(lead)
        model = head if len(head) > 1 and head.isupper() else first[:1]
        return cased_like(model, words, title=self._title)

    def word(self, lemma: str, filling: Filling) -> Wording | None:
        phrase, words, shown, seen = self._phrase, filling.words, filling.shown, filling.seen
        lead = filling.absorbs or phrase.first
        parts = words.split(" ")
        if parts[0] == lead.before.text or parts[-1] == phrase.last.after.text:
            return None
        if self._hyphenated and not words.isalpha():
            return None
        edits = []
        if article := self._article(lead):
            if parts[0] in ("a", "an", "the", "other"):
                return None
            if (right := indefinite_article(words)) != article.text:
                model = "AN" if self._sentence.isupper() else self._written(article)
                edits.append(self._edit(article.start, article.end, cased_like(model, right)))
        if filling.absorbs:
            edits.append(self._edit(lead.start, phrase.first.start, ""))
        if self._british:
            words, shown, seen = (british(one, lemma, phrase.pos) for one in (words, shown, seen))
        else:
            words, shown, seen = map(usual_american, (words, shown, seen))
        text = self._cased(words, lead)
        edits.append(self._edit(phrase.first.start, phrase.last.end, text))
        if filling.edit:
            start, end, after = filling.edit
            edits.append(self._edit(start, end, after.upper() if text.isupper() else after))
        if "’" in self._sentence:
            shown = shown.replace("'", "’")
            edits = [Edit(e.start, e.end, e.text.replace("'", "’")) for e in edits]
        return Wording(
            self._cased(shown, lead) if shown else text,
            self._cased(seen, phrase.first) if seen else text,
            tuple(edits),
        )
