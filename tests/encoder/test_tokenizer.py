import pytest
from hypothesis import given
from hypothesis import strategies as st

from best_sentiment.encoder.runtime import TOKENIZER
from best_sentiment.encoder.tokenizer import SubwordTokenizer


@pytest.fixture(scope="module")
def tokenize(model):
    return SubwordTokenizer(model.pipeline.encoder.files[TOKENIZER].decode())


def test_each_sentence_of_a_context_has_its_own_writer_and_unnamed_nodes(tokenize):
    ids, nodes = tokenize([["good", "tram"], ["bad"]])
    assert nodes == [[0, 3, 1, 2], [4, 6, 5]]
    assert (ids[0], ids[3]) == (ids[4], ids[6])


@given(st.lists(st.integers(1, 80), max_size=30), st.sampled_from([0, 50, 224]))
def test_contexts_cover_the_sentences_in_order_within_the_limit(tokenize, lengths, limit):
    sentences = [["word"] * length for length in lengths]
    contexts = [sentences[each] for each in tokenize.contexts(sentences, limit)]
    assert [sentence for context in contexts for sentence in context] == sentences
    assert all(len(each) == 1 or 0 < len(tokenize(each)[0]) <= limit for each in contexts)


def test_emoji_are_told_apart(tokenize):
    assert len({tuple(tokenize([[each]])[0]) for each in "😡😍👍👎🙄❤"}) == 6


@pytest.mark.parametrize(("typed", "meant"), [("looooove", "love"), ("goooood", "good")])
def test_a_stretched_word_is_read_as_the_word(tokenize, typed, meant):
    assert tokenize([[typed]]) == tokenize([[meant]])
