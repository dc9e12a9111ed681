from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from best_sentiment.errors import InputError
from best_sentiment.formats.best.source import MAX_QUOTE_DEPTH, is_source, read_source, scan_source


def outline(text):
    """Each passage as ``author: words``, with > before a quoted one."""
    return [
        f"{'>' * each.quoted}{each.author.of(text) if each.author else ''}: {each.span.of(text)}"
        for each in scan_source("d", text).passages
    ]


@pytest.mark.parametrize(
    ("text", "passages"),
    [
        ('<post author="a">\nHi.\n</post><post id="2">Yo</post>', ["a: Hi.", ": Yo"]),
        ("<POST id=p1 author='a b'>Hi</POST>", ["a b: Hi"]),
        ('<post author="<3 a>">Hi</post>', ["<3 a>: Hi"]),
        ('<post author="">Hi</post>', [": Hi"]),
        (
            '<post author="a"><quote orig_author="b"><quote>1</quote>2</quote>3</post>',
            [">: 1", ">b: 2", "a: 3"],
        ),
        ('<post author="a"><quote>1<post author="b">2', [">: 1", "b: 2"]),
        ('<post author="a">1</quote>2<quote/>3</post>', ["a: 1", "a: 2", "a: 3"]),
        ('<post author="a">1 < 2, x <y and z> w <3</post>', ["a: 1 < 2, x <y and z> w <3"]),
        ('<post author="a"><img src="x"/></post>', []),
        (
            '<post author="a">My <author>pen</author> name</post>',
            ["a: My <author>pen</author> name"],
        ),
        (
            '<?xml version="1.0"?>\n<doc id="d"><headline>T</headline><post author="a">Hi</post>',
            [": T", "a: Hi"],
        ),
        (
            "<DOC><HEADLINE>H</HEADLINE><DATELINE>D</DATELINE><TEXT><P>a\nb</P><P>c</P></TEXT>",
            [": H", ": D", ": a\nb", ": c"],
        ),
        (
            "<DOC><DATE_TIME>1</DATE_TIME><HEADLINE>H</HEADLINE><AUTHOR>N</AUTHOR><TEXT>a</TEXT>",
            ["N: H", "N: a"],
        ),
        ("<DOC><AUTHOR/>a</DOC>", [": a"]),
        ("", []),
    ],
)
def test_passages(text, passages):
    assert outline(text) == passages


@pytest.mark.parametrize(
    ("text", "genre", "date"),
    [
        ('<post datetime="2011-05-01" author="a">Hi</post>', "forum", "2011-05-01"),
        ("<DOC><DATE_TIME>\n2013\n</DATE_TIME><TEXT>Hi</TEXT></DOC>", "newswire", "2013"),
    ],
)
def test_genre_and_date(text, genre, date):
    document = scan_source("d", text)
    assert (document.genre, document.passages[0].date) == (genre, date)


def test_markup():
    text = '<post>See <a href="http://example.org/?a=b">this</a> <odd/> now</post>'
    tags = [tag.of(text) for tag in scan_source("d", text).markup]
    assert tags == ['<a href="http://example.org/?a=b">', "</a>", "<odd/>"]


def test_quote_depth_is_limited():
    assert outline("<post>" + "<quote>" * MAX_QUOTE_DEPTH + "a") == [">: a"]
    with pytest.raises(InputError, match="nest more than"):
        scan_source("d", "<post>" + "<quote>" * (MAX_QUOTE_DEPTH + 1))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('\n<post author="a">', True),
        ('<?xml version="1.0"?>\n<doc id="d">', True),
        ("<DOC>", True),
        ("<document>", False),
        ("I wrote a <post> today", False),
    ],
)
def test_is_source(text, expected):
    assert is_source(text) is expected


def test_windows_copy_reads_as_the_original(sample, tmp_path):
    original = sample / "source" / "forum_buses.cmp.txt"
    copy = tmp_path / original.name
    copy.write_bytes(b"\xef\xbb\xbf" + original.read_bytes().replace(b"\n", b"\r\n"))
    assert read_source(copy) == read_source(copy, "utf-8") == read_source(original)
    assert read_source(copy).name == "forum_buses"


TAGS = ['<post author="a">', "</post>", '<quote orig_author="b">', "</quote>", "<P>", "<a x=1>"]


@given(st.lists(st.sampled_from([*TAGS, "<", ">", '"', " ", "\n", "§", "😀"]), max_size=40))
def test_passages_are_ordered_and_hold_all_the_prose(pieces):
    text = "".join(pieces)
    document = scan_source("d", text)
    spans = [passage.span for passage in document.passages]
    assert all(first.end <= second.start for first, second in pairwise(spans))
    assert all(span.of(text) == span.of(text).strip() != "" for span in spans)
    assert all(any(span.contains(tag) for span in spans) for tag in document.markup)
    assert sum(span.of(text).count("§") for span in spans) == text.count("§")
