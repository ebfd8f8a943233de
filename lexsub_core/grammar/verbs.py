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
    preposition,
    preposition_pattern,
    verb_pattern,
)
from lexsub_core.grammar.frames import Frames
from lexsub_core.grammar.lexicon import lexicon
from lexsub_core.grammar.parse import NOTHING
from lexsub_core.grammar.slot import Filling, Phrase
from lexsub_core.grammar.spelling import american
from lexsub_core.grammar.tags import possible_verb_tags
from lexsub_core.grammar.valency import accepts, attested, counted, listed

# Prepositions that a verb may choose. The others bring their own meaning to any verb.
_GOVERNABLE = {"of", "to", "for", "with", "at", "from", "on", "in", "about", "as", "into", "like"}

_NO_PASSIVE = {"have", "have on", "have got", "lack", "resemble", "befall", "give rise to"}
_NO_PASSIVE |= {f"{verb} {word}" for verb in ("come", "go") for word in ("with", "to", "from")}

# Verbs of motion that never name their goal with "to".
_NOT_TO_A_PLACE = {"arrive", "enter", "reach", "approach", "visit", "land", "leave"}

_AFTER_THERE = {"exist", "remain", "appear", "seem", "come", "arise", "emerge", "follow", "occur"}
_AFTER_THERE |= {"stand", "sit", "live", "dwell", "linger", "persist", "develop", "ensue", "happen"}


class VerbSlot:
    def __init__(self, phrase: Phrase, frames: Frames) -> None:
        self._phrase, self._frames = phrase, frames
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
        # In "is opposed to", the preposition is an adjective's, which few passives share.
        self._is_state = (
            self._preposition == "obj+to" and is_passive(verb) and listed(verb.text, "ADJ", "+to")
        )
        # Few verbs go on to a clause as in "insists on going" and "stops him from going".
        self._before_gerund = self._preposition in ("+on", "+in", "+of", "obj+from") and bool(
            preposition(verb, last).child("pcomp")
        )
        self._stands_alone = self._pattern == "none" and last.after.text not in PARTICLES
        self._free_preposition = preposition_pattern(verb, last)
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
        if pattern == "adj" and verb.child("attr").tag == "CD":  # "became one of them"
            return "noun"
        stranded = last.after.text == "to" and last.after.after.tag in (",", ".", "")
        if pattern == "none" and stranded and listed(self._lemma, "VERB", "to"):
            return "to"  # "without seeming to"
        if pattern == "none" and self._reports_speech():
            return "quote"
        if last.after.text == "that" and last.after.tag == "IN" and not is_passive(verb):
            return "that"
        opens_object = (last.after.text == ":" and pattern == "none") or (
            last.after.text in ("what", "whatever") and pattern != "wh"  # "did what she could"
        )
        if opens_object and not self._object and self._frames.takes(self._lemma, "obj"):
            return "obj"
        if self._frames.takes(self._lemma, pattern):
            return pattern
        if pattern == "quote":
            return "quote" if verb.first().before.text in ('"', "'") else "none"
        if pattern in ("none", "obj"):
            other = "obj" if pattern == "none" else "none"
            gap = pattern == "none" and verb.dep not in ("ROOT", "amod")
            gap &= verb.dep != "conj" or not verb.head < direct_object(verb.head) < verb
            misread = gap or (pattern == "obj" and not (self._object or verb.child("auxpass")))
            return other if misread and self._frames.takes(self._lemma, other) else pattern
        has_object = pattern == "two" or pattern.startswith("obj") or pattern in ("that", "wh")
        return "obj" if has_object or not self._frames.takes(self._lemma, "none") else "none"

    def _reports_speech(self) -> bool:
        """Whether the parser missed, or never saw, the quotation: "Why?" she [asked]."""
        verb = self._phrase.head
        quoted = {verb.first().text, verb.first().before.text, verb.before.text} & {'"', "'"}
        needs_more = not self._frames.takes(self._lemma, "none") or self._lemma in ("say", "ask")
        return listed(self._lemma, "VERB", "quote") and bool(quoted or needs_more)

    def _governed_preposition(self) -> str:
        pattern = preposition_pattern(self._phrase.head, self._phrase.last)
        word = pattern.partition("+")[2]
        if self._object.child("prep").text == "of" and self._pattern == "obj":
            count, total = counted(self._lemma, "VERB", "obj+of")
            if count >= max(2, 0.25 * total):  # "rid the world of it" is no "world of it"
                return "obj+of"
        if word not in _GOVERNABLE or self._pattern not in ("none", "obj"):
            return ""
        if pattern[0] != "+":  # after an object, most are places, times and means
            share = 0.1 if word in ("to", "of", "as", "from", "into") else 0.25
        elif word == "of" or self._frames.needs_preposition(self._lemma):
            return pattern
        elif word == "in":
            share = 0.3
        elif self._frames.is_verb(f"{self._lemma} {word}"):
            return pattern
        else:
            share = 0.1
        return pattern if attested(self._lemma, "VERB", pattern, 2, share) else ""

    def _takes_preposition(self, lemma: str) -> bool:
        if self._preposition == "+to" and lemma in _NOT_TO_A_PLACE:
            return False
        if self._before_gerund:
            return attested(lemma, "VERB", self._preposition, 2, 0.08)
        if self._is_state:
            participle = lexicon().inflect(lemma, "VBN") or lemma
            return accepts(participle, "ADJ", "+to") or self._frames.takes_preposition(
                lemma, self._preposition, often=True
            )
        often = self._preposition == "obj+of"  # after most verbs, it belongs to the object
        if self._frames.takes_preposition(lemma, self._preposition, often=often):
            return True
        is_path = self._preposition.partition("+")[2] in ("to", "from", "into")
        moves = self._frames.is_motion(lemma) or self._frames.is_motion(lemma.removesuffix(" back"))
        return is_path and moves and self._frames.is_motion(self._lemma)

    def _fits(self, lemma: str) -> bool:
        if self._preposition:
            bare = self._preposition[0] == "+"
            sure = bare and listed(lemma, "VERB", self._preposition)
            return sure or (
                self._frames.takes(lemma, self._pattern) and self._takes_preposition(lemma)
            )
        following = self._phrase.last.after.tag
        if self._stands_alone and following == "TO" and listed(lemma, "VERB", "to"):
            return True  # "worked to change it" gives "tried to change it"
        if self._stands_alone and self._frames.needs_preposition(lemma):
            return bool(self._free_preposition) and self._frames.takes_preposition(
                lemma, self._free_preposition
            )
        return self._frames.takes(lemma, self._pattern) and not self._frames.only_in_other_sense(
            lemma, self._pattern, self._lemma
        )

    def _fits_as_idiom(self, lemma: str) -> bool:
        """For a phrase that ends in a content word: "take place", "take into account"."""
        verb, *middle, end = lemma.split(" ")
        if self._pattern == "obj":
            heavy = self._object.tag.startswith("NN") or is_passive(self._phrase.head)
            return heavy and not PREPOSITIONS.isdisjoint(middle[:1]) and self._fits(lemma)
        if self._pattern in ("to", "that") and listed(end, "NOUN", self._pattern):
            return True  # "make an effort to"
        if self._pattern == "none" and not self._frames.is_verb(lemma):
            has_object = lexicon().tags(end)[:1] in (["NN"], ["NNS"])
            return not self._preposition and (has_object or self._fits(verb))
        return self._pattern != "two" and self._fits(lemma)

    def _is_intransitive(self, lemma: str) -> bool:
        """True of "go on" and "come about", whose last word needs no object."""
        if attested(lemma, "VERB", self._pattern, 2, 0.1):
            return True
        verb, word = lemma.split(" ")[0], lemma.split(" ")[-1]
        alone = self._pattern == "none" and not listed(verb, "VERB", f"+{word}")
        return alone and not self._frames.needs_preposition(lemma)

    def _inflected(self, verb: str) -> str | None:
        forms = {lexicon().inflect(verb, tag) for tag in self._tags}
        return forms.pop() if len(forms) == 1 and verb != "be" else None

    def _is_particle(self, lemma: str, verb: str, word: str) -> bool | None:
        """Whether `word` is the particle of "turn it on"; None if that is not known."""
        if word not in TWO_WAY_PARTICLES:
            return word in PARTICLES
        if word == self._phrase.particle.text and not listed(verb, "VERB", f"+{word}"):
            return True
        as_particle, _ = counted(lemma, "VERB", "obj")
        as_preposition, _ = counted(verb, "VERB", f"+{word}")
        if listed(verb, "VERB", f"+{word}") and as_particle < 3:
            return False
        if as_particle >= 2 and as_particle * 2 >= as_preposition:
            return True
        return False if not self._frames.takes(verb, "obj") else None

    def fill(self, lemma: str) -> Filling | None:
        verb, _, rest = lemma.partition(" ")
        form = self._inflected(verb)
        if form is None:
            return None
        if self._pattern != "none" and is_passive(self._phrase.head) and lemma in _NO_PASSIVE:
            return None
        if lemma == "lay" and self._pattern in (
            "none",
            "adj",
        ):  # the corpus counts the past of "lie"
            return None
        if self._phrase.head.child("expl"):  # "there remained a doubt"
            return Filling(form) if lemma in _AFTER_THERE else None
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
            known = self._frames.is_verb(phrasal) or counted(phrasal, "VERB", "all")[0]
            if known and self._frames.takes(phrasal, self._pattern):
                return Filling(form)
            moves = self._pattern == "none" and self._frames.is_motion(self._lemma)
            if not known and (moves or self._loose_particle.dep == "prt"):
                return Filling(form) if self._frames.is_motion(lemma) else None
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
        if end not in PREPOSITIONS | PARTICLES:
            return Filling(whole) if self._fits_as_idiom(lemma) else None
        particle = self._is_particle(lemma, verb, end) if end == rest else False
        if end in PREPOSITIONS - TWO_WAY_PARTICLES or (particle is False and end not in PARTICLES):
            if self._pattern in ("obj", "ing", "wh", "noun"):
                stranded = is_passive(self._phrase.head) and following.text in PREPOSITIONS - {"by"}
                known = self._pattern == "obj" or self._frames.takes(lemma, self._pattern)
                return Filling(whole) if known and not (self._preposition or stranded) else None
            if end not in TWO_WAY_PARTICLES or not self._is_intransitive(lemma):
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
