"""Which names are merged across documents."""

import re

import pytest

from best_sentiment import summarize
from best_sentiment.entities.phrases import bare_phrase
from best_sentiment.formats.results import result_of


def document(*entities):
    """A result that is against each entity, given as "TYPE name | mention | mention"."""
    result = {"id": "1", "sentiments": [], "entities": [], "fields": {}}
    for entity in entities:
        kind, first, *others = re.split(r" \| |(?<=^[A-Z]{3}) |(?<=^OTHER) ", entity)
        mentions = [
            {"text": x, "start": 7, "end": 7 + len(x), "head": [8 + x.rfind(" "), 7 + len(x)]}
            for x in others or [first]
        ]
        name = bare_phrase(first)
        result["entities"].append({"name": name, "type": kind, "mentions": mentions})
        result["sentiments"].append(
            {
                "source": {"kind": "writer", "text": None},
                "target": {"kind": "entity", **mentions[0]},
                "source_name": "writer",
                "target_name": name,
                "sentence": {"text": f"I hate {mentions[0]['text']}", "start": 0},
                "polarity": "neg",
                "confidence": 1.0,
                "cue": None,
                "date": None,
            }
        )
    return result


def targets(run, **options):
    return {row["target"]: row["documents"] for row in summarize(run, **options)}


HARRISON = "PER Harrison Ford | Harrison Ford | Ford | he"


@pytest.mark.parametrize(
    "entities",
    [
        ["ORG Amnesty International | Amnesty International | AI", "ORG AI"],
        [HARRISON, "PER Ford"],
        ["PER Lena Voss | Mayor Lena Voss", "PER Voss | Mayor Voss"],
        ["PER Xiu Ortiz | Xiu Ortiz | she", "PER Ms Ortiz"],
        ["PER Xiu Ortiz | Ms Xiu Ortiz", "PER Mrs Ortiz"],
        ["PER Maria Ortiz", "PER Ms Ortiz"],
        ["PER Maria Ortiz", "PER María Ortiz"],
        ["ORG Harbour Board", "ORG the harbour board"],
        ["GPE U.S.", "GPE US"],
        ["ORG Nato", "ORG NATO"],
    ],
)
def test_evidence_merges(entities):
    run = [document(each) for each in entities]
    assert targets(run) == targets(run[::-1]) == {run[0]["entities"][0]["name"]: 2}


@pytest.mark.parametrize(
    "entities",
    [
        ["PER Xiu Ortiz", "PER Ms Ortiz"],
        ["PER Alex Ortiz", "PER Mr Ortiz"],
        ["PER Maria Ortiz | Maria Ortiz | he", "PER Ms Ortiz"],
        ["PER Maria Ortiz", "PER Luis Ortiz", "PER Ms Ortiz"],
        ["ORG Maria Ortiz", "PER Ms Ortiz"],
        ["PER Lena Voss | Mayor Lena Voss", "PER Voss | Judge Voss"],
        ["PER Lena Voss | Lena Voss | the mayor", "PER the mayor"],
        [HARRISON, "ORG Ford"],
        [HARRISON, "PER Ford | Ford | it"],
        [HARRISON, "PER Gerald Ford", "PER Ford"],
        [HARRISON, "PER Gerald Ford | Gerald Ford | Ford", "PER Ford"],
        ["PER the baker", "PER Baker"],
        ["OTHER WHO", "OTHER who"],
    ],
)
def test_doubt_keeps_apart(entities):
    run = [document(each) for each in entities]
    assert targets(run) == {each["entities"][0]["name"]: 1 for each in run}


def test_a_document_that_keeps_two_names_apart_contradicts_a_merger():
    run = [document(HARRISON), document("PER Ford", "PER Harrison Ford")]
    assert targets(run) == {"Harrison Ford": 2, "Ford": 1}


def test_a_title_merges_only_the_entity_that_has_it():
    run = map(document, ["PER Lena Voss | Mayor Lena Voss", "PER Voss | Mayor Voss", "PER Voss"])
    assert targets(run) == {"Lena Voss": 2, "Voss": 1}


@pytest.mark.parametrize(
    ("surnames", "full_names", "rows"),
    [
        (["PER Voss"] * 3, ["PER Lena Voss"] * 2, 1),
        (["PER Voss"] * 9 + ["ORG Voss"], ["PER Lena Voss"] * 2, 1),
        (["PER Voss", "ORG Voss"], ["PER Lena Voss"] * 2, 2),
        (["PER Voss"] * 3, ["PER Lena Voss"], 2),
        (["PER Voss"] * 11, ["PER Lena Voss"] * 2, 2),
        (["PER Voss | Voss | he"] * 2, ["PER Maria Voss"] * 2, 2),
        (["PER Voss"] * 2, ["PER Lena Voss", "PER Lena Voss", "PER Jan Voss"], 3),
    ],
)
def test_a_surname_that_recurs_as_a_person(surnames, full_names, rows):
    assert len(targets(map(document, surnames + full_names))) == rows


def test_aliases():
    run = [document(each) for each in ("PER Bill", "OTHER the bill", HARRISON, "PER Ford")]
    aliases = {"Bill Gates": "Bill", "Ford Motor": ["ford"]}
    assert set(targets(run, aliases=aliases)) == {
        "Bill Gates",
        "bill",
        "Harrison Ford",
        "Ford Motor",
    }


@pytest.fixture(params=["with entities", "as the first release saved it"])
def analysed(request, model):
    def analysed(texts):
        results = [result_of(each) for each in model.pipe(texts)]
        if request.param != "with entities":
            for result in results:
                del result["entities"]
        return results

    return analysed


@pytest.mark.parametrize(
    "names",
    [
        ("AI", "Amnesty International"),
        ("Apple", "the Big Apple"),
        ("Ford", "Harrison Ford"),
        ("Mr Smith", "Jane Smith"),
        ("the bill", "Bill"),
        ("the Greens", "the Rebel Greens"),
        ("the Greens", "greens"),
        ("turkey", "Turkey"),
        ("the US", "us"),
    ],
)
def test_lookalikes_in_text_stay_apart(analysed, names):
    assert list(targets(analysed(f"Ann hates {name}." for name in names)).values()) == [1, 1]


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["Ann hates Maria Ortiz.", "Ann hates Ms Ortiz."], {"Maria Ortiz": 2}),
        (["Farmers are awful.", "I hate the farmers."], {"Farmers": 2}),
        (["Bill is awful.", "I hate the bill."], {"Bill": 1, "bill": 1}),
        (["I hate the mine."], {"mine": 1}),
    ],
)
def test_names_in_text(analysed, texts, expected):
    assert targets(analysed(texts)) == expected


@pytest.mark.parametrize(
    ("capital", "other", "rows"),
    [
        ("ORG Service", "ORG the service", 1),
        ("OTHER Battery", "OTHER the battery", 1),
        ("ORG Apple", "OTHER the apple", 2),
        ("OTHER Bill", "OTHER the bill", 2),
        ("PER Baker", "PER the baker", 2),
    ],
)
def test_a_capital_that_opens_a_sentence(capital, other, rows):
    opening = document(capital)
    (sentiment,) = opening["sentiments"]
    sentiment["sentence"] = {"text": f"{sentiment['target_name']} is awful", "start": 7}
    assert len(targets([opening, document(other)])) == rows
