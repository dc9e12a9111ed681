"""Documents labelled with frames: reading them, placing them, and what they teach."""

import json

import pytest

from best_sentiment import BestSentimentWarning, load, train
from best_sentiment.encoder.spec import NEGATIVE
from best_sentiment.formats.labels.frames import holds_frames, read_frames
from best_sentiment.package_data import RESOURCES
from best_sentiment.training.labels import label_documents

TEXT = "The farmers of Kent said they hate the tax. The levy is worse."


def find(words):
    return [TEXT.index(words), TEXT.index(words) + len(words)]


def frame(source, cue, target):
    return {"source": source, "cue": find(cue), "polarity": "neg", "targets": [find(target)]}


LINE = {
    "text": TEXT,
    "entities": [{"mentions": [find("The farmers of Kent"), find("they")]}],
    "frames": [frame(0, "hate", "tax"), frame(0, "worse", "levy")],
}


@pytest.fixture
def write(tmp_path):
    def write(*lines):
        (tmp_path / "frames.jsonl").write_text("".join(f"{json.dumps(x)}\n" for x in lines))
        return tmp_path / "frames.jsonl"

    return write


def test_a_source_is_each_of_its_mentions_in_the_sentence_or_else_the_nearest(write, model):
    ((document, _),) = label_documents(read_frames([write(LINE)]), model.pipeline)
    assert [(x.source.head.of(TEXT), x.cue.text, x.target.text) for x in document.sentiments] == [
        ("farmers", "hate", "the tax"),
        ("they", "hate", "the tax"),
        ("they", "worse", "The levy"),
    ]


@pytest.mark.parametrize("source", ["writer", "unnamed"])
def test_the_writer_is_told_from_an_unnamed_source(write, model, source):
    line = {
        "text": "The levy is bad.",
        "frames": [frame(source, "The", "The") | {"targets": [[4, 8]]}],
    }
    ((_, (labels,)),) = label_documents(read_frames([write(line)]), model.pipeline)
    (row,) = (labels.classes == NEGATIVE).nonzero()[0]
    assert labels.candidates.pair(row)[0].kind == source


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"source": 1}, "has no entity 1"),
        ({"source": -1}, "has no entity -1"),
        ({"source": "me"}, "frames[0].source"),
        ({"cue": [5, 500]}, "[5, 500] is no span"),
        ({"targets": [[9, 4]]}, "[9, 4] is no span"),
        ({"polarity": "neutral"}, "frames[0].polarity"),
    ],
)
def test_a_bad_line_is_named_and_the_others_are_read(write, change, cause):
    error, document = read_frames([write(LINE | {"frames": [LINE["frames"][0] | change]}, LINE)])
    assert "line 1" in str(error)
    assert cause in str(error)
    assert (document.name, len(document.frames)) == ("frames:2", 2)


def test_a_table_with_a_column_of_that_name_holds_no_frames(write):
    assert holds_frames(write(LINE))
    assert not holds_frames(write({"text": "Hi", "target": "Hi", "label": "pos", "frames": 24}))


def test_train_takes_frames_in_python_and_on_the_command_line(write, cli, tmp_path):
    lines = (RESOURCES / "labels/documents/written-i.jsonl").read_bytes().splitlines()[:12]
    path = write(*map(json.loads, lines), {"frames": []})
    outcome = cli("train", path, "-o", tmp_path / "model")
    assert (outcome.status, "12 done, 1 failed" in outcome.err) == (1, True)
    with pytest.warns(BestSentimentWarning, match="line 13"):
        trained = train(path)
    assert len(trained.trained_on) == 12
    assert trained.identity() == load(tmp_path / "model").identity()
    assert "Name one kind" in cli("train", path, RESOURCES / "sample", "-o", tmp_path / "x").err


def test_fine_tuning_learns_cues_every_mention_and_an_absent_holder(write, model, monkeypatch):
    pytest.importorskip("torch", reason="needs the finetune extra")
    from best_sentiment.training.finetune.adapt import FineTuner

    monkeypatch.setattr(FineTuner, "learn_examples", lambda _, examples: examples)
    (((first, second), links),) = FineTuner(model.pipeline, None, 0).learn(
        read_frames([write(LINE)])
    )

    def negative(example, head):
        rows, probabilities = example.labels[head]
        words = ["writer", "unnamed", *example.words]
        chosen = rows[probabilities[:, NEGATIVE] > 0].reshape(-1, rows[0].size)
        return {" ".join(words[node] for node in row) for row in chosen}

    assert negative(first, "frame") == {"farmers tax", "they tax"}
    assert negative(second, "frame") == {"unnamed levy"}
    assert (negative(first, "cue"), negative(second, "cue")) == ({"hate"}, {"worse"})
    last = links.pairs.candidates[-1][links.right["antecedent"][-1]]
    assert {first.words[node - 2] for _, node in links.nodes[last]} == {"they"}
