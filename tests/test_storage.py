import copy
import json
import os
import pickle
import shutil
import zipfile
from pathlib import Path

import pytest

from best_sentiment import load
from best_sentiment.errors import InputError
from best_sentiment.runs.workers import SerialisedModel
from best_sentiment.storage import MANIFEST, SHIPPED, check_destination, model_files

MODELS = Path(__file__).parent / "models"
FORMAT_1 = MODELS / "format-1.model"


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
        ({"portrayal": {"scale": 1, "weights": [[0, 0, 0]], "bias": [0, 0, 0]}}, "damaged"),
        ({"exemplars": [{"centres": [[0], [0]]}]}, "damaged"),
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
    with pytest.raises(InputError, match="`vectors=`"):
        load(tmp_path / "model")
    (tmp_path / "other.txt").write_text("word 1 2\n")
    with pytest.raises(InputError, match="not the vectors"):
        load(tmp_path / "model", vectors=tmp_path / "other.txt")
    assert load(tmp_path / "model", vectors=toy_vectors).trained_on == paper_model.trained_on


@pytest.mark.parametrize("recipe", ["paper", "fine-tuned"])
def test_format_1_models_of_each_recipe_predict_as_they_did(recipe, documents, tmp_path):
    vectors = MODELS / "vectors.txt" if recipe == "paper" else None
    old = load(MODELS / f"format-1-{recipe}.model", vectors=vectors)
    old.save(tmp_path / "new")
    recorded = json.loads((MODELS / f"format-1-{recipe}.json").read_bytes())
    for model in (old, load(tmp_path / "new")):
        assert model.pipeline.recipe.name == recipe
        assert len(model.trained_on) == len(documents)
        for document in model.pipe(each for each in documents if each.name in recorded):
            found = {
                f"{x.source and x.source.id} {x.polarity} {x.target.id}"
                for x in document.sentiments
            }
            # Processors round int8 arithmetic a little differently.
            allowed = len(found) // 5 if model.pipeline.encoder else 0
            assert found and len(found ^ set(recorded[document.name])) <= allowed


def test_an_encoder_is_read_by_the_heads_that_its_model_lists(tmp_path):
    old = load(FORMAT_1)
    old.save(tmp_path / "new")
    encoder = json.loads(model_files(old)[MANIFEST])["encoder"]
    links = encoder["spec"]["link_heads"]
    links[:2] = links[1::-1]
    swapped = load(edited(tmp_path / "new", tmp_path / "edited", encoder=encoder))
    before, after = (x.pipeline.encoder.encode([["Farmers", "object"]])[0] for x in (old, swapped))
    assert (after.links("start") == before.links("parent")).all()
    assert (after.links("start") != before.links("start")).any()


@pytest.mark.parametrize("damage", [list.pop, lambda weights: weights.__setitem__(0, None)])
def test_a_model_with_a_weight_missing_is_refused_as_it_opens(tmp_path, damage):
    classifiers = json.loads(zipfile.Path(FORMAT_1, MANIFEST).read_bytes())["classifiers"]
    damage(classifiers["forum"]["polarity"]["weights"]["polarity_odds"])
    with pytest.raises(InputError, match="weights for polarity_odds"):
        load(edited(FORMAT_1, tmp_path / "edited", classifiers=classifiers))


def test_a_truncated_model_can_be_trained_again_in_its_place(paper_model, tmp_path):
    (tmp_path / "half").write_bytes(FORMAT_1.read_bytes()[:20_000])
    paper_model.save(tmp_path / "half")
    assert load(tmp_path / "half").pipeline.recipe.name == "paper"


def test_a_path_that_cannot_be_written_is_refused_before_training(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="cannot be written"):
        check_destination(tmp_path / "file" / "folder" / "my.model")


@pytest.mark.parametrize("name", ["model", "paper_model"])
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_a_model_pickles(request, name, clone, documents):
    original = request.getfixturevalue(name)
    assert clone(original)(documents[0]) == original(documents[0])


def test_a_pickle_holds_the_encoder_that_a_local_worker_reads_for_itself(model, documents):
    local, remote = (SerialisedModel.of(model, is_local=each) for each in (True, False))
    size = model.pipeline.encoder.size
    assert 100 * len(local.pickled) < size < min(len(remote.pickled), len(pickle.dumps(model)))
    assert local.model(documents[0]) == model(documents[0])


def test_a_shipped_encoder_that_is_replaced_is_not_mixed_with_the_old_model(tmp_path, monkeypatch):
    monkeypatch.setitem(SHIPPED, "fast", shutil.copytree(SHIPPED["fast"], tmp_path / "fast"))
    opened, graph = load("fast"), tmp_path / "fast" / "pairs.onnx"
    identity = opened.identity()
    os.utime(graph, (0, 0))
    opened.save(tmp_path / "same")

    graph.write_bytes(b"")
    assert opened.identity() == identity == load(tmp_path / "same").identity()
    with pytest.raises(InputError, match="has changed"):
        opened.save(tmp_path / "mixed")
    with pytest.raises(InputError, match="has changed"):
        pickle.loads(SerialisedModel.of(opened, is_local=True).pickled)
    with pytest.raises(InputError, match="another encoder"):
        load("fast")
