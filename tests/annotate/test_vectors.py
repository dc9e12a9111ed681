import zipfile

import numpy as np
import pytest
from gensim.models import KeyedVectors

from best_sentiment.annotate import vectors
from best_sentiment.annotate.vectors import StaticVectors
from best_sentiment.errors import InputError

GLOVE = "good 1 2\n. . . 3 4\nParis 5 6\n"


def keyed():
    table = KeyedVectors(2)
    table.add_vectors(["good", "Paris"], np.array([[1, 2], [5, 6]], np.float32))
    return table


def write_zip(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("glove.txt", GLOVE)


WRITERS = {
    "glove.txt": lambda path: path.write_text(GLOVE),
    "windows.txt": lambda path: path.write_text(GLOVE, "utf-8-sig", newline="\r\n"),
    "glove.zip": write_zip,
    "word2vec.txt.gz": lambda path: keyed().save_word2vec_format(str(path)),
    "word2vec.bin": lambda path: keyed().save_word2vec_format(str(path), binary=True),
    "gensim.kv": lambda path: keyed().save(str(path)),
}


@pytest.mark.parametrize("name", WRITERS)
def test_every_format_gives_the_same_vectors(tmp_path, name):
    WRITERS[name](tmp_path / name)
    found = StaticVectors.open(tmp_path / name)(["GOOD", "Paris", "unknown"])
    assert found.tolist() == [[1, 2], [5, 6], [0, 0]]


def test_a_file_is_converted_once_and_again_when_it_changes(tmp_path, monkeypatch):
    path = tmp_path / "glove.txt"
    path.write_text(GLOVE)
    assert StaticVectors.open(path)([". . ."]).tolist() == [[3, 4]]
    with monkeypatch.context() as patch:
        patch.delattr(vectors, "read_word_vectors")
        assert StaticVectors.open(path)(["good"]).tolist() == [[1, 2]]
    path.write_text("good 7 8\n")
    assert StaticVectors.open(path)(["good"]).tolist() == [[7, 8]]


@pytest.mark.parametrize(
    ("content", "cause"), [("", "empty"), ("a 1 2\nb 1\n", "line 2"), ("a b c\n", "cannot be read")]
)
def test_a_bad_file_is_explained(tmp_path, content, cause):
    (tmp_path / "bad.txt").write_text(content)
    with pytest.raises(InputError, match=cause):
        StaticVectors.open(tmp_path / "bad.txt")


def test_glove_is_fetched_from_the_hub(tmp_path, monkeypatch):
    write_zip(tmp_path / "glove.zip")
    hub = {("stanfordnlp/glove", "glove.840B.300d.zip"): tmp_path / "glove.zip"}
    monkeypatch.setattr("huggingface_hub.hf_hub_download", lambda *name: hub[name])
    assert StaticVectors.open("glove")(["good"]).tolist() == [[1, 2]]
