"""The shipped model on short inputs of the kinds that break sentiment tools, and on the sample.

A probe's ``must`` pairs are found and its ``never`` pairs are not. ``W`` is the writer, ``*`` is
anything, and ``word#2`` is a second occurrence. A document probe gives words of the names.
"""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from best_sentiment import score, to_rows
from best_sentiment.package_data import RESOURCES
from best_sentiment.text.words import find_words

KNOWN_FAILURES = {
    *("negated superlative", "neutral comparison with like", "sarcasm"),
    *("he said", "faction", "reversed inference", "wrapped line"),
}


def json_lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


PROBES, DOCUMENT_PROBES = (
    json_lines(Path(__file__).with_name(name)) for name in ("probes.jsonl", "document-probes.jsonl")
)


def case(probe):
    marks = [pytest.mark.xfail(reason=probe["kind"])] * (probe["kind"] in KNOWN_FAILURES)
    return pytest.param(probe, id=probe["id"], marks=marks)


def is_word(text, mention, wanted):
    word, _, nth = wanted.partition("#")
    spans = [each.span() for each in re.finditer(rf"\b{re.escape(word)}\b", text)]
    return mention is not None and mention.head in ([spans[int(nth) - 1]] if nth else spans)


@pytest.mark.parametrize("probe", [case(probe) for probe in PROBES])
def test_probe(model, probe):
    text = probe["text"]
    found = model.analyze(text)

    def holds(source, target, polarity):
        return any(
            polarity in ("*", each.polarity)
            and (target == "*" or is_word(text, each.target, target))
            and (
                source in ("*", "W")
                if each.source_kind == "writer"
                else source == "*" or is_word(text, each.source, source)
            )
            for each in found
        )

    assert [pair for pair in probe["must"] if not holds(**pair)] == []
    assert [pair for pair in probe["never"] if holds(**pair)] == []


@pytest.mark.parametrize("probe", [case(probe) for probe in DOCUMENT_PROBES])
def test_document_probe(model, probe):
    rows = to_rows(model(probe["text"]))

    def holds(**pair):
        return any(
            all(words == "*" or words.lower() in row[key].lower() for key, words in pair.items())
            for row in rows
        )

    assert [pair for pair in probe["must"] if not holds(**pair)] == []
    assert [pair for pair in probe["never"] if holds(**pair)] == []


def leaks(texts):
    """The probes' sentences of four words or more that a text holds, however it is typed."""

    def words(text):
        return [word.lower() for word in find_words(text)[0] if word[0].isalnum()]

    sentences = (
        x for probe in PROBES + DOCUMENT_PROBES for x in re.split(r"(?<=[.!?\n])", probe["text"])
    )
    keys = {f" {' '.join(each)} " for each in map(words, sentences) if len(each) >= 4}
    return keys & {f" {' '.join(words(text))} " for text in texts}


def test_the_leak_check_sees_through_quote_marks():
    assert leaks(['"THE NEW LIBRARY IS A TRIUMPH."']) == {" the new library is a triumph "}


def test_no_probe_is_among_the_written_sentences():
    rows = [row for path in RESOURCES.glob("labels/**/written*.jsonl") for row in json_lines(path)]
    texts = [row["text"][slice(*x)] for row in rows for x in row.get("sentences", [(0, None)])]
    assert len(texts) > 8000
    assert not leaks(texts)


def test_accuracy_on_the_sample_stays_above_a_floor(model, documents):
    predicted = model.predict(replace(each, sentiments=None) for each in documents)
    assert score(documents, predicted).strict.f1 > 0.82
