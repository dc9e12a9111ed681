"""`evaluate --official`, against a mock of the evaluator."""

import json
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from best_sentiment.document import Document, Mention, Sentiment, Span
from best_sentiment.formats.best.best_xml import write_best
from best_sentiment.formats.best.corpus import write_corpus
from best_sentiment.formats.best.ere import write_ere

MOCK = Path(__file__).with_name("mock_evaluator.py")
TEXT = "a1 t1 t2 u1 v1 e1"
# For each document, its genre, its gold and its predictions. t1 and t2 are one entity.
RUN = {
    "post": ("forum", "a1>t1 a1>t2 a1>u1", "a1>t1"),
    "reply": ("forum", "a1>e1", "a1>e1 a1>u1"),
    "news": ("newswire", "a1>t1 _>u1", "a1>t1 a1>v1 _>u1 _>e1"),
}


def mention(name):
    span = Span(TEXT.index(name), TEXT.index(name) + 2)
    return Mention(name, "event" if name == "e1" else "entity", name[0], span, span, name)


def document(name, genre, pairs, mentions=None):
    mentions = mentions or {each: mention(each) for each in TEXT.split()}
    ends = (pair.split(">") for pair in pairs.split())
    sentiments = tuple(Sentiment(mentions.get(x), mentions[y], "neg") for x, y in ends)
    return Document(name, TEXT, genre, (), mentions=(*mentions.values(),), sentiments=sentiments)


@pytest.fixture
def write(tmp_path):
    def write(run=RUN, mentions=None):
        write_corpus([document(x, *run[x][:2]) for x in run], tmp_path / "corpus")
        shutil.rmtree(tmp_path / "corpus/source")
        (tmp_path / "run").mkdir()
        for name, (genre, _, pairs) in run.items():
            predicted = document(name, genre, pairs, mentions)
            (tmp_path / f"run/{name}.best.xml").write_bytes(write_best(predicted, predicted=True))
            if mentions:
                ere = tmp_path / f"corpus/{name}.predicted.map.rich_ere.xml"
                ere.write_bytes(write_ere(predicted))

    return write


@pytest.fixture
def evaluate(cli, tmp_path):
    def evaluate(*options, script=MOCK, python=sys.executable):
        folders = tmp_path / "corpus", tmp_path / "run"
        return cli("evaluate", *folders, "--official", script, "--python", python, *options)

    return evaluate


@pytest.fixture
def official(evaluate):
    return lambda *options, **more: json.loads(evaluate("--json", *options, **more).out)["official"]


def rates(scores, average="micro"):
    return pytest.approx((scores[average]["precision"], scores[average]["recall"]))


def altered_mock(folder, old, new):
    assert old in MOCK.read_text()
    (folder / "mock.py").write_text(MOCK.read_text().replace(old, new))
    return folder / "mock.py"


@pytest.mark.parametrize(("provenance", "credit"), [("single", 1), ("full", 4 / 3)])
def test_scores_are_pooled_by_genre_with_the_provenance_claimed(
    write, official, provenance, credit
):
    write()
    scores = official("--provenance", provenance)
    assert f"|provenance:{provenance}|quotes:in|" in scores["signature"]
    # TP, FP and FN are (credit, 0, 1), (1, 1, 0) and (1, 1, 0).
    assert rates(scores) == ((credit + 2) / (credit + 4), (credit + 2) / (credit + 3))
    assert rates(scores, "macro") == (2 / 3, (credit / (credit + 1) + 2) / 3)
    assert rates(scores["genres"]["forum"]) == ((credit + 1) / (credit + 2),) * 2
    assert rates(scores["genres"]["newswire"]) == (1 / 2, 1)


def test_documents_are_pooled_whatever_containers_they_lack(write, official, tmp_path):
    write()
    expected = official("--provenance", "full")
    gold = tmp_path / "corpus/annotation/news.best.xml"
    gold.write_text(gold.read_text().replace("<events/>", ""))
    assert official("--provenance", "full") == expected


def test_what_it_skips_is_counted(write, evaluate, official, tmp_path):
    write()
    gold = tmp_path / "corpus/annotation/post.best.xml"
    gold.write_text(
        gold.read_text().replace("<sentiments>", '<sentiments><sentiment polarity="none"/>')
    )
    assert official()["skipped"] == {
        "gold": {"skipped": 1, "total": 6},
        "predicted": {"skipped": 2, "total": 7},
    }
    assert "newswire  micro   0.500  1.000  0.667  1 of 2 gold, 2 of 4 predicted" in evaluate().out


def test_a_version_that_skips_nothing_is_not_said_to(write, official, tmp_path):
    write()
    script = altered_mock(tmp_path, "No source annotated", "")
    assert official(script=script)["skipped"]["gold"] == {"skipped": 0, "total": 6}


def test_a_genre_whose_gold_is_all_skipped_gets_no_perfect_score(write, evaluate, official):
    write(RUN | {"news": ("newswire", "_>t1", "_>u1")})
    assert list(official()["genres"]) == ["forum"]
    assert "newswire  no score" in evaluate().out


@pytest.mark.parametrize("provenance", ["single", "full"])
def test_predicted_ere_is_aligned_with_gold(write, official, provenance):
    mentions = {x: replace(mention(x), id=f"x{x}") for x in ("a1", "t1")}
    # No gold mention stands here, though one elsewhere has these ids.
    mentions["new"] = replace(mention("u1"), span=Span(0, 5), head=Span(0, 5))
    write({"post": ("forum", "a1>t1 a1>u1", "a1>t1 a1>new")}, mentions)
    scores = official("--ere", "predicted", "--provenance", provenance)
    assert rates(scores) == (1 / 2, 1 / 2)
    assert "|ere:predicted|" in scores["signature"]


def test_it_scores_the_documents_that_we_could_read(write, evaluate, tmp_path):
    write()
    (tmp_path / "corpus/annotation/news.best.xml").write_text("")
    reply = tmp_path / "run/reply.best.xml"
    reply.write_text(reply.read_text().replace("u1", "zz"))
    outcome = evaluate("--json")
    report = json.loads(outcome.out)
    assert (outcome.status, len(report["failures"])) == (1, 2)
    assert rates(report["official"]) == (1, 1 / 3)


def test_it_gets_the_layout_that_it_reads(write, official, tmp_path):
    write()
    old = official()
    new = official(script=altered_mock(tmp_path, '= "sentiment"', '= "sentiments/sentiment"'))
    assert (old["layout"], new["layout"]) == ("1.1.0", "2.0.0")
    assert old["genres"] == new["genres"]


@pytest.mark.parametrize(
    ("old", "new", "cause", "blames_python"),
    [
        ('= "sentiment"', '= "elsewhere"', "finds no gold sentiment", False),
        ("not in referents", "in referents", "Could not find entity mention ID", False),
        ('"__main__"', '""', "prints no scores", False),
        ("import sys", "print 'Python 2'", "SyntaxError", True),
    ],
)
def test_a_failure_names_its_cause(write, evaluate, tmp_path, old, new, cause, blames_python):
    write()
    outcome = evaluate(script=altered_mock(tmp_path, old, new))
    assert (outcome.status, "strict" in outcome.out, "official" in outcome.out) == (1, True, False)
    assert cause in outcome.err
    assert ("Python 2.7" in outcome.err) == blames_python


def test_a_missing_interpreter_or_script_is_named(write, evaluate):
    write()
    assert "no-such-python: cannot be run" in evaluate(python="no-such-python").err
    assert "nothing.py: is not a file" in evaluate(script="nothing.py").err


def test_gold_with_no_sources_gets_no_score(write, evaluate):
    write({"news": ("newswire", "_>t1", "_>t1")})
    assert "skips every gold sentiment, as none has a source" in evaluate().err
