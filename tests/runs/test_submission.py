import json
import shutil

import pytest
from lxml import etree

from best_sentiment.package_data import RESOURCES
from best_sentiment.runs.folder import LOCK_FILE, locked


@pytest.fixture
def corpus(sample, tmp_path):
    return shutil.copytree(sample, tmp_path / "corpus")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.best.xml")}


def test_train_predict_evaluate(cli, corpus, toy_vectors, tmp_path):
    model, out = tmp_path / "model", tmp_path / "out"
    assert cli("train", corpus, "-o", model, "--recipe", "paper", "--vectors", toy_vectors)[0] == 0
    predicted = cli("predict", corpus, "--model", model, "-o", out)
    assert predicted.status == 0
    assert "trained on 12 of these documents" in predicted.err
    assert contents(out).keys() == contents(corpus / "annotation").keys()
    dtd = etree.DTD(RESOURCES / "best.dtd")
    assert all(dtd.validate(etree.fromstring(each)) for each in contents(out).values())
    assert json.loads(cli("evaluate", corpus, out, "--json").out)["strict"]["f1"] > 0.2


def test_the_shipped_model_beats_the_baseline_untrained(cli, corpus, tmp_path):
    def strict_f(*options):
        cli("predict", corpus, "-o", tmp_path / "out", *options)
        return json.loads(cli("evaluate", corpus, tmp_path / "out", "--json").out)["strict"]["f1"]

    assert strict_f() > 3 * strict_f("--baseline")


def test_gold_is_never_overwritten(cli, corpus):
    before = contents(corpus / "annotation")
    outcome = cli("predict", corpus, "-o", corpus / "annotation")
    assert (outcome.status, contents(corpus / "annotation")) == (2, before)
    assert "may be gold" in outcome.err


def test_a_bad_document_does_not_stop_the_others(cli, corpus, tmp_path):
    shifted, lost, *others = sorted((corpus / "source").iterdir())
    shifted.write_bytes(b"    " + shifted.read_bytes())
    lost.unlink()
    outcome = cli("predict", corpus, "-o", tmp_path / "out")
    assert (outcome.status, len(contents(tmp_path / "out"))) == (1, 10)
    assert outcome.err.splitlines()[2:] == ["10 done, 2 failed"]
    for path in others:
        path.unlink()
    assert cli("predict", corpus, "-o", tmp_path / "none").status == 2


def test_a_rerun_redoes_only_what_is_missing_or_stale(cli, corpus, tmp_path):
    out = tmp_path / "out"
    cli("predict", corpus, "-o", out)
    first = contents(out)
    min(out.glob("*.best.xml")).unlink()
    (out / f".{'0' * 16}.partial").write_text("left by a crash")
    assert "12 done (11 from an earlier run)" in cli("predict", corpus, "-o", out).err
    assert contents(out) == first
    assert not list(out.glob("*.partial"))
    with min((corpus / "source").iterdir()).open("a") as source:
        source.write("\n")
    assert "(11 from an earlier run)" in cli("predict", corpus, "-o", out).err
    assert "earlier run" not in cli("predict", corpus, "-o", out, "--explicit").err


def test_a_windows_copy_gives_the_same_files(cli, sample, corpus, tmp_path):
    for path in (corpus / "source").iterdir():
        path.write_text(path.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    cli("predict", sample, "-o", tmp_path / "clean")
    cli("predict", corpus, "-o", tmp_path / "windows")
    assert contents(tmp_path / "windows") == contents(tmp_path / "clean") != {}


def test_two_runs_cannot_write_one_folder(cli, sample, tmp_path):
    with locked(tmp_path):
        outcome = cli("predict", sample, "-o", tmp_path)
    assert (outcome.status, contents(tmp_path)) == (2, {})
    assert "another run" in outcome.err


def test_a_full_disk_leaves_nothing_half_written(cli, sample, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    outcome = cli("predict", sample, "-o", tmp_path)
    assert outcome.status == 2
    assert "No space left" in outcome.err
    assert {path.name for path in tmp_path.iterdir()} <= {LOCK_FILE}
