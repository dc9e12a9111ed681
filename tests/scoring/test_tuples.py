"""Cases are written ``source>target:polarity``. ``_`` is no source; a1 and a2 are one entity."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from best_sentiment.document import Mention, Sentiment, Span
from best_sentiment.errors import BestSentimentWarning, InputError
from best_sentiment.formats.best.best_xml import read_best
from best_sentiment.formats.best.ere import read_ere
from best_sentiment.scoring import evaluate
from best_sentiment.scoring.counts import macro, micro
from best_sentiment.scoring.tuples import count_tuples

# Number: gold, predicted, TP with single and with full provenance, FP, FN.
CASES = {
    1: ("a1>t1:pos", "a1>t1:pos", 1, 1, 0, 0),
    2: ("a1>t1:pos", "a2>t1:pos", 1, 1, 0, 0),
    3: ("a1>t1:pos", "a1>t1:neg", 2 / 3, 2 / 3, 0, 0),
    4: ("a1>t1:pos", "b1>t1:pos", 2 / 3, 2 / 3, 0, 0),
    5: ("a1>t1:pos", "b1>t1:neg", 1 / 3, 1 / 3, 0, 0),
    6: ("a1>t1:pos", "a1>u1:pos", 0, 0, 1, 1),
    7: ("a1>t1:pos a1>e1:neg", "a1>t1:neg a1>u1:pos", 2 / 3, 2 / 3, 1, 1),
    8: ("a1>t1:pos", "a1>t2:pos", 0, 0, 1, 1),
    9: ("a1>t1:pos a1>t2:pos", "a1>t1:pos", 1, 2 / 3, 0, 0),
    10: ("a1>t1:pos", "a1>t1:pos a1>t2:pos a1>t3:pos", 1, 1 / 2, 0, 0),
    11: ("a1>t1:pos", "a1>t1:pos a1>t1:pos", 1, 1, 0, 0),
    12: ("a1>t1:pos", "a1>t1:pos a1>t1:neg", 1, 1, 1, 0),
    13: ("a1>r1:pos a1>e1:neg", "a1>r1:pos a1>e1:neg", 2, 2, 0, 0),
    14: ("a1>t1:pos", "", 0, 0, 0, 1),
    15: ("", "a1>t1:pos", 0, 0, 1, 0),
    16: ("", "", 0, 0, 0, 0),
    17: ("_>t1:pos", "a1>t1:pos", 2 / 3, 2 / 3, 0, 0),
    18: ("a1>t1:pos", "_>t1:pos", 2 / 3, 2 / 3, 0, 0),
    19: ("_>t1:pos", "_>t1:pos", 1, 1, 0, 0),
    20: ("a1>t1:pos _>u1:none", "a1>t1:pos _>u1:none", 1, 1, 0, 0),
    21: ("a1>t1:pos a1>u1:none", "a1>t1:pos a1>u1:none", 1, 1, 0, 0),
    22: ("a1>t1:pos", "a1>t1:POS", 1, 1, 0, 0),
    23: ("a1>t1:pos b1>t1:pos", "c1>t1:pos d1>t1:pos", 4 / 3, 4 / 3, 0, 0),
    24: ("a1>t1:pos b1>t1:pos", "a1>t1:pos c1>t1:pos", 5 / 3, 5 / 3, 0, 0),
    25: ("a1>t1:pos b1>t1:pos", "b1>t1:pos c1>t1:pos", 5 / 3, 5 / 3, 0, 0),
    26: ("a1>t1:pos", "b1>t1:pos a1>t1:neg", 2 / 3, 2 / 3, 1, 0),
    29: ("a1>t1:pos", "a1>u1:neg", 0, 0, 1, 1),
}
UNKNOWN_IDS = {27: "a1>zz:pos", 28: "zz>t1:pos"}
BATCH_MICRO, BATCH_MACRO = (0.625, 0.454545, 0.526316), (0.85, 0.6, 0.703448)

KINDS = {"r": "relation", "e": "event"}
MENTIONS = {
    name: Mention(name, KINDS.get(name[0], "entity"), name[0], Span(0, 1), Span(0, 1), name)
    for name in ("a1", "a2", "b1", "c1", "d1", "t1", "t2", "t3", "u1", "r1", "e1")
}


@pytest.fixture
def parse(tmp_path):
    """Read the notation by way of a best.xml file, as a submission is read."""

    def parse(notation):
        targets = "".join(
            f'<entity ere_id="{target}"><sentiment polarity="{polarity}">'
            + (f'<source ere_id="{source}"/>' if source != "_" else "")
            + "</sentiment></entity>"
            for source, target, polarity in re.findall(r"(\w+)>(\w+):(\w+)", notation)
        )
        (tmp_path / "d.best.xml").write_text(
            f"<committed_belief_doc><sentiment_annotations><entities>{targets}</entities>"
            "</sentiment_annotations></committed_belief_doc>"
        )
        return read_best(tmp_path / "d.best.xml", MENTIONS.values())

    return parse


def check(gold, predicted, single, full, fp, fn):
    assert count_tuples(gold, predicted, "single").partial == pytest.approx((single, fp, fn))
    assert count_tuples(gold, predicted, "full").partial == pytest.approx((full, fp, fn))


@pytest.mark.parametrize("number", CASES)
def test_case(parse, number):
    gold, predicted, *counts = CASES[number]
    check(parse(gold), parse(predicted), *counts)


@pytest.mark.parametrize("number", UNKNOWN_IDS)
def test_unknown_id(parse, number):
    with pytest.raises(InputError, match="'zz'"):
        parse(UNKNOWN_IDS[number])


@pytest.mark.parametrize(("number", "strict"), [(1, (1, 0, 0)), (3, (0, 1, 1)), (24, (1, 1, 1))])
def test_strict(parse, number, strict):
    assert count_tuples(*map(parse, CASES[number][:2])).strict == strict


def test_one_match_does_not_block_two(parse):
    gold, predicted = "a1>t1:pos a1>t2:pos b1>t1:pos", "c1>t1:pos c1>t2:pos d1>t2:pos"
    check(parse(gold), parse(predicted), 4 / 3, 8 / 9, 0, 0)


def test_batch(parse):
    counts = [count_tuples(*map(parse, CASES[number][:2])).partial for number in (7, 9, 14, 16)]
    assert micro(counts) == pytest.approx(BATCH_MICRO, abs=1e-6)
    assert macro(counts) == pytest.approx(BATCH_MACRO, abs=1e-6)


def test_recorded_files(shared):
    folder = shared / "scorer-cases"
    mentions = read_ere(folder / "d.rich_ere.xml", None).mentions
    for number, (_, _, *counts) in CASES.items():
        paths = (folder / f"{number:02}.{side}.best.xml" for side in ("gold", "pred"))
        check(*(read_best(path, mentions) for path in paths), *counts)
    for number in UNKNOWN_IDS:
        with pytest.raises(InputError, match="'zz'"):
            read_best(folder / f"{number}.pred.best.xml", mentions)
    with pytest.warns(BestSentimentWarning, match="extra"):
        batch = evaluate(folder / "batch", folder / "batch/pred")
    assert (*batch.micro, *batch.macro) == pytest.approx(BATCH_MICRO + BATCH_MACRO, abs=1e-6)


sentiments = st.lists(
    st.builds(
        Sentiment,
        st.sampled_from([None, *(MENTIONS[name] for name in ("a1", "a2", "b1", "c1"))]),
        st.sampled_from([MENTIONS[name] for name in ("t1", "t2", "t3", "e1")]),
        st.sampled_from(["pos", "neg"]),
    ),
    max_size=10,
)


@given(sentiments, sentiments)
def test_invariants(gold, predicted):
    partial, strict = counts = count_tuples(gold, predicted)
    assert micro([count_tuples(gold, gold, "full").strict]) == (1, 1, 1)
    assert count_tuples(gold[::-1], predicted[::-1] * 2) == counts
    assert count_tuples(predicted, gold).strict == (strict.tp, strict.fn, strict.fp)
    assert count_tuples(gold, predicted, "full").partial.tp <= partial.tp
    assert 0 <= micro([strict]).f1 <= micro([partial]).f1 <= 1
