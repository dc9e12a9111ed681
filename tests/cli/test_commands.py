import subprocess
import sys
from pathlib import Path

import pytest

import reproduce_cool_cucumber

SCRIPTS = Path(reproduce_cool_cucumber.__file__).parent


def test_stats_prints_three_tables(cli, sample):
    outcome = cli("stats", sample)
    assert (outcome.status, outcome.out.count("Table"), outcome.out.count("| forum ")) == (0, 3, 3)


def test_sweep_prints_and_draws_a_recall_that_falls_with_alpha(cli, sample, toy_vectors, tmp_path):
    pytest.importorskip("matplotlib", reason="needs the plot extra")
    options = ["--vectors", toy_vectors, "--alphas", 0.2, 0.8, "--plot", tmp_path / "alpha.svg"]
    rows = [line.split("|") for line in cli("sweep", sample, *options).out.splitlines()]
    low, high = (float(row[4]) for row in rows if "forum" in row[1])
    assert low > high
    assert "recall" in (tmp_path / "alpha.svg").read_text()


@pytest.mark.parametrize(
    "arguments",
    [
        ["train", "nowhere", "-o", "model"],
        ["predict", ".", "-o", "out"],
        ["analyze", "--text", "x", "--model", "nothing"],
        ["analyze", "--text", "x", "--vectors", "unused"],
        ["analyze", "--text", "x", "--scheduler", "nonsense://address"],
        ["analyze", "--text", "x", "-o", "results.xlsx"],
        ["convert", "nothing.tar.gz", "-o", "out"],
    ],
)
def test_when_nothing_can_run_there_is_one_line_and_no_file(cli, tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    status, out, err = cli(*arguments)
    assert (status, out, err.count("\n"), list(tmp_path.iterdir())) == (2, "", 1, [])


@pytest.mark.parametrize("name", ["train", "predict", "evaluate"])
def test_the_scripts_help_needs_no_heavy_import(name, tmp_path):
    line = [sys.executable, "-X", "importtime", SCRIPTS / f"{name}.py", "--help"]
    done = subprocess.run(line, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.startswith(f"usage: best-sentiment {name}")
    assert "numpy" not in done.stderr
