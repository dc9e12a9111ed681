"""Whole runs: in memory, from files, and as a command."""

import argparse
import json
import shutil
from dataclasses import replace

import pytest

from best_sentiment.cli import evaluate as command
from best_sentiment.errors import BestSentimentError, BestSentimentWarning, InputError
from best_sentiment.formats.best.best_xml import write_best
from best_sentiment.formats.best.corpus import read_corpus
from best_sentiment.scoring import evaluate, paired_test, score
from best_sentiment.text.authors import without_quoted_sentiments


@pytest.fixture(scope="module")
def gold(sample):
    return read_corpus(sample)


@pytest.fixture
def corpus(sample, tmp_path):
    return shutil.copytree(sample, tmp_path / "corpus")


def submit(documents, folder):
    folder.mkdir(exist_ok=True)
    for document in documents:
        (folder / f"{document.name}.best.xml").write_bytes(write_best(document, predicted=True))
    return folder


def all_negative(documents):
    return [
        replace(each, sentiments=tuple(replace(pair, polarity="neg") for pair in each.sentiments))
        for each in documents
    ]


def run(*arguments):
    parser = argparse.ArgumentParser()
    command.add_arguments(parser)
    return command.run(parser.parse_args(map(str, arguments)))


def test_files_score_as_documents_do(gold, corpus):
    predicted = all_negative(gold)
    expected = score(gold, predicted)
    assert expected.strict.f1 < expected.micro.f1
    assert evaluate(corpus, submit(predicted, corpus / "run")) == expected
    assert evaluate(corpus, corpus) == expected


def test_quotes(gold, corpus, tmp_path):
    folder = submit(map(without_quoted_sentiments, gold), tmp_path / "run")
    left_out, counted = evaluate(corpus, folder), evaluate(corpus, folder, quotes=True)
    assert left_out.signature == "scorer:1|provenance:single|quotes:out|ere:gold|documents:12"
    assert left_out.strict == (1, 1, 1)
    (corpus / "source/forum_buses.cmp.txt").unlink()
    assert "quotes:mixed" in evaluate(corpus, folder).signature
    shutil.rmtree(corpus / "source")
    assert evaluate(corpus, folder) == counted


def test_quoted_gold_is_missed_only_when_counted(gold):
    thread = next(each for each in gold if each.name == "forum_buses")
    quoted = set(thread.sentiments) - set(without_quoted_sentiments(thread).sentiments)
    predicted = [replace(thread, sentiments=tuple(quoted))]
    assert score([thread], predicted).documents[0].strict.tp == 0
    assert score([thread], predicted, quotes=True).documents[0].strict.tp == 1


def test_missing_and_extra_predictions(gold):
    with pytest.warns(BestSentimentWarning) as caught:
        result = score(gold[:2], gold[1:3])
    assert ["misses" in str(each.message) for each in caught] == [True, False]
    assert result.macro == pytest.approx((1, 1 / 2, 2 / 3))


def test_gold_without_sentiment_is_refused(gold):
    empty = [replace(each, sentiments=()) for each in gold]
    with pytest.raises(BestSentimentError, match="no positive or negative"):
        score(empty, empty)


def test_nothing_to_score(corpus, gold, tmp_path):
    with pytest.warns(BestSentimentWarning, match="against themselves"):
        evaluate(corpus, corpus / "annotation")
    with pytest.raises(InputError, match="holds no prediction"):
        evaluate(corpus, corpus / "ere")
    shutil.rmtree(corpus / "annotation")
    with pytest.raises(InputError, match="has a gold"):
        evaluate(corpus, submit(gold, tmp_path / "run"))


def test_predicted_ere_is_aligned_with_gold(gold, corpus, tmp_path):
    for path in list((corpus / "ere").iterdir()):
        renamed = path.with_name(path.name.replace(".rich", ".predicted.map.rich"))
        renamed.write_bytes(path.read_bytes().replace(b'"m-', b'"x-').replace(b'"ent-', b'"y-'))
    folder = submit(gold, tmp_path / "run")
    for path in folder.iterdir():
        path.write_bytes(path.read_bytes().replace(b'"m-', b'"x-'))
    result = evaluate(corpus, folder, ere="predicted")
    assert (result.strict, result.ere) == ((1, 1, 1), "predicted")


def test_only_like_runs_are_compared(gold):
    with pytest.raises(BestSentimentError, match="differ in their documents or settings"):
        paired_test(score(gold, gold), score(gold, gold, quotes=True))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda x, _: score(x, x, provenance="ful"), "`provenance=` is 'ful'"),
        (lambda x, _: score(x, x, quotes="no"), "`quotes=` is 'no'"),
        (lambda x, folder: score(x, str(folder)), "score takes documents"),
        (lambda x, folder: score(folder, x), "score takes documents"),
        (lambda x, _: score(x, x[0].sentiments), "score takes documents"),
        (lambda x, _: score(x, x + x[:1]), "Two predicted documents are named"),
        (lambda x, _: score(x + x[:1], x), "Two gold documents are named"),
        (lambda _, folder: evaluate(folder, folder, provenance="ful"), "`provenance=` is 'ful'"),
        (lambda _, folder: evaluate(folder, folder, ere="Gold"), "`ere=` is 'Gold'"),
        (lambda x, _: evaluate(x, x), "evaluate takes two folders"),
        (lambda x, _: paired_test(x, x), "two results of score"),
    ],
)
def test_a_bad_argument_is_refused(gold, sample, call, message):
    with pytest.raises(BestSentimentError, match=message):
        call(gold, sample)


def test_one_document_or_a_stream_of_them_is_scored(gold):
    assert score(gold[0], gold[0]) == score(iter(gold[:1]), iter(gold[:1]))


def test_command(gold, sample, tmp_path, capsys):
    arguments = [sample, submit(gold, tmp_path / "a")]
    arguments += ["--against", submit(all_negative(gold), tmp_path / "b")]
    assert run(*arguments, "--json") == 0
    report = json.loads(capsys.readouterr().out)
    assert report["micro"] == report["strict"] == {"precision": 1, "recall": 1, "f1": 1}
    assert report["against"]["strict"]["p_value"] < 0.01
    assert run(*arguments) == 0
    assert "forum     strict  1.000  1.000  1.000  1.000 to 1.000" in capsys.readouterr().out


def test_bad_documents_do_not_stop_the_others(gold, corpus, tmp_path, capsys):
    folder = submit(gold, tmp_path / "run")
    (folder / "forum_buses.best.xml").write_text("")
    (corpus / "source/forum_phones.xml").write_text("shifted")
    with pytest.warns(BestSentimentWarning, match="2 of 12"):
        assert run(corpus, folder, "--json") == 1
    out, err = capsys.readouterr()
    assert len(err.splitlines()) == 2
    assert json.loads(out)["documents"] == 11
    assert json.loads(out)["macro"]["recall"] == pytest.approx(10 / 11)
