"""A run from end to end: its result lines, its table and its summary."""

import argparse
import csv
import io
import json
from dataclasses import replace

import pytest

from best_sentiment.cli import summary as command
from best_sentiment.document import Cue, Mention, Sentiment, Span
from best_sentiment.errors import BestSentimentError, BestSentimentWarning, InputError
from best_sentiment.formats.best.corpus import read_corpus
from best_sentiment.formats.results import read_run, result_of, write_csv
from best_sentiment.formats.text import document_from_text
from best_sentiment.report.table import write_table
from best_sentiment.totals.counts import summarize


def post(name, text, source, cue, target, confidence=0.9, **fields):
    """The result for a text of one sentence with one negative pair."""

    def span(words):
        return Span(text.index(words), text.index(words) + len(words))

    def mention(words):
        kind, form = ("PER", "NAM") if "Ortiz" in words else ("OTHER", "NOM")
        return Mention(words, "entity", words, span(words), span(words), words, kind, form)

    sentiment = Sentiment(
        source and mention(source),
        mention(target),
        "neg",
        confidence,
        "entity" if source else "writer",
        cue and Cue(span(cue), cue),
        () if cue else ("it harms them",),
        Span(0, len(text)),
    )
    mentions = tuple(filter(None, (sentiment.source, sentiment.target)))
    document = document_from_text(name, text, fields=fields)
    return result_of(replace(document, mentions=mentions, sentiments=(sentiment,)))


RUN = [
    post("1", "Farmers hate Maria Ortiz", "Farmers", "hate", "Maria Ortiz", date="2024-03-04"),
    post("2", "Farmers hate Maria Ortiz", "Farmers", "hate", "Maria Ortiz", date="2024-03-10"),
    post("3", "So farmers sued Ms Ortiz", "farmers", None, "Ms Ortiz", 0.6, date="2024-04-01"),
    post("4", "I hate the mayor", None, "hate", "the mayor", author="ann", date="2024-04-02"),
]


def brief(rows):
    return [(row["source"], row["target"], row["stated"], row["inferred"]) for row in rows]


def test_result_line():
    assert post("7", "I hate the levy", None, "hate", "the levy", 0.93951, author="ann") == {
        "id": "7",
        "sentiments": [
            {
                "source": {
                    "kind": "writer",
                    "text": None,
                    "start": None,
                    "end": None,
                    "head": None,
                },
                "target": {
                    "kind": "entity",
                    "text": "the levy",
                    "start": 7,
                    "end": 15,
                    "head": [7, 15],
                },
                "polarity": "neg",
                "confidence": 0.94,
                "cue": {"text": "hate", "start": 2, "end": 6},
                "because": [],
                "sentence": {"text": "I hate the levy", "start": 0},
                "source_name": "ann",
                "target_name": "levy",
                "writer": "ann",
                "quoted": False,
                "date": None,
            }
        ],
        "entities": [
            {
                "name": "levy",
                "type": "OTHER",
                "named": False,
                "mentions": [{"text": "the levy", "start": 7, "end": 15, "head": [7, 15]}],
                "portrayal": None,
            }
        ],
        "mentioned": [],
        "fields": {"author": "ann"},
    }


@pytest.mark.parametrize(
    ("text", "name"), [("> I hate tax", "quoted writer"), ("[quote=bo]I hate tax[/quote]", "bo")]
)
def test_a_quote_is_not_the_repliers_view(text, name):
    assert brief(summarize([post("1", text, None, "hate", "tax", author="ann")])) == [
        (name, "tax", 1, 0)
    ]


def test_csv_keeps_formulas_as_text_and_late_fields():
    file = io.StringIO()
    first = post("=1", "=cmd() is bad", None, "bad", "=cmd()", source_url="@x")
    write_csv([first, post("2", "bad tax", None, "bad", "tax", late=1)], file)
    one, two = csv.DictReader(io.StringIO(file.getvalue()))
    assert (one["id"], one["target"], one["source_url"]) == ("'=1", "'=cmd()", "'@x")
    assert two["other_fields"] == '{"late": 1}'


def test_table():
    file = io.StringIO()
    write_table([RUN[2], post("\x1b[2J", "I hate\ntax", None, "hate", "tax")], file)
    assert file.getvalue().splitlines() == [
        "id       holder   polarity  target    confidence  shown by",
        "3        farmers  negative  Ms Ortiz  0.60        inferred",
        "    it harms them",
        '\\x1b[2J  writer   negative  tax       0.90        "hate"',
    ]


def test_table_shows_names_and_reads_no_markup():
    file = io.StringIO()
    result = post("[red]:smile:", "I [/b] <b>tram", None, "[/b]", "<b>tram")
    result["sentiments"][0]["target_name"] = "電車"
    write_table([result], file)
    assert file.getvalue().splitlines() == [
        "id            holder  polarity  target  confidence  shown by",
        '[red]:smile:  writer  negative  電車    0.90        "[/b]"',
    ]


def test_table_streams():
    file = io.StringIO()

    def results():
        yield from [RUN[0]] * 150
        assert file.getvalue().count("Farmers") == 150

    write_table(results(), file)


@pytest.mark.parametrize(("no_colour", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal(monkeypatch, no_colour, coloured):
    monkeypatch.setenv("NO_COLOR", no_colour)
    monkeypatch.setenv("TERM", "xterm")
    file = io.StringIO()
    file.isatty = lambda: True
    write_table(RUN, file)
    assert ("\x1b[31m" in file.getvalue()) == coloured


FARMERS, ANN = ("Farmers", "Maria Ortiz", 2, 1), ("ann", "mayor", 1, 0)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, [FARMERS, ANN]),
        ({"target": "ms ortiz"}, [FARMERS]),
        ({"target": "Ort"}, []),
        ({"source": ["ANN", "nobody"]}, [ANN]),
        ({"target": "mayors"}, [ANN]),
        ({"target_type": "per"}, [FARMERS]),
        ({"names_only": True}, [FARMERS]),
        ({"polarity": "pos"}, []),
        ({"polarity": "negative"}, [FARMERS, ANN]),
        ({"min_confidence": 0.7}, [("Farmers", "Maria Ortiz", 2, 0), ANN]),
        (
            {"target": "Ortiz", "aliases": {"Maria Ortiz": ["the mayor"]}},
            [FARMERS, ("ann", "Maria Ortiz", 1, 0)],
        ),
    ],
)
def test_filters(options, expected):
    assert brief(summarize(RUN, **options)) == expected


def test_an_ambiguous_surname_and_a_pronoun_stay_apart():
    run = [*RUN[1:3], post("5", "He hates Luis Ortiz", "He", "hates", "Luis Ortiz")]
    assert [row[:2] for row in brief(summarize(run))] == [
        ("Farmers", "Maria Ortiz"),
        ("Farmers", "Ms Ortiz"),
        ("he (unresolved)", "Luis Ortiz"),
    ]


def test_a_repeated_sentence_is_shown_once():
    assert summarize(RUN)[0]["sentences"] == [
        {"text": "Farmers hate Maria Ortiz", "cue": "hate", "count": 2, "ids": ["1", "2"]},
        {"text": "So farmers sued Ms Ortiz", "cue": None, "count": 1, "ids": ["3"]},
    ]


def test_any_text_survives_the_database():
    text = "Zoë hates \ud83d, \0 and \"'"
    (row,) = summarize([post('1,"2', text, "Zoë", "hates", "\ud83d")])
    assert row["sentences"] == [{"text": text, "cue": "hates", "count": 1, "ids": ['1,"2']}]


def test_periods():
    run = [*RUN, post("5", "bad tax", None, "bad", "tax", date="soon")]
    with pytest.warns(BestSentimentWarning, match="'soon'"):
        rows = summarize(run, by="week")
    periods = [(row["period"], row["documents"]) for row in rows]
    assert periods == [("2024-03-04", 2), ("2024-04-01", 1), ("2024-04-01", 1), (None, 1)]


def test_a_filter_does_not_change_how_dates_are_read():
    run = [
        post("1", "bad tax", None, "bad", "tax", date="04/03/2024"),
        post("2", "bad bus", None, "bad", "bus", date="13/03/2024"),
    ]
    assert summarize(run, target="tax", by="day")[0]["period"] == "2024-03-04"


@pytest.mark.parametrize(
    "options",
    [
        {"polarity": "bad"},
        {"by": "decade"},
        {"date_order": "DMY"},
        {"min_confidence": 80},
        {"min_confidence": "0.5"},
        {"target": 7},
        {"target_type": "person"},
        {"source": [""]},
        {"aliases": ["Ortiz"]},
    ],
)
def test_a_bad_argument_is_named(options):
    with pytest.raises(InputError, match=f"`{next(iter(options))}=`"):
        summarize(RUN, **options)


def test_each_input_of_a_saved_run_has_its_own_date_order(cli, tmp_path):
    for name, settling in (("uk", "13/03/2024"), ("us", "03/13/2024")):
        path = tmp_path / f"{name}.csv"
        path.write_text(f"id,date,text\n1,04/03/2024,I hate the levy.\n2,{settling},It is noon.\n")
        assert cli("analyze", path, "-o", tmp_path / "run").status == 0
    periods = [row["period"] for row in summarize(tmp_path / "run", by="day")]
    assert periods == ["2024-03-04", "2024-04-03"]
    assert cli("report", tmp_path / "run", "-o", tmp_path / "page.html").status == 0
    assert "uk.csv" not in (tmp_path / "page.html").read_text()


def test_what_can_be_summarized(model, tmp_path):
    text = "Farmers condemned the levy."
    document, path = model(text), tmp_path / "results.jsonl"
    path.write_text(json.dumps(result_of(document)))
    for run in (document, model.pipe([text]), result_of(document), path, str(tmp_path)):
        assert brief(summarize(run)) == [("Farmers", "levy", 1, 0)]
    for run in (None, [text], document_from_text("1", text)):
        with pytest.raises(BestSentimentError, match="not an analysed document"):
            summarize(run)


def test_ere_entities_and_post_dates(sample):
    top, *_ = summarize([result_of(read_corpus(sample)[0])], by="day")
    assert (top["period"], top["source"], top["target"], top["inferred"]) == (
        "2014-03-03",
        "marta_k",
        "Brightway Transit",
        3,
    )


@pytest.fixture
def run_command(tmp_path, capsys):
    (tmp_path / "results.jsonl").write_text("".join(json.dumps(each) + "\n" for each in RUN))
    parser = argparse.ArgumentParser()
    command.add_arguments(parser)

    def run(*arguments):
        assert command.run(parser.parse_args([str(tmp_path), *arguments])) == 0
        return capsys.readouterr().out

    return run


def test_command(run_command):
    assert run_command("--target", "Ortiz", "--sentences", "1").splitlines() == [
        "source   polarity  target       stated  inferred  documents",
        "Farmers  negative  Maria Ortiz  2       1         3",
        "    merged into Farmers: farmers",
        "    merged into Maria Ortiz: Ms Ortiz",
        "    Farmers hate Maria Ortiz [2 times: 1, 2]",
        "    and 1 more",
    ]
    assert json.loads(run_command("--format", "json")) == summarize(RUN)
    output = run_command("--format", "csv", "--by", "month", "--alias", "Boss=mayor")
    last = list(csv.DictReader(io.StringIO(output)))[-1]
    assert (last["period"], last["target"]) == ("2024-04-01", "Boss")


@pytest.mark.parametrize("line", ['{"id": "1", "sentim', '{"id": "1", "text": "a"}', "[]"])
def test_a_broken_run_is_explained(tmp_path, line):
    (tmp_path / "run.jsonl").write_text(f"{json.dumps(RUN[0])}\n{line}")
    with pytest.raises(InputError, match="line 2"):
        list(read_run(tmp_path / "run.jsonl"))
