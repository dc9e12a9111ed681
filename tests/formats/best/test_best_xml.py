from collections import Counter
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from best_sentiment.document import POLARITIES, Document, Mention, Sentiment, Span
from best_sentiment.errors import InputError
from best_sentiment.formats.best.best_xml import (
    LAYOUTS,
    convert_layout,
    is_prediction,
    read_best,
    write_best,
)

DTD = etree.DTD(str(files("best_sentiment.resources") / "best.dtd"))


def mention(name, kind="entity", text="x", has_trigger=True):
    return Mention(name, kind, name, Span(0, 1), Span(0, 1), text, has_trigger=has_trigger)


@st.composite
def documents(draw):
    text = st.text(st.sampled_from("a<&\"'\n\x00\x1b\ud800\uffff😀"), max_size=5)
    entities = [mention(name, text=draw(text)) for name in "ab"]
    relation = mention("r", "relation", draw(text), draw(st.booleans()))
    mentions = (*entities, relation, mention("e", "event", draw(text)))
    triples = st.tuples(*map(st.sampled_from, ([*entities, None], mentions, POLARITIES)))
    sentiments = tuple(
        Sentiment(*triple, source_kind="entity" if triple[0] else "writer")
        for triple in draw(st.lists(triples, unique=True, max_size=8))
    )
    return Document(draw(text), "", "forum", (), mentions=mentions, sentiments=sentiments)


@given(documents(), st.sampled_from(LAYOUTS), st.booleans())
def test_round_trip(tmp_path_factory, document, layout, predicted):
    path = tmp_path_factory.getbasetemp() / "d.best.xml"
    path.write_bytes(write_best(document, predicted=predicted, layout=layout))
    assert Counter(read_best(path, document.mentions)) == Counter(document.sentiments)
    assert is_prediction(path) is predicted
    DTD.assertValid(etree.fromstring(convert_layout(path, "2.0.0")))
    DTD.assertValid(etree.fromstring(write_best(document, predicted=predicted)))
    assert b"<sentiments" not in convert_layout(path, "1.1.0")


def test_sample_is_valid(sample):
    assert all(DTD.validate(etree.parse(path)) for path in (sample / "annotation").iterdir())


@pytest.fixture
def read(tmp_path):
    def read(sentiments):
        path = tmp_path / "d.best.xml"
        path.write_text(
            '<belief_sentiment_doc><belief_annotations><events><event ere_id="other"/></events>'
            '</belief_annotations><sentiment_annotations><entities><entity ere_id="b">'
            f"{sentiments}</entity></entities></sentiment_annotations></belief_sentiment_doc>"
        )
        return [str(each) for each in read_best(path, [mention(n, text=n) for n in "ab"])]

    return read


@pytest.mark.parametrize(
    ("sentiments", "expected"),
    [
        ('<sentiment polarity="POS"><source ere_id="a"/></sentiment>', ["a -> b +"]),
        ('<sentiment polarity="none"><source ere_id="a"/></sentiment>', []),
        ('<sentiment polarity="neg"/>' * 2, ["writer -> b -"]),
        ('<sentiment polarity="neg"><source type="author"/></sentiment>', ["writer -> b -"]),
    ],
)
def test_read(read, sentiments, expected):
    assert read(sentiments) == expected


@pytest.mark.parametrize(
    ("sentiments", "message"),
    [
        ('<sentiment polarity="good"/>', "polarity 'good'"),
        (
            '<sentiment polarity="pos"><source ere_id="zz"/></sentiment>',
            "'zz', which is no mention",
        ),
    ],
)
def test_bad_sentiment(read, sentiments, message):
    with pytest.raises(InputError, match=message):
        read(sentiments)
