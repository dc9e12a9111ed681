import json
import subprocess
import sys

import pytest

from best_sentiment import read_corpus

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


def test_a_corpus_inside_its_input_folder_is_not_read_back(cli, tmp_path):
    (tmp_path / "note.txt").write_text("I hate the tram.")
    for _ in range(2):
        outcome = cli("analyze", tmp_path, "--format", "best", "-o", tmp_path / "out")
        assert (outcome.status, outcome.err) == (0, "1 done, 0 failed\n")
    assert [each.name for each in read_corpus(tmp_path / "out")] == ["note"]
    outcome = cli("analyze", tmp_path / "out", "--format", "best", "-o", tmp_path / "out")
    assert (outcome.status, "both input and output" in outcome.err) == (2, True)


@pytest.mark.parametrize("output", ["out --format best", "out.csv", "out.json", "out.jsonl"])
def test_a_later_command_does_not_read_earlier_output(cli, tmp_path, output):
    (tmp_path / "note.txt").write_text("I hate the tram.")
    name, *options = output.split()
    cli("analyze", tmp_path, "-o", tmp_path / name, *options)
    assert cli("analyze", tmp_path).err.endswith("1 done, 0 failed\n")


@pytest.mark.parametrize("file", ["source/1.xml", "ere/1.rich_ere.xml", "annotation/1.best.xml"])
def test_an_edit_to_a_written_corpus_is_kept_unless_replaced(cli, posts, tmp_path, file):
    command = ("analyze", posts, "--format", "best", "-o", tmp_path / "out")
    cli(*command)
    path = tmp_path / "out" / file
    written = path.read_bytes()
    path.write_bytes(written + b"<!-- checked -->")
    outcome = cli(*command)
    assert (outcome.status, "has been edited" in outcome.err) == (1, True)
    assert path.read_bytes().endswith(b"<!-- checked -->")
    assert (cli(*command, "--replace").status, path.read_bytes()) == (0, written)


def test_a_corpus_keeps_another_input_with_the_same_ids(cli, posts, tmp_path):
    other = tmp_path / "other.csv"
    for path, text in [(posts, "I hate it."), (other, "I hate buses."), (other, "I love buses.")]:
        other.write_text(f"id,text\n1,{text}\n")
        assert cli("analyze", path, "--format", "best", "-o", tmp_path / "out").status == 0
    texts = {each.name: each.text for each in read_corpus(tmp_path / "out")}
    assert sorted(texts) == ["0", "1", "1.2", "2"]
    assert (POSTS[1] in texts["1"], "love buses" in texts["1.2"]) == (True, True)
