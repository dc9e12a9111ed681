import bz2
import gzip
import os
import subprocess
import sys
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import numpy as np
import pytest

from best_sentiment.annotate import vectors
from best_sentiment.annotate.vectors import StaticVectors
from best_sentiment.errors import InputError

GLOVE = "good 1 2\n. . . 3 4\nParis 5 6\n"


def keyed():
    models = pytest.importorskip("gensim.models", reason="gensim has no wheel for Python 3.14")
    table = models.KeyedVectors(2)
    table.add_vectors(["good", "Paris"], np.array([[1, 2], [5, 6]], np.float32))
    return table


def write_zip(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("glove.txt", GLOVE)


WRITERS = {
    "glove.txt": lambda path: path.write_text(GLOVE),
    "windows.txt": lambda path: path.write_text(GLOVE, "utf-8-sig", newline="\r\n"),
    "glove.zip": write_zip,
    "GLOVE.TXT.GZ": lambda path: path.write_bytes(gzip.compress(GLOVE.encode())),
    "glove.txt.bz2": lambda path: path.write_bytes(bz2.compress(GLOVE.encode())),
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
    ("content", "cause"),
    [
        ("", "empty"),
        ("a 1 2\nb 1\n", "line 2"),
        ("a b c\n", "cannot be read"),
        ("3 2\na 1 2\n", "after 1 of its 3"),
    ],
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


def test_only_the_binary_formats_need_gensim(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "gensim", None)
    write_zip(tmp_path / "glove.zip")
    assert StaticVectors.open(tmp_path / "glove.zip")(["good"]).tolist() == [[1, 2]]
    (tmp_path / "word2vec.bin").touch()
    with pytest.raises(InputError, match="needs gensim"):
        StaticVectors.open(tmp_path / "word2vec.bin")


class HubThatHangsUp(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_response(200)
        for header in ("Content-Length", "1000"), ("ETag", "a" * 64), ("X-Repo-Commit", "b" * 40):
            self.send_header(*header)
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(b"PK")


def test_a_download_that_is_cut_off_is_explained(sample, tmp_path):
    # In a process of its own, as the client reads its address once; and with no pauses to retry.
    code = "import time; time.sleep = id; import best_sentiment.__main__"
    command = ["train", sample, "--recipe", "paper", "-o", tmp_path / "model"]
    with HTTPServer(("127.0.0.1", 0), HubThatHangsUp) as hub:
        Thread(target=hub.serve_forever, daemon=True).start()
        environment = {key: x for key, x in os.environ.items() if not key.startswith("HF_")}
        environment |= {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "NO_PROXY": "*"}
        environment["HF_HOME"] = str(tmp_path)
        result = subprocess.run(
            [sys.executable, "-c", code, *command], env=environment, capture_output=True, text=True
        )
        hub.shutdown()
    assert (result.returncode, "Traceback" in result.stderr) == (2, False)
    assert "Max retries exceeded" in result.stderr
    assert result.stderr.endswith("name the file with --vectors.\n")
