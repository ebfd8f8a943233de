"""Verbs: tense, objects, clauses, prepositions and particles."""

from lexsub_core.grammar.closed_classes import (
    OBJECT_PRONOUNS,
    PARTICLES,
    PREPOSITIONS,
    REFLEXIVES,
    TWO_WAY_PARTICLES,
)
from lexsub_core.grammar.complements import (
    direct_object,
    is_passive,
    preposition_pattern,
    verb_pattern,
)
from lexsub_core.grammar.lexicon import lexicon
from lexsub_core.grammar.parse import NOTHING
from lexsub_core.grammar.slot import Filling, Phrase
from lexsub_core.grammar.spelling import american
from lexsub_core.grammar.tags import possible_verb_tags
from lexsub_core.grammar.valency import attested, counted, listed
from lexsub_core.wordnet import WordNet

# WordNet's verb frames, numbered as in wninput(5WN), that show each pattern.
_FRAMES = {
    "none": {1, 2, 3, 4, 12, 13, 22, 23, 27},
    "obj": {5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 30, 31},
    "two": {14},
    "to": {28},
    "obj to": {24},
    "ing": {33},
    "that": {26, 34},
    "quote": {26},
    "wh": {29},
    "adj": {6, 7},
    "obj adj": {5},
    "+to": {12, 27},
    "+on": {13},
    "obj+to": {15},
    "obj+from": {16},
    "obj+with": {17, 31},
    "obj+of": {18},
    "obj+on": {19},
    "obj+into": {30},
}
# Prepositions that a verb may choose. The others bring their own meaning to any verb.
_GOVERNABLE = {"of", "to", "for", "with", "at", "from", "on", "in", "about", "as", "into", "like"}
_MOTION, _COMMUNICATION = 38, 32  # WordNet's topics


class VerbSlot:
    def __init__(self, phrase: Phrase, wordnet: WordNet) -> None:
        self._phrase, self._wordnet = phrase, wordnet
        self._lemma = american(phrase.lemma)
        verb, last = phrase.head, phrase.last
        self._tags = possible_verb_tags(verb)
        self._before_noun = verb.dep in ("amod", "compound")
        self._object = direct_object(verb)
        if last is not verb and last is not phrase.particle:  # an idiom
            self._object = last.child("pobj")
            self._pattern = "obj" if last.text in PREPOSITIONS else self._own_pattern()
            self._preposition = ""
        else:
            self._pattern = self._own_pattern()
            self._preposition = self._governed_preposition()
        loose = verb.child("prt") or (last.after if last.after.text in PARTICLES else NOTHING)
        self._loose_particle = NOTHING if phrase.particle else loose

    def _own_pattern(self) -> str:
        """The parse's pattern, unless the verb itself is unknown in it."""
        verb, last = self._phrase.head, self._phrase.last
        pattern = verb_pattern(verb)
        if last is not verb and last is not self._phrase.particle:  # "make sure", "take place"
            return "that" if last.child("ccomp") or pattern == "that" else "none"
        if verb.dep == "prep" and verb.child("pobj"):  # "including the rest"
            return "obj"
        if pattern == "none" and self._reports_speech():
            return "quote"
        if self._takes(self._lemma, pattern):
            return pattern
        if pattern == "quote":
            return "quote" if verb.first().before.text in ('"', "'") else "none"
        if pattern in ("none", "obj"):
            other = "obj" if pattern == "none" else "none"
            gap = pattern == "none" and verb.dep not in ("ROOT", "amod")
            misread = gap or (pattern == "obj" and not self._object)
            return other if misread and self._takes(self._lemma, other) else pattern
        has_object = pattern == "two" or pattern.startswith("obj") or pattern in ("that", "wh")
        return "obj" if has_object or not self._takes(self._lemma, "none") else "none"

    def _reports_speech(self) -> bool:
        """Whether the parser missed, or never saw, the quotation: "Why?" she [asked]."""
        verb = self._phrase.head
        quoted = {verb.first().text, verb.first().before.text, verb.before.text} & {'"', "'"}
        needs_more = not self._takes(self._lemma, "none") or self._lemma in ("say", "ask")
        return listed(self._lemma, "VERB", "quote") and bool(quoted or needs_more)

    def _governed_preposition(self) -> str:
        pattern = preposition_pattern(self._phrase.head, self._phrase.last)
        word = pattern.partition("+")[2]
        if word not in _GOVERNABLE or self._pattern not in ("none", "obj"):
            return ""
        if pattern[0] != "+":  # after an object, most are places, times and means
            share = 0.1 if word in ("to", "of", "as", "from", "into") else 0.25
        elif word == "in":
            share = 0.3
        elif self._wordnet.senses(f"{self._lemma} {word}", "VERB"):
            return pattern
        else:
            share = 0.1
        return pattern if attested(self._lemma, "VERB", pattern, 2, share) else ""

    def _framed(self, lemma: str, pattern: str) -> bool:
        """Whether WordNet has the pattern for a sense that is in use."""
        senses = self._wordnet.senses(lemma, "VERB")
        frames = _FRAMES.get(pattern, set())
        uses = sum(sense.count for sense in senses)
        return any(sense.frames & frames and (sense.count or uses < 20) for sense in senses)

    def _has_topic(self, lemma: str, topic: int) -> bool:
        senses = self._wordnet.senses(lemma, "VERB")[:2]
        return any(self._wordnet.synset(sense.synset).topic == topic for sense in senses)

    def _takes(self, lemma: str, pattern: str) -> bool:
        if listed(lemma, "VERB", pattern):
            return True
        count, total = counted(lemma, "VERB", pattern)
        if pattern in ("none", "obj"):
            if self._framed(lemma, pattern):
                return total < 15 or count >= 0.06 * total
            return count >= max(3, 0.35 * total)
        if pattern == "quote" and self._has_topic(lemma, _COMMUNICATION) and count:
            return True
        if self._framed(lemma, pattern) and (count or total < 15):
            return True
        return count >= max(3, (0.15 if pattern in ("two", "obj to", "to") else 0.08) * total)

    def _takes_preposition(self, lemma: str) -> bool:
        pattern = self._preposition
        word = pattern.partition("+")[2]
        if attested(lemma, "VERB", pattern, 1, 0.03) or self._framed(lemma, pattern):
            return True
        if pattern[0] == "+" and self._wordnet.senses(f"{lemma} {word}", "VERB"):
            return True
        is_path = word in ("to", "from", "into")
        return is_path and all(self._has_topic(one, _MOTION) for one in (lemma, self._lemma))

    def _fits(self, lemma: str) -> bool:
        if self._preposition:
            bare = self._preposition[0] == "+"
            sure = bare and listed(lemma, "VERB", self._preposition)
            return sure or (self._takes(lemma, self._pattern) and self._takes_preposition(lemma))
        return self._takes(lemma, self._pattern)

    def _inflected(self, verb: str) -> str | None:
        forms = {lexicon().inflect(verb, tag) for tag in self._tags}
        return forms.pop() if len(forms) == 1 and verb != "be" else None

    def _is_particle(self, lemma: str, verb: str, word: str) -> bool | None:
        """Whether `word` is the particle of "turn it on"; None if that is not known."""
        if word not in TWO_WAY_PARTICLES:
            return word in PARTICLES
        as_particle, _ = counted(lemma, "VERB", "obj")
        as_preposition, _ = counted(verb, "VERB", f"+{word}")
        if listed(verb, "VERB", f"+{word}") and as_particle < 3:
            return False
        if as_particle >= 2 and as_particle * 2 >= as_preposition:
            return True
        return False if not self._takes(verb, "obj") else None

    def fill(self, lemma: str) -> Filling | None:
        verb, _, rest = lemma.partition(" ")
        form = self._inflected(verb)
        if form is None:
            return None
        filling = self._fill_phrase(lemma, form, rest) if rest else self._fill_word(lemma, form)
        particle = self._phrase.particle
        if filling is None or not self._phrase.last < particle:
            return filling
        # The target's own particle stands after the object: "gave it up".
        if rest == particle.text:
            return Filling(form, shown=f"{form} {rest}")
        moved = f" {rest}" if filling.edit else ""
        edit = (particle.before.end, particle.end, moved)
        return Filling(filling.words, filling.shown, edit=edit)

    def _fill_word(self, lemma: str, form: str) -> Filling | None:
        if particle := self._loose_particle.text:
            phrasal = f"{lemma} {particle}"
            known = self._wordnet.senses(phrasal, "VERB") or counted(phrasal, "VERB", "all")[0]
            if known and self._takes(phrasal, self._pattern):
                return Filling(form)
            if not known and self._loose_particle.dep == "prt":
                return Filling(form) if self._has_topic(lemma, _MOTION) else None
        return Filling(form) if self._fits(lemma) else None

    def _fill_phrase(self, lemma: str, form: str, rest: str) -> Filling | None:
        verb, end = lemma.partition(" ")[0], rest.rpartition(" ")[2]
        whole = f"{form} {rest}"
        following = self._phrase.last.after
        if self._before_noun or "one's" in rest or "oneself" in rest:
            return None
        if end == following.text:  # "rely on" before "on"
            fits = self._pattern == "none" or following is self._loose_particle
            return Filling(whole.removesuffix(f" {end}")) if fits else None
        if self._loose_particle:
            return None
        if end not in PREPOSITIONS | PARTICLES:  # "take place", "make known"
            fits = self._pattern not in ("obj", "two") and self._fits(lemma)
            return Filling(whole) if fits else None
        particle = self._is_particle(lemma, verb, end) if end == rest else False
        if end in PREPOSITIONS - TWO_WAY_PARTICLES or (particle is False and end not in PARTICLES):
            if self._pattern in ("obj", "ing", "wh"):
                stranded = is_passive(self._phrase.head) and following.text in PREPOSITIONS - {"by"}
                known = self._pattern == "obj" or self._takes(lemma, self._pattern)
                return Filling(whole) if known and not (self._preposition or stranded) else None
            if end not in TWO_WAY_PARTICLES or not attested(lemma, "VERB", self._pattern, 2, 0.1):
                return None
        if not self._fits(lemma):
            return None
        thing = self._object
        if thing is following and thing.text in OBJECT_PRONOUNS | REFLEXIVES:
            if not particle or thing.children:
                return None
            return Filling(form, shown=whole, edit=(thing.end, thing.end, f" {rest}"))
        takes_subject = self._pattern.startswith("obj ") or self._pattern == "two"
        return None if takes_subject and following.tag == "PRP" else Filling(whole)
