import copy
import csv
import json

import pandas as pd
import pytest
from openpyxl import Workbook, load_workbook

from best_sentiment import BestSentimentWarning, InputError, read_labels
from best_sentiment.document import Portrayal, Span
from best_sentiment.formats.labels.rows import LabelledRow
from best_sentiment.formats.labels.sheet import portrayal_row, write_sheet
from best_sentiment.formats.text import document_from_text
from best_sentiment.text.targets import Target

TEXT = "Ann loves the tram."
EXPORTED = {
    "id": "1",
    "source": "Ann Lee",
    "polarity": "pos",
    "target": "tram",
    "sentence": "She loves the tram.",
    "writer": "",
    "source_kind": "entity",
    "source_text": "She",
    "source_start": 15,
    "source_end": 18,
    "target_kind": "entity",
    "target_text": "the tram",
    "target_start": 25,
    "target_end": 33,
}
RESULT = {
    "text": "Ann Lee spoke. She loves the tram.",
    "sentiments": [
        {
            "source": {"kind": "entity", "text": "She", "start": 15, "end": 18, "head": [15, 18]},
            "target": {"kind": "entity", "text": "tram", "start": 29, "end": 33, "head": [29, 33]},
            "sentence": {"text": "She loves the tram.", "start": 15},
            "polarity": "pos",
            "source_name": "Ann Lee",
            "target_name": "tram",
        }
    ],
    "entities": [
        {
            "name": "tram",
            "mentions": [{"text": "tram", "start": 29, "end": 33}],
            "portrayal": {
                "label": "pos",
                "probabilities": {"neg": 0.1, "neutral": 0.2, "pos": 0.7},
                "sentence": {"text": "She loves the tram.", "start": 15},
            },
        }
    ],
}


def summary(rows):
    return [
        (x.holder and x.holder.name, x.target.name, x.label)
        if isinstance(x, LabelledRow)
        else x.cause
        for x in rows
    ]


def as_csv(path, rows, delimiter=",", encoding="utf-8"):
    with path.open("w", encoding=encoding, newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)
    return path


@pytest.mark.parametrize(
    ("label", "typed"),
    [
        ("pos", ["Positive", " POS ", "+", "+1", 1, 1.0, "1,0", "'+"]),
        ("neg", ["negative.", "NEG", "-", "−", -1, "-1.0", "'-", "Against"]),
        ("neutral", ["Neutral", "neu", 0, "0.0", "none"]),
    ],
)
def test_labels_are_read_as_people_type_them(label, typed):
    for cell in typed:
        assert summary(read_labels([(TEXT, "tram", cell)])) == [(None, "tram", label)]


def test_an_empty_label_is_unknown_and_a_bad_row_stops_no_other():
    rows = [(TEXT, "tram", x) for x in ("", None, "mixed", "pos")] + [(TEXT, "", "neg"), 7]
    assert summary(read_labels(rows)) == [
        "7 is not a row",
        "'mixed' is not a label",
        (None, "tram", "pos"),
        "has a label but no target",
    ]


@pytest.mark.parametrize("numbers", [(0, 1), (0, 1, 2), (1, 3, 5), (-2, -1, 0, 1, 2)])
def test_other_numberings_are_refused(numbers):
    with pytest.raises(InputError, match="whose meaning is not clear"):
        read_labels([(TEXT, "tram", number) for number in numbers])


def test_every_form_of_table_gives_the_same_rows(tmp_path):
    rows = [
        {"Review": "Café is good.", "Aspect": "café", "Sentiment": 1, "Holder": None},
        {"Review": TEXT, "Aspect": "tram", "Sentiment": -1, "Holder": "Ann"},
    ]
    book = Workbook()
    for cells in (["My labels"], list(rows[0]), *(list(row.values()) for row in rows)):
        book.active.append(cells)
    book.save(tmp_path / "a.xlsx")
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, rows)))
    paths = [as_csv(tmp_path / "a.csv", rows, ";", "cp1252"), *tmp_path.glob("a.[xj]*")]
    expected = [(None, "café", "pos"), ("Ann", "tram", "neg")]
    for source in (*paths, rows, pd.DataFrame(rows)):
        assert summary(read_labels(source)) == expected
    assert summary(read_labels(tmp_path)) == 3 * expected


def test_columns_can_be_named_and_a_missing_one_is_told(tmp_path):
    path = as_csv(tmp_path / "a.csv", [{"text": TEXT, "gold": "neg"}])
    with pytest.raises(InputError, match=r"no column 'label'.*`label_column=`"):
        read_labels(path)
    (row,) = read_labels(path, label_column="gold", target={"Line 9": ["tram"]})
    assert (row.target.name, row.target.aliases, row.label) == ("Line 9", ("tram",), "neg")


def test_the_writer_and_an_unnamed_holder_stay_distinct():
    row = {"text": TEXT, "target": "tram", "label": "pos", "author": "bo"}
    rows = read_labels([row | {"holder": x} for x in ("Writer", "unnamed", "Bo", "Ann", "")])
    assert [x.holder and x.holder.kind for x in rows] == [
        *("writer", "unnamed", "writer", "entity", None)
    ]


@pytest.mark.parametrize(("source", "holder"), [("Ann", "Ann"), ("Twitter", None)])
def test_a_column_of_sources_is_the_holder_only_if_the_texts_name_them(source, holder):
    rows = [{"text": TEXT, "source": source, "target": "tram", "label": "pos"}]
    assert summary(read_labels(rows)) == [(holder, "tram", "pos")]


def test_a_span_alone_names_a_target():
    (row,) = read_labels([{"text": TEXT, "target_start": 14, "target_end": "18.0", "label": "+"}])
    assert (row.target.name, row.target.span) == ("tram", Span(14, 18))


@pytest.mark.parametrize(
    ("edit", "name", "words"),
    [
        ({}, "tram", "the tram"),
        ({"target": "bus"}, "bus", ""),
        ({"target_text": "loves"}, "loves", "loves"),
        ({"target": "Line 9", "target_text": "it", "target_end": 27}, "Line 9", "it"),
        ({"label": "spam", "comments": "3"}, "tram", "the tram"),
    ],
)
def test_an_export_follows_whichever_cell_was_corrected(tmp_path, edit, name, words):
    (row,) = read_labels(as_csv(tmp_path / "a.csv", [EXPORTED | edit]))
    assert (row.document.text, row.label, row.holder.words) == ("She loves the tram.", "pos", "She")
    assert (row.target.name, row.target.words, row.target.span) == (name, words, None)


def test_a_result_is_read_with_or_without_its_text():
    (whole,) = read_labels(RESULT)
    (excerpt,) = read_labels({key: x for key, x in RESULT.items() if key != "text"})
    assert (whole.target.span, excerpt.target.span) == (Span(29, 33), Span(14, 18))
    assert summary([whole, excerpt]) == 2 * [("Ann Lee", "tram", "pos")]


def test_a_results_moved_mention_corrected_portrayal_and_damage_are_all_seen():
    result = copy.deepcopy(RESULT)
    result["sentiments"][0]["target"] |= {"text": "loves", "start": 19, "end": 24}
    result["sentiments"].append({"target": "tram"})
    result["entities"][0]["portrayal"]["label"] = "Negative"
    assert summary(read_labels(result)) == [
        "is not laid out as analyze writes it",
        ("Ann Lee", "loves", "pos"),
        (None, "tram", "neg"),
    ]


def test_a_correction_to_classifys_label_counts_and_its_own_guess_does_not():
    row = {"text": "'@ann hi", "target": "'@ann", "p_neg": "0,1", "p_neutral": "0,7", "p_pos": 0.2}
    labels = [("neg", "neutral"), ("neg", "pos"), ("", "neutral")]
    rows = read_labels([row | {"label": x, "predicted_label": y} for x, y in labels])
    assert summary(rows) == [(None, "@ann", "neg"), (None, "@ann", "pos")]
    assert rows[0].document.text == "@ann hi"
    with pytest.raises(InputError, match="2 columns that may hold the label"):
        read_labels([row | {"sentiment": "pos", "label": "neutral"}])


def test_each_label_of_classifys_output_goes_with_its_own_target():
    row = {"text": TEXT, "target": "Ann", "predicted_target": "tram", "p_neg": 0.1, "p_pos": 0.9}
    rows = [row | {"label": "neutral", "predicted_label": label} for label in ("pos", "neg")]
    assert summary(read_labels(rows)) == [(None, "Ann", "neutral"), (None, "tram", "neg")]
    assert summary(read_labels(row | {"label": "neg"})) == [(None, "tram", "neg")]


def sheet_rows(*texts):
    portrayal = Portrayal(0.1, 0.2, 0.7, "x", Span(0, 1))
    target = Target("Line 9", ("tram",))
    return [portrayal_row(document_from_text("1", text), target, portrayal) for text in texts]


def test_only_the_checked_rows_of_a_sheet_count(tmp_path):
    path = tmp_path / "sheet.xlsx"
    write_sheet(sheet_rows("=tram()", "tram b", "tram c", "tram d", "tram e"), path)
    with pytest.raises(InputError, match="no row marked as checked"):
        read_labels(path)
    book = load_workbook(path)
    assert {cell.data_type for cell in book.active["E"]} == {"s"}
    for cell, value in {"A2": "X", "A3": True, "B3": "-", "B4": "neutral", "A5": "hm"}.items():
        book.active[cell] = value
    book.save(path)
    with pytest.warns(BestSentimentWarning, match="row 4: the label was changed"):
        rows = read_labels(path)
    assert summary(rows) == [
        *((None, "Line 9", "pos"), (None, "Line 9", "neg"), "'hm' is not a check mark")
    ]
    assert rows[0].target.aliases == ("tram",)


@pytest.mark.parametrize("name", ["sheet.xlsx", "sheet.csv"])
def test_a_sheet_keeps_its_texts_and_is_never_replaced(tmp_path, name):
    texts = ["=1+1 tram", '- tram\r\nnext, "line" 😀', "@tram\x0b", "007", "<r>tram</r>"]
    path, rows = tmp_path / name, [row | {"checked": "x"} for row in sheet_rows(*texts)]
    write_sheet(rows, path)
    with pytest.raises(InputError, match="may hold checked rows"):
        write_sheet(rows[:1], path)
    assert [row.document.text for row in read_labels(path)] == texts


def test_nan_is_an_empty_cell():
    table = pd.DataFrame({"text": "The 737.", "target": [737, None], "label": [-1, None]})
    rows = table.assign(holder=float("nan")).to_dict("records")
    assert summary(read_labels(rows)) == [(None, "737", "neg")]


def test_columns_may_be_named_by_numbers():
    table = pd.DataFrame([[TEXT, "tram", "pos"]])
    rows = read_labels(table, text_column=0, target_column=1, label_column=2)
    assert summary(rows) == [(None, "tram", "pos")]


def test_the_site_that_a_text_is_from_is_not_its_holder():
    row = {"text": TEXT, "target": "tram", "label": "+", "source": "yelp", "url": "yelp.example/1"}
    assert summary(read_labels([row])) == [(None, "tram", "pos")]


@pytest.mark.parametrize(("topic", "targets"), [("Ann", "tram tram"), ("tram", "tram Ann")])
def test_a_named_target_outweighs_a_guessed_column_that_never_holds_it(topic, targets):
    rows = [{"text": TEXT, "topic": each, "label": "pos"} for each in (topic, "Ann")]
    assert [row.target.name for row in read_labels(rows, target="tram")] == targets.split()
