import json
import os
import shutil
from pathlib import Path

import pytest

from best_sentiment.formats.results import read_run
from best_sentiment.runs import workers

#: Two tables, and the run that release 0.1.0 saved of them.
FORMAT_1 = Path(__file__).parent / "format_1"
LOVE, HATE, RAIN = "I adore the museum.", "I hate the tram.", "It rained."
FOREIGN = "Фермеры осудили новый налог и покинули заседание."


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def analyze(cli):
    return lambda *arguments: cli("analyze", *arguments, "-o", "run")


def table(name, *texts):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text("".join(f"{x},north\n" for x in ("text", *texts)), "utf-8")
    return name


def texts(run="run"):
    return [each["text"] for each in read_run(run)]


def test_a_rerun_redoes_only_changed_rows(analyze):
    analyze(table("a.csv", RAIN, LOVE))
    assert analyze(table("a.csv", RAIN, HATE)).err == "2 done (1 from an earlier run), 0 failed\n"
    assert [[x["polarity"] for x in each["sentiments"]] for each in read_run("run")] == [
        [],
        ["neg"],
    ]
    assert [each["fields"] for each in read_run("run")] == [{"north": "north"}] * 2


def test_another_input_is_added_and_only_replace_drops_it(analyze):
    analyze(table("a.csv", LOVE, RAIN))
    assert "holds 3 document(s)" in analyze(table("b/a.csv", LOVE)).err
    analyze(table("a.csv", HATE))
    assert texts() == [HATE, LOVE]
    assert (analyze("b/a.csv", "--replace").status, texts()) == (0, [LOVE])


def test_a_part_matches_its_file_whatever_rows_fail(analyze):
    for rows in ([LOVE, FOREIGN, HATE, RAIN], [FOREIGN, HATE, RAIN], [HATE, FOREIGN], [FOREIGN]):
        assert analyze(table("a.csv", *rows)).status
        assert texts() == [each for each in rows if each != FOREIGN]
    assert (analyze(table("a.csv", LOVE)).status, texts()) == (0, [LOVE])


def test_equal_rows_are_counted_as_often_as_in_the_file(analyze):
    for times in (2, 3, 1):
        Path("a.csv").write_text("id,text\n" + f"7,{LOVE}\n" * times)
        analyze("a.csv")
        assert texts() == [LOVE] * times


@pytest.mark.parametrize("options", [[], ["--replace"]])
def test_an_unreadable_file_or_a_mistyped_path_costs_nothing(analyze, options):
    analyze(table("a.csv", LOVE))
    assert analyze("typo.csv", *options).status == 2
    assert analyze("a.csv", "--text-column", "body", *options).status == 2
    assert analyze(table("b.csv", HATE), "typo.csv", *options).status == 1
    Path("a.csv").write_text("")
    assert analyze("a.csv", "b.csv", *options).status == 1
    assert texts() == [LOVE, HATE]


def test_a_file_is_one_input_by_any_path(cli, analyze, tmp_path, monkeypatch):
    analyze(table("data/a.csv", LOVE, RAIN), "data", tmp_path / "data" / "a.csv")
    assert texts() == [LOVE, RAIN]
    monkeypatch.chdir("data")
    cli("analyze", table("a.csv", HATE), "-o", "../run")
    assert texts("../run") == [HATE]


def test_a_run_can_be_moved_with_its_inputs(cli):
    cli("analyze", table("old/a.csv", LOVE, RAIN), "-o", "old/run")
    Path("old").rename("new")
    assert cli("analyze", table("new/a.csv", HATE), "-o", "new/run").err == "1 done, 0 failed\n"
    assert texts("new/run") == [HATE]


@pytest.mark.parametrize(("name", "more"), [("b.csv", []), ("data/a.csv", [HATE])])
def test_a_renamed_or_moved_file_is_not_counted_twice(analyze, name, more):
    analyze(table("a.csv", LOVE, RAIN))
    Path("a.csv").unlink()
    assert "warning" not in analyze(table(name, LOVE, RAIN, *more)).err
    assert texts() == [LOVE, RAIN, *more]


def test_a_deleted_file_keeps_its_results_with_a_warning(analyze):
    analyze(Path(table("data/a.csv", LOVE)).parent)
    Path("data/a.csv").unlink()
    table("data/b.csv", LOVE, RAIN)
    assert "1 result(s) from files that are no longer there (such as a.csv)" in analyze("data").err
    assert texts() == [LOVE, LOVE, RAIN]
    assert ("warning" in analyze("data", "--replace").err, texts()) == (False, [LOVE, RAIN])


def test_text_and_pipes_add_what_is_new(analyze, monkeypatch):
    for text in (LOVE, HATE, LOVE):
        analyze("--text", text)
    for rows in (1, 2, 2):
        read, write = os.pipe()
        os.write(write, f'{{"text": "{RAIN}"}}\n'.encode() * rows)
        os.close(write)
        with os.fdopen(read) as pipe:
            monkeypatch.setattr("sys.stdin", pipe)
            analyze()
    assert texts() == [HATE, LOVE, RAIN, RAIN]


def test_results_of_another_model_stay_with_a_warning(analyze):
    analyze(table("a.csv", LOVE))
    assert "1 result(s) from another model" in analyze(table("b.csv", HATE), "--explicit").err
    assert ("warning" in analyze("a.csv", "--explicit").err, texts()) == (False, [LOVE, HATE])


def test_another_onnx_runtime_makes_results_stale(analyze, monkeypatch):
    analyze(table("a.csv", LOVE))
    monkeypatch.setattr(workers, "VERSIONS", (workers.VERSIONS[0], "1.0.0"))
    assert (analyze("a.csv").err, texts()) == ("1 done, 0 failed\n", [LOVE])


def test_a_run_of_format_1_opens_grows_and_is_taken_over_by_its_inputs(cli, analyze):
    shutil.copytree(FORMAT_1, ".", dirs_exist_ok=True)
    saved = [json.loads(line) for line in Path("run/results.jsonl").read_bytes().splitlines()]
    assert list(read_run("run")) == [each | {"entities": []} for each in saved]
    assert "museum" in cli("summary", "run").out
    assert "4 result(s) from an earlier release" in analyze(table("b.csv", HATE)).err
    assert texts() == [*(each["text"] for each in saved), HATE]
    Path("notes.csv").write_text(Path("notes.csv").read_text().replace("\n", f"\n{RAIN}\n", 1))
    assert "warning" not in analyze("posts.csv", "notes.csv").err
    assert sorted(texts()) == sorted([*(each["text"] for each in saved), HATE, RAIN])


@pytest.mark.parametrize("style", ["jsonl", "csv", "html"])
def test_paths_stay_out_of_exports(analyze, tmp_path, style):
    printed = analyze(tmp_path / table("clients/a.csv", LOVE), "--format", style).out
    assert ("museum" in printed, "clients" in printed) == (True, False)
    assert tmp_path.name not in Path("run/results.jsonl").read_text()


def test_an_interrupted_run_says_so_and_resumes(cli, analyze):
    analyze(table("a.csv", LOVE, HATE, RAIN))
    whole = Path("run/results.jsonl").read_bytes()
    Path("run/.journal").write_bytes(whole[:-20])
    assert "these are its earlier results" in cli("summary", "run").err
    Path("run/results.jsonl").unlink()
    for command in (["summary", "run"], ["report", "run", "-o", "page.html"]):
        outcome = cli(*command)
        assert (outcome.status, "was interrupted" in outcome.err) == (2, True)
    analyze("typo.csv")
    assert "(2 from an earlier run)" in analyze("a.csv").err
    assert Path("run/results.jsonl").read_bytes() == whole
    assert not Path("run/.journal").exists()


def test_a_first_run_that_read_nothing_is_not_called_interrupted(cli, analyze):
    analyze("typo.csv")
    assert "run: holds no results" in cli("summary", "run").err


@pytest.mark.parametrize(("name", "status"), [(".journal", 2), ("results.jsonl", 2), (".lock", 0)])
def test_someone_else_s_files_are_left_alone(analyze, name, status):
    Path("run").mkdir()
    Path("run", name).write_text('{"dear": "diary"}\n')
    assert analyze(table("a.csv", LOVE), "--replace").status == status
    assert Path("run", name).read_text() == '{"dear": "diary"}\n'


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ('"source_name": "writer"', '"source_name": null', "source_name"),
        ('"polarity": "pos"', '"polarity": "nice"', "polarity"),
        ('"confidence": ', '"confidence": "high", "was": ', "confidence"),
        ('"because": []', '"because": [1]', "because"),
        ('"fields": ', '"fields": [], "were": ', "fields"),
        ('"id": ', '"id": null, "was": ', "id"),
        ('"format": 2', '"format": 3', "later release"),
        ("}}\n", "", "not a whole result"),
    ],
)
def test_a_damaged_line_is_named_and_never_dropped(cli, analyze, old, new, named):
    analyze(table("a.csv", LOVE))
    path = Path("run/results.jsonl")
    path.write_text(damaged := path.read_text().replace(old, new))
    for outcome in (cli("summary", "run"), analyze(table("b.csv", HATE))):
        assert (outcome.status, "line 1" in outcome.err, named in outcome.err) == (2, True, True)
    assert path.read_text() == damaged
