import io
import json
import re
import shutil
from dataclasses import replace
from datetime import date, timedelta
from itertools import chain, islice

import pytest

from best_sentiment import read_corpus, read_inputs, summarize, summarize_targets
from best_sentiment.document import Cue, Mention, Sentiment, Span
from best_sentiment.formats.results import result_of
from best_sentiment.formats.text import document_from_text
from best_sentiment.report import page_data
from best_sentiment.report.diagnosis import diagnose
from best_sentiment.report.page import write_page
from best_sentiment.report.targets import write_targets
from best_sentiment.report.timeline import timeline_of
from best_sentiment.text.authors import without_quoted_sentiments

MARKUP = "</script><!--<script>alert(1)</script><img src=x onerror='alert(\"2\")'> &amp; $data"


def result(name, text, source, cue, target, polarity="neg", confidence=0.9, because=(), **fields):
    def span(words):
        return Span(text.index(words), text.index(words) + len(words))

    mentions = [
        Mention(x, "entity", x, span(x), span(x), x, "PER", "NAM") for x in (source, target)
    ]
    stated = cue and Cue(span(cue), cue)
    pair = Sentiment(*mentions, polarity, confidence, "entity", stated, because, Span(0, len(text)))
    document = document_from_text(name, text, fields=fields)
    return result_of(replace(document, mentions=mentions, sentiments=(pair,)), with_text=True)


def posts():
    levy = ("Farmers condemned Levy.", "Farmers", "condemned", "Levy")
    reasons = ("Ann praised the ban", "the ban harms Levy")
    return [
        result("a", *levy, date="2024-03-01"),
        result("b", *levy, date="2024-03-04T09:00:00"),
        result("c", "Ann admires Bob.", "Ann", "admires", "Bob", "pos", 0.7, date="2024-03-04"),
        result("d", "Ann praised the ban on Levy.", "Ann", None, "Levy", "neg", 0.4, reasons),
    ]


def page_of(results, **options):
    file = io.StringIO()
    write_page(results, file, **options)
    return file.getvalue()


def data_of(results, **options):
    return json.loads(
        re.search(r'application/json">(.*?)</script>', page_of(results, **options))[1]
    )


def pairs_of(data):
    return [x for each in data["documents"] for own in each["stances"] for x in own["pairs"]]


def test_users_text_is_only_data():
    results = [result(MARKUP, f"Zoë hates Bob \ud83d {MARKUP}", "Zoë", "hates", "Bob")]
    page = page_of(results)
    assert page.isascii()
    assert page.count("<") == page_of([]).count("<")
    assert data_of(results)["documents"][0]["text"] == results[0]["text"]


def test_a_large_run_is_sampled_and_says_so():
    full = posts()[0]
    results = ({**full, "id": n, "sentiments": full["sentiments"] * (n % 2)} for n in range(2400))
    data = data_of(results)
    ids = [int(document["id"]) for document in data["documents"]]
    assert len(ids) == 1000 and ids == sorted(ids) and all(n % 2 for n in ids)
    assert ids[0] < 100 and ids[-1] > 2300
    assert "1,000 of 2,400 documents" in data["notes"][0]


def test_long_documents_are_sampled_too(monkeypatch):
    assert data_of(posts())["notes"] == []
    monkeypatch.setattr(page_data, "MAX_CHARACTERS", 10)
    assert "1 of 4 documents" in data_of(posts())["notes"][0]


def test_variants_of_a_name_are_one_node():
    results = [result(x, f"{x} hates Bob", x, "hates", "Bob") for x in ("Ms Ortiz", "Maria Ortiz")]
    names = [each["source_name"] for each in pairs_of(data_of(results))]
    assert names == ["Maria Ortiz", "Maria Ortiz"]


@pytest.mark.parametrize(
    ("order", "day"), [("dmy", "2024-02-01"), ("mdy", "2024-01-02"), (None, None)]
)
def test_a_date_with_two_readings_is_not_guessed(order, day):
    dated = result("a", "Ann hates Bob", "Ann", "hates", "Bob", date="01/02/2024")
    data = data_of([dated], date_order=order)
    assert pairs_of(data)[0]["day"] == day
    assert any("--date-order" in note for note in data["notes"]) == (order is None)


@pytest.mark.parametrize(
    ("step", "unit", "labels"),
    [
        (1, "day", ["2024-03-01", "2024-03-02"]),
        (5, "week", ["2024-02-26", "2024-03-04"]),
        (30, "month", ["2024-03", "2024-04"]),
        (300, "year", ["2024", "2025"]),
    ],
)
def test_the_timeline_takes_the_finest_unit_that_fits_despite_a_stray_date(step, unit, labels):
    timeline = timeline_of(
        [date(1970, 1, 1), *(date(2024, 3, 1) + timedelta(n * step) for n in range(20))]
    )
    stray, gap, *periods = timeline["periods"][timeline["unit"]]
    assert (timeline["unit"], stray["days"], gap) == (unit, ["1970-01-01"], None)
    assert [each["label"] for each in periods[:2]] == labels


def test_unreadable_dates_are_noted():
    data = data_of([result("a", "Ann hates Bob", "Ann", "hates", "Bob", date="soon")])
    assert data["notes"] == [
        "1 document(s) have no readable date, such as 'soon'. They are in no trend."
    ]


def test_pairs_without_cues_are_inferred_as_in_the_summary(paper_model, documents):
    run = list(paper_model.pipe(documents[:1]))
    assert {pair["basis"] for pair in pairs_of(data_of(run))} == {"inferred"}
    assert {row["stated"] for row in summarize(run)} == {0}


def with_secrets():
    text = "Ann, of Secret Street, spoke. She hates Bob. A secret."
    fields = {"author": "secret_author", "date": "2024-03-01 secret", "email": "secret"}
    private = result("a", text, "Ann, of Secret Street", "hates", "Bob", **fields)
    private["sentiments"][0] |= {
        "sentence": {"text": "She hates Bob.", "start": text.index("She")},
        "source_name": "Ann",
    }
    return [private, result("b", "Ann hates Secrets", "Ann", "hates", "Secrets")]


def test_a_filtered_page_holds_only_its_sentences():
    page = page_of(with_secrets(), target="Bob")
    assert "She hates Bob." in page and "secret" not in page.lower()
    assert "A secret." in page_of(with_secrets(), target="Bob", whole_documents=True)


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs Playwright")
    chromium = shutil.which("chromium") or pytest.skip("needs chromium on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture
def show(browser, tmp_path):
    """Opens results offline, and fails on any error, dialog or request for another file."""
    path, problems = tmp_path / "page.html", []
    page = browser.new_page(offline=True)
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda message: problems.append(message.text))
    page.on("dialog", lambda dialog: (problems.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda x: x.url == path.as_uri() or problems.append(x.url))

    def show(results, **options):
        path.write_text(page_of(results, **options))
        page.goto(path.as_uri())
        return page

    yield show
    page.close()
    assert problems == []


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def test_the_page_opens_on_its_targets(show):
    page = show(posts())
    assert texts(page, "#ranking .name") == ["Levy", "Bob"]
    assert texts(page, "#ranking tr:first-child td")[:3] == ["3", "00−3", "−1.00−1.00 to +0.10"]
    assert texts(page, "#trend-of") == ["documents, summed over 2 targets; 1 undated"]
    page.select_option("#rank", "liked")
    assert texts(page, "#ranking .name") == ["Bob"]


def test_the_graph_and_its_sentences(show):
    page = show(posts())
    assert sorted(texts(page, "#graph .edge title")) == [
        "Ann → Bob +1 (1 stated, 0 inferred)",
        "Ann → Levy −1 (0 stated, 1 inferred)",
        "Farmers → Levy −2 (2 stated, 0 inferred)",
    ]
    assert texts(page, "#arrows") == ["3 of 3 arrows"] and page.locator("#limit").is_hidden()
    assert "2 times" in texts(page, "article")[0]
    assert texts(page, "article:first-child .link") == ["a", "b"]
    page.click("#graph .edge.inferred text")
    assert texts(page, "blockquote") == texts(page, "#text") == ["Ann praised the ban on Levy."]
    assert texts(page, "article li") == ["Ann praised the ban", "the ban harms Levy"]
    page.fill("#search", "admires")
    assert (texts(page, "#chips button"), texts(page, "blockquote")) == ([], ["Ann admires Bob."])


def test_a_name_is_kept_to_in_one_role(show):
    page = show([*posts(), result("e", "Bob hates Ann", "Bob", "hates", "Ann")])
    page.locator(".node.target", has_text="Bob").click()
    assert texts(page, "blockquote") == ["Ann admires Bob."]
    page.click("#clear")
    page.locator(".node.holder", has_text="Bob").click()
    assert texts(page, "blockquote") == ["Bob hates Ann"]


def test_search_confidence_and_timeline(show):
    page = show([*posts(), result("e", "Zoë hates tax", "Zoë", "hates", "tax", author="Émile")])
    page.fill("#search", "zoe EMILE")
    assert texts(page, "blockquote") == ["Zoë hates tax"]
    page.fill("#search", "levy ANN")
    page.fill("#confidence", "0.5")
    assert texts(page, "#evidence, #graph, #no-targets") == ["Nothing matches."] * 3
    page.click("#clear")
    assert texts(page, "#totals") == ["5 pairs in 5 documents"]
    page.select_option("#unit", "week")
    assert texts(page, ".period title") == [
        "week of 2024-02-26: 0 positive, 1 negative, 0 neutral",
        "week of 2024-03-04: 1 positive, 1 negative, 0 neutral",
    ]
    page.locator(".period").first.click()
    assert texts(page, "blockquote") == ["Farmers condemned Levy."]


def test_a_complaint_with_no_pair_has_its_sentence(show):
    lost = result("a", "Acme lost my bag", "my", None, "Acme") | {"sentiments": []}
    lost["entities"][1]["portrayal"] = {
        "label": "neg",
        "probabilities": {"neg": 0.8, "neutral": 0.1, "pos": 0.1},
        "sentence": {"text": lost["text"], "start": 0},
    }
    page = show([lost])
    page.click("#ranking .name")
    assert texts(page, "article h3") == ["Acme comes across as − negative"]
    assert texts(page, "blockquote .target.neg") == ["Acme"]


def test_by_keyboard(show):
    page = show(posts())

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)
        return page.evaluate("document.activeElement.dataset.control ?? document.activeElement.id")

    page.focus("#rank")
    assert press("Tab", "Enter") == "target Levy"
    assert press("Tab", "Tab", "Tab", "ArrowRight", "Space") == "period 2024-03-04"
    assert (press("Tab"), texts(page, "article .link")) == ("polarity", ["b"])
    page.focus("article .link")
    assert press("Enter") == "text"
    press("Shift+Tab", "Shift+Tab", "Enter")
    assert texts(page, ":focus") == ["b"]
    page.focus("#clear")
    assert press("Enter") == "search"


def test_a_narrow_dark_screen(show):
    page = show(posts())
    light = page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 390, "height": 800})
    page.wait_for_selector("#graph svg[width^='3']")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert page.evaluate("getComputedStyle(document.documentElement).backgroundColor") != light


def test_the_innermost_target_gives_the_colour_and_an_opened_pair_stands_alone(show):
    text = "Ann hates the attack on Bob"
    outer, inner = (
        result("a", text, "Ann", "hates", *each)
        for each in [("the attack on Bob",), ("Bob", "pos")]
    )
    page = show([outer | {key: outer[key] + inner[key] for key in ("sentiments", "entities")}])
    assert (texts(page, "#text .neg"), texts(page, "#text .pos")) == (["the attack on "], ["Bob"])
    page.click("article:has(.pos) .link")
    assert texts(page, "#text .target") == ["Bob"]


def test_markup_stays_text_and_offsets_are_code_points(show):
    text = f"😀𝒜 Zoë {MARKUP} 😀 hates <B>𠮷田</B>"
    page = show([result(MARKUP, text, "Zoë", "hates", "<B>𠮷田</B>", because=(MARKUP,))])
    for panel in ("#text", "blockquote"):
        assert texts(page, panel) == [text]
        marks = ["".join(texts(page, f"{panel} .{role}")) for role in ("holder", "cue", "target")]
        assert marks == ["Zoë", "hates", "<B>𠮷田</B>"]
    assert texts(page, "#documents option") == texts(page, "article li") == [MARKUP]
    assert page.locator("img, b").count() == 0


def test_a_sentence_opens_its_place_in_a_long_document(show):
    long = result("long", "Filler. " * 9000 + "Ann admires Bob.", "Ann", "admires", "Bob")
    long["sentiments"][0]["sentence"] = {"text": "Ann admires Bob.", "start": 72_000}
    page = show([long])
    assert texts(page, "#text mark") == []
    page.click("article .link")
    place = page.evaluate("byId('text').scrollTop")
    page.fill("#confidence", "0.5")
    assert "".join(texts(page, "#text .current")) == "Ann admires Bob."
    assert page.evaluate("byId('text').scrollTop") == place > 0


def test_outcomes_against_the_gold(show, sample):
    document = without_quoted_sentiments(read_corpus(sample)[0])
    first, second, _, *others = document.sentiments
    flipped = replace(first, polarity="pos" if first.polarity == "neg" else "neg")
    page = show([diagnose(document, [flipped, replace(second, source=None), *others], None)])
    assert texts(page, "#outcomes strong") == [str(len(others)), "1", "1", "1", "0", "0"]
    page.get_by_role("button", name="Wrong polarity").click()
    assert "Gold: marta_k is negative." in texts(page, "article")[0]


def test_a_thousand_documents_draw_only_the_strongest_arrows(show):
    page = show(
        result(str(n), f"A{n % 50} hates B{n % 71}", f"A{n % 50}", "hates", f"B{n % 71}")
        for n in range(1000)
    )
    assert texts(page, "#arrows") == ["15 of 1,000 arrows"]
    assert (page.locator("#graph .edge").count(), page.locator("article").count()) == (15, 40)
    page.click("#evidence .more")
    assert page.locator("article").count() == 80


def test_a_filtered_page_offers_no_text(show):
    page = show(with_secrets(), target="Bob")
    assert (texts(page, "blockquote .target"), texts(page, "article .link")) == (["Bob"], [])
    assert page.locator("#reader").is_hidden()


def test_pages_with_little_to_show(show):
    assert texts(show([]), "#totals") == ["0 pairs in 0 documents"]
    page = show({key: each[key] for key in ("id", "sentiments", "fields")} for each in posts())
    assert texts(page, "#text") == ["This run was saved without its text."]


def assert_shows_the_commands_rows(page, run, rank="discussed", **filters):
    """Every row behind the page, and those that it draws, against those of the two commands."""
    rows = summarize(run, **filters)
    expected = {(x["source"], x["polarity"], x["target"], x["stated"], x["inferred"]) for x in rows}
    behind = page.evaluate(
        """pairRows(allPairs.filter(filtersBut().hasPair))
        .map((x) => [x.source_name, x.polarity, x.target_name, x.stated, x.count - x.stated])"""
    )
    assert set(map(tuple, behind)) == expected
    drawn = texts(page, ".edge title")
    assert len(drawn) == min(len(rows), 15) and set(drawn) <= {
        f"{source} → {target} {'+−'[sign == 'neg']}{stated + inferred} "
        f"({stated} stated, {inferred} inferred)"
        for source, sign, target, stated, inferred in expected
    }

    filters.pop("polarity", None)
    rows, table = summarize_targets(run, rank=rank, **filters), io.StringIO()
    page.evaluate("targetsShown = 60")
    page.select_option("#rank", rank)
    assert f" of {len(rows):,} target" in texts(page, "#target-count")[0]
    assert texts(page, "#ranking .name") == [row["target"] for row in rows[:60]]
    assert page.locator(".balance").evaluate_all("bars => bars.map((x) => x.ariaLabel)") == [
        "{positive} positive, {negative} negative, {neutral} neutral".format(**x) for x in rows[:60]
    ]
    write_targets(rows[:60], (), table)
    scores = re.findall(r"(?m)^\S.* (\S+) +(\S+ to \S+)$", table.getvalue())
    assert [x.replace("−", "-") for x in texts(page, "td.net")] == list(map("".join, scores))


def assert_agrees_under_every_filter(show, run, source, target, target_type):
    page = show(run)
    assert_shows_the_commands_rows(page, run)
    for change, arguments, filters in [
        (page.fill, ("#confidence", "0.75"), {"min_confidence": 0.75, "rank": "disliked"}),
        (page.fill, ("#holder-words", source), {"source": source}),
        (page.fill, ("#target-words", target), {"target": target}),
        (page.select_option, ("#type", target_type), {"target_type": target_type}),
        (page.check, ("#named",), {"names_only": True, "rank": "liked"}),
        (page.select_option, ("#polarity", "neg"), {"polarity": "neg"}),
    ]:
        change(*arguments)
        assert_shows_the_commands_rows(page, run, **filters)
        page.click("#clear")
    for filters in ({"source": source, "min_confidence": 0.6}, {"aliases": {source: target}}):
        assert_shows_the_commands_rows(show(run, **filters), run, **filters)


@pytest.mark.parametrize("held", [1000, 3])
def test_the_page_agrees_with_the_commands(show, model, sample, monkeypatch, held):
    monkeypatch.setattr(page_data, "MAX_DOCUMENTS", held)
    run = [each.to_dict() for each in model.pipe(read_inputs(sample.parent / "sample-posts.csv"))]
    assert_agrees_under_every_filter(show, run, "ann_k", "levy", "PER")
    page = show(run)
    page.select_option("#unit", "week")
    page.click("#ranking .name")
    rows = summarize_targets(run, by="week", top=1)
    assert texts(page, ".period title") == [
        "week of {period}: {positive} positive, {negative} negative, {neutral} neutral".format(**x)
        for x in rows
    ]
    page.click("#clear")
    page.locator(".period").first.click()
    week = texts(page, "#chips button")[0][-10:]
    count = sum(
        x["stated"] + x["inferred"] for x in summarize(run, by="week") if x["period"] == week
    )
    assert texts(page, "#totals")[0].startswith(f"{count} of ")


def test_the_page_agrees_with_the_commands_on_real_text(show, model, shared, monkeypatch):
    monkeypatch.setattr(page_data, "MAX_DOCUMENTS", 40)
    folder = shared / "data" / "open" / "text"
    documents = chain(
        islice(read_inputs(folder / "reviews.jsonl.gz"), 80),
        islice(read_inputs(folder / "wikinews-dexter.jsonl.gz"), 6),
    )
    run = [each.to_dict() for each in model.pipe(documents)]
    assert_agrees_under_every_filter(show, run, "writer", "service", "ORG")


def test_typed_words_find_the_names_that_the_commands_find(show):
    names = ["spare batteries", "battery life", "fishing quota", "quotas", "news", "new tram"]
    names += ["Serena Williams", "William Tell", "U.S. Navy", "US Army", "drug uses"]
    run = [result(x, f"Ann hates {x}.", "Ann", "hates", x) for x in names]
    page = show(run)
    for words in ("battery", "batteries", "quotas", "news", "new", "William", "US", "us"):
        page.fill("#target-words", words)
        wanted = [row["target"] for row in summarize_targets(run, target=words)]
        assert texts(page, "#ranking .name") == wanted != []
