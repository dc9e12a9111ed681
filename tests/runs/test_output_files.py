import csv
import io
import json
import sys
from pathlib import Path

import pytest

POST = "I hate Łódź."


@pytest.fixture(autouse=True)
def posts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("posts.csv").write_text(f"id,text\n1,{POST}\n2,I love the tram.\n", "utf-8")


def sentences(data, suffix):
    if suffix in ("csv", "tsv"):
        assert data.startswith(b"\xef\xbb\xbf")
        lines = io.StringIO(data.decode("utf-8-sig"))
        rows = csv.DictReader(lines, delimiter="," if suffix == "csv" else "\t")
        return [row["sentence"] for row in rows]
    results = json.loads(data) if suffix == "json" else map(json.loads, data.splitlines())
    return [x["sentence"]["text"] for each in results for x in each["sentiments"]]


@pytest.mark.parametrize("suffix", ["csv", "tsv", "jsonl", "json"])
def test_a_file_is_written_and_rewritten_but_never_read_back(cli, suffix):
    for _ in range(2):
        assert cli("analyze", ".", "-o", f"out/all.{suffix}") == (0, "", "2 done, 0 failed\n")
        assert sentences(Path(f"out/all.{suffix}").read_bytes(), suffix) == [
            POST,
            "I love the tram.",
        ]


@pytest.mark.parametrize("name", ["all.jsonl", "all.json", "powershell.jsonl"])
def test_summary_reads_exported_results_as_it_reads_a_run(cli, name):
    for output in ("run", "all.jsonl", "all.json"):
        cli("analyze", "posts.csv", "-o", output)
    Path("powershell.jsonl").write_text(Path("all.jsonl").read_text(), "utf-16", newline="\r\n")
    outcome = cli("summary", name)
    assert (outcome, "tram" in outcome.out) == (cli("summary", "run"), True)


def test_a_page_is_the_one_that_would_be_printed(cli):
    assert [cli("analyze", ".", "-o", "page.html").status for _ in range(2)] == [0, 0]
    assert Path("page.html").read_text() == cli("analyze", "posts.csv", "--format", "html").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("posts.csv -o posts.csv", "both input and output"),
        ("ours.csv -o run/../ours.csv", "both input and output"),
        ("- -o ours.csv", "both input and output"),
        ("run/results.jsonl -o run", "both input and output"),
        (". -o posts.csv", "exists"),
        ("posts.csv -o resaved.csv", "exists"),
        ("posts.csv -o run/results.jsonl", "exists"),
        ("posts.csv -o theirs.html", "exists"),
        ("typo.csv -o ours.csv", "cannot be read"),
        ("typo.csv -o new.csv", "cannot be read"),
        ("posts.csv -o new.XLSX", "not written"),
        ("posts.csv -o new.csv.gz", "not written"),
        ("posts.csv -o new.csv --format jsonl", "no name for"),
        ("posts.csv -o new.csv --format best", "no name for"),
        ("posts.csv -o new.csv --replace", "for a folder"),
    ],
)
def test_a_refusal_changes_nothing(cli, monkeypatch, arguments, message):
    def contents():
        return {path: path.is_file() and path.read_bytes() for path in Path().rglob("[!.]*")}

    cli("analyze", "posts.csv", "-o", "run")
    cli("analyze", "posts.csv", "-o", "ours.csv")
    Path("resaved.csv").write_bytes(Path("ours.csv").read_bytes().replace(b'"', b""))
    Path("theirs.html").write_text("<p>Mine</p>")
    before = contents()
    with Path("ours.csv").open() as piped:
        monkeypatch.setattr("sys.stdin", piped)
        outcome = cli("analyze", *arguments.split())
    assert (outcome.status, message in outcome.err, contents()) == (2, True, before), outcome.err


@pytest.mark.parametrize("name", ["run.v2", "run.2024-03", "run.txt/"])
def test_other_names_are_folders(cli, name):
    cli("analyze", "posts.csv", "-o", name)
    assert Path(name, "results.jsonl").is_file()


@pytest.mark.parametrize("style", ["table", "csv", "html"])
def test_nothing_is_printed_when_nothing_could_be_read(cli, style):
    assert cli("analyze", "typo.csv", "--format", style)[:2] == (2, "")


@pytest.mark.parametrize(("encoding", "opening"), [("cp1252", '\ufeff"id"'), ("utf-8", '"id"')])
def test_printed_csv_is_utf_8_whatever_the_system_uses(cli, encoding, opening):
    with (
        Path("printed").open("w", encoding=encoding) as file,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setattr(sys, "stdout", file)
        cli("analyze", "posts.csv", "--format", "csv")
    printed = Path("printed").read_text("utf-8")
    assert (printed.startswith(opening), POST in printed) == (True, True)
