"""Time both shipped models beside an earlier release, on articles and on short posts.

It also measures the work that only one core can do, which bounds what more cores can give.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from best_sentiment.cli.main import main as run_command
from best_sentiment.errors import InputError
from best_sentiment.formats.text import document_from_text
from best_sentiment.package_data import RESOURCES
from best_sentiment.report.grid import grid
from best_sentiment.text.language import require_english
from best_sentiment.text.sentences import split_sentences
from research.corpora.documents import texts_in

#: A file of the open corpora, and which of its texts to take.
INPUTS = {
    "articles": ("text/wikinews-2000.jsonl.gz", slice(1000, 1600)),
    "posts": ("text/goemotions.jsonl.gz", slice(20_000, 32_000)),
}
RUNS = 2
PIPE = """
import json, sys, time
from best_sentiment import load
model, texts = load(*sys.argv[2:]), [json.loads(line)["text"] for line in open(sys.argv[1])]
start = time.perf_counter()
for _ in model.pipe(texts):
    pass
print(time.perf_counter() - start)
"""


def is_english(text: str) -> bool:
    """Only this release refuses other languages, and both are to do the same work."""
    with suppress(InputError):
        return bool(require_english(document_from_text("", text)))
    return False


def python(checkout: Path, *arguments: object) -> tuple[float, str]:
    """The seconds that a new interpreter takes with a checkout's package, and what it prints."""
    environment = os.environ | {"PYTHONPATH": str(checkout.resolve())}
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-P", *map(str, arguments)],
        env=environment,
        capture_output=True,
        text=True,
        check=True,
    )
    return time.perf_counter() - start, done.stdout


def rate_rows(name: str, path: Path, sentences: int, earlier: Path) -> Iterator[list[str]]:
    def command(checkout: Path, *model: str) -> float:
        options = ["--format", "jsonl", *(f"--model={each}" for each in model)]
        return python(checkout, "-m", "best_sentiment", "analyze", path, *options)[0]

    def pipe(checkout: Path, *model: str) -> float:
        return float(python(checkout, "-c", PIPE, path, *model)[1])

    for how, work in (("analyze", command), ("model.pipe", pipe)):
        now = RESOURCES.parent
        runs = [(work(earlier), work(now), work(now, "fast")) for _ in range(RUNS)]
        old, *new = (sentences / min(each) for each in zip(*runs, strict=True))
        rates = (f"{rate:,.0f} ({rate / old:.2f})" for rate in new)
        yield [f"{how}, {name}", f"{sentences:,}", f"{old:.0f}", *rates]


def parent_seconds(path: Path, output: Path) -> float:
    """The processor time of the process that reads, hands out the work and saves the results."""
    start = time.process_time()
    run_command(["analyze", str(path), "-o", str(output), "--jobs", "2", "--model", "fast"])
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the open corpora, laid out as in docs/model.md")
    parser.add_argument("earlier", type=Path, help="a checkout of the earlier release")
    args = parser.parse_args()

    table = [["sentences/s", "sentences", "earlier", "default (ratio)", "fast (ratio)"]]
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        (work / "one.txt").write_text("Farmers condemned the new levy.")
        start_up = min(parent_seconds(work / "one.txt", work / f"one-{at}") for at in range(2))
        for name, (source, chosen) in INPUTS.items():
            texts = list(filter(is_english, texts_in(args.corpora / source)[chosen]))
            path = work / f"{name}.jsonl"
            path.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
            sentences = sum(len(list(split_sentences(document_from_text("", x)))) for x in texts)
            table += rate_rows(name, path, sentences, args.earlier)
            print(*table[-2:], sep="\n", file=sys.stderr)
            most = sentences / (parent_seconds(path, work / name) - start_up)
            print(f"{name}: one parent can serve {most:,.0f} sentences/s", flush=True)
    print(grid(table))


if __name__ == "__main__":
    main()
