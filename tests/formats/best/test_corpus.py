import pickle
import shutil
from collections import Counter
from dataclasses import replace

import pytest

from best_sentiment.errors import BestSentimentWarning, InputError
from best_sentiment.formats.best.best_xml import write_best
from best_sentiment.formats.best.corpus import find_corpus, read_corpus, write_corpus


@pytest.fixture
def lay_out(tmp_path):
    def lay_out(names):
        for name in names.split():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text("<deft_ere/>")
        return tmp_path

    return lay_out


def test_sample(sample):
    documents = read_corpus(sample)
    assert Counter(document.genre for document in documents) == {"forum": 6, "newswire": 6}
    targets = {(each.target.kind, each.polarity) for d in documents for each in d.sentiments}
    assert len(targets) == 6
    entry = find_corpus(sample)[0]
    assert pickle.loads(pickle.dumps(entry)) == entry
    assert entry.read(gold=False) == replace(documents[0], sentiments=None)


@pytest.mark.parametrize(
    ("names", "ere", "expected"),
    [
        ("s/a.1.cmp.txt e/a.1.rich_ere.xml g/a.1.best.xml", None, ("a.1", True, True)),
        ("eng/a.rich_ere.xml cmn/b.rich_ere.xml spa/a.rich_ere.xml", None, ("a", False, False)),
        ("a.xml a.rich_ere.xml ._a.rich_ere.xml .git/a.xml", None, ("a", True, False)),
        ("a.predicted.map.rich_ere.xml a.xml", None, ("a", True, False)),
        ("a.predicted.map.rich_ere.xml b.rich_ere.xml", "gold", ("b", False, False)),
        ("a.predicted.map.rich_ere.xml b.rich_ere.xml", "predicted", ("a", False, False)),
    ],
)
def test_layouts(lay_out, names, ere, expected):
    [entry] = find_corpus(lay_out(names), ere=ere)
    assert (entry.name, bool(entry.source), bool(entry.gold)) == expected


@pytest.mark.parametrize(
    ("names", "ere", "message"),
    [
        ("a.xml", None, "holds no English"),
        ("a.rich_ere.xml a.predicted.map.rich_ere.xml", None, "Set `ere=`"),
        ("a.rich_ere.xml", "predicted", "holds no predicted ERE"),
        ("x/a.rich_ere.xml y/a.rich_ere.xml", None, "same name"),
        ("a.rich_ere.xml x/a.best.xml y/a.best.xml", None, "same name"),
    ],
)
def test_bad_layouts(lay_out, names, ere, message):
    with pytest.raises(InputError, match=message):
        find_corpus(lay_out(names), ere=ere)


def test_missing_folder(tmp_path):
    with pytest.raises(InputError, match="cannot be read as a folder"):
        find_corpus(tmp_path / "absent")


def test_overlapping_folders_count_once(sample):
    assert find_corpus(sample, sample / "ere") == find_corpus(sample)


def test_gold_without_ere_is_reported(lay_out):
    with pytest.warns(BestSentimentWarning, match="b.best.xml"):
        find_corpus(lay_out("a.rich_ere.xml b.best.xml"))


def test_our_predictions_are_never_gold(sample, tmp_path):
    corpus = shutil.copytree(sample, tmp_path / "corpus", ignore=lambda *_: ["annotation"])
    document = read_corpus(sample)[0]
    (corpus / f"{document.name}.best.xml").write_bytes(write_best(document, predicted=True))
    assert not any(entry.gold for entry in find_corpus(corpus))


def test_thread_in_parts(lay_out):
    folder = lay_out("t_0-15.rich_ere.xml t_17-32.rich_ere.xml")
    (folder / "t.xml").write_text("<post>one</post>\n<post>two</post>")
    prose = {d.name: [each.span.of(d.text) for each in d.passages] for d in read_corpus(folder)}
    assert prose == {"t_0-15": ["one"], "t_17-32": ["two"]}


def test_written_corpus_reads_back(sample, tmp_path):
    documents = read_corpus(sample)
    write_corpus(documents, tmp_path)
    assert read_corpus(tmp_path) == documents


@pytest.mark.parametrize(
    ("change", "message"),
    [({}, "overwritten"), ({"name": "a/b"}, "name of a file"), ({"text": "\r\n"}, "CR line ends")],
)
def test_refused_write_leaves_nothing(sample, tmp_path, change, message):
    first, second = read_corpus(sample)[:2]
    write_corpus([second], tmp_path)
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(InputError, match=message):
        write_corpus([first, replace(second, **change)], tmp_path)
    assert sorted(tmp_path.rglob("*")) == before
