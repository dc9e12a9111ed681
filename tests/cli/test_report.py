import json
import re
import shutil
from collections import Counter

import pytest

from best_sentiment import evaluate, read_corpus, summarize, train
from best_sentiment.cli.main import main
from best_sentiment.formats.results import RESULTS_FILE, result_of


@pytest.fixture(scope="module")
def work(sample, tmp_path_factory):
    """A folder with a model, its predictions, and the sample's gold as a saved run."""
    folder = tmp_path_factory.mktemp("report")
    corpus = read_corpus(sample)
    (folder / "tiny.txt").write_text("the 0.1 0.2\ngood 1 0\nbad -1 0\n")
    train(corpus, recipe="paper", vectors=folder / "tiny.txt").save(folder / "model")
    assert main(["predict", str(sample), "--model", f"{folder}/model", "-o", f"{folder}/best"]) == 0
    (folder / "run").mkdir()
    lines = [json.dumps(result_of(document, with_text=True)) for document in corpus]
    (folder / "run" / RESULTS_FILE).write_text("\n".join(lines))
    return folder


@pytest.fixture
def report(tmp_path):
    """Runs the command, and gives the page's notes and pairs."""

    def report(*arguments, status=0):
        page = tmp_path / "page.html"
        assert main(["report", *map(str, arguments), "-o", str(page)]) == status
        data = json.loads(re.search(r'application/json">(.*?)</script>', page.read_text())[1])
        stances = [x for each in data["documents"] for x in each["stances"]]
        return " ".join(data["notes"]), [x for each in stances for x in each["pairs"]]

    return report


def test_a_saved_run_and_its_filters(report, work):
    notes, pairs = report(work / "run")
    assert (notes, len(pairs)) == ("", sum(row["inferred"] for row in summarize(work / "run")))
    notes, pairs = report(work / "run", "--source", "marta_k", "--target", "brightway")
    assert notes == "Only pairs with source marta_k, target brightway."
    assert {(x["source_name"], x["target_name"]) for x in pairs} == {
        ("marta_k", "Brightway Transit")
    }


def test_whole_documents_in_a_filtered_page(report, work, tmp_path):
    for options, has_text in (((), False), (("--whole-documents",), True)):
        report(work / "run", "--target", "brightway", *options)
        assert ("post author=" in (tmp_path / "page.html").read_text()) == has_text


def test_a_model_and_its_files_give_the_same_outcomes(report, work, sample):
    def counts(pairs):
        return Counter((pair["outcome"], pair.get("lost_at")) for pair in pairs)

    notes, run = report(sample, "--model", work / "model")
    assert (
        f"F {evaluate(sample, work / 'best').micro.f1:.3f} " in notes and "trained on 12" in notes
    )
    _, both = report(sample, "--model", work / "model", "--predictions", work / "best")
    assert counts(both) == counts(run)
    _, read = report(sample, "--predictions", work / "best")
    assert counts(read) == Counter((pair["outcome"], None) for pair in run)
    _, sure = report(sample, "--model", work / "model", "--min-confidence", "0.6")
    assert len(sure) == sum(pair["confidence"] >= 0.6 for pair in run) < len(run)


def test_a_corpus_without_gold_and_with_a_broken_file(report, work, sample, tmp_path):
    corpus = shutil.copytree(sample, tmp_path / "c", ignore=shutil.ignore_patterns("annotation"))
    (corpus / "ere" / "forum_buses.rich_ere.xml").write_text("<broken")
    for options in (("--model", work / "model"), ("--predictions", work / "best")):
        notes, pairs = report(corpus, *options, status=1)
        assert notes == "1 document(s) could not be read, and are left out."
        assert pairs and not any("outcome" in pair for pair in pairs)


def test_predicted_ere_needs_predictions(report, work, sample, tmp_path, capsys):
    corpus = shutil.copytree(sample, tmp_path / "c")
    for path in list((corpus / "ere").iterdir()):
        shutil.copy(path, str(path).replace(".rich_ere", ".predicted.map.rich_ere"))
    options = (corpus, "--ere", "predicted")
    expected = report(sample, "--predictions", work / "best")
    assert report(*options, "--predictions", work / "best") == expected
    report(*options, "--model", work / "model", status=2)
    assert "Run predict, and give its folder to --predictions" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("run -o run/results.jsonl", "End the name in .html"),
        ("run -o gold.best.xml", "End the name in .html"),
        ("run -o mine.html", "exists, and is not a report"),
        ("run -o absent/page.html", "cannot be written"),
        ("absent -o page.html", "does not exist"),
        ("mine.html -o page.html", "not a whole result"),
        ("run --model model -o page.html", "A saved run has its results"),
    ],
)
def test_refusals_change_no_file(arguments, message, work, tmp_path, monkeypatch, capsys):
    def contents():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    monkeypatch.chdir(tmp_path)
    shutil.copytree(work / "run", "run")
    for name in ("mine.html", "gold.best.xml"):
        (tmp_path / name).write_text("<p>Mine</p>")
    before = contents()
    assert main(["report", *arguments.split()]) == 2
    assert message in capsys.readouterr().err
    assert contents() == before
