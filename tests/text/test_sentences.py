import pytest
from hypothesis import given
from hypothesis import strategies as st

from best_sentiment.document import Document, Passage, Span
from best_sentiment.text.quotations import mark_quotations
from best_sentiment.text.sentences import MAX_WORDS, split_sentences
from best_sentiment.text.words import find_words, plain_form


def sentences_of(text, markup=()):
    document = Document("d", text, "forum", (Passage(Span(0, len(text))),), markup)
    return list(split_sentences(document))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("I don’t like Ann's “plan”", ["I", "don't", "like", "Ann", "'s", '"', "plan", '"']),
        ("don&apos;t AT&amp;T", ["don't", "AT&T"]),
        (
            "Mr. Li paid $1,200.50 in the U.S.",
            ["Mr.", "Li", "paid", "$", "1,200.50", "in", "the", "U.S."],
        ),
        ("see https://example.org/a?b=1.", ["see", "https://example.org/a?b=1", "."]),
        ("''No''... cafe\u0301!!", ['"', "No", '"', "...", "café", "!!"]),
    ],
)
def test_words(text, words):
    assert find_words(text)[0] == words


@pytest.mark.parametrize(
    "expected",
    [
        ["Dr. Wu met J. Smith in the U.S. on Friday.", "It rained."],
        ["They left the U.S.", "The talks failed."],
        ['"Shame!" they cried.', '"Go home."', "He went."],
        ["well... no.", "it broke"],
        ["Why?!", "Because."],
        ["My hon. Friend cited Wu et al. (2020) on the Dept. of Env. report.", "It is long."],
        ["We chose plan C.", "Maria left."],
    ],
)
def test_sentences(expected):
    text = " ".join(expected)
    assert [each.span.of(text) for each in sentences_of(text)] == expected


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_wrapped_line_goes_on_but_a_heading_or_a_paragraph_ends(newline):
    lines = [
        "Levy row",
        "The farmers of the northern valleys, who met at length with",
        "Ortiz, left",
    ]
    text = newline.join([*lines, "", "later"])
    assert [each.words[-1] for each in sentences_of(text)] == ["row", "left", "later"]


def test_a_narrow_column_runs_on_before_a_name():
    text = "The farmers of the valley\nhave bitterly condemned\nMayor Ortiz and the new\nLevy Act."
    assert len(sentences_of(text)) == 1


@pytest.mark.parametrize(
    "lines",
    [
        ["nice room", "staff rude", "would go again"],
        ["Pros:", "- light", "- cheap", "1. It works.", "2. It lasts."],
        ["ANN: I was about to say a word on the matter of", "BO: No."],
    ],
)
def test_each_remark_item_or_turn_on_its_own_line_is_a_sentence(lines):
    text = "\n".join(lines)
    assert [each.span.of(text) for each in sentences_of(text)] == lines


def test_a_run_of_one_emoji_is_one_word():
    assert len(find_words("👍🏽👍🏽👍🏽😡😡")[0]) == 2


@pytest.mark.parametrize("gap", ["", " "])
def test_a_flood_of_different_emoji_is_a_few_words(gap):
    words, _, _ = find_words(f"Nice {gap.join('🎉😂👍🔥' * 500)} really")
    assert words[:3] == ["Nice", "🎉", "😂"]
    assert words[-1] == "really"
    assert len(words) < 16


def test_markup_is_not_words():
    (sentence,) = sentences_of("a <b>bad</b> plan", (Span(2, 5), Span(8, 12)))
    assert (sentence.words, list(sentence.starts)) == (["a", "bad", "plan"], [0, 5, 13])


@given(st.text("ab I.!?\"'’\n\r&;🎉\u0301-", max_size=120), st.integers(1, 12))
def test_every_word_is_answered_for_once_and_its_offsets_slice_the_text(text, copies):
    text *= copies
    sentences = sentences_of(text)
    mark_quotations(sentences)
    own = [
        (each.words[at], each.starts[at], each.ends[at]) for each in sentences for at in each.core
    ]
    assert own == list(zip(*find_words(text), strict=True))
    assert all(word == plain_form(text[start:end]) for word, start, end in own)
    assert all(len(each.words) <= MAX_WORDS for each in sentences)


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ('He said: "It is bad. Very bad." Then he left.', ['"It is bad.', 'Very bad."']),
        ("“One.\n\n“Two.” Three.", ["“One.", "“Two.”"]),
        (
            "'It is the farmers' fault. All of it,' he said.",
            ["'It is the farmers' fault.", "All of it,'"],
        ),
        ('A "stray mark. More.\n\nThe "real" one.', ['"real"']),
    ],
)
def test_quotations(text, quoted):
    sentences = sentences_of(text)
    mark_quotations(sentences)
    assert [each.span_of(words).of(text) for each in sentences for words in each.quoted] == quoted
