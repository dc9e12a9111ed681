import json
import subprocess
import sys

import pytest

from best_sentiment import read_corpus
from best_sentiment.formats.results import read_run

POSTS = ["Farmers condemned the new levy.", "I adore the museum.", "It rained."]


@pytest.fixture
def posts(tmp_path):
    path = tmp_path / "posts.csv"
    path.write_text("id,text,shop\n" + "".join(f"{n},{x},s{n}\n" for n, x in enumerate(POSTS)))
    return path


def test_a_json_line_has_the_documented_keys(cli):
    (found,) = json.loads(cli("analyze", "--text", POSTS[0], "--format", "jsonl").out)["sentiments"]
    assert found["source"] == {
        "kind": "entity",
        "text": "Farmers",
        "start": 0,
        "end": 7,
        "head": [0, 7],
    }
    assert found["cue"] == {"text": "condemned", "start": 8, "end": 17}
    assert (found["target"]["head"], found["polarity"], found["because"]) == ([26, 30], "neg", [])


@pytest.mark.parametrize("style", ["table", "csv", "html"])
def test_standard_input_in_each_format(cli, monkeypatch, tmp_path, style):
    (tmp_path / "piped").write_text(POSTS[0])
    with (tmp_path / "piped").open() as piped:
        monkeypatch.setattr("sys.stdin", piped)
        outcome = cli("analyze", "--format", style)
    assert (outcome.status, outcome.err) == (0, "1 done, 0 failed\n")
    assert "condemned" in outcome.out


def test_a_run_keeps_the_other_columns_and_redoes_only_changed_rows(cli, posts, tmp_path):
    run = tmp_path / "run"
    cli("analyze", posts, "-o", run)
    assert [each["fields"]["shop"] for each in read_run(run)] == ["s0", "s1", "s2"]
    posts.write_text(posts.read_text().replace("adore", "hate"))
    assert "3 done (2 from an earlier run)" in cli("analyze", posts, "-o", run).err
    assert [[x["polarity"] for x in each["sentiments"]] for each in read_run(run)] == [
        ["neg"],
        ["neg"],
        [],
    ]


def test_a_killed_run_resumes_from_its_journal(cli, posts, tmp_path):
    run = tmp_path / "run"
    cli("analyze", posts, "-o", run)
    whole = (run / "results.jsonl").read_bytes()
    (run / "results.jsonl").unlink()
    (run / ".journal").write_bytes(whole[:-20])
    assert "(2 from an earlier run)" in cli("analyze", posts, "-o", run).err
    assert (run / "results.jsonl").read_bytes() == whole


def test_a_mistyped_input_does_not_empty_a_run(cli, posts, tmp_path):
    cli("analyze", posts, "-o", tmp_path / "run")
    assert cli("analyze", tmp_path / "psots.csv", "-o", tmp_path / "run").status == 2
    (tmp_path / "note.txt").write_text("I hate it.")
    assert cli("analyze", tmp_path / "note.txt", "psots.csv", "-o", tmp_path / "run").status == 1
    assert [each["id"] for each in read_run(tmp_path / "run")] == ["note", "0", "1", "2"]


def test_text_that_is_not_english_is_reported_and_the_rest_goes_on(cli, posts):
    with posts.open("a", encoding="utf-8") as file:
        file.write(
            "3,Les agriculteurs ont condamné la nouvelle taxe et ils ne sont pas contents,s3\n"
        )
    outcome = cli("analyze", posts, "--format", "jsonl")
    assert (outcome.status, len(outcome.out.splitlines())) == (1, 3)
    assert "English" in outcome.err


def test_results_can_be_written_as_a_corpus_that_is_not_gold(cli, sample, tmp_path):
    (tmp_path / "note.txt").write_bytes(b"Dear all,\r\nI hate the\r\nnew levy & its fans.")
    out = tmp_path / "out"
    assert (
        cli("analyze", tmp_path / "note.txt", sample / "source", "--format", "best", "-o", out)[0]
        == 0
    )
    assert [each.sentiments for each in read_corpus(out)] == [None] * 13
    assert cli("predict", out, "-o", tmp_path / "again").status == 0


@pytest.mark.skipif(sys.platform != "linux", reason="sets Linux's resource limits")
@pytest.mark.parametrize(
    ("text", "status", "message"),
    [
        ("word " * 14_000_000, 2, "larger than the limit"),
        ("<post author='a'>" + "<quote>" * 50_000 + "I hate it.", 2, "nest"),
        ("🎉" * 3_000 + " I hate the tram", 0, "1 done"),
    ],
    ids=["size", "nesting", "emoji"],
)
def test_limits_hold_under_a_cap_on_memory_and_time(tmp_path, text, status, message):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))

    (tmp_path / "input.txt").write_text(text, "utf-8")
    line = [sys.executable, "-m", "best_sentiment", "analyze", "input.txt"]
    done = subprocess.run(line, cwd=tmp_path, capture_output=True, text=True, preexec_fn=cap)
    assert (done.returncode, message in done.stderr) == (status, True), done.stderr


def test_a_written_corpus_keeps_authors_quotes_and_repeated_ids(cli, tmp_path):
    row = {"id": 1, "author": "ann", "text": "> I love the bus.\n\nI hate <post> & the tram."}
    given = {"id": 1, "text": "R&D is fine but I hate the van.", "mentions": [[23, 30]]}
    (tmp_path / "rows.jsonl").write_text(f"{json.dumps(row)}\n{json.dumps(given)}")
    for _ in range(2):
        outcome = cli(
            "analyze", tmp_path / "rows.jsonl", "--format", "best", "-o", tmp_path / "out"
        )
        assert outcome.status == 0
    (tmp_path / "out" / "note.txt").write_text("I adore the museum.")
    lines = cli("analyze", tmp_path / "out", "--format", "jsonl").out.splitlines()
    found = {
        (x["source_name"], x["target_name"]) for y in lines for x in json.loads(y)["sentiments"]
    }
    assert found >= {
        ("quoted writer", "bus"),
        ("ann", "tram"),
        ("writer", "van"),
        ("writer", "museum"),
    }
