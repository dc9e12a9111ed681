from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import best_sentiment
from best_sentiment.errors import InputError
from best_sentiment.formats.markup import markdown
from best_sentiment.formats.text import document_from_text
from best_sentiment.text.quotations import mark_quotations
from best_sentiment.text.sentences import split_sentences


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
        (
            "yes\n\n-----Original Message-----\nFrom: Bo Li <b@c.d>\nTo: a\n\nno",
            ["yes", "Bo Li> no"],
        ),
        ("yes\n\nFrom: Bo\nSent: Monday\nSubject: a\n\nno", ["yes", "Bo> no"]),
        ("---- Forwarded message ---\nFrom: <b@c.d>\nDate: 3 May\n\nno", ["> no"]),
        ("Trip\nFrom: Leeds\nTo: York", ["Trip From: Leeds To: York"]),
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


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I hate the **tram** and _buses_ ~~too~~", ["I hate the tram and buses too"]),
        ("😡 café ***tram*** `grep` ok", ["😡 café tram grep ok"]),
        ('See [the *tram*](http://a.b/c_(d) "x") ![a bus](b.png) now', ["See the tram now"]),
        ("\ufeff# Bad tram #\nI like it", ["Bad tram", "I like it"]),
        ("Bad tram\n===\nI like it\n\n***\nBye", ["Bad tram", "I like it", "Bye"]),
        ("Cons:\n- seats\n    * **old**\n1. fares", ["Cons:", "seats", "old", "fares"]),
        ("| a | b |\n|---|:-:|\n| c | **d** |\n|e|f|\n\ng", list("abcdefg")),
        ("Look:\n```py\n# I hate <b>it\n> no\n```\nNice", ["Look:", "Nice"]),
        ("    I love the **tram**", ["I love the tram"]),
        ("> # Bad\n> **very** bad\nGood", ["> Bad", "> very bad", "Good"]),
        ("a[code]x[0] = hate[/code]b", ["a", "b"]),
        ("I <!-- hate <b>it</b>\n--> agree", ["I agree"]),
        ("a<script>if (a<b) hate()</script> <style>p>b{}</style>b", ["a b"]),
        ("a<pre>hate</pre>b <code>grep</code> <code>x\ny</code>", ["a", "b grep"]),
        ('<a title="a > b" href=x>tram</a>&nbsp;<o:p>stop</o:p>', ["tram stop"]),
        ("if x<y then <b>stop</b>", ["if x<y then stop"]),
        ("I hate the <script> tag. It is slow.", ["I hate the tag. It is slow."]),
        ("<ul><li>a<li>b</ul>I <del>do</del> not", ["a", "b", "I do not"]),
    ],
)
def test_markup_is_not_prose(text, expected, line_end):
    assert parts(text.replace("\n", line_end)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "a < b and c > d, x<y",
        "I <3 it </3 and you > me",
        "Dear <name>, write to <ann@example.org> <!-- soon",
        "2*3 and 2*3*4 and 5 * 6 * 7",
        "f**k this s**t, f*** that sh*t",
        "snake_case_name and @_ann_ at http://a.b/_c_/d",
        "-_- so slow -_- ^_^ ok ^_^ ¯\\_(ツ)_/¯",
        "#tram is #1, ~5 or ~10 [sic] (really)",
        "``No,'' he said. ``Never.'' I don`t and won`t",
        "2020. What a year",
        "One\n\n~~~~\nTwo\n\n~~~~\nThree",
        "```\nnever closed",
        "\tIndented prose\n\n    and more",
    ],
)
def test_prose_that_resembles_markup_is_kept(text):
    document = document_from_text("post", text)
    assert [each.span.of(text) for each in document.passages] == [text.strip()]
    assert document.markup == ()


PAGE = """<?xml version="1.0"?><!-- saved copy -->
<!DOCTYPE html>
<html><head><meta name="description" content="I hate > all"><title>Tram news</title>
<style>p > b { color: red }</style><script>alert("<p>I hate it</p>")</script>
<body style="display:none"><nav><nav>Home</nav><a href="/">We love cookies</a></nav>
<div role="dialog"><div>Accept</div> the best cookies</div>
<main><h1>Farmers condemn the levy</h1>
<p>Farmers praised
   Maria&nbsp;Ortiz and

   the <a href="?a>b">new <b>tram</b></a>. <span hidden>I hate it.</span>
<p>She hates the caf&eacute;.<br>I love <my-tag>the bus</my-tag>.
<ul><li>Ann admires Bo.<li>Bo despises the mayor.</ul>
<table><tr><td>I adore the park.<td>I loathe the zoo.</table></main>
<footer>We love our readers.</footer><script>cut("short"""
PLAIN = [
    "Tram news",
    "Farmers condemn the levy",
    "Farmers praised Maria Ortiz and the new tram.",
    "She hates the café.",
    "I love the bus.",
    "Ann admires Bo.",
    "Bo despises the mayor.",
    "I adore the park.",
    "I loathe the zoo.",
]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_page_has_the_sentences_of_its_visible_text(line_end):
    def sentences(text):
        return [each.words for each in split_sentences(document_from_text("page", text))]

    assert sentences(PAGE.replace("\n", line_end)) == sentences("\n\n".join(PLAIN))


@pytest.mark.parametrize(
    "text",
    [
        """<b>Ann</b>'s son said "<i><b>I don&#x27;t.</b></i>" <a href=x>Bo</a>&#39;s left.""",
        """**Ann**'s son said "_I don't._" [Bo](x)'s left.""",
    ],
)
def test_tags_do_not_part_a_word_from_its_clitic_or_quote_mark(text):
    first, second = sentences = list(split_sentences(document_from_text("post", text)))
    mark_quotations(sentences)
    assert first.words == ["Ann", "'s", "son", "said", '"', "I", "don't", ".", '"']
    assert first.quoted == [range(4, 9)]
    assert second.words == ["Bo", "'s", "left", "."]
    assert second.span_of(range(1)).of(text) == "Bo"


def test_a_page_holds_no_markdown():
    assert parts("<html><p>\n# 1 *is* [b]\n> 0") == ["# 1 *is* [b] > 0"]


@pytest.mark.parametrize("opening", ["", "<html>"])
@pytest.mark.parametrize(
    "unit",
    ["<a ", "<!--", '<a b="', "<![", "<code>", "</b>", "[code]", "[a](", "*a ", "- ", "`a``"],
)
def test_long_runs_of_broken_markup_are_read(opening, unit):
    assert parts(f"{opening}Start\n\n{unit * 20_000}")[0].startswith("Start")


PIECES = ["[quote=a]", "[/quote]", "<b>", "<p>", "> ", ">", "\n", "\r\n", "x", " ", "b wrote:\n"]
PIECES += ["<html>", "<!--", "-->", "<pre>", "</pre>", "</b>", "&nbsp;", "é", "😡", "\0", "\ud800"]
PIECES += ["*", "_", "`", "```", "# ", "- ", "[", "](u)", "|", "|-|\n", "\t", "\\", "\ufeff"]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_passages_are_ordered_and_hold_their_markup(text):
    document = document_from_text("post", text)
    spans = [each.span for each in document.passages]
    assert all(a.end <= b.start for each in (spans, document.markup) for a, b in pairwise(each))
    assert all(span.of(text) == span.of(text).strip() != "" for span in spans)
    assert all(any(span.contains(tag) for span in spans) for tag in document.markup)


@given(st.text("ab 1.-+=#>|!()]<&\\\t\x0c\u2028é", max_size=20))
def test_a_plain_line_is_spared_the_parser_only_where_that_finds_nothing(rest):
    assert markdown._PLAIN_LINE.fullmatch(f"a{rest}")
    assert not list(markdown.markdown_marks(f"a{rest}\n"))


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


def test_a_page_gives_the_sentiments_of_its_text_saved_plainly():
    def pairs(text):
        document = model.predict(document_from_text("page", text))
        names = {each.id: each.name for each in document.entities}
        return [
            (names.get(each.source_referent), names.get(each.target.referent), each.polarity)
            for each in document.sentiments
        ]

    model = best_sentiment.load()
    assert pairs(PAGE) == pairs("\n\n".join(PLAIN))
    assert ("Farmers", "levy", "neg") in pairs(PAGE)
    assert ("Maria Ortiz", "levy", "neg") in pairs("<p>Maria Ortiz spoke.<p>She hates the levy.")
