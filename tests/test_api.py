"""The Python API, as a spaCy or scikit-learn user would guess it."""

import json
from types import SimpleNamespace

import pytest

from best_sentiment import (
    BestSentimentError,
    BestSentimentWarning,
    Document,
    load,
    to_rows,
)
from best_sentiment.annotate import annotator
from best_sentiment.formats import results

TEXT = "Maria Ortiz spoke yet again. She condemned the levy."
MIXED = ["I hate the bus.", None, "Фермеры осудили новый налог.", "I love the tram."]


def test_calling_a_model_gives_a_document_with_entities_and_sentiments(model):
    document = model(TEXT)
    assert [span.of(TEXT)[:3] for span in document.sentences] == ["Mar", "She"]
    ortiz = document.entities[0]
    assert (ortiz.name, ortiz.type) == ("Maria Ortiz", "PER")
    assert [mention.text for mention in ortiz.mentions] == ["Maria Ortiz", "She"]
    assert [each.source for each in document.sentiments] == [ortiz.mentions[1]]


def test_a_document_is_a_dictionary_and_rows(model):
    saved = json.loads(json.dumps(model(TEXT).to_dict()))
    assert saved["entities"][0]["mentions"][1] == {
        "text": "She",
        "start": 29,
        "end": 32,
        "head": [29, 32],
    }
    for given in (model(TEXT), model.pipe([TEXT]), saved, [saved]):
        rows = [(row["source"], row["polarity"], row["target"]) for row in to_rows(given)]
        assert rows == [("Maria Ortiz", "neg", "levy")]
    with pytest.raises(BestSentimentError, match="not an analysed document"):
        to_rows([TEXT])


def test_one_text_or_many_are_read_as_they_are_meant(model):
    assert [each.text for each in model.pipe(TEXT)] == [TEXT]
    assert model.predict(TEXT) == model(TEXT)
    assert [each.text for each in model.predict([TEXT, TEXT])] == [TEXT, TEXT]
    assert model(Document("d", TEXT, "forum", ())).sentiments == model(TEXT).sentiments


@pytest.mark.parametrize("table", [{"text": [TEXT]}, SimpleNamespace(columns=["text"])])
def test_a_whole_table_is_refused_at_once(model, table):
    with pytest.raises(BestSentimentError, match="one column"):
        model.pipe(table)


def test_a_path_is_not_texts(model, tmp_path):
    with pytest.raises(BestSentimentError, match="read_inputs"):
        model.pipe(tmp_path)


def test_a_list_is_not_one_text(model):
    with pytest.raises(BestSentimentError, match=r"model\.pipe"):
        model([TEXT])


def test_pipe_can_pass_over_bad_items_and_say_which(model):
    with pytest.warns(BestSentimentWarning) as caught:
        assert [each.name for each in model.pipe(MIXED, on_error="skip")] == ["0", "3"]
    assert [str(each.message)[:10] for each in caught] == ["skipped 1:", "skipped 2:"]

    seen = []
    for document in model.pipe(MIXED, on_error=lambda error: seen.append(error.where)):
        seen.append(document.name)
    assert seen == ["0", "1", "2", "3"]


def test_reprs_are_short(model, paper_model):
    assert repr(model) == "<Model recipe='default'>"
    assert repr(paper_model) == "<Model recipe='paper', trained on 12 documents>"
    document = model(TEXT * 50)
    assert all(len(repr(x)) < 120 for x in (document, document.entities[0], document.sentiments[0]))


def test_an_error_names_an_argument_in_python_and_an_option_on_the_command_line(cli):
    with pytest.raises(BestSentimentError, match="`stated_only=`"):
        load(rules="default", stated_only=True)
    assert "--explicit drops" in cli("analyze", "--text", "x", "--rules", "x", "--explicit").err


def test_a_long_result_is_written_in_pieces_that_make_the_same_json(model, monkeypatch):
    result = model(TEXT).to_dict()
    monkeypatch.setattr(results, "_ITEMS_A_PIECE", 1)
    pieces = list(results.json_pieces(result))
    assert (len(pieces) > 1, "".join(pieces)) == (True, json.dumps(result))


def test_a_document_too_long_to_keep_encoded_has_the_same_results(model, monkeypatch):
    text = " ".join([TEXT, '"The plan is a disgrace," he said. "We hate it."'] * 6)
    whole = model(text)
    monkeypatch.setattr(annotator, "MAX_KEPT_WORDS", 30)
    assert model(text) == whole
