import pytest

from best_sentiment.document import Span
from best_sentiment.errors import InputError
from best_sentiment.formats.best.ere import read_ere

TEXT = "The\nboss of A&amp;B quit today"
ERE = """<deft_ere source_type="newswire"><entities>
<entity id="ent-1" type="PER"><entity_mention id="m1" noun_type="NOM" offset="0" length="8">
  <mention_text>The boss</mention_text><nom_head offset="4" length="4">boss</nom_head>
</entity_mention></entity>
<entity id="ent-2" type="ORG"><entity_mention id="m2" noun_type="NAM" offset="12" length="7">
  <mention_text>A&amp;amp;B</mention_text></entity_mention></entity></entities>
<fillers><filler id="f1" offset="25" length="5">today</filler></fillers>
<relations><relation id="r" type="org"><relation_mention id="r1" realis="true">
  <rel_arg1 entity_mention_id="m2"/><rel_arg2 filler_id="f1"/>
</relation_mention></relation></relations>
<hoppers><hopper id="h"><event_mention id="e1" type="personnel" realis="actual">
  <trigger offset="20" length="4">quit</trigger></event_mention></hopper></hoppers></deft_ere>"""


@pytest.fixture
def read(tmp_path):
    def read(ere=ERE, text=TEXT):
        (tmp_path / "d.rich_ere.xml").write_text(ere)
        return read_ere(tmp_path / "d.rich_ere.xml", text)

    return read


def test_mentions(read):
    mentions, genre = read()
    assert genre == "newswire"
    assert [(m.id, m.kind, m.referent, m.text, m.type, m.form) for m in mentions] == [
        ("m1", "entity", "ent-1", "The\nboss", "PER", "NOM"),
        ("m2", "entity", "ent-2", "A&amp;B", "ORG", "NAM"),
        ("r1", "relation", "r", "A&amp;B quit today", "org", "true"),
        ("e1", "event", "h", "quit", "personnel", "actual"),
    ]
    assert mentions[0].head == Span(4, 8)
    assert [mention.has_trigger for mention in mentions] == [True, True, False, True]


def test_without_a_source_the_stated_text_is_used(read):
    assert [each.text for each in read(text=None).mentions] == ["The boss", "A&amp;B", "", "quit"]


def test_containers_may_be_missing(read):
    assert read("<deft_ere/>") == ((), None)


@pytest.mark.parametrize(
    ("ere", "text", "message"),
    [
        (ERE, " " + TEXT, "m1 on line 2 does not line up"),
        (ERE, TEXT[:-3], "f1 on line 7 does not line up"),
        (ERE.replace('offset="0"', 'offset="x"'), TEXT, "whole numbers"),
        (ERE.replace('offset="0"', 'offset="-1"'), TEXT, "negative"),
        (ERE.replace(' id="e1"', ""), TEXT, "has no id"),
        (ERE.replace('"e1"', '"m1"'), TEXT, "2 mentions have the id 'm1'"),
        (ERE.replace('_id="', '_id="x'), TEXT, "neither a trigger nor a known argument"),
    ],
)
def test_bad_ere(read, ere, text, message):
    with pytest.raises(InputError, match=message):
        read(ere, text)
