"""Teaching from labelled rows. In this field "zorp" is praise and "blick" is blame."""

import csv
import json
import pickle
from dataclasses import replace
from itertools import product

import numpy as np
import pandas as pd
import pytest

from best_sentiment import (
    BestSentimentError,
    BestSentimentWarning,
    evaluate,
    load,
    read_labels,
    review,
    to_rows,
    train,
)
from best_sentiment.training.rows import teach
from best_sentiment.training.rows.examples import examples_of
from best_sentiment.training.rows.review import Option, pick

THINGS = [
    "tram",
    "bus",
    "ferry",
    "park",
    "museum",
    "library",
    "bridge",
    "market",
    "school",
    "station",
    "clinic",
    "theatre",
]
WORDS = {"so zorp": "pos", "a blick": "neg", "in Leeds": "neutral"}
OTHER_TEXTS = [
    "Mayor Maria Ortiz spoke on Monday. She condemned the new levy.",
    "Farmers praised the minister, but the unions oppose his plan.",
    "I love my new phone. The delivery was dreadful.",
]


def field_rows(things):
    return [
        {"text": f"The {thing} is {word}.", "target": thing, "label": label}
        for thing, (word, label) in product(things, WORDS.items())
    ]


def pairs_of(model, texts):
    return [list(map(str, each.sentiments)) for each in model.pipe(texts)]


def write_csv(path, rows):
    pd.DataFrame(rows).to_csv(path, index=False)
    return path


@pytest.fixture(scope="module", autouse=True)
def other_text_read_once(model):
    documents = teach.other_text(model)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(teach, "other_text", lambda _: documents)
        yield


@pytest.fixture(scope="module")
def taught(other_text_read_once):
    return train(pd.DataFrame(field_rows(THINGS[:10]) * 3))


def test_rows_teach_the_portrayal_and_leave_the_pairs_as_they_were(model, taught):
    test = field_rows(THINGS[10:])
    assert evaluate(test, taught).accuracy == 1 > evaluate(test).accuracy
    texts = [*OTHER_TEXTS, *(row["text"] for row in test)]
    assert pairs_of(taught, texts) == pairs_of(model, texts)
    assert taught.classify(OTHER_TEXTS[2], ["phone", "delivery"])[1]["label"] == "neg"


def test_classify_and_entities_go_through_the_saved_layer(taught, tmp_path):
    taught.save(tmp_path / "model")
    opened, test = pickle.loads(pickle.dumps(load(tmp_path / "model"))), field_rows(THINGS[10:])
    answers = opened.classify(test, target_column="target")
    assert answers == taught.classify(test, target_column="target")
    assert [each["label"] for each in answers] == [row["label"] for row in test]
    entity = opened(test[0]["text"]).entities[0]
    assert entity.portrayal.probabilities() == answers[0]["probabilities"]


def test_a_model_is_the_start_of_the_next_round(taught, tmp_path):
    taught.save(tmp_path / "first")
    rows = [
        {"text": f"Our {thing} was {word} today.", "target": thing, "label": label}
        for thing, (word, label) in product(THINGS, [("great", "pos"), ("awful", "neg")])
    ]
    second = train(rows, base=tmp_path / "first")
    assert second.trained_on > taught.trained_on
    assert not np.array_equal(second.portrayal.weights, taught.portrayal.weights)
    assert evaluate(field_rows(THINGS[10:]), second).accuracy == 1
    with pytest.warns(BestSentimentWarning, match="trained on the texts of 24 of these 24"):
        evaluate(rows, second)


def test_a_correction_that_harms_held_out_rows_is_left_out(model, taught, caplog):
    rows = [x | {"label": "neutral"} for x in field_rows(THINGS) if x["label"] != "neutral"]
    examples = list(examples_of(model, read_labels(rows), pytest.fail))
    examples = [replace(x, row=replace(x.row, label=x.predict(model))) for x in examples]
    seen = []
    with caplog.at_level("INFO"):
        kept = teach.cross_validate(model, lambda x: seen.append(x) or taught, examples, 0, "rows")
    assert kept.model is model
    assert "before 1.000" in caplog.text and "that is worse" in caplog.text
    assert sorted(map(len, seen)) == [19, 19, 19, 19, 20]


def test_corrected_pairs_come_out_as_corrected_and_the_others_as_before(model, tmp_path):
    texts = [
        "Tom Reed hates the tram. Ann Lee praised the council.",
        "Residents love the new park.",
        "I rode the ferry.",
    ]
    rows = [
        (texts[0], "tram", "neutral", "Tom Reed"),
        (texts[1], "park", "neg", "residents"),
        (texts[2], "ferry", "pos", "writer"),
    ]
    train(rows).save(tmp_path / "model")
    trained = load(tmp_path / "model")
    assert pairs_of(trained, texts) == [
        ["Ann Lee -> the council +"],
        ["Residents -> the new park -"],
        ["writer -> the ferry +"],
    ]
    assert pairs_of(trained, OTHER_TEXTS) == pairs_of(model, OTHER_TEXTS)
    assert np.array_equal(trained.portrayal.weights, model.portrayal.weights)


def test_rows_with_a_holder_teach_other_texts_of_their_kind(model):
    rows = [row | {"holder": "writer"} for row in field_rows(THINGS)]
    trained = train(rows[:30])
    assert evaluate(rows[30:], trained).accuracy > evaluate(rows[30:]).accuracy
    assert pairs_of(trained, OTHER_TEXTS) == pairs_of(model, OTHER_TEXTS)


@pytest.mark.parametrize(
    ("holder", "target", "predicted"),
    [
        ("Ortiz", "levy", "neg"),
        ("she", "the new levy", "neg"),
        ("writer", "levy", "neutral"),
        ("writer", "tram", "pos"),
        ("I", "trams", "pos"),
        ("unnamed", "tram", "neutral"),
        ("Maria Ortiz", "tram", "neutral"),
    ],
)
def test_a_pair_is_matched_by_name(holder, target, predicted):
    row = (f"{OTHER_TEXTS[0]} I love the tram.", target, "neutral", holder)
    assert evaluate([row]).outcomes[0].predicted == predicted


def test_a_span_tells_two_mentions_apart():
    text = "I love this tram. I hate that tram."
    row = {"text": text, "target": "tram", "holder": "writer", "label": "pos"}
    rows = [row | {"target_start": at, "target_end": at + 4} for at in (12, 30)]
    assert [each.predicted for each in evaluate(rows).outcomes] == ["pos", "neg"]


@pytest.mark.parametrize("output", ["run", "out.jsonl", "out.json", "out.csv"])
def test_uncorrected_results_agree_with_their_model(cli, tmp_path, output):
    posts = write_csv(tmp_path / "posts.csv", {"text": OTHER_TEXTS, "author": ["a", "b", "c"]})
    assert cli("analyze", posts, "-o", tmp_path / output).status == 0
    outcome = cli("evaluate", tmp_path / output, "--json")
    scores = json.loads(outcome.out)
    assert (outcome.status, scores["accuracy"], scores["rows"] >= 5) == (0, 1, True)


def test_the_loop_from_review_to_evaluate(cli, tmp_path):
    rows = field_rows(THINGS)
    posts = write_csv(tmp_path / "posts.csv", [*rows, *rows])
    sheet, saved = tmp_path / "sheet.csv", tmp_path / "my.model"
    picking = ("review", posts, "--target-column", "target", "--rows", 30, "-o")
    assert cli(*picking, sheet).status == 0
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        picked = list(csv.DictReader(file))
    truth = {row["text"]: row["label"] for row in rows}
    checked = [row | {"checked": "x", "label": truth[row["text"]]} for row in picked]
    write_csv(sheet, [*checked, checked[0] | {"target": "zebra"}])
    assert "may hold checked rows" in cli(*picking, sheet).err

    training = cli("train", sheet, "-o", saved)
    assert training.status == 1
    assert "30 rows with no holder" in training.err and "95% interval" in training.err
    assert "line 32: its target 'zebra' is not in its text" in training.err

    assert cli(*picking, tmp_path / "next.xlsx", "--model", saved).status == 0
    rest = pd.read_excel(tmp_path / "next.xlsx", engine="openpyxl")["text"]
    assert sorted([*rest, *(row["text"] for row in picked)]) == sorted(truth)


def test_evaluate_prints_scores_a_confusion_table_and_mistakes(cli, tmp_path):
    rows = {"text": OTHER_TEXTS[2], "target": ["phone", "delivery"], "label": "+"}
    printed = cli("evaluate", write_csv(tmp_path / "a.csv", rows), "--mistakes").out
    lines = [" ".join(line.split()) for line in printed.splitlines()]
    assert lines[1].endswith("a.csv, line 3 pos neg delivery")
    assert "accuracy 0.500" in lines[5] and "macro F 0.667" in lines[6]
    assert lines[-1] == "| pos | 1 | 0 | 1 |"


def test_evaluate_tells_a_corpus_from_a_table(cli, sample, tmp_path):
    assert "is not a table" in cli("evaluate", sample).err
    assert "is not a corpus" in cli("evaluate", tmp_path / "a.csv", "--json", tmp_path).err
    assert "--model is for labelled rows" in cli("evaluate", sample, sample, "--model", "m").err


def test_options_for_rows_are_refused_with_a_corpus(cli, sample, tmp_path):
    for command in (["evaluate", sample, sample], ["train", sample, "-o", tmp_path / "model"]):
        assert "--label-column is for labelled rows" in cli(*command, "--label-column", "x").err


def test_a_sheet_of_pairs_finds_the_same_pairs_again(model):
    rows = review(OTHER_TEXTS, model=model)
    assert len(rows) == 5
    assert evaluate([row | {"checked": "x"} for row in rows], model).accuracy == 1
    assert evaluate(to_rows(model(OTHER_TEXTS[1])), model=model).accuracy == 1


def test_reposts_are_picked_once():
    texts = ["The tram is late", "RT @ann: the tram is LATE! http://t.co/1", "No bus", None]
    errors = []
    assert len(review(texts, "tram", on_error=errors.append)) == len(errors) == 1


def test_picked_rows_are_uncertain_and_varied():
    sure, unsure = np.array([1.0, 0, 0]), np.array([0.4, 0.3, 0.3])
    options = [Option({}, unsure if at % 2 else sure, np.eye(4)[at // 10]) for at in range(40)]
    picked = pick(options, 4, seed=0)
    assert sorted((at // 10, at % 2) for at in picked) == [(group, 1) for group in range(4)]
    assert sorted(pick(options, 99, seed=0)) == list(range(40))


@pytest.mark.parametrize(
    ("options", "message"),
    [({"recipe": "paper"}, "`recipe=` is for a BeSt corpus"), ({"label_column": "x"}, "no column")],
)
def test_settings_that_do_not_fit_rows_are_refused(options, message):
    with pytest.raises(BestSentimentError, match=message):
        train(field_rows(THINGS), **options)


def test_fine_tuning_makes_a_second_encoder_for_portrayals_alone(
    model, toy_base, monkeypatch, tmp_path
):
    from best_sentiment.training.finetune import adapt, rows

    monkeypatch.setattr(adapt, "_EPOCHS", 40)
    monkeypatch.setattr(rows, "other_text", lambda _: [])
    things = [f"{age} {thing}" for age in ("old", "new") for thing in THINGS]
    train(field_rows(things[:-1]), fine_tune=True, base=toy_base).save(tmp_path / "model")
    tuned = load(tmp_path / "model")
    assert (tuned.pipeline.portrayal_encoder.width, tuned.portrayal) == (32, None)
    assert evaluate(field_rows(things[-1:]), tuned).accuracy == 1
    assert to_rows(tuned.predict(OTHER_TEXTS)) == to_rows(model.predict(OTHER_TEXTS))


def test_review_takes_a_target_for_each_row_and_any_seed(model):
    text = "The Model 3 is better than the Model 5, and the food is good."
    table = pd.DataFrame({"text": [text, text, "Nice food."], "car": ["Model 3", "Model 5", "van"]})
    table.loc[3] = "Nice wine.", "food"
    rows = review(table, table["car"], model=model, seed=2**40)
    assert sorted((row["id"], row["target"]) for row in rows) == [
        ("0", "Model 3"),
        ("1", "Model 5"),
    ]


def test_an_empty_table_is_refused():
    with pytest.raises(BestSentimentError, match="has no labelled row"):
        train(pd.DataFrame(columns=["text", "target", "mood"]), label_column="mood")
