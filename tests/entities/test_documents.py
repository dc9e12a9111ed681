"""The shipped model's entities, speakers and names, on whole documents."""

from dataclasses import replace

import pytest

from best_sentiment import to_rows
from best_sentiment.document import Mention, Span
from best_sentiment.entities.naming import with_entities
from best_sentiment.formats.best.best_xml import write_best
from best_sentiment.formats.text import document_from_text
from best_sentiment.sentiment.implications import NO_RULE


def attitudes(model, text):
    return [(row["source"], row["polarity"], row["target"]) for row in to_rows(model(text))]


def test_entities_have_types(model):
    document = model("Tomas Reyl of Oxfam flew to Kenya, where farmers showed him an iPhone.")
    types = {each.name: each.type for each in document.entities}
    assert [types[name] for name in ("Tomas Reyl", "Oxfam", "Kenya", "farmers", "iPhone")] == [
        *("PER", "ORG", "GPE", "GROUP", "PRODUCT")
    ]


@pytest.mark.parametrize(
    "log",
    [
        "Ann Lee: I love the tram.\nBo Wu: It is late.\nI hate the bus.",
        "[10:01] Ann Lee: I love the tram.\r\n[10:02] Bo Wu: It is late. I hate the bus.",
        "<p><b>Ann Lee:</b> I love the tram.</p><p><b>Bo Wu:</b> It is late.</p><p>I hate the bus.",
    ],
)
def test_a_turn_is_its_speakers(model, log):
    found = attitudes(model, log)
    assert {("Ann Lee", "pos", "tram"), ("Bo Wu", "neg", "bus")} <= set(found)
    assert {source for source, _, _ in found} == {"Ann Lee", "Bo Wu"}


def test_a_title_is_no_entity_beside_its_name(model):
    document = model("Mayor Maria Ortiz spoke on Monday. She condemned the new levy.")
    assert [each.name for each in document.entities if each.type == "PER"] == ["Maria Ortiz"]


@pytest.mark.parametrize(
    ("first", "second", "name"),
    [("HALE", "Senator", "HALE"), ("Aaron", "Aaron Judge", "Aaron Judge")],
)
def test_only_a_name_that_is_all_titles_is_the_last_choice(first, second, name):
    text = f"{first} spoke. Thank you, {second}."
    mentions = tuple(
        Mention(str(span), "entity", "one", span, span, span.of(text), "PER", "NAM")
        for span in (Span(0, len(first)), Span(text.rindex(second), len(text) - 1))
    )
    (entity,) = with_entities(replace(document_from_text("d", text), mentions=mentions)).entities
    assert entity.name == name


def test_a_heading_is_no_speaker(model):
    text = "Battery: I love it.\nScreen: I hate the glare."
    document = model(document_from_text("d", text, fields={"author": "ann"}))
    assert {row["source"] for row in to_rows(document)} == {"ann"}


def test_an_event_is_its_phrase(model):
    found = attitudes(model, "Residents oppose closing the library, which opened in 1950.")
    assert ("Residents", "neg", "closing the library") in found


def test_one_attitude_is_one_row_however_many_mentions_it_has(model):
    text = "I hate the levy, and I despise it."
    assert len(model.analyze(text)) == 2
    assert attitudes(model, text) == [("writer", "neg", "levy")]


def test_an_attitude_toward_a_plan_reaches_an_owner_in_another_sentence(model):
    text = 'Governor Paul Reyl proposed a new fuel tax. "The proposal is reckless," Ann Lee said.'
    (found,) = (each for each in model(text).sentiments if each.owner)
    assert (found.owner.head.of(text), found.target.text) == ("Reyl", "The proposal")
    assert found.because[-1].endswith("which came from 'Paul Reyl' (rule 4.2)")
    assert ("Ann Lee", "neg", "Paul Reyl") in attitudes(model, text)
    assert (
        write_best(model(text), predicted=True).count(b"<sentiment ")
        == len(model.analyze(text)) - 1
    )


def test_every_inferred_pair_has_a_reason_or_says_that_it_has_none(model, documents):
    found = [x for each in model.pipe(documents) for x in each.sentiments if not x.cue]
    assert found
    assert all(x.because == (NO_RULE,) or "(rule " in x.because[-1] for x in found)


@pytest.mark.parametrize("names", [("North Korea", "South Korea"), ("Martin Lee", "Marty Lee")])
def test_two_full_names_are_two_entities(model, names):
    text = "{} condemned the levy. {} praised the levy.".format(*names)
    assert attitudes(model, text) == [(names[0], "neg", "levy"), (names[1], "pos", "levy")]


@pytest.mark.parametrize(
    ("text", "holders"),
    [
        ("Maria Ortiz: I love it.\nBo Wu: I hate it.\nORTIZ: I hate you.", "Maria Ortiz, Bo Wu"),
        ("9:15 a.m. Ann Lee: I hate the levy.\n9:16 a.m. Bo Wu: I love it.", "Ann Lee, Bo Wu"),
        ("Ann Lee: It is late.\nBo Wu: It is noon.\n\nI hate debates.", "writer"),
        ("Author: Ann Lee\nTranslator: Bo Wu\nI loved this book.", "writer"),
        ("The farmers of the northern valleys all condemned the\nlevy: it is new.", "farmers"),
    ],
)
def test_whose_turn_it_is(model, text, holders):
    found = dict.fromkeys(source for source, _, _ in attitudes(model, text))
    assert ", ".join(found).startswith(holders)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Ann Lee spoke well. I hate her plan.", "Ann Lee's plan"),
        ("I hate Windows 11.", "Windows 11"),
        ("The Pixel 8 is awful.", "Pixel 8"),
    ],
)
def test_names_read_well(model, text, name):
    assert ("writer", "neg", name) in attitudes(model, text)
