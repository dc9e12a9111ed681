from best_sentiment.annotate.lexicon import opinion_words
from best_sentiment.annotate.tagger import tag_words
from best_sentiment.sentiment.pipeline import shipped_tag_weights
from best_sentiment.text.tags import TAGS


def test_tagger():
    words = ["The", "farmers", "have", "rejected", "a", "bad", "plan", "."]
    assert tag_words(words) == ["DT", "NNS", "AUX", "VBN", "DT", "JJ", "NN", "."]


def test_every_tag_has_a_weight_and_the_papers_two_are_as_published():
    weights = shipped_tag_weights()
    assert set(weights) == set(TAGS)
    assert (weights["JJ"], weights["DT"]) == (1.0, 0.05)


def test_opinion_words_ignore_case_and_count_a_hyphenated_word_once():
    counts = opinion_words(["GOOD", "but", "ill", "-", "advised"]).sum(0)
    assert counts.tolist() == [1, 1]
