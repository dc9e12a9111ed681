import io
import json
import re
import shutil
from dataclasses import replace

import pytest

from best_sentiment import read_corpus, summarize
from best_sentiment.document import Cue, Mention, Sentiment, Span
from best_sentiment.formats.results import result_of
from best_sentiment.formats.text import document_from_text
from best_sentiment.report import page_data
from best_sentiment.report.diagnosis import diagnose
from best_sentiment.report.page import write_page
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


def test_users_text_is_only_data():
    results = [result(MARKUP, f"Zoë hates Bob \ud83d {MARKUP}", "Zoë", "hates", "Bob")]
    page = page_of(results)
    assert page.isascii()
    assert page.count("<") == page_of([]).count("<")
    assert data_of(results)["documents"][0]["text"] == results[0]["text"]


def test_a_large_run_is_filtered_and_says_so():
    full = posts()[0]
    results = ({**full, "id": n, "sentiments": full["sentiments"] * (n % 2)} for n in range(2400))
    data = data_of(results)
    ids = [int(document["id"]) for document in data["documents"]]
    assert len(ids) == 1000 and ids == sorted(ids) and all(n % 2 for n in ids)
    assert ids[0] < 100 and ids[-1] > 2300
    assert "1,000 of 2,400 documents" in data["notes"][0]


def test_long_documents_are_filtered_too(monkeypatch):
    assert data_of(posts())["notes"] == []
    monkeypatch.setattr(page_data, "MAX_CHARACTERS", 10)
    assert "1 of 4 documents" in data_of(posts())["notes"][0]


def test_variants_of_a_name_are_one_node():
    results = [result(x, f"{x} hates Bob", x, "hates", "Bob") for x in ("Ms Ortiz", "Maria Ortiz")]
    names = [each["pairs"][0]["source_name"] for each in data_of(results)["documents"]]
    assert names == ["Maria Ortiz", "Maria Ortiz"]


@pytest.mark.parametrize(
    ("order", "day"), [("dmy", "2024-02-01"), ("mdy", "2024-01-02"), (None, None)]
)
def test_a_date_with_two_readings_is_not_guessed(order, day):
    dated = result("a", "Ann hates Bob", "Ann", "hates", "Bob", date="01/02/2024")
    data = data_of([dated], date_order=order)
    assert data["documents"][0]["pairs"][0]["period"] == day
    assert any("--date-order" in note for note in data["notes"]) == (order is None)


@pytest.mark.parametrize(
    ("last", "unit", "periods"),
    [
        ("2024-03-03", "day", ["2024-03-01", "2024-03-02", "2024-03-03"]),
        ("2024-09-01", "week", ["2024-02-26", "2024-03-04", "2024-03-11"]),
        ("2027-03-01", "month", ["2024-03", "2024-04", "2024-05"]),
        ("2044-03-01", "year", ["2024", "2025", "2026"]),
    ],
)
def test_the_timeline_takes_the_finest_unit_that_fits(last, unit, periods):
    run = [result(x, "Ann hates Bob", "Ann", "hates", "Bob", date=x) for x in ("2024-03-01", last)]
    data = data_of(run)
    timeline = data["timeline"]
    assert (timeline["unit"], timeline["periods"][:3]) == (unit, periods)
    ends = [each["pairs"][0]["period"] for each in data["documents"]]
    assert ends == [timeline["periods"][0], timeline["periods"][-1]]


def test_pairs_without_cues_are_inferred_as_in_the_summary(paper_model, documents):
    run = list(paper_model.pipe(documents[:1]))
    assert {pair["basis"] for pair in data_of(run)["documents"][0]["pairs"]} == {"inferred"}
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


def test_the_graph_and_its_sentences(show):
    page = show(posts())
    assert texts(page, "#graph .edge title") == [
        "Ann → Levy −1 inferred",
        "Ann → Bob +1 stated",
        "Farmers → Levy −2 stated",
    ]
    dashes = page.locator("#graph .line").evaluate_all(
        "lines => lines.map(line => getComputedStyle(line).strokeDasharray)"
    )
    assert dashes == ["7px, 4px", "none", "none"]
    assert len(texts(page, "article")) == 3 and "2 times" in texts(page, "article")[0]
    page.click("#graph .edge.inferred text")
    assert texts(page, "blockquote") == ["Ann praised the ban on Levy."]
    assert texts(page, "article li") == ["Ann praised the ban", "the ban harms Levy"]
    assert texts(page, "#text") == ["Ann praised the ban on Levy."]
    page.click("#chips button")
    page.locator(".node", has_text="Bob").press("Enter")
    assert texts(page, "#graph .edge title") == ["Ann → Bob +1 stated"]


def test_search_confidence_and_timeline(show):
    page = show(posts())
    page.fill("#search", "levy ANN")
    assert texts(page, "blockquote") == ["Ann praised the ban on Levy."]
    page.fill("#confidence", "0.5")
    assert texts(page, "#evidence") == ["Nothing matches."]
    page.fill("#search", "")
    assert texts(page, "#totals") == ["3 of 4 pairs in 4 documents"]
    assert texts(page, ".period title") == [
        "2024-03-01: 0 positive, 1 negative",
        "2024-03-04: 1 positive, 1 negative",
    ]
    page.locator(".period").first.click()
    assert texts(page, "blockquote") == ["Farmers condemned Levy."]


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
    assert "".join(texts(page, "#text .current")) == "Ann admires Bob."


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
    assert texts(page, "#arrows") == ["1,000 arrows"]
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
