from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from best_sentiment.errors import InputError
from best_sentiment.formats.text import document_from_text


def parts(text):
    """Each passage as "words", or as "writer> words" if it is quoted."""
    document = document_from_text("post", text)
    return [
        (f"{each.author.of(text) if each.author else ''}> " if each.quoted else "")
        + " ".join(each.span.of(document.prose()).split())
        for each in document.passages
    ]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (" \n", []),
        ("\ufeffHi there", ["Hi there"]),
        ("> I hate\n> buses\nI don't", ["> I hate buses", "I don't"]),
        (">old\n\n&gt; older\n\nnew", ["> old older", "new"]),
        (">> first\n> second\nthird", ["> first", "> second", "third"]),
        ("Ann wrote:\n> no\nyes", ["Ann> no", "yes"]),
        ("Ann wrote:\n> no\nyes\n> who?", ["Ann> no", "yes", "> who?"]),
        ("On 3 May 2020, Ann Lee <a@b.c> wrote:\n> no", ["Ann Lee> no"]),
        ("[quote]no[/quote]yes", ["> no", "yes"]),
        ("[QUOTE=ann;12]a[quote=bo]b[/quote]c[/QUOTE]d", ["ann> a", "bo> b", "ann> c", "d"]),
        ('[quote="Ann Lee, post: 3"]no[/quote]', ["Ann Lee> no"]),
        ("[quote author=ann link=topic=1 date=2]no[/quote]", ["ann> no"]),
        ("yes[/quote] [quote]no", ["yes", "> no"]),
        ('<blockquote class="x"><p>no</p></blockquote>yes', ["> no", "yes"]),
        ('I <b>love</b> <a href="x">it</a><br />Bye', ["I love it", "Bye"]),
        ("a <b and c> d <3", ["a <b and c> d <3"]),
        (">:( 5 > 3\n>50 came", [">:( 5 > 3 >50 came"]),
    ],
)
def test_passages(text, expected, line_end):
    assert parts(text.replace("\n", line_end)) == expected


PIECES = ["[quote=a]", "[/quote]", "<b>", "<p>", "> ", ">", "\n", "\r\n", "x", " ", "b wrote:\n"]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_passages_are_ordered_and_hold_their_markup(text):
    document = document_from_text("post", text)
    spans = [each.span for each in document.passages]
    assert all(a.end <= b.start for each in (spans, document.markup) for a, b in pairwise(each))
    assert all(span.of(text) == span.of(text).strip() != "" for span in spans)
    assert all(any(span.contains(tag) for span in spans) for tag in document.markup)


def test_given_mentions_are_sorted_and_distinct():
    document = document_from_text("post", "Ann\r\nhates Bo", [(11, 13), [0, 3], (0, 3)])
    assert [each.text for each in document.mentions] == ["Ann", "Bo"]


@pytest.mark.parametrize("mention", [(0, 99), (-1, 2), (2, 2), (3, 4), (0.0, 3), (1,), 5, "ab"])
def test_bad_mentions_are_refused(mention):
    with pytest.raises(InputError, match="mention"):
        document_from_text("post", "Ann hates Bo", [mention])


def test_quote_depth_is_limited():
    with pytest.raises(InputError, match="nest"):
        document_from_text("post", "[quote]" * 1001)


def test_terminal_colour_codes_are_not_words():
    document = document_from_text("d", "\x1b[32mVoss\x1b[0m won")
    (passage,) = document.passages
    assert passage.span.of(document.prose()).split() == ["Voss", "won"]
