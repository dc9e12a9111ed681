import pytest

from best_sentiment.document import Mention, Sentiment, Span
from best_sentiment.formats.mpqa import MpqaDocument, MpqaPair
from best_sentiment.scoring.pairs import count_pairs

TEXT = "Friends of Ann said they hate the tax and the war."


def find(words):
    return Span(TEXT.index(words), TEXT.index(words) + len(words))


def sentiment(source, target, polarity):
    def mention(word):
        return Mention(word, "entity", word, find(word), find(word), word)

    if source in ("writer", "unnamed"):
        return Sentiment(None, mention(target), polarity, source_kind=source)
    return Sentiment(mention(source), mention(target), polarity)


GOLD = [("friends", "tax", "neg"), ("implicit", "war", "neg"), ("w", "Ann", "pos")]
DOCUMENT = MpqaDocument(
    name="d",
    text=TEXT,
    sentences=(find(TEXT),),
    agents={"friends": (find("Friends of Ann"), find("they")), "ann": (find("Ann"),)},
    opinions=(),
    pairs=tuple(MpqaPair(find(TEXT), who, find(word), sign, word) for who, word, sign in GOLD),
)


@pytest.mark.parametrize(
    ("predicted", "pos", "neg"),
    [
        ([], (0, 0, 1), (0, 0, 2)),
        (["Friends tax neg", "they tax neg"], (0, 0, 1), (1, 0, 1)),
        (["Friends war neg", "they war neg"], (0, 0, 1), (0, 1, 2)),
        (["they tax pos"], (0, 1, 1), (0, 0, 2)),
        (["writer Ann pos", "unnamed war neg"], (1, 0, 0), (1, 0, 1)),
        (["unnamed Ann pos", "writer war neg", "war tax neg"], (0, 1, 1), (0, 2, 2)),
    ],
)
def test_counts(predicted, pos, neg):
    sentiments = [sentiment(*each.split()) for each in predicted]
    assert count_pairs(DOCUMENT, sentiments) == {"pos": pos, "neg": neg}
