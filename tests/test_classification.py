import csv
import io
import json

import pandas as pd
import pytest

from best_sentiment import BestSentimentError
from best_sentiment.cli.main import main

LOVE, HATE = "I love Zephyr Air, the best airline!", "Zephyr Air is awful. I hate them."
FRENCH = "Je pense que cette compagnie est vraiment la pire que je connaisse, malheureusement."


def labels(rows):
    return [row["label"] for row in rows]


def test_a_target_that_is_not_mentioned_is_not_neutral(model):
    texts = [LOVE, HATE, "Zephyr Air flies to Oslo on Mondays.", "I hate Mondays."]
    rows = model.classify(texts, target="Zephyr Air")
    assert labels(rows) == ["pos", "neg", "neutral", None]
    assert [row["id"] for row in rows] == ["0", "1", "2", "3"]
    assert rows[0]["score"] > 0.5 > -0.5 > rows[1]["score"]
    assert sum(rows[0]["probabilities"].values()) == pytest.approx(1, abs=0.01)
    assert (rows[3]["probabilities"], rows[3]["mentions"], rows[3]["error"]) == (None, 0, None)


def test_targets_in_one_text_differ_and_cost_one_pass(model, monkeypatch):
    encoder = model.pipeline.encoder
    calls, encode = [], encoder.encode_all
    monkeypatch.setattr(encoder, "encode_all", lambda x, remember: calls.extend(x) or encode(x))
    texts = ["The food was superb, but the service was dreadful.", "We went on Monday."]
    assert labels(model.classify(texts, ["food", "service"])) == ["pos", "neg", None, None]
    assert len(calls) == 1


def test_a_target_is_followed_through_pronouns(model):
    text = "Helen Park took office in May. The council met on Monday. She is a corrupt liar."
    (row,) = model.classify(text, target="helen park")
    assert (row["label"], row["mentions"], row["sentence"]) == ("neg", 2, "She is a corrupt liar.")


def test_aliases_handles_and_surnames_count(model):
    assert labels(model.classify("ZA is awful.", {"Zephyr Air": ["ZA"]})) == ["neg"]
    assert labels(model.classify("@ZephyrAir you are the worst", "Zephyr Air")) == ["neg"]
    texts = ["Alvarez is a corrupt liar.", "Mr Alvarez is a corrupt liar."]
    assert labels(model.classify(texts, "Helen Alvarez")) == ["neg", None]


def test_a_reply_outweighs_the_post_that_it_quotes(model):
    text = "> The tram is awful. The tram is a waste of money.\n\nNonsense, I love the tram."
    assert labels(model.classify(text, "tram")) == ["pos"]


def test_a_pronoun_is_not_a_name(model):
    assert labels(model.classify(["They cheated us.", "I hate the US."], "US")) == [None, "neg"]


def test_it_agrees_with_the_entities_of_analyze(model):
    (entity,) = (each for each in model(HATE).entities if each.name == "Zephyr Air")
    (row,) = model.classify(HATE, "Zephyr Air")
    assert entity.portrayal.probabilities() == row["probabilities"]


def test_a_series_comes_back_on_its_index_with_bad_rows_marked(model):
    texts = pd.Series([HATE, None, FRENCH, LOVE], index=["a", "b", "b", "c"], name="post")
    table = model.classify(texts, target="Zephyr Air")
    assert table.index.equals(texts.index)
    assert table["post"].equals(texts)
    assert table["label"].fillna("").tolist() == ["neg", "", "", "pos"]
    assert table["error"].notna().tolist() == [False, True, True, False]


def test_a_dataframe_keeps_its_columns_and_may_name_each_target(model):
    given = pd.DataFrame(
        {"review": [HATE, LOVE, LOVE], "brand": ["Zephyr Air", "Oslo", None], "label": [1, 2, 3]},
        index=[7, 5, 3],
    )
    table = model.classify(given, target_column="brand")
    assert table[given.columns].equals(given)
    assert table["predicted_label"].fillna("").tolist() == ["neg", "", ""]
    assert table["error"].fillna("").tolist() == ["", "", "has no target"]
    assert model.classify(given["review"], target=given["brand"])["score"].equals(table["score"])
    assert model.classify(given, ["Oslo", "Zephyr Air"]).index.tolist() == [7, 7, 5, 5, 3, 3]
    assert model.classify(given[:0], "Oslo").empty


@pytest.mark.parametrize(
    "arguments",
    [{}, {"target": []}, {"target": "a", "target_column": "b"}, {"target_column": "missing"}],
)
def test_unusable_arguments_are_refused(model, arguments):
    with pytest.raises(BestSentimentError):
        model.classify(pd.DataFrame({"text": [LOVE]}), **arguments)


def test_a_model_with_no_encoder_says_so(paper_model):
    with pytest.raises(BestSentimentError, match="no encoder"):
        paper_model.classify(LOVE, "Zephyr Air")


@pytest.fixture
def posts(tmp_path):
    path = tmp_path / "posts.csv"
    path.write_text(
        f'lon,Tweet,airline\n-5.2,"{LOVE}",Zephyr Air\n1,a,b,c,d\n2,"{FRENCH}",Zephyr Air\n'
        "3,@zephyrair is the worst,Zephyr Air\n4,Nice day.,Zephyr Air\n"
    )
    return path


@pytest.mark.parametrize("engine", [[], ["--jobs", "2"]])
def test_a_table_comes_back_with_its_own_columns_and_rows(posts, capsys, engine):
    arguments = ["classify", str(posts), "--target-column", "airline", "--format", "csv", *engine]
    assert main(arguments) == 1
    rows = list(csv.DictReader(io.StringIO(capsys.readouterr().out)))
    assert list(rows[0])[:5] == ["lon", "Tweet", "airline", "target", "label"]
    assert labels(rows) == ["pos", "", "", "neg", ""]
    assert [bool(row["error"]) for row in rows] == [False, True, True, False, False]
    assert (rows[0]["lon"], rows[1]["Tweet"], rows[3]["Tweet"][0]) == ("-5.2", "1,a,b,c,d", "'")


def test_json_lines_have_a_line_for_each_document_and_target(posts, capsys):
    main(["classify", str(posts), "--target", "ZA=Zephyr Air", "--target=Oslo", "--format=jsonl"])
    printed = capsys.readouterr()
    rows = list(map(json.loads, printed.out.splitlines()))
    assert [(x["id"], x["target"], x["label"]) for x in rows[:2]] == [
        ("posts:1", "ZA", "pos"),
        ("posts:1", "Oslo", None),
    ]
    assert len(rows) == 10
    assert "no text mentions 'Oslo'" in printed.err


@pytest.mark.parametrize("name", ["out.csv", "out.tsv", "out.jsonl", "out.json"])
def test_it_writes_over_its_own_file_and_no_other(posts, name):
    output = posts.with_name(name)
    arguments = ["classify", "--text", LOVE, "--target", "Zephyr Air", "-o", str(output)]
    assert main(arguments) == main(arguments) == 0
    corrected = output.read_bytes().replace(b"pos", b"neg", 1)
    output.write_bytes(corrected)
    assert (main(arguments), output.read_bytes()) == (2, corrected)
    output.write_text("my own notes")
    assert (main(arguments), output.read_text()) == (2, "my own notes")


def test_a_missing_target_column_is_named_once(posts, capsys):
    assert main(["classify", str(posts), "--target-column", "brand"]) == 2
    assert capsys.readouterr().err.count("--target-column") == 1


@pytest.mark.parametrize("as_given", [lambda x: x, lambda x: x.to_dict("records")])
def test_a_column_of_numbers_with_a_gap_names_its_targets(model, as_given):
    table = pd.DataFrame({"id": [7, None], "text": ["I hate the 737.", LOVE], "jet": [737, None]})
    found, bad = pd.DataFrame(model.classify(as_given(table), target_column="jet")).itertuples()
    assert (found.target, found.mentions, bad.error) == ("737", 1, "has no target")
    assert found.id in (7, "7")


@pytest.mark.parametrize(
    "columns", [[0, 1], [1, 0], pd.MultiIndex.from_tuples([("a", "post"), ("a", "brand")])]
)
def test_columns_need_not_be_named_by_strings(model, columns):
    table = pd.DataFrame([[LOVE, "Zephyr Air"]], columns=columns)
    answers = model.classify(table, text_column=columns[0], target_column=columns[1])
    assert answers["label"].tolist() == ["pos"]


def test_a_group_of_columns_called_label_is_kept(model):
    table = pd.DataFrame({("post", "text"): [LOVE], ("label", "ann"): ["?"]})
    answers = model.classify(table, "Zephyr Air", text_column=("post", "text"))
    assert (answers["label", "ann"].item(), answers["predicted_label"].item()) == ("?", "pos")


def test_the_first_of_two_columns_with_one_name_counts_as_in_a_file(model):
    table = pd.DataFrame([[LOVE, "Zephyr Air", "Oslo"]], columns=["text", "brand", "brand"])
    assert model.classify(table, target_column="brand")["target"].tolist() == ["Zephyr Air"]


def test_a_tables_own_target_column_may_have_gaps(model):
    table = pd.DataFrame({"text": [LOVE], "target": pd.array([None], dtype="string")})
    assert model.classify(table, "Zephyr Air")["predicted_target"].tolist() == ["Zephyr Air"]


def test_a_dataframe_is_refused_as_the_target(model):
    table = pd.DataFrame({"text": [LOVE, HATE], "brand": "Zephyr Air"})
    with pytest.raises(BestSentimentError, match="is not a Series"):
        model.classify(table, table[["brand"]])
