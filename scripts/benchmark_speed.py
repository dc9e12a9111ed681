"""Time every command and the Python API, beside RoBERTa-base and a plain paper recipe.

The inputs are one sentence, MPQA 3.0, ten times MPQA, and awkward texts at two sizes.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from typing import Any
from unittest.mock import patch

from best_sentiment import Document, load, read_corpus
from best_sentiment.formats.best.corpus import write_corpus
from best_sentiment.formats.results import result_of
from best_sentiment.report.grid import grid
from best_sentiment.sentiment.implications import Implications
from best_sentiment.text.sentences import split_sentences

Row = list[object]

SENTENCE = "Farmers condemned the new levy."
EVERYWHERE = "the"  # a target for which every document must be encoded
PEER_SENTENCES = 160
# A child's peak memory starts from its parent's, so a small process stands between them.
MEASURE = """
import resource, subprocess, sys
status = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL).returncode
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
sys.exit(status)
"""


def command(*arguments: object) -> tuple[float, int]:
    """A command's seconds from a cold start, and its largest process's peak in MB (on Linux)."""
    line = [sys.executable, "-c", MEASURE, sys.executable, "-m", "best_sentiment"]
    start = time.perf_counter()
    done = subprocess.run([*line, *map(str, arguments)], capture_output=True, check=True)
    return time.perf_counter() - start, int(done.stdout) // 1024


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def roberta_rate(sentences: Sequence[str]) -> float:
    """Sentences a second for RoBERTa-base in PyTorch, in batches of 16 sorted by length."""
    import torch
    from transformers import AutoModel, AutoTokenizer

    name = "FacebookAI/roberta-base"
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).eval()
    chosen = sorted(sentences[:: len(sentences) // PEER_SENTENCES], key=len)

    @torch.inference_mode()
    def run() -> None:
        for start in range(0, len(chosen), 16):
            model(**tokenizer(chosen[start : start + 16], padding=True, return_tensors="pt"))

    return len(chosen) / min(seconds(run) for _ in range(2))


def share_of_time(owner: object, methods: Sequence[str], work: Callable[[], object]) -> float:
    """The share of the work's processor time that is spent inside some methods."""
    spent: list[float] = []

    def timed(method: Callable[..., Any]) -> Callable[..., Any]:
        def wrapper(*arguments: Any, **options: Any) -> Any:
            start = time.thread_time()
            result = method(*arguments, **options)
            spent.append(time.thread_time() - start)
            return result

        return wrapper

    with patch.multiple(owner, **{name: timed(getattr(owner, name)) for name in methods}):  # type: ignore[call-overload]
        start = time.process_time()
        work()
        return sum(spent) / (time.process_time() - start)


def command_rows(
    work: Path, vectors: str, sentences: int, peer: Callable[[float], Row]
) -> Iterator[Row]:
    def row(name: str, count: int, *arguments: object) -> Row:
        elapsed, peak = command(*arguments)
        return [name, f"{elapsed:.2f}", peak, *(peer(count / elapsed) if count else [""] * 3)]

    yield row("--help", 0, "--help")
    yield row("analyze, one sentence", 0, "analyze", "--text", SENTENCE)
    yield row("classify, one sentence", 0, "classify", "--text", SENTENCE, "--target", "levy")
    yield row("analyze, fast, one sentence", 0, "analyze", "--text", SENTENCE, "--model", "fast")
    paper = ["--recipe", "paper", "--vectors", vectors]
    yield row("train, MPQA", 0, "train", work / "1", "-o", work / "default")
    yield row("train, paper recipe, MPQA", 0, "train", work / "1", "-o", work / "paper", *paper)
    yield row("report on the corpus, MPQA", 0, "report", work / "1", "-o", work / "misses.html")
    yield row("review, MPQA", 0, "review", work / "1" / "source", "-o", work / "sheet.xlsx")
    yield row("stats, MPQA", 0, "stats", work / "1")
    yield row("sweep, paper recipe, MPQA", 0, "sweep", work / "1", *paper)
    with_paper = ["--model", work / "paper"]
    yield row("analyze, paper recipe, one sentence", 0, "analyze", "--text", SENTENCE, *with_paper)
    for copies, size in ((1, "MPQA"), (10, "10 x MPQA")):
        corpus, count, out = work / str(copies), copies * sentences, work / f"out-{copies}"
        yield row(f"predict, {size}", count, "predict", corpus, "-o", out / "a")
        yield row(
            f"predict, paper recipe, {size}", count, "predict", corpus, "-o", out / "c", *with_paper
        )
        yield row(f"evaluate, {size}", 0, "evaluate", corpus, out / "a")
        yield row(f"analyze, {size}", count, "analyze", corpus / "source", "-o", out / "run")
        yield row(f"classify, {size}", count, "classify", corpus / "source", "--target", EVERYWHERE)
        for name, options in (("analyze", []), ("classify", ["--target", EVERYWHERE])):
            options += ["--model", "fast", "--format", "jsonl"]
            yield row(f"{name}, fast, {size}", count, name, corpus / "source", *options)
        for name in ("summary", "targets"):
            yield row(f"{name}, {size}", 0, name, out / "run")
        yield row(f"network, {size}", 0, "network", out / "run", "-o", out / "network.graphml")
        yield row(f"report, {size}", 0, "report", out / "run", "-o", out / "page.html")


def api_rows(documents: Sequence[Document], paper: Path, sentences: int) -> Iterator[Row]:
    from research import plain_paper

    model, paper_model = load(), load(paper)
    raw = [replace(each, mentions=None) for each in documents]
    for each in (model, paper_model):
        each.analyze("Nurses praised the new ward.")
    plain_paper.stock_tagger()
    yield ["analyze, one sentence", f"{1000 * seconds(lambda: model.analyze(SENTENCE)):.1f} ms"]
    works: dict[str, Callable[[], object]] = {
        "pipe, with ERE": lambda: list(model.pipe(documents)),
        "pipe, plain text": lambda: list(map(result_of, model.pipe(raw))),
        "classify": lambda: model.classify(raw, EVERYWHERE),
        "pipe, paper recipe": lambda: list(paper_model.pipe(documents)),
        "paper recipe, pair by pair": lambda: [
            list(plain_paper.predict(paper_model, each)) for each in documents
        ],
    }
    for name, work in works.items():
        yield [name, f"{sentences / seconds(work):.0f} sentences/s"]
    for name in ("pipe, with ERE", "pipe, plain text"):
        methods = ["encode_all", "encode_pairs", "score_mentions"]
        share = share_of_time(model.pipeline.encoder, methods, works[name])
        yield [f"{name}: inside the encoder", f"{share:.0%}"]
    share = share_of_time(Implications, ["add_to"], works["pipe, plain text"])
    yield ["pipe, plain text: inside PSL", f"{share:.0%}"]


def growth_rows(work: Path, text: str) -> Iterator[Row]:
    start_up, _ = command("analyze", "--text", SENTENCE)
    words = [word for word in text.split() if word.isalpha()]
    texts: dict[str, Callable[[int], str]] = {
        "one document": lambda copies: text * copies,
        "one sentence": lambda copies: " ".join(islice(cycle(words), 10_000 * copies)),
        "emoji": lambda copies: "🎉😂👍🔥" * 2500 * copies,
    }
    for name, make in texts.items():
        timings = []
        for copies in (1, 10):
            (work / "input.txt").write_text(make(copies), "utf-8")
            timings.append(command("analyze", work / "input.txt", "--format", "jsonl"))
        (small, _), (large, peak) = timings
        megabytes = (work / "input.txt").stat().st_size / 1e6
        growth = (large - start_up) / (small - start_up)
        yield [name, f"{megabytes:.1f}", f"{small:.1f}", f"{large:.1f}", f"{growth:.1f}", peak]


def many_documents(work: Path, sentences: Sequence[str], count: int) -> Row:
    """Posts of three sentences each."""
    with (work / "posts.jsonl").open("w") as file:
        for number in range(count):
            text = " ".join(sentences[(3 * number + at) % len(sentences)] for at in range(3))
            print(json.dumps({"id": number, "text": text}), file=file)
    elapsed, peak = command("analyze", work / "posts.jsonl", "-o", work / "posts")
    return [count, f"{elapsed:.0f}", f"{count / elapsed:.0f}", peak]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mpqa", type=Path, help="MPQA 3.0's archive or folder")
    parser.add_argument("--vectors", default="glove", help="for the paper recipe (default: glove)")
    parser.add_argument("--documents", type=int, help="also analyse this many posts in one run")
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        conversion, peak = command("convert", args.mpqa, "-o", work / "1")
        documents = read_corpus(work / "1")
        # In this order a text comes again only once the encoder has forgotten it.
        copies = (replace(x, name=f"{copy}-{x.name}") for copy in range(10) for x in documents)
        write_corpus(copies, work / "10")
        sentences = [each.span.of(x.text) for x in documents for each in split_sentences(x)]
        targets = sum(len(each.mentions or ()) for each in documents) / len(sentences)
        rate = roberta_rate(sentences)
        print(f"{os.cpu_count()} cores; {len(sentences)} sentences of {targets:.1f} mentions each")
        print(f"RoBERTa-base: {rate:.1f} passes/s\n")

        def peer(ours: float) -> Row:
            return [f"{ours:.0f}", f"{ours / rate * targets:.0f}", f"{ours / rate:.1f}"]

        header: Row = ["command", "s", "peak MB", "sentences/s", "x per target", "x per sentence"]
        rows = [header, ["convert, MPQA", f"{conversion:.2f}", peak, "", "", ""]]
        print(grid([*rows, *command_rows(work, args.vectors, len(sentences), peer)]), flush=True)
        print(grid([["Python API", ""], *api_rows(documents, work / "paper", len(sentences))]))
        header = ["analyze", "MB at 10x", "s at 1x", "s at 10x", "growth", "peak MB"]
        print(grid([header, *growth_rows(work, "\n\n".join(sentences))]), flush=True)
        if args.documents:
            header = ["posts", "s", "posts/s", "peak MB"]
            print(grid([header, many_documents(work, sentences, args.documents)]))


if __name__ == "__main__":
    main()
