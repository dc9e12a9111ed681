import json
import zipfile
from pathlib import Path

import pytest

from best_sentiment import load
from best_sentiment.errors import InputError
from best_sentiment.storage import MANIFEST

FORMAT_1 = Path(__file__).parent / "models" / "format-1.model"


def edited(source, target, **changes):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            data = old.read(name)
            new.writestr(name, json.dumps(json.loads(data) | changes) if name == MANIFEST else data)
    return target


def test_a_format_1_model_gives_its_recorded_predictions():
    old = load(FORMAT_1)
    for text, expected in json.loads(FORMAT_1.with_suffix(".json").read_bytes()).items():
        found = {str(pair): pair.confidence for pair in old.analyze(text)}
        assert found == pytest.approx(expected, abs=0.05)


@pytest.mark.parametrize("name", ["model", "paper_model"])
def test_a_saved_model_predicts_the_same(request, name, documents, tmp_path):
    original = request.getfixturevalue(name)
    original.save(tmp_path / "saved")
    assert list(load(tmp_path / "saved").pipe(documents)) == list(original.pipe(documents))


def test_a_model_is_never_saved_over_another_kind_of_file(paper_model, tmp_path):
    (tmp_path / "gold.best.xml").write_text("precious")
    with pytest.raises(InputError, match="not a model"):
        paper_model.save(tmp_path / "gold.best.xml")
    assert (tmp_path / "gold.best.xml").read_text() == "precious"


def test_a_truncated_model_is_explained(tmp_path):
    (tmp_path / "half").write_bytes(FORMAT_1.read_bytes()[:20_000])
    with pytest.raises(InputError, match="truncated"):
        load(tmp_path / "half")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 99}, "Upgrade"),
        ({"classifiers": {}}, "damaged"),
        ({"vectors": "../../elsewhere"}, "damaged"),
    ],
)
def test_a_newer_or_altered_model_is_explained(tmp_path, changes, message):
    with pytest.raises(InputError, match=message):
        load(edited(FORMAT_1, tmp_path / "edited", **changes))


def test_on_a_new_machine_the_vectors_are_asked_for_and_checked(
    paper_model, toy_vectors, tmp_path, monkeypatch
):
    paper_model.save(tmp_path / "model")
    monkeypatch.setattr(
        "best_sentiment.annotate.vectors.user_cache_path", lambda _: tmp_path / "new"
    )
    with pytest.raises(InputError, match="--vectors"):
        load(tmp_path / "model")
    (tmp_path / "other.txt").write_text("word 1 2\n")
    with pytest.raises(InputError, match="not the vectors"):
        load(tmp_path / "model", vectors=tmp_path / "other.txt")
    assert load(tmp_path / "model", vectors=toy_vectors).trained_on == paper_model.trained_on
