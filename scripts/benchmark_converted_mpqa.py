"""Five folds by document on MPQA 3.0 as a BeSt corpus, through the command line."""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from best_sentiment import evaluate
from best_sentiment.formats.best.corpus import find_corpus
from best_sentiment.report.grid import grid
from best_sentiment.training.statistics import folds_of


def command(*arguments: object) -> float:
    """Run a command, and return the seconds that it took."""
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "best_sentiment", *map(str, arguments)], check=True)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mpqa", type=Path, help="MPQA 3.0's archive or folder")
    parser.add_argument("--vectors", default="glove", help="for the paper recipe (default: glove)")
    args = parser.parse_args()
    recipes = {
        "paper recipe": ["--recipe", "paper", "--vectors", args.vectors],
        "default recipe": [],
    }

    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        command("convert", args.mpqa, "-o", work / "mpqa")
        command("predict", work / "mpqa", "--baseline", "-o", work / "all-negative baseline")
        command("predict", work / "mpqa", "-o", work / "shipped model")
        seconds = dict.fromkeys(["all-negative baseline", "shipped model", *recipes], 0.0)
        for number, parts in enumerate(folds_of(find_corpus(work / "mpqa"))):
            training, test, model = (
                work / f"{name}-{number}" for name in ("train", "test", "model")
            )
            for folder, entries in zip((training, test), parts, strict=True):
                folder.mkdir()
                for path in (
                    x for each in entries for x in (each.source, each.ere, each.gold) if x
                ):
                    shutil.copy(path, folder)
            for name, options in recipes.items():
                seconds[name] = max(
                    seconds[name], command("train", training, "-o", model, *options)
                )
                command("predict", test, "--model", model, "-o", work / name)
        rows = [["system", "strict P", "strict R", "strict F", "95% interval", "partial-credit F"]]
        rows[0].append("slowest training, s")
        for name, slowest in seconds.items():
            scores = evaluate(work / "mpqa", work / name)
            low, high = scores.interval(strict=True)
            strict = [f"{each:.3f}" for each in scores.strict]
            training_time = f"{slowest:.0f}" if slowest else ""
            interval, partial = f"{low:.3f} to {high:.3f}", f"{scores.micro.f1:.3f}"
            rows.append([name, *strict, interval, partial, training_time])
    print(grid(rows))


if __name__ == "__main__":
    main()
