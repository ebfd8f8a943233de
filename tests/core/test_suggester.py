import pytest

from lexsub_core import Document, InputError, Reason, Settings, Suggester
from lexsub_core.marked import split_marked

EVERYTHING = Settings(top=100, min_score=0)


@pytest.fixture
def ask(suggester):
    def ask(marked, settings=None, language="plaintext"):
        parts = split_marked(marked)
        return suggester.suggest(
            "".join(parts), len(parts[0]), settings=settings, language=language
        )

    return ask


def texts(answer):
    return [suggestion.text for suggestion in answer.suggestions]


def test_the_answer_names_the_target_and_is_ranked(ask):
    answer = ask("Yesterday she [selected] a route.")
    assert (answer.word, answer.lemma, answer.pos) == ("selected", "select", "VERB")
    assert (answer.start, answer.end, answer.reason) == (14, 22, None)
    assert {"chose", "picked"} <= set(texts(answer)[:3])
    scores = [suggestion.score for suggestion in answer.suggestions]
    assert scores == sorted(scores, reverse=True)
    assert Settings().min_score <= scores[-1] <= scores[0] <= 1


@pytest.mark.parametrize(
    ("sentence", "right", "wrong"),
    [
        ("He is a [sharp] lawyer who misses nothing.", "shrewd", "steep"),
        ("There was a [sharp] rise in prices last year.", "steep", "shrewd"),
        ("The manager [fired] two clerks for being late.", "dismissed", "shot"),
        ("The soldiers [fired] at the advancing tanks.", "shot", "dismissed"),
    ],
)
def test_suggestions_follow_the_sense(ask, sentence, right, wrong):
    offered = texts(ask(sentence))
    assert right in offered[:5]
    assert wrong not in offered


def test_glosses_follow_the_sense(ask):
    assert "land" in ask("We fished from the muddy [bank] of the river.").gloss
    assert "financial" in ask("The [bank] refused to lend us the money.").gloss


@pytest.mark.parametrize(
    ("sentence", "never"),
    [
        ("Our [take] from the show was small.", {"takings", "taking", "takes"}),
        ("It is a [historic] building.", {"historical"}),
        ("She was [happy] with the result.", {"unhappy", "sad"}),
        ("Prices [rose] sharply in May.", {"fell", "rise", "risen"}),
        ("A [large] dog and a big cat.", {"big", "small"}),
        ("I like the [colour] of it.", {"color"}),
    ],
)
def test_filters(ask, sentence, never):
    offered = texts(ask(sentence, EVERYTHING))
    assert offered
    assert not never & set(offered)


def test_a_word_used_nearby_scores_lower(ask):
    def score(neighbour):
        answer = ask(f"{neighbour} They have lived for years in a [large] house by the old harbor.")
        return next(s.score for s in answer.suggestions if s.lemma == "huge")

    assert score("The storm last night was huge.") < score("The storm last night was mild.")


def test_markup_and_wraps_do_not_change_the_suggestions(ask):
    plain = ask("They have lived for years in a [large] house by the sea.")
    marked = ask(
        "> They have *lived* for years in a\n> **[large]** house by the sea.", None, "markdown"
    )
    assert [(s.text, s.score) for s in marked.suggestions] == [
        (s.text, s.score) for s in plain.suggestions
    ]


def test_edits_repair_the_article_across_markup(suggester):
    text = "😀 They own a **large** dog."
    answer = suggester.suggest(text, text.index("large"), language="markdown", settings=EVERYTHING)
    enormous = next(s for s in answer.suggestions if s.lemma == "enormous")
    assert enormous.apply(text) == "😀 They own an **enormous** dog."


def test_a_selection_may_include_markup_and_punctuation(suggester):
    text = "This step is **very important**, they said."
    answer = suggester.suggest(text, 13, end=32, language="markdown")
    assert "This step is **crucial**, they said." in [s.apply(text) for s in answer.suggestions]


def test_reasons(ask, suggester):
    assert ask("Run `[large] thing` now.", None, "markdown").reason is Reason.NOT_PROSE
    assert ask("It is [the] end.").reason is Reason.NOT_CONTENT_WORD
    assert ask("A [large] dog.", Settings(min_score=1)).reason is Reason.NOTHING_FITS
    assert suggester.suggest("", 0).suggestions == ()


def test_settings_only_cut_the_same_ranking(ask):
    sentence = "They live in a [large] house."
    everything = ask(sentence, EVERYTHING).suggestions
    assert ask(sentence, Settings(top=3)).suggestions == everything[:3]
    avoiding = Settings(top=3, avoid=(everything[0].text.upper(),))
    assert ask(sentence, avoiding).suggestions == everything[1:4]


def test_spelling_follows_the_document_or_the_setting(ask):
    sentence = "The colour of the theatre pleased my neighbour, who [arranged] the event."
    assert "organised" in texts(ask(sentence))
    assert "organized" in texts(ask(sentence, Settings(spelling="american")))


def test_cached_answers_equal_fresh_ones(suggester):
    document = Document("The committee rejected our modest proposal.")
    first = suggester.suggest(document, 15)
    for other in (Suggester(), Suggester(cache=False)):
        with other:
            assert other.suggest(document, 15) == first


@pytest.mark.parametrize(("offset", "end"), [(-1, None), (13, None), (3, 2), (3, 13)])
def test_positions_outside_the_text(suggester, offset, end):
    with pytest.raises(InputError):
        suggester.suggest("a large dog.", offset, end=end)


def test_the_encoders_own_markers_are_text(ask):
    assert "big" in texts(ask("Type <mask> or </s> in the [large] box."))
