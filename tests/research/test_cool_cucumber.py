"""The reproduction script, with the sample standing in for each of the paper's corpora."""

import re
import shutil
import sys
from pathlib import Path

import pytest

from best_sentiment import score
from best_sentiment.sentiment.candidates import all_negative
from reproduce_cool_cucumber import main
from research.cool_cucumber import published

MOCK = Path(__file__).parent.parent / "scoring" / "mock_evaluator.py"


@pytest.fixture
def reproduce(toy_vectors, capsys):
    def run(*arguments):
        status = main(["--vectors", *map(str, (toy_vectors, *arguments))])
        out, err = capsys.readouterr()
        return status, re.sub(" +", " ", out), err

    return run


@pytest.fixture
def corpus(sample, tmp_path):
    return shutil.copytree(sample, tmp_path / "corpus")


def table_numbers(out):
    return "".join(re.findall(r"^Table (\d)", out, re.MULTILINE))


def test_every_table_stands_beside_the_papers(reproduce, sample):
    status, out, _ = reproduce(sample, sample, "--final", sample)
    assert (status, table_numbers(out)) == (0, "11234456")
    assert "| forum | 6 [209] |" in out
    assert re.search(r"\| newswire \| 3 \| [\d.]+ \[7.5\] \| [\d.]+ \[8.6\] \|", out)
    assert "- [" not in out
    assert "cannot be compared" in out


def test_the_variant_that_gives_the_papers_baseline_is_used(
    reproduce, sample, documents, monkeypatch
):
    scores = score(documents, map(all_negative, documents), provenance="full", quotes=True)
    for genre, part in scores.by_genre().items():
        figures = tuple(round(100 * each, 1) for each in part.macro)
        monkeypatch.setitem(published.TABLE_5[genre], "baseline", figures)
    _, out, _ = reproduce(sample, sample)
    assert "from our scorer: full provenance, macro, with quotes" in out
    assert f"| newswire | baseline | {figures[0]} [{figures[0]}] |" in out
    assert "cannot be compared" not in out
    assert "| forum | 1 | - [28.4] |" in out


def test_the_official_evaluator_scores_the_tables(reproduce, sample, corpus):
    for path in corpus.glob("ere/*"):
        if path.name.split(".")[0] not in ("forum_buses", "news_20130412"):
            path.unlink()
            (corpus / "annotation" / path.name.replace("rich_ere", "best")).unlink()
    status, out, _ = reproduce(sample, corpus, "--official", MOCK, "--python", sys.executable)
    assert (status, table_numbers(out)) == (0, "11234456")
    assert "from the official evaluator" in out
    # The article has no author, so the evaluator skips all that the baseline says of it.
    assert re.search(r"\| newswire \| \d+ of \d+ \| (\d+) of \1 \|", out)
    assert "| newswire | baseline | 100.0 [4.0] | 0.0 [35.5] |" in out


def test_a_misaligned_document_is_left_out(reproduce, sample, corpus):
    source = corpus / "source/forum_phones.xml"
    source.write_bytes(b"shift" + source.read_bytes())
    status, out, err = reproduce(corpus, sample)
    assert (status, table_numbers(out)) == (1, "11234456")
    assert "| forum | 5 [209] |" in out
    assert "forum_phones" in err


@pytest.mark.parametrize(("prefix", "genre"), [("forum", "forum"), ("news", "newswire")])
def test_a_missing_genre_leaves_its_cells_empty(reproduce, corpus, prefix, genre):
    for path in corpus.glob(f"*/{prefix}_*"):
        path.unlink()
    status, out, _ = reproduce(corpus, corpus, "--final", corpus)
    assert (status, table_numbers(out)) == (0, "11234456")
    assert f"| {genre} | baseline | - [" in out
    assert ("no annotated forum documents" in out) == (genre == "forum")


@pytest.mark.parametrize("option", ["--vectors", "--official", "--final"])
def test_a_bad_path_stops_it_before_any_table(reproduce, sample, option):
    status, out, err = reproduce(sample, sample, option, "nowhere")
    assert (status, out) == (2, "")
    assert err.startswith("error: nowhere: ")
