"""The code that rebuilds the shipped model, from its readers to its files, on toy data."""

import gzip
import io
import json
import tarfile
from dataclasses import replace
from itertools import product

import pytest

from best_sentiment import Model
from best_sentiment.document import Span
from best_sentiment.storage import MANIFEST
from research.corpora.coreference import read_gap, read_gum, read_litbank
from research.corpora.documents import LabelledDocument, read_documents
from research.corpora.open_corpora import split_of, text_key
from research.corpora.unlabelled import read_unlabelled

GUM = """# newdoc id = GUM_news_toy
# text = Ann Lee lost her keys
1	Ann	Ann	PROPN	NNP	_	3	nsubj	3:nsubj	Entity=(1-person-new
2	Lee	Lee	PROPN	NNP	_	1	flat	1:flat	Entity=1)
3	lost	lose	VERB	VBD	_	0	root	0:root	_
4	her	her	PRON	PRP$	_	5	nmod:poss	5:nmod:poss	Entity=(2-object-new(1-person-giv)
5	keys	key	NOUN	NNS	_	3	obj	3:obj	Entity=2)

"""
GAP = (
    "ID\tText\tPronoun\tPronoun-offset\tA\tA-offset\tA-coref\tB\tB-offset\tB-coref\n"
    "1\tAnn met Bob. She left.\tShe\t13\tAnn\t0\tTRUE\tBob\t8\tFALSE\n"
)
LITBANK = {
    "coref/tsv/toy.txt": "The old man spoke .\n“ I left . ”",
    "coref/tsv/toy.ann": "MENTION\tT1\t0\t0\t0\t2\tThe old man\tPER\tNOM\n"
    "MENTION\tT2\t1\t1\t1\t1\tI\tPER\tPRON\nCOREF\tT1\tman\nCOREF\tT2\tman",
    "quotations/tsv/toy.ann": "QUOTE\tQ1\t1\t0\t1\t4\t“ I left . ”\nATTRIB\tQ1\tman",
}
PLAN = "Mayor Park spoke. She has a plan. Ann Lee replied. The plan is awful."
VERBS = {"praised": "pos", "blamed": "neg"}


def find(text, word):
    return [text.rindex(word), text.rindex(word) + len(word)]


def write_lines(path, rows):
    path.parent.mkdir(exist_ok=True)
    data = "".join(f"{json.dumps(row)}\n" for row in rows).encode()
    path.write_bytes(gzip.compress(data) if path.suffix == ".gz" else data)


@pytest.fixture(scope="module")
def corpora(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpora")
    for name in ("gum", "gap", "litbank", "directed-sentiment", "labels"):
        (folder / name).mkdir()
    (folder / "gum/open-train.conllu.gz").write_bytes(gzip.compress(GUM.encode()))
    (folder / "gap/gap-development.tsv.gz").write_bytes(gzip.compress(GAP.encode()))
    with tarfile.open(folder / "litbank/litbank.tar.gz", "w:gz") as archive:
        for name, text in LITBANK.items():
            member = tarfile.TarInfo(name)
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    (folder / "directed-sentiment/train.txt").write_text("[Ann] hates [Bo].\tAnn\tBo\t3\n")
    (folder / "directed-sentiment/valid.txt").touch()

    holders = ("farmers", "nurses", "pilots", "doctors", "parents", "drivers", "voters", "fans")
    things = ("levy", "tram", "bus", "bill", "park", "deal", "club", "film", "bank", "road")
    sentences = [
        {
            "text": text,
            "frames": [
                {
                    "source": find(text, holder),
                    "cue": find(text, verb),
                    "polarity": VERBS[verb],
                    "targets": [find(text, thing)],
                }
            ],
        }
        for holder, verb, thing in product(holders, VERBS, things)
        for text in [f"The {holder} {verb} the {thing}."]
    ]
    write_lines(folder / "labels/written.jsonl", sentences)

    def entity(*words):
        return {"type": "PER", "portrayal": "neutral", "mentions": [find(PLAN, x) for x in words]}

    frame = {"sentence": 0, "source": 1, "polarity": "neg"}
    labels = {
        "key": text_key(PLAN),
        "file": "text/news.jsonl.gz",
        "line": 0,
        "excerpt": [[0, 17], " ", [19, len(PLAN) + 1]],
        "sentences": [find(PLAN, "The plan is awful.")],
        "entities": [entity("Park", "She"), entity("Lee")],
        "frames": [
            frame | {"cue": find(PLAN, "awful"), "targets": [find(PLAN, "plan")]},
            frame | {"cue": None, "targets": [0]},
        ],
    }
    write_lines(folder / "text/news.jsonl.gz", [{"text": PLAN.replace(" She", "\n She")}])
    posts = [{"text": f"Fans blamed the {thing}. They praised Park."} for thing in things]
    write_lines(folder / "text/goemotions.jsonl.gz", posts)
    write_lines(folder / "labels/documents/news.jsonl", [{"id": "news-1", **labels}])
    return folder


def mentions_of(document):
    return [[span.of(document.text) for span in each.mentions] for each in document.entities]


def test_the_coreference_corpora_are_read(corpora):
    (gum,) = read_gum(corpora / "gum/open-train.conllu.gz", "train")
    assert mentions_of(gum) == [["Lee", "her"], ["keys"]]
    assert [each.type for each in gum.entities] == ["PER", None]
    (book,) = read_litbank(corpora / "litbank/litbank.tar.gz")
    assert mentions_of(book) == [["The old man", "I"]]
    assert [(span.of(book.text), who) for span, who in book.quotations] == [("“I left.”", 0)]
    (gap,) = read_gap(corpora / "gap/gap-development.tsv.gz")
    assert gap.names == {Span(0, 3): True, Span(8, 11): False}


def test_a_document_teaches_antecedents_speakers_and_owners(corpora, model):
    pytest.importorskip("torch", reason="needs the finetune extra")
    from research.rebuild.document_examples import document_examples

    (document,) = read_documents(corpora, corpora / "labels")
    assert document.text == PLAN
    ((sentences, labels),) = document_examples([document], model.pipeline.annotator)
    words = [[None, "implicit", *sentences[at].words][node] for at, node in labels.nodes]

    def links(head):
        return {
            (words[row[0]], words[other])
            for row, right in zip(labels.pairs.candidates, labels.right[head], strict=True)
            for other in row[1:][right[1:]]
        }

    assert links("antecedent") == {("She", "Park"), ("implicit", "Lee")}
    assert links("owner") == {("plan", "Park"), ("plan", "She")}


def test_unlabelled_text_is_of_the_training_split_and_has_no_labels(corpora):
    in_training = [at for at in range(10) if split_of(f"goemotions-{at}") == "train"]
    labelled = [LabelledDocument(f"goemotions-{in_training[0]}", "", "train", [])]
    assert len(list(read_unlabelled(corpora, labelled))) == len(in_training) - 1 < 9


def test_the_whole_rebuild_gives_a_model_that_has_learned(corpora, toy_base, tmp_path, monkeypatch):
    import rebuild_model
    from best_sentiment import storage
    from research.rebuild import pretrain

    quick = replace(pretrain.SENTENCES.schedule, epochs=8, learning_rate=3e-3, batch_pieces=128)
    for name in ("SENTENCES", "TEACHER"):
        monkeypatch.setattr(pretrain, name, getattr(pretrain, name)._replace(schedule=quick))
    (tmp_path / "teacher.model").touch()  # Its export would only repeat the student's.
    options = ["--teacher", toy_base, "--student", toy_base, "--labels", corpora / "labels"]
    rebuild_model.main(
        list(map(str, [corpora, tmp_path, *options, "--output", tmp_path / "model"]))
    )

    assert json.loads((tmp_path / "model" / MANIFEST).read_bytes())["format"] == 2
    monkeypatch.setitem(storage.SHIPPED, "default", tmp_path / "model")
    rebuilt = Model(**vars(storage.read_model(None)))
    assert rebuilt.pipeline.encoder.spec.mention_heads == ["antecedent", "owner"]
    for verb, polarity in VERBS.items():
        found = rebuilt.analyze(
            f"The nurses {verb} the tram.", [(4, 10), (len(verb) + 16, len(verb) + 20)]
        )
        assert [(x.holder, x.polarity, x.target.text) for x in found] == [
            ("nurses", polarity, "tram")
        ]


def test_the_fast_rebuild_gives_a_smaller_model_that_opens(corpora, model, tmp_path, monkeypatch):
    pytest.importorskip("torch", reason="needs the finetune extra")
    import rebuild_fast_model
    from best_sentiment import storage
    from research.rebuild import prune

    monkeypatch.setattr(prune, "_LAYER_SAMPLE", 1)
    monkeypatch.setitem(storage.SHIPPED, "fast", tmp_path / "model")
    rebuild_fast_model.main(list(map(str, [corpora, tmp_path, "--labels", corpora / "labels"])))

    encoder = storage.read_model("fast").pipeline.encoder
    assert encoder.spec == model.pipeline.encoder.spec
    assert sum(map(len, encoder.files.values())) < 19_000_000
