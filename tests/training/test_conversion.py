from dataclasses import replace

from best_sentiment import read_corpus
from best_sentiment.annotate.annotator import Annotator
from best_sentiment.document import Span
from best_sentiment.formats.labels.frames import read_frames
from best_sentiment.formats.mpqa import ETarget, MpqaDocument, MpqaOpinion, MpqaPair, read_mpqa3
from best_sentiment.training.conversion import from_mpqa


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


def test_a_source_is_its_mention_nearest_the_cue_or_else_null():
    text = "Farmers said they hate the tax."

    def find(words):
        return Span(text.index(words), text.index(words) + len(words))

    sources, tax = ("farmers", "w", "implicit"), ETarget("t", find("tax"), "entity")
    document = MpqaDocument(
        name="d",
        text=text,
        sentences=(find(text),),
        agents={"farmers": (find("Farmers"), find("they"))},
        opinions=tuple(
            MpqaOpinion(find(text), find("hate"), "neg", x, (), (tax,)) for x in sources
        ),
        pairs=tuple(MpqaPair(find(text), x, tax.span, "neg", tax.id) for x in sources),
    )

    (converted,) = from_mpqa([document], Annotator(None))
    assert [each.source and each.source.text for each in converted.sentiments] == [
        "they",
        None,
        None,
    ]


def test_mpqa_as_frames_loses_no_pair_cue_or_mention(shared, cli, tmp_path):
    archive, path = shared / "data" / "research-only" / "mpqa-3.0.tar.gz", tmp_path / "mpqa.jsonl"
    assert "all 3248 pairs" in cli("convert", archive, "-o", path).out
    for gold, document in zip(read_mpqa3(archive), read_frames([path]), strict=True):
        sources = {**gold.agents, "w": "writer", "implicit": "unnamed"}
        assert (document.name, document.text) == (gold.name, gold.text)
        assert [each.cue for each in document.frames] == [each.cue for each in gold.opinions]
        assert {
            (x.source, target, x.polarity) for x in document.frames for target in x.targets
        } == {(sources.get(x.source, ()), x.target, x.polarity) for x in gold.pairs}
    assert "would be overwritten" in cli("convert", archive, "-o", path).err
