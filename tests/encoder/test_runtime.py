from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest

from best_sentiment import load, read_corpus
from best_sentiment.annotate import annotator
from best_sentiment.encoder import runtime
from best_sentiment.encoder.cache import BatchCache
from best_sentiment.formats.best.corpus import find_corpus
from best_sentiment.formats.results import result_of
from best_sentiment.package_data import RESOURCES
from best_sentiment.report.corpus import review_corpus
from best_sentiment.runs.folder import Tally

SAMPLE = RESOURCES / "sample"
FORMAT_1 = Path(__file__).parents[1] / "models" / "format-1.model"
RETWEET = "RT @ann: Farmers condemned the new levy."


@pytest.fixture
def watched(monkeypatch):
    """A model that remembers a few posts, and a count of the contexts that it encodes."""
    monkeypatch.setattr(runtime, "REMEMBERED_WORDS", 1000)
    model = load()
    graphs = model.pipeline.encoder._graphs
    graph = graphs[runtime.SENTENCE_GRAPH] = Mock(wraps=graphs[runtime.SENTENCE_GRAPH])
    return model, lambda: sum(len(call.args[1]["each_ids"]) for call in graph.run.call_args_list)


def test_a_repeated_text_is_encoded_once_and_has_the_same_result(watched):
    model, encoded = watched
    first, other, *repeats = map(result_of, model.pipe([RETWEET, "I love it.", *[RETWEET] * 20]))
    assert encoded() == 2
    assert first["sentiments"] != other["sentiments"]
    assert all(each["sentiments"] == first["sentiments"] for each in repeats)


def test_an_encoder_forgets_what_it_read_long_ago(watched):
    model, encoded = watched
    model(RETWEET)
    model.predict(f"Farmers condemned the new levy of {number} pounds." for number in range(120))
    model(RETWEET)
    assert encoded() == 122


def test_finding_where_pairs_were_lost_does_not_encode_again(watched, monkeypatch):
    model, encoded = watched
    monkeypatch.setattr(model.pipeline.encoder, "_remembered", BatchCache(0, len))
    model.predict(read_corpus(SAMPLE))
    calls = encoded()
    results, _ = review_corpus(find_corpus(SAMPLE), model, None, Tally(), encoding="utf-8")
    assert any(row.get("lost_at") for each in results for row in each["sentiments"])
    assert encoded() == 2 * calls


def test_a_document_too_long_to_keep_encoded_is_not_remembered_either(watched, monkeypatch):
    model, encoded = watched
    monkeypatch.setattr(annotator, "MAX_KEPT_WORDS", 0)
    model(RETWEET)
    assert encoded() == 2


def test_contexts_are_encoded_together_as_each_is_alone(model):
    contexts = [[["Hi"]], [["We", "hate", "the", "levy", "."], ["It", "stinks"]], [["Good", "!"]]]
    encoder = model.pipeline.encoder
    for context, together in zip(contexts, encoder.encode_all(contexts), strict=True):
        (alone,) = encoder.encode_all([context], remember=False)
        for words, one, other in zip(context, together, alone, strict=True):
            assert one.links("parent").shape == (2 + len(words), 2 + len(words))
            assert np.array_equal(one.vectors, other.vectors)
            assert np.array_equal(one.link_strengths, other.link_strengths)


@pytest.mark.parametrize("path", [None, FORMAT_1])
def test_the_pairs_of_many_sentences_are_scored_as_those_of_each_are(path):
    encoder = load(path).pipeline.encoder
    encodings = [encoder.encode([text.split()])[0] for text in ("We hate it", "Ann loves the tram")]
    pairs = [np.array([[0, 4], [2, 4]]), np.array([[1, 2], [2, 5], [5, 2]])]
    _, together = encoder.encode_pairs(encodings, np.vstack(pairs), np.array([0, 0, 1, 1, 1]))
    alone = [
        encoder.encode_pairs([x], y)[1]["frame"] for x, y in zip(encodings, pairs, strict=True)
    ]
    assert np.array_equal(together["frame"], np.vstack(alone))
