import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexsub_core.grammar import spelling_of
from lexsub_core.grammar.spelling import american


@pytest.mark.parametrize(
    ("marked", "word", "lemma", "pos"),
    [
        ("He heard the snow fal|ling faintly.", "falling", "fall", "VERB"),
        ("The snow fell|.", "fell", "fall", "VERB"),
        ("The [old] man sat down.", "old", "old", "ADJ"),
        ("The old [man] sat down.", "man", "man", "NOUN"),
        ("The interest [rates] rose.", "rates", "rate", "NOUN"),
        ("She gave [up] smoking.", "gave up", "give up", "VERB"),
        ("They [have] a dog.", "have", "have", "VERB"),
        ("She [did] the work.", "did", "do", "VERB"),
        ("It was a [moving] speech.", "moving", "moving", "ADJ"),
        ("[Researchers] found a cure.", "Researchers", "researcher", "NOUN"),
        ("[Snow] fell all night.", "Snow", "snow", "NOUN"),
        ("# Building a Better [Engine]", "Engine", "engine", "NOUN"),
        ("The caf|é is shut.", "café", "cafe", "NOUN"),
        ("The cafe\u0301| is shut.", "café", "cafe", "NOUN"),
        ("She is [well]-known.", "well-known", "well-known", "ADJ"),
        ("The [vice president] spoke.", "vice president", "vice president", "NOUN"),
        ("He is a [hard]-working man.", "hard-working", "hardworking", "ADJ"),
        ("It is a high-[security] base.", "security", "security", "NOUN"),
        ("She paid it into her [account].", "account", "account", "NOUN"),
        ("We wish for [good] weather.", "good", "good", "ADJ"),
        ("He had no [idea].", "idea", "idea", "NOUN"),
        ("We [take into account] the cost.", "take into account", "take into account", "VERB"),
        ("It is [very important].", "very important", "important", "ADJ"),
    ],
)
def test_target(find, marked, word, lemma, pos):
    target = find(marked)[2]
    assert (target.word, target.lemma, target.pos) == (word, lemma, pos)


@pytest.mark.parametrize(
    "marked",
    [
        "We met [Bill] there.",
        "[Bill] went home.",
        "They flew to [New] York.",
        "She works for [NASA].",
        "The [BOD] of the water was low.",
        "He won the so-called “[Polish]” vote.",
        "[Many] of them left.",
        "We are [used] to accepting it.",
        "There are [three] dogs.",
        "There are [30] dogs.",
        "She saw [the] dog.",
        "It is made [of] wood.",
        "[She] left.",
        "She [has] left.",
        "She [is] tall.",
        "She [can] swim.",
        "[Did] she leave?",
        "I [don’t] know.",
        "I don’|t know.",
        "The [vice] president spoke.",
        "The vice [president] spoke.",
        "It emits [carbon] dioxide.",
        "It emits carbon [dioxide].",
        "He left in [order] to rest.",
        "We must take into [account] the cost.",
        "She [took] the high cost into account.",
        "He is [making] up his mind.",
        "It was done in the [name] of progress.",
        "It takes a great [deal] of time.",
        "It works so [long] as it is dry.",
        "So [many] people came.",
        "He left for [good].",
        "It will shrink over [time].",
        "It accounts for [more] than half of all deaths.",
        "It is cold out [there].",
        "All is in [order].",
        "It moved me as no other book ever [has], and I wept.",
        "They left, [doing] so in 1929.",
        "This is the [same] as that.",
        "Le [chat] est sur la table.",
        "Die Kinder spielen gern im [Garten] und sind müde.",
        "Nous mangeons du [pain] avec du fromage.",
        "Он читает [книгу].",
        "Call [loadFile] now.",
        "She [left. He] stayed.",
    ],
)
def test_no_target(find, marked):
    assert find(marked)[2] is None


def test_words_in_use_are_known_by_lemma(find):
    target = find("The children ran. A [large] dog chased two big cats. The colour faded.")[2]
    assert {"big", "chase", "cat"} <= target.sentence_lemmas
    assert {"child", "run", "color"} <= target.nearby_lemmas
    assert "large" not in target.sentence_lemmas


def test_context_is_the_sentence_unless_that_is_short(find):
    long = "Mr. Smith said that the [large] dog had been sleeping in the sun for most of the day."
    _, passage, target = find(f"It rained. {long} We left.")
    context = passage.text[target.context_start : target.context_end]
    assert context == long.replace("[", "").replace("]", "")
    _, passage, target = find("We saw a dog. It was [large]. We left.")
    assert (target.context_start, target.context_end) == (0, len(passage.text))


def test_context_is_bounded_without_punctuation(grammar):
    text = "the old dog and " * 500
    target = grammar.target(text, 4004)
    assert target.word == "old"
    assert len(text[target.context_start : target.context_end].split()) <= 61


@pytest.mark.parametrize(
    ("form", "known"),
    [
        *[(form, True) for form in ("ran", "children", "greater", "colour", "café", "the")],
        *[(form, False) for form in ("runned", "greaterer", "classeses", "spaciouser", "lar")],
    ],
)
def test_is_word(grammar, form, known):
    assert grammar.is_word(form) is known


def test_lexicon(grammar):
    assert grammar.lemmas("fell", "VERB") == ("fall", "fell")
    assert american("colour") == "color"
    assert grammar.zipf("house") > grammar.zipf("abode") > grammar.zipf("xqzzy") == 0
    assert grammar.fits_pos("look after", "VERB")
    assert not any(grammar.fits_pos(word, "NOUN") for word in ("paris", "quickly", "it"))


def test_spelling_of():
    assert spelling_of("The colour of the centre") == "british"
    assert spelling_of("The color of the center, said the Labour leader") == "american"
    assert spelling_of("Nothing tells.") == "american"


PIECES = ["a", "an", "more", "large", "kids'", "gave", "it", "up", "HUGE", "well-known", "café"]
PIECES += [
    "İ",
    "ß",
    "😀",
    "\ud800",
    "’s",
    "-",
    ".",
    "“",
    "\n",
    "\u00a0",
    "\u2028",
    "in fact",
    "dogs",
]


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=12), st.sampled_from([" ", ""]), st.data())
def test_any_text_gives_no_target_or_sound_edits(grammar, pieces, gap, data):
    text = gap.join(pieces)
    start = data.draw(st.integers(0, len(text)))
    target = grammar.target(text, start, data.draw(st.none() | st.integers(start, len(text))))
    if target is None:
        return
    assert 0 <= target.context_start <= target.start < target.end <= target.context_end <= len(text)
    for lemma in ("enormous", "smart", "child", "throw away", "honestly"):
        if wording := grammar.wording(target, lemma):
            spans = [(edit.start, edit.end) for edit in wording.edits]
            assert (target.start, target.end) in spans
            edges = [edge for span in spans for edge in span]
            assert edges == sorted(edges)
            others = {text[a:b].lower().strip() for a, b in spans if a != target.start}
            assert others <= {"a", "an", "more", "'", "’s", "up", ""}
