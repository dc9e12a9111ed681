"""The shipped model on plain text."""

import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from best_sentiment import load
from best_sentiment.annotate.mentions import MAX_MENTIONS_PER_SENTENCE
from best_sentiment.errors import InputError
from best_sentiment.formats.results import result_of
from best_sentiment.formats.text import document_from_text


def pairs(model, text):
    """Each pair as "holder's head, sign, target's head"."""
    return {
        " ".join(
            (
                each.source.head.of(text) if each.source_kind == "entity" else each.source_kind,
                "+" if each.polarity == "pos" else "-",
                each.target.head.of(text),
            )
        )
        for each in model.analyze(text)
    }


def test_a_stated_pair_has_whole_phrases_and_its_cue(model):
    (found,) = model.analyze("Farmers condemned the new levy.")
    assert (str(found), found.cue.text, found.because) == (
        "Farmers -> the new levy -",
        "condemned",
        (),
    )
    assert (found.target.span, found.target.head) == ((18, 30), (26, 30))


def test_implied_pairs_have_reasons_and_no_cue(model):
    found = model.analyze("I am delighted that the court blocked the merger.")
    stated, agent, theme = (
        next(each for each in found if each.target.text == target)
        for target in ("blocked", "the court", "the merger")
    )
    assert (stated.polarity, agent.polarity, theme.polarity) == ("pos", "pos", "neg")
    assert (stated.cue.text, agent.cue, theme.cue) == ("delighted", None, None)
    assert theme.because[-1] == (
        "the writer welcomed 'blocked the merger', which is bad for 'merger' (rule 3.3)"
    )


def test_an_option_keeps_to_what_is_stated():
    text = "I am delighted that the court blocked the merger."
    assert pairs(load(stated_only=True), text) == {"writer + blocked"}


def test_a_users_rules_replace_the_models(tmp_path):
    (tmp_path / "own.psl").write_text(
        "5: Source(Y, S) & Candidate(Y, X) & Theme(X, H) -> PosPair(S, H) ^2 // mine\n"
        "0.1: !PosPair(S, T) ^2\n"
    )
    found = load(rules=tmp_path / "own.psl").analyze("I hate that they destroyed the bridge.")
    assert {each.target.text for each in found if "(rule mine)" in str(each.because)} == {
        "the bridge"
    }


@pytest.mark.parametrize(
    "text",
    [
        'Ortiz said: "We met on Monday. The plan is a disgrace. We meet again soon."',
        "“We met on Monday. The plan is a disgrace. We meet again soon,” Ortiz said.",
        '"We met on Monday," Ortiz said. "The plan is a disgrace."',
    ],
)
def test_a_long_quotation_is_its_speakers(model, text):
    assert pairs(model, text) == {"Ortiz - plan"}


def test_a_quotation_with_no_speaker_is_not_the_writers(model):
    assert pairs(model, '"We met on Monday. The plan is a disgrace. We left."') == {
        "unnamed - plan"
    }


def test_given_mentions_are_the_only_ones(model):
    found = model.analyze("I love the tram but hate the bus.", mentions=[(25, 32)])
    assert list(map(str, found)) == ["writer -> the bus -"]


def test_typography_changes_nothing(model):
    def outline(text):
        return [(each.source_kind, each.polarity, each.confidence) for each in model.analyze(text)]

    plain = outline('I don\'t like the "new" cafe.')
    for text in ("I don’t like the “new” café.", 'I DON\'T LIKE THE "NEW" CAFE.'):
        assert outline(text) == plain != []


@pytest.mark.parametrize("name", ["model", "paper_model"])
def test_a_result_does_not_depend_on_its_batch(request, name, documents):
    model = request.getfixturevalue(name)
    raw = [replace(each, mentions=None) for each in documents]
    assert list(model.pipe(raw)) == [model.predict(each) for each in raw]


@given(
    st.lists(
        st.sampled_from([*'🎉\n"é.<&\ud83d', "\r\n", " I hate ", "the tram", " they ", "awful"])
    )
)
def test_offsets_slice_the_text_as_given(model, pieces):
    text = "".join(pieces)
    document = model.predict(document_from_text("d", text))
    assert len({each.id for each in document.mentions}) == len(document.mentions)
    for each in document.sentiments:
        assert 0 < each.confidence <= 1
        assert each.target in document.mentions
        for part in filter(None, (each.source, each.target, each.cue)):
            assert part.span.of(text) == part.text


def test_too_many_mentions_in_a_sentence_are_refused(model):
    document = document_from_text("d", "Farmers object.", [(0, 7)])
    flood = [replace(document.mentions[0], id=str(n)) for n in range(MAX_MENTIONS_PER_SENTENCE + 1)]
    with pytest.raises(InputError, match="over the limit"):
        model.predict(replace(document, mentions=tuple(flood)))


def test_prediction_imports_no_heavy_library(tmp_path):
    program = (
        "import sys, best_sentiment; best_sentiment.load().analyze('I hate it.');"
        "print(sorted({'torch', 'sklearn', 'nltk', 'gensim', 'scipy'} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)
    assert done.stdout.strip() == b"[]"


def test_a_quoted_title_is_not_the_last_speakers_words(model):
    assert pairs(model, 'My wife said it was long. "Dune" is a masterpiece.') >= {"writer + Dune"}


def test_me_is_the_writer_or_in_a_quotation_its_speaker(model):
    def target(text):
        document = model.predict(document_from_text("d", text, fields={"author": "ann"}))
        found = result_of(document)["sentiments"]
        return next(each["target_name"] for each in found if each["target"]["text"] == "me")

    assert target('They insulted me at "Dune".') == "ann"
    assert target('Ortiz said: "We met. They insulted me. I left."') == "Ortiz"


def test_a_place_is_not_short_for_a_name_that_ends_in_it(model):
    first, second = model.analyze("I love Air Mexico. I hate Mexico.")
    assert first.target.referent != second.target.referent


@pytest.mark.parametrize(
    "bad", [float("nan"), InputError("row 2", "bad", "Mend it"), "Фермеры осудили новый налог."]
)
def test_a_bad_document_ends_a_stream_after_those_before_it(model, bad):
    stream = model.pipe(["I hate it.", bad])
    assert next(stream).sentiments
    with pytest.raises(InputError):
        next(stream)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I'm glad the senate did not kill the bill.", {"writer + bill", "writer + senate"}),
        ("I am glad that the police prevented the attack.", {"writer - attack", "writer + police"}),
        ("Nurses were furious that the firm cut their pay.", {"Nurses - firm", "Nurses - cut"}),
    ],
)
def test_negated_prevented_and_reported_events(model, text, expected):
    assert pairs(model, text) >= expected
