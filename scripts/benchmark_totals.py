"""Time the commands that read a saved run, and measure their memory, on synthetic runs."""

import argparse
import json
import tempfile
from datetime import date, timedelta
from itertools import cycle, islice
from pathlib import Path

from benchmark_speed import command
from best_sentiment import load, read_inputs
from best_sentiment.formats.results import Result
from best_sentiment.package_data import RESOURCES
from best_sentiment.report.grid import grid

AUTHORS, DAYS = 1000, 365


def write_run(results: list[Result], size: int, path: Path) -> None:
    """Copies of the results, each with an id and sentences of its own."""
    with path.open("w") as file:
        for number, line in enumerate(islice(cycle(map(json.dumps, results)), size)):
            result = json.loads(line) | {"id": str(number)}
            author = f"user{number % AUTHORS}"
            day = str(date(2024, 1, 1) + timedelta(number % DAYS))
            result["fields"] = {"author": author, "date": day}
            for each in result["sentiments"]:
                each.update(writer=author, date=day)
                each["sentence"]["text"] += f" {number}"
                if each["source"]["kind"] == "writer":
                    each["source_name"] = author
            print(json.dumps(result), file=file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=[5_000, 50_000], metavar="DOCUMENTS")
    sizes = parser.parse_args().sizes
    posts = load().pipe(read_inputs(RESOURCES / "sample-posts.csv"))
    results = [each.to_dict() for each in posts]
    rows: list[list[object]] = [["documents", "command", "seconds", "peak MB", "page MB"]]
    with tempfile.TemporaryDirectory() as folder:
        run, page = Path(folder, "results.jsonl"), Path(folder, "page.html")
        for size in sizes:
            write_run(results, size, run)
            for name in ("targets", "summary", "network", "report"):
                seconds, peak = command(name, run, *(["-o", page] if name == "report" else []))
                written = f"{page.stat().st_size / 1e6:.1f}" if name == "report" else ""
                rows.append([f"{size:,}", name, f"{seconds:.1f}", peak, written])
    print(grid(rows))


if __name__ == "__main__":
    main()
