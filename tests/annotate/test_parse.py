import pytest

from best_sentiment.annotate.events import find_events, shipped_effects
from best_sentiment.annotate.parse import Parse
from best_sentiment.formats.text import document_from_text


@pytest.fixture
def parsed(model):
    def parse(text):
        (annotated,) = model.pipeline.annotator.annotate([document_from_text("", text)])
        (sentence,) = annotated.sentences()
        return sentence, Parse(sentence)

    return parse


def test_lists_and_possessors_are_read_off_the_parse(parsed):
    _, parse = parsed("Park's plan helps farmers, nurses and pilots.")
    node = parse.words.index
    assert parse.conjuncts(node("farmers")) == [node("nurses"), node("pilots")]
    assert parse.modifiers(node("plan")) == [node("park")]
    assert parse.conjuncts(node("plan")) == []


@pytest.mark.parametrize(
    ("text", "word", "theme", "is_good"),
    [
        ("They voted against the mayor.", "voted", "mayor", False),
        ("They voted for the mayor.", "voted", "mayor", True),
        ("It was an ordeal for the victims.", "ordeal", "victims", False),
    ],
)
def test_a_preposition_gives_an_event_its_theme(parsed, text, word, theme, is_good):
    sentence, parse = parsed(text)
    events = {each.node: each for each in find_events(sentence, parse, shipped_effects())}
    event = events[parse.words.index(word)]
    assert list(event.themes) == [parse.words.index(theme)]
    assert (event.good_for > event.bad_for) == is_good
