"""Totals by target, and the network."""

import csv
import io
import json
import random
import re
import tracemalloc
from collections import Counter

import networkx
import pytest

from best_sentiment import build_network, summarize, summarize_targets
from best_sentiment.errors import BestSentimentWarning, InputError
from best_sentiment.totals import index
from best_sentiment.totals.scores import net_score

LABELS = {"+": "pos", "-": "neg", "0": "neutral", "?": None}


def post(*entities, pairs=(), mentioned=(), **fields):
    """A result from entities such as "+PER Ann" or "-sound", and pairs such as "bo - sound"."""
    result = {"id": "1", "sentiments": [], "entities": [], "mentioned": [*mentioned], "text": ""}
    mentions = {}
    for entity in entities:
        sign, kind, at, name = re.fullmatch(r"(?s)(.)(?:([A-Z]{3,}) )?(@?)(.+)", entity).groups()
        start = len(result["text"]) + len(at)
        result["text"] += f"{at}{name}. "
        end = start + len(name)
        head = [start + name.rfind(" ") + 1, end]
        mentions[name] = {"text": name, "start": start, "end": end, "head": head}
        portrayal = LABELS[sign] and {
            "label": LABELS[sign],
            "probabilities": {"neg": 0.1, "neutral": 0.1, "pos": 0.1, LABELS[sign]: 0.8},
            "sentence": None if sign == "0" else {"text": f"{name}.", "start": start},
        }
        result["entities"].append(
            {"name": name, "type": kind or "OTHER", "named": kind in ("PER", "ORG")}
            | {"mentions": [mentions[name]], "portrayal": portrayal}
        )
    for number, pair in enumerate(pairs):
        holder, sign, name = pair.split(" ", 2)
        result["sentiments"].append(
            {"source": {"kind": "writer"} | dict.fromkeys(("text", "start", "end", "head"))}
            | {"target": {"kind": "entity", **mentions[name]}, "polarity": LABELS[sign]}
            | {"source_name": holder, "target_name": name, "confidence": 0.9, "because": []}
            | {"sentence": {"text": pair, "start": number}, "cue": None, "quoted": False}
            | {"writer": holder, "date": fields.get("date")}
        )
    return result | {"fields": fields}


def counts(run, **options):
    rows = summarize_targets(run, **options)
    return {x["target"]: (x["positive"], x["negative"], x["neutral"]) for x in rows}


def saved(run, folder):
    path = folder / "results.jsonl"
    path.write_text("".join(json.dumps(each) + "\n" for each in run))
    return path


def test_a_row():
    run = [post("+sound"), post("+great sound"), post("-sound"), post(mentioned=["sounds"])]
    assert summarize_targets(run) == [
        {"target": "sound", "type": "OTHER", "documents": 4}
        | {"positive": 2, "negative": 1, "neutral": 1, "net": 0.25, "low": -0.552, "high": 0.885}
        | {"variants": ["great sound", "sound"]}
        | {"positive_sentence": "sound.", "positive_id": "1"}
        | {"negative_sentence": "sound.", "negative_id": "1"}
    ]


def test_a_document_counts_once_by_its_portrayal_and_else_by_its_pairs():
    pairs = ["ann + tax", "ann + tax", "bo - tax"]
    run = [post("-tax", pairs=pairs), post("?tax", pairs=pairs), post("?tax", pairs=pairs[1:])]
    assert counts(run) == {"tax": (1, 1, 1)}
    assert counts(run, source="ann") == {"tax": (3, 0, 0)}
    assert counts(run, min_confidence=0.85) == {"tax": (1, 0, 2)}
    assert counts([post("+sound", "+sound quality", "0great sound")]) == {"sound": (1, 0, 0)}


@pytest.mark.parametrize(
    "names",
    [
        [
            "sound",
            "great sound",
            "sound quality",
            "very good sound quality",
            "quality of the sound",
        ],
        ["battery life", "long battery life", "my battery life"],
        ["quota", "quotas"],
        ["service", "slow and inattentive service", "Friendly service"],
        ["tram", "new tram"],
        ["ORG Zephyr Air", "ORG @ZephyrAir", "ORG @zephyrair", "PER @AskZephyrHelp"],
        ["ORG Zephyr Air", "ORG @zephyr"],
        ["ORG Acme", "ORG Acme Inc", "ORG Acme, Inc."],
        ["ORG T-Mobile", "ORG t mobile", "ORG tmobile"],
    ],
)
def test_one_row(names):
    run = [post(f"+{name}") for name in names]
    label = run[0]["entities"][0]["name"]
    assert counts([run[0], *run]) == counts([*run[::-1], run[0]]) == {label: (len(run) + 1, 0, 0)}


@pytest.mark.parametrize(
    "names",
    [
        ["battery", "battery life"],
        ["service", "customer service", "room service"],
        ["immigration", "illegal immigration"],
        ["business", "small business"],
        ["life", "quality of life"],
        ["GROUP people", "GROUP poor people"],
        ["GROUP minister", "GROUP ministers"],
        ["ORG Britain", "ORG Great Britain"],
        ["ORG Window", "ORG Windows"],
        ["PER Ford", "ORG Ford Inc"],
        ["ORG York", "ORG New York"],
        ["ORG Zephyr Air", "ORG Zephyr Airways", "ORG @zephyr"],
        ["ORG Zephyr Air", "ORG @ZephyrFan"],
    ],
)
def test_rows_apart(names):
    assert len(counts(post(f"+{name}") for name in names)) == len(names)


def test_a_name_that_is_often_typed_in_lower_case():
    assert counts(post(f"+ORG {x}") for x in ("nokia", "nokia", "Nokia")) == {"Nokia": (3, 0, 0)}


def test_an_alias_joins_or_parts_aspects():
    run = [post("+sound"), post("+sound quality"), post("-audio"), post(mentioned=["acoustics"])]
    aliases = {"sound": ["audio", "acoustics"], "sound quality": []}
    assert counts(run, aliases=aliases) == {"sound": (1, 1, 1), "sound quality": (1, 0, 0)}


def test_a_noun_that_modifies_another_is_no_target():
    result = post("-room service", "-room", "-I")
    result["entities"][1]["mentions"] = [{"text": "room", "start": 0, "end": 4, "head": [0, 4]}]
    assert counts([result], target=["room", "I"]) == {"room service": (0, 1, 0)}


def test_vague_and_neutral_targets_are_listed_only_when_asked_for():
    run = [post("-it", "-this", "-only problem", "0Monday", "+tram")]
    assert counts(run) == {"tram": (1, 0, 0)}
    assert list(counts(run, target=["problems", "Monday"])) == ["only problem", "Monday"]


def test_filters():
    run = [post("-fishing quotas", "+PER Ann Lee", "+ORG Acme"), post("+PER Acme", "+ORG Acme")]
    assert list(counts(run, target="quota")) == ["fishing quotas"]
    assert list(counts(run, target="@AnnLee")) == ["Ann Lee"]
    assert list(counts(run, names_only=True)) == ["Acme", "Ann Lee"]
    assert list(counts(run, target_type=["org", "OTHER"])) == ["Acme", "fishing quotas"]


def test_one_mention_does_not_head_a_ranking():
    signs = {"once": "+", "often": "+" * 9 + "-", "dull": "+" + "0" * 99, "few": "++", "bad": "---"}
    run = [post(sign + name) for name in signs for sign in signs[name]]
    assert list(counts(run, rank="liked")) == ["often", "few", "once", "dull"]
    assert list(counts(run, rank="disliked")) == ["bad"]
    assert list(counts(run, top=2)) == ["often", "bad"]


@pytest.mark.parametrize("size", [3, 10, 100])
@pytest.mark.parametrize("shares", [(0.1, 0.1, 0.8), (0.7, 0.2, 0.1), (0.05, 0.9, 0.05)])
def test_the_interval_covers_the_true_score(size, shares):
    lots = random.Random(0)
    samples = (Counter(lots.choices("+-0", shares, k=size)) for _ in range(500))
    scores = [net_score(each["+"], each["-"], size) for each in samples]
    assert all(low <= net <= high for net, low, high in scores)
    assert sum(low <= shares[0] - shares[1] <= high for _, low, high in scores) >= 0.92 * 500


def test_by_period_and_column():
    run = [
        post("+tram", date="2024-03-04", Stars=10),
        post("-tram", date="2024-03-20", Stars="9"),
        post("-tram", date="2024-02-01", Stars=9),
        post("0tram", date="soon"),
    ]
    with pytest.warns(BestSentimentWarning, match="1 document.*'soon'"):
        rows = summarize_targets(run, by="month")
    assert [(x["period"], x["net"]) for x in rows] == [
        ("2024-02-01", -1),
        ("2024-03-01", 0),
        (None, 0),
    ]
    rows = summarize_targets(run, by="stars")
    assert [(x["Stars"], x["documents"]) for x in rows] == [("9", 2), ("10", 1), (None, 1)]
    assert len(summarize_targets(run[:3], by=["year", "Stars"])) == 2
    assert summarize_targets([post("+tram", type="bus")], by="type")[0]["field_type"] == "bus"


@pytest.mark.parametrize(
    "options", [{"by": "city"}, {"by": ["day", "week"]}, {"rank": 1}, {"top": -1}]
)
def test_a_bad_argument_is_named(options):
    with pytest.raises(InputError, match=f"`{next(iter(options))}=`"):
        summarize_targets([post("+tram")], **options)


def test_a_number_is_one_value_however_its_file_held_it():
    rows = summarize_targets([post("+sound", stars=each) for each in (5, 5.0, "5")], by="stars")
    assert [(row["stars"], row["documents"]) for row in rows] == [("5", 3)]


def test_totals_agree_with_classify(model):
    texts = ["Zephyr Air lost my bag again.", "I love Zephyr Air!", "@ZephyrAir you are awful."]
    labels = Counter(each["label"] for each in model.classify(texts, target="Zephyr Air"))
    expected = labels["pos"], labels["neg"], labels["neutral"]
    assert counts(model.pipe(texts), target="Zephyr Air") == {"Zephyr Air": expected}


def test_a_run_saved_by_the_release_counts_by_its_pairs(cli, request):
    run = request.config.rootpath / "tests/runs/format_1/run"
    assert counts(run) == {"museum": (1, 0, 0), "new levy": (0, 1, 0)}
    assert "without entity types" in cli("targets", run, "--target-type", "PER").err


@pytest.mark.parametrize("command", ["targets", "summary"])
def test_memory_does_not_grow_with_documents(command, cli, tmp_path):
    def peak(size):
        run = [post("-tax", pairs=["ann - tax"]) | {"id": str(n)} for n in range(size)]
        for each in run:
            each["sentiments"][0]["sentence"]["text"] = each["id"] * 300
        path = saved(run, tmp_path)
        tracemalloc.start()
        assert cli(command, path).status == 0
        found = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return found

    peak(1)
    assert peak(500) < peak(50) + 100_000


def test_a_long_stream_waits_on_disk(monkeypatch):
    monkeypatch.setattr(index, "_MAX_HELD_BYTES", 100)
    assert counts(post("+tram") for _ in range(5)) == {"tram": (5, 0, 0)}


def test_the_command(cli, tmp_path):
    run = [post("+sound", shop="a"), post("-poor sound", shop="=b")]
    path = saved(run, tmp_path)
    assert cli("targets", path).out.splitlines() == [
        "target  documents  positive  negative  neutral  net    95% interval",
        "sound   2          1         1         0        +0.00  -0.98 to +0.98",
        "    merged into sound: poor sound",
        "    + sound. [1]",
        "    - poor sound. [1]",
    ]
    assert json.loads(cli("targets", path, "--format", "json").out) == summarize_targets(run)
    assert json.loads(cli("targets", path, "--format", "json", "--rank", "liked").out) == []
    rows = csv.DictReader(io.StringIO(cli("targets", path, "--format", "csv", "--by", "shop").out))
    assert [(row["shop"], row["net"]) for row in rows] == [("'=b", "-1.0"), ("a", "1.0")]
    assert "best-sentiment targets" in cli("summary", path).err


DEBATE = [
    post("?tax", "?PER Bo", pairs=["Ann - tax", "Ann - tax", "Ann + tax", "Bo + tax", "Ann - Bo"]),
    post("?taxes", pairs=["Ann - taxes", "writer - taxes"]),
]


def test_the_network_has_the_summarys_counts():
    graph = build_network(DEBATE)
    assert graph["Ann"]["tax"] == {"weight": 4, "sign": -1, "signed_weight": -2} | {
        "positive": 1,
        "negative": 3,
        "stated": 0,
        "inferred": 4,
        "documents": 2,
    }
    assert graph.size("weight") == sum(row["inferred"] for row in summarize(DEBATE))
    assert graph.nodes["Bo"] == {"label": "Bo", "entity_type": "PER", "named": True}
    assert list(build_network(DEBATE, names_only=True).edges) == [("Ann", "Bo")]


def test_the_networks_files_open(cli, tmp_path):
    odd = '<Zoë> & "\x01\ud83d\uffff'
    path = saved([*DEBATE, post(f"?{odd}", pairs=[f"=cmd() - {odd}"])], tmp_path)
    for name in ("net.graphml", "net.csv") * 2:
        assert cli("network", path, "-o", tmp_path / name).status == 0
    graph = networkx.read_graphml(tmp_path / "net.graphml")
    assert graph["Ann"]["tax"] == build_network(DEBATE)["Ann"]["tax"]
    assert list(graph["=cmd()"]) == ['<Zoë> & "\\x01\\ud83d\\uffff']
    rows = list(csv.DictReader(io.StringIO((tmp_path / "net.csv").read_text("utf-8-sig"))))
    assert list(rows[0].values())[:5] == ["Ann", "tax", "4", "-1", "-2"]
    assert "'=cmd()" in {row["source"] for row in rows}


@pytest.mark.parametrize("name", ["mine.csv", "mine.graphml", "results.jsonl"])
def test_the_network_overwrites_no_other_file(name, cli, tmp_path):
    (tmp_path / name).write_text("source,target\n")
    path = saved(DEBATE, tmp_path)
    before = (tmp_path / name).read_text()
    assert cli("network", path, "-o", tmp_path / name).status == 2
    assert (tmp_path / name).read_text() == before
