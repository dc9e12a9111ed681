import io
import json
import tarfile

import pytest

from best_sentiment.document import Span
from best_sentiment.formats.mpqa import MpqaDocument, read_mpqa3
from research.corpora.mpqa2 import ETARGETS, read_mpqa2

TEXT = "Farmers in Kent condemned the new levy on diesel fuel."
ANNOTATIONS = """\
1\t0,15\tstring\tGATE_agent\t id="farmers" nested-source="w, farmers"
2\t16,25\tstring\tGATE_direct-subjective\t nested-source="w, farmers" attitude-link="a"
3\t16,25\tstring\tGATE_attitude\t id="a" attitude-type="sentiment-neg"
4\t30,33\tstring\tGATE_expressive-subjectivity\t nested-source="w" polarity="neutral"
"""


@pytest.fixture
def read(tmp_path):
    files = {
        "docs/day/story": TEXT,
        "man_anns/day/story/gateman.mpqa.lre.2.0": ANNOTATIONS,
        "man_anns/day/story/gatesentences.mpqa.2.0": f"3\t0,{len(TEXT)}\tstring\tGATE_sentence\t",
    }
    with tarfile.open(tmp_path / "mpqa.tar", "w") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(f"database/{name}")
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    labels = tmp_path / "labels.jsonl"
    labels.write_text(json.dumps({"id": "day/story", "etargets": {"3": [[34, 38]]}}))
    return lambda *tested: list(read_mpqa2(tmp_path / "mpqa.tar", tested, labels))


def document(name, text):
    return MpqaDocument(name, text, (Span(0, len(text)),), {}, (), ())


def test_an_opinion_has_the_corpus_source_and_our_etargets(read):
    (story,) = read(document("day/other", "Farmers in Kent welcomed the new levy on diesel fuel."))
    (opinion,) = story.opinions
    (source,), (target,) = story.agents[opinion.source], opinion.etargets
    found = [each.of(story.text) for each in (source, opinion.cue, target.span)]
    assert (*found, opinion.polarity) == ("Farmers in Kent", "condemned", "levy", "neg")


@pytest.mark.parametrize(
    "tested", [document("day/story", "Other words."), document("day/copy", f'"{TEXT.upper()}"')]
)
def test_a_tested_story_is_left_out_under_any_name(read, tested):
    assert read(tested) == []


def test_a_base_model_learns_them_and_resumes(read, tmp_path, monkeypatch):
    pytest.importorskip("torch", reason="needs the finetune extra")
    from research import mpqa_base

    networks = []
    monkeypatch.setattr(mpqa_base, "export_encoder", lambda network, _: networks.append(network))
    for epochs in (0, 2, 0):
        monkeypatch.setattr(mpqa_base, "_EPOCHS", epochs)
        (work := tmp_path / ("trained" if networks else "untrained")).mkdir(exist_ok=True)
        mpqa_base.base_model(read(), work, None, None)
    untrained, trained, resumed = (each.pairs.output.weight for each in networks)
    assert trained.equal(resumed)
    assert not trained.equal(untrained)


def test_our_etargets_are_words_of_their_opinions_sentences(shared):
    folder = shared / "data/research-only"
    tested = read_mpqa3(folder / "mpqa-3.0.tar.gz")
    documents = list(read_mpqa2(folder / "mpqa-2.0.tar.gz", tested))
    assert len(documents) == len(ETARGETS.read_text().splitlines())
    for each in documents:
        for opinion in each.opinions:
            for target in opinion.etargets:
                assert opinion.sentence.contains(target.span)
                assert target.span.of(each.text)[0].isalnum()
