import shutil
from collections import Counter

import pytest

from best_sentiment.errors import InputError
from best_sentiment.formats.mpqa import read_mpqa3

TEXT = "Ann hates the vile tax."
ANNOTATIONS = [
    ("sentence", 0, 23, {}),
    ("agent", 0, 0, {"id": "implicit"}),
    ("agent", 0, 3, {"nested-source": "w, ann"}),
    ("direct-subjective", 4, 9, {"nested-source": "w, ann", "attitude-link": "a1, a2"}),
    ("attitude", 4, 9, {"id": "a1", "attitude-type": "sentiment-neg", "targetFrame-link": "f1"}),
    ("attitude", 4, 9, {"id": "a2", "attitude-type": "arguing-pos", "targetFrame-link": "f1"}),
    ("targetFrame", 4, 4, {"id": "f1", "sTarget-link": "s1", "newETarget-link": "e1"}),
    ("sTarget", 10, 22, {"id": "s1", "eTarget-link": "e1,dangling"}),
    ("eTarget", 19, 22, {"id": "e1", "type": "entity"}),
    (
        "expressive-subjectivity",
        14,
        18,
        {"polarity": "negative", "nested-source": "w", "targetFrame-link": "f2"},
    ),
    ("targetFrame", 14, 14, {"id": "f2", "sTarget-link": "none", "newETarget-link": "e1"}),
]


@pytest.fixture
def folder(tmp_path):
    nodes = "".join(f'<Node id="{at}"/>{character}' for at, character in enumerate(TEXT + " "))
    annotations = "".join(
        f'<Annotation Type="{kind}" StartNode="{start}" EndNode="{end}">'
        + "".join(f"<Feature><Name>{k}</Name><Value>{v}</Value></Feature>" for k, v in more.items())
        + "</Annotation>"
        for kind, start, end, more in ANNOTATIONS
    )
    path = tmp_path / "mpqa/gate_anns/day/1.2-3/gateman.mpqa.3.0.xml"
    path.parent.mkdir(parents=True)
    path.write_text(
        f"<GateDocument><TextWithNodes>{nodes}</TextWithNodes>"
        f'<AnnotationSet Name="MPQA">{annotations}</AnnotationSet></GateDocument>'
    )
    return tmp_path / "mpqa"


def test_folder(folder):
    [document] = read_mpqa3(folder)
    assert (document.name, document.text.strip()) == ("day/1.2-3", TEXT)
    assert document.agents == {"ann": ((0, 3),)}
    assert [
        (each.cue.of(TEXT), [target.span.of(TEXT) for target in each.stargets], len(each.etargets))
        for each in document.opinions
    ] == [("hates", ["the vile tax"], 1), ("vile", [], 1)]
    pairs = [(pair.source, pair.target.of(TEXT), pair.polarity) for pair in document.pairs]
    assert pairs == [("ann", "tax", "neg"), ("w", "tax", "neg")]


def test_archive(folder, tmp_path):
    shutil.make_archive(tmp_path / "a", "gztar", folder)
    archive = tmp_path / "a.tar.gz"
    assert read_mpqa3(archive) == read_mpqa3(folder)
    archive.write_bytes(archive.read_bytes()[:300])
    with pytest.raises(InputError, match="damaged"):
        read_mpqa3(archive)


def test_other_folder(tmp_path):
    with pytest.raises(InputError, match="holds no gate_anns"):
        read_mpqa3(tmp_path)


def test_whole_corpus(shared):
    documents = read_mpqa3(shared / "data/research-only/mpqa-3.0.tar.gz")
    assert (len(documents), sum(len(each.sentences) for each in documents)) == (70, 1653)
    polarities = Counter(pair.polarity for each in documents for pair in each.pairs)
    assert polarities == {"pos": 951, "neg": 2297}
