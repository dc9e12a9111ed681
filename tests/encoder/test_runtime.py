from unittest.mock import Mock

import pytest
from cachetools import LRUCache

from best_sentiment import load, read_corpus
from best_sentiment.encoder import runtime
from best_sentiment.formats.best.corpus import find_corpus
from best_sentiment.formats.results import result_of
from best_sentiment.package_data import RESOURCES
from best_sentiment.report.corpus import review_corpus
from best_sentiment.runs.folder import Tally

SAMPLE = RESOURCES / "sample"
RETWEET = "RT @ann: Farmers condemned the new levy."


@pytest.fixture
def watched(monkeypatch):
    """A model that remembers a few posts, and the calls of its transformer."""
    monkeypatch.setattr(runtime, "REMEMBERED_WORDS", 1000)
    model = load()
    graphs = model.pipeline.encoder._graphs
    graphs[runtime.SENTENCE_GRAPH] = Mock(wraps=graphs[runtime.SENTENCE_GRAPH])
    return model, graphs[runtime.SENTENCE_GRAPH].run


def test_a_repeated_text_is_encoded_once_and_has_the_same_result(watched):
    model, run = watched
    first, other, *repeats = map(result_of, model.pipe([RETWEET, "I love it.", *[RETWEET] * 20]))
    assert run.call_count == 2
    assert first["sentiments"] != other["sentiments"]
    assert all(each["sentiments"] == first["sentiments"] for each in repeats)


def test_an_encoder_forgets_what_it_read_long_ago(watched):
    model, run = watched
    model(RETWEET)
    model.predict(f"Farmers condemned the new levy of {number} pounds." for number in range(120))
    model(RETWEET)
    assert run.call_count == 122


def test_finding_where_pairs_were_lost_does_not_encode_again(watched, monkeypatch):
    model, run = watched
    monkeypatch.setattr(model.pipeline.encoder, "_remembered", LRUCache(0))
    model.predict(read_corpus(SAMPLE))
    calls = run.call_count
    results, _ = review_corpus(find_corpus(SAMPLE), model, None, Tally(), encoding="utf-8")
    assert any(row.get("lost_at") for each in results for row in each["sentiments"])
    assert run.call_count == 2 * calls
