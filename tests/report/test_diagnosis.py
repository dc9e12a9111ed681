from dataclasses import replace

import pytest

from best_sentiment import read_corpus, train
from best_sentiment.document import Mention, Sentiment, Span
from best_sentiment.report.diagnosis import Verdicts, diagnose, match_pairs
from best_sentiment.text.authors import without_quoted_sentiments


def analysed(model, document):
    verdicts = Verdicts()
    (predicted,) = model.outcomes([document], lambda _, result: verdicts.add(result))
    return predicted.sentiments, verdicts


def pair(code):
    """``a1+x1``: a mention of entity a is positive toward a mention of x; ``__`` is no source."""

    def mention(name):
        return Mention(name, "entity", name[0], Span(0, 1), Span(0, 1), name)

    source = None if code[:2] == "__" else mention(code[:2])
    return Sentiment(source, mention(code[3:]), "pos" if code[2] == "+" else "neg")


@pytest.mark.parametrize(
    ("gold", "predicted", "outcomes"),
    [
        ("a1+x1", "a2+x1", ["hit"]),
        ("__+x1", "__+x1", ["hit"]),
        ("a1+x1 a2+x1", "a1+x1 a3+x1", ["hit"]),
        ("a1+x1", "a1-x1", ["wrong polarity"]),
        ("a1+x1", "__+x1", ["wrong source"]),
        ("a1+x1", "b1-x1", ["both wrong"]),
        ("a1+x1", "a1+x2", ["miss", "false alarm"]),
        ("a1+x1", "b1+x1 a1+x1", ["hit", "false alarm"]),
        ("a1+x1 b1+x1", "b1+x1", ["hit", "miss"]),
        ("a1+x1", "b1+x1 a1-x1", ["wrong polarity", "false alarm"]),
        ("", "", []),
    ],
)
def test_outcomes(gold, predicted, outcomes):
    matches = match_pairs(map(pair, gold.split()), map(pair, predicted.split()))
    assert [match.outcome for match in matches] == outcomes


@pytest.fixture(scope="module")
def corpus(sample):
    return read_corpus(sample)


@pytest.fixture(scope="module")
def model(corpus, tmp_path_factory):
    vectors = tmp_path_factory.mktemp("vectors") / "tiny.txt"
    vectors.write_text("the 0.1 0.2\ngood 1 0\nbad -1 0\n")
    return train(corpus, recipe="paper", vectors=vectors)


def biased(model, subjectivity, polarity):
    """The model with each stage's verdict fixed by the sign of a bias."""
    classifiers = {
        genre: replace(
            each,
            subjectivity=replace(each.subjectivity, bias=subjectivity * 1e3),
            polarity=replace(each.polarity, bias=polarity * 1e3),
        )
        for genre, each in model.classifiers.items()
    }
    return replace(model, classifiers=classifiers)


@pytest.mark.parametrize(
    ("subjectivity", "polarity", "step"), [(-1, -1, "stage 1"), (1, 1, "stage 2"), (1, -1, "later")]
)
def test_the_step_that_loses_a_pair(corpus, model, subjectivity, polarity, step):
    document = corpus[0]
    gold = next(each for each in document.sentiments if each.target.text == "Brightway Transit")
    # In a forum the paper's only candidate source is the author.
    outsider = replace(gold, source=next(x for x in document.mentions if x.text == "oldtom"))
    _, verdicts = analysed(biased(model, subjectivity, polarity), document)
    assert (verdicts.step_lost(gold), verdicts.step_lost(outsider)) == (step, "candidates")


def test_gold_against_itself_is_all_hits_each_in_its_sentence(corpus):
    for document in corpus:
        rows = diagnose(document, document.sentiments, None)["sentiments"]
        assert len(rows) == len(without_quoted_sentiments(document).sentiments)
        assert {row["outcome"] for row in rows} == {"hit"}
        assert all(row["target"]["text"] in row["sentence"]["text"] for row in rows)


def test_a_models_own_losses_all_have_a_step_that_explains_them(corpus, model):
    rows = [
        row
        for document in corpus
        for row in diagnose(document, *analysed(model, document))["sentiments"]
    ]
    steps = {outcome: set() for outcome in ("hit", "false alarm", "wrong polarity")}
    for row in rows:
        steps.setdefault(row["outcome"], set()).add(row.get("lost_at"))
    assert steps["hit"] == steps["false alarm"] == {None}
    assert steps["wrong polarity"] <= {"stage 2"}
    assert steps["miss"] == {"candidates", "stage 1"}


def test_a_wrong_pair_names_the_gold_one(corpus):
    document = replace(corpus[0], sentiments=corpus[0].sentiments[:1])
    (row,) = diagnose(document, [replace(document.sentiments[0], polarity="pos")], None)[
        "sentiments"
    ]
    assert (row["outcome"], row["polarity"], row["lost_at"]) == ("wrong polarity", "pos", None)
    assert row["gold"] == {"source_name": "marta_k", "polarity": "neg"}


def test_without_gold_there_are_no_outcomes(corpus):
    rows = diagnose(replace(corpus[0], sentiments=None), corpus[0].sentiments, None)["sentiments"]
    assert rows and not any("outcome" in row for row in rows)
