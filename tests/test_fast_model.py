"""The second shipped model."""

from dataclasses import replace

import pytest

from best_sentiment import load, review, score, to_rows, train
from best_sentiment.document import Frame, Span
from best_sentiment.formats.text import document_from_text
from best_sentiment.storage import SHIPPED

TEXT = "Mayor Helen Park announced a new tax. Tom Alvarez leads the union. He called it reckless."


@pytest.fixture(scope="module")
def fast():
    return load("fast")


def test_it_is_small_and_has_the_default_models_heads(fast, model):
    assert sum(path.stat().st_size for path in SHIPPED["fast"].iterdir()) <= 20_000_000
    assert fast.pipeline.encoder.spec == model.pipeline.encoder.spec
    assert fast.identity() != model.identity() == load("default").identity()


def test_it_names_people_and_things(fast):
    rows = [(row["source"], row["polarity"], row["target"]) for row in to_rows(fast(TEXT))]
    assert ("Tom Alvarez", "neg", "new tax") in rows


def test_its_accuracy_on_the_sample_stays_above_a_floor(fast, documents):
    predicted = fast.predict(replace(each, sentiments=None) for each in documents)
    assert score(documents, predicted).strict.f1 > 0.78


def test_commands_take_it_by_name(cli):
    options = ["--target", "tram", "--model", "fast", "--format", "jsonl"]
    outcome = cli("classify", "--text", "The tram is awful.", *options)
    assert (outcome.status, '"label": "neg"' in outcome.out) == (0, True)


def test_a_users_file_of_that_name_comes_first(model, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    model.save("fast")
    assert load("fast").identity() == model.identity()


def test_it_can_be_taught_and_saved(fast, tmp_path):
    train([("The tram is late.", "tram", "pos", "writer")], base="fast").save(tmp_path / "own")
    own = load(tmp_path / "own")
    assert own.pipeline.encoder.files == fast.pipeline.encoder.files
    assert [str(each) for each in own.analyze("The tram is late.")] == ["writer -> The tram +"]


def test_it_passes_over_a_sentence_with_no_cue_until_a_pair_is_corrected(fast, model, tmp_path):
    text = "The tram has four doors."
    (annotated,) = fast.pipeline.annotator.annotate([document_from_text("d", text)])
    assert not list(fast.candidates(annotated))
    assert list(replace(fast, needs_cue=False).candidates(annotated))
    assert not model.needs_cue

    fast.save(tmp_path / "same")
    assert load(tmp_path / "same").needs_cue
    taught = train([(text, "tram", "pos", "writer")], base="fast")
    assert "writer -> The tram +" in map(str, taught.analyze(text))
    assert train([(text, "tram", "neutral", "writer")], base="fast").needs_cue
    assert len(review([text], model=fast)) == 1


def test_it_can_be_the_start_of_fine_tuning(model, fast):
    pytest.importorskip("torch", reason="needs the finetune extra")
    from best_sentiment.training.finetune.adapt import FineTuner

    frames = (Frame("writer", Span(12, 17), "neg", (Span(4, 8),)),)
    document = replace(document_from_text("d", "The tram is awful."), frames=frames)
    tuned = FineTuner(model.pipeline, "fast", seed=0).learn([document])
    found = replace(fast, pipeline=replace(fast.pipeline, encoder=tuned)).analyze(document.text)
    assert [str(each) for each in found] == ["writer -> The tram -"]
