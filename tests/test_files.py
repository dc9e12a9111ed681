import os

import pytest

from best_sentiment import files
from best_sentiment.errors import InputError
from best_sentiment.files import read_text, write_atomically
from best_sentiment.formats.safe_xml import parse_xml


@pytest.mark.parametrize(
    ("data", "options", "text"),
    [
        ("é\n".encode(), {}, "é\n"),
        ("\ufeffé\r\n".encode(), {}, "é\n"),
        (b"a\r\n", {"newline": ""}, "a\r\n"),
        ("é\r\n".encode("utf-16"), {"encoding": "utf-16"}, "é\n"),
        ("“é”\r\n".encode("cp1252"), {}, "“é”\n"),
        ("é\r\n".encode("utf-16"), {}, "é\n"),
        ("Łódź".encode("cp1250"), {"encoding": "cp1250"}, "Łódź"),
        (b"\xe9", {"encoding": "cp1252"}, "é"),
    ],
)
def test_read_text(tmp_path, data, options, text):
    (tmp_path / "a").write_bytes(data)
    assert read_text(tmp_path / "a", **options) == text


@pytest.mark.parametrize(
    ("name", "encoding", "message"),
    [
        ("a", "utf-8-sig", "not text in the expected encoding.*`encoding=`"),
        ("a", "klingon", "not a text encoding"),
        ("absent", "utf-8", "cannot be read"),
        ("", "utf-8", "cannot be read"),
    ],
)
def test_unreadable_text(tmp_path, name, encoding, message):
    (tmp_path / "a").write_bytes(b"caf\xe9 au lait")
    with pytest.raises(InputError, match=message):
        read_text(tmp_path / name, encoding)


def test_size_limit(tmp_path):
    with (tmp_path / "a").open("wb") as file:
        file.truncate(files.MAX_DOCUMENT_BYTES + 1)
    with pytest.raises(InputError, match="limit of 64 MB"):
        read_text(tmp_path / "a")


def test_atomic_write_has_ordinary_permissions(tmp_path):
    (tmp_path / "plain").write_bytes(b"")
    with write_atomically(tmp_path / "a") as file:
        file.write(b"new")
    assert (tmp_path / "a").read_bytes() == b"new"
    assert (tmp_path / "a").stat().st_mode == (tmp_path / "plain").stat().st_mode


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(28, os.strerror(28)), InputError)],
)
def test_failed_write_leaves_the_old_file_alone(tmp_path, failure, raised):
    (tmp_path / "a").write_bytes(b"old")
    with pytest.raises(raised), write_atomically(tmp_path / "a") as file:
        file.write(b"half")
        raise failure
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_outside_entities_are_not_expanded(tmp_path):
    (tmp_path / "other").write_text("private")
    data = f'<!DOCTYPE a [<!ENTITY e SYSTEM "{(tmp_path / "other").as_uri()}">]><a>&e;</a>'
    with pytest.raises(InputError, match="&e;, which is never expanded"):
        parse_xml(data.encode(), "file", "a")


@pytest.mark.parametrize(
    ("data", "message"), [(b"", "well-formed"), (b"<a>", "well-formed"), (b"<b/>", "<b>, not <a>")]
)
def test_bad_xml(data, message):
    with pytest.raises(InputError, match=message):
        parse_xml(data, "file", "a")
