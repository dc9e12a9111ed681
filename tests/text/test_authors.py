from dataclasses import replace

import pytest

from best_sentiment.document import Mention, Span
from best_sentiment.formats.best.source import scan_source
from best_sentiment.text.authors import author_mentions, in_quotes

TEXT = '<post author="ann lee">before<quote orig_author="bob">inside</quote>after</post>'
DOCUMENT = scan_source("d", TEXT)


def find(words):
    return Span(TEXT.index(words), TEXT.index(words) + len(words))


@pytest.mark.parametrize(
    ("mentions", "expected"),
    [
        (["lee", "ann lee", "ann", "bob"], {"ann lee": "ann lee", "bob": "bob"}),
        (["lee", "before"], {"ann lee": "lee"}),
        ([], {}),
    ],
)
def test_author_mentions(mentions, expected):
    mentions = tuple(
        Mention(each, "entity", each, find(each), find(each), each) for each in mentions
    )
    found = author_mentions(replace(DOCUMENT, mentions=mentions))
    assert {name.of(TEXT): mention.text for name, mention in found.items()} == expected


@pytest.mark.parametrize(
    ("words", "quoted", "in_prose"),
    [
        ("ann", False, False),
        ("before", False, True),
        ("bob", True, False),
        ("inside", True, True),
        ("after", False, True),
        ("</post>", False, False),
    ],
)
def test_lookups(words, quoted, in_prose):
    assert in_quotes(DOCUMENT, find(words)) is quoted
    passage = DOCUMENT.passage_at(find(words))
    assert (passage and passage.span) == (find(words) if in_prose else None)
