from dataclasses import replace

from best_sentiment import read_corpus
from best_sentiment.annotate.annotator import Annotator
from best_sentiment.conversion import from_mpqa
from best_sentiment.formats.mpqa import read_mpqa3


def test_mpqa_converts_and_its_ere_is_blind_to_the_labels(shared, cli, tmp_path):
    archive = shared / "data" / "research-only" / "mpqa-3.0.tar.gz"
    outcome = cli("convert", archive, "-o", tmp_path)
    assert "of 951 pairs" in outcome.out
    assert "of 2297 pairs" in outcome.out
    converted = read_corpus(tmp_path)
    assert len(converted) == 70
    assert sum(len(each.sentiments) for each in converted) > 0.8 * (951 + 2297)

    labelled = read_mpqa3(archive)[:5]
    unlabelled = [replace(each, agents={}, opinions=(), pairs=()) for each in labelled]
    with_labels, without = (from_mpqa(each, Annotator(None)) for each in (labelled, unlabelled))
    assert [each.mentions for each in with_labels] == [each.mentions for each in without]
