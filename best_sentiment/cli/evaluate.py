"""Score a model on labelled rows, or predicted best.xml files against a corpus."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from best_sentiment.cli import common, inputs
from best_sentiment.errors import BestSentimentError, InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "gold",
        type=Path,
        metavar="LABELS|CORPUS",
        help="a table of text, target and label, or a folder with ERE and gold best.xml files",
    )
    predictions = add(
        "predictions", type=Path, metavar="PREDICTIONS", help="only for a corpus: best.xml files"
    )
    predictions.required = False  # With nargs="?", it cannot follow an option in Python 3.11.
    add("--json", action="store_true", help="print the scores as JSON")
    add("--mistakes", action="store_true", help="list the labelled rows that the model gets wrong")
    common.add_model_options(parser, with_rules=False)
    inputs.add_label_options(parser)
    add("--against", type=Path, metavar="OTHER", help="a second run, to compare in a paired test")
    add(
        "--provenance",
        choices=("single", "full"),
        default="single",
        help="full scales each credit by the share of target mentions found (default: single)",
    )
    add("--quotes", action="store_true", help="also score sentiments inside quoted posts")
    common.add_corpus_options(parser)
    add("--official", type=Path, metavar="PATH", help="also run your copy of best_evaluator.py")
    add(
        "--python",
        default="python2",
        metavar="EXE",
        help="the interpreter for --official (default: python2)",
    )


def run(args: argparse.Namespace) -> int:
    from best_sentiment.formats.labels.reader import holds_labels

    are_rows = args.predictions is None
    others = ("against", "official", "quotes") if are_rows else ("model", "mistakes")
    if option := next((each for each in others if getattr(args, each)), None):
        kind = "a BeSt corpus" if are_rows else "labelled rows"
        raise BestSentimentError(f"--{option} is for {kind}. Leave it out.")
    if are_rows != holds_labels(args.gold):
        next_step = "Name one labelled table, or a BeSt corpus and then a folder of predictions"
        raise InputError(args.gold, f"is not a {'table' if are_rows else 'corpus'}", next_step)
    return _score_rows(args) if are_rows else _score_predictions(args)


def _score_rows(args: argparse.Namespace) -> int:
    from best_sentiment.report.labels import write_mistakes, write_scores
    from best_sentiment.training.rows.evaluate import evaluate_rows

    rows = inputs.read_labels([args.gold], args)
    with common.naming_errors() as errors:
        scores = evaluate_rows(common.model_of(args), rows, errors.append)
    if args.json:
        mistakes = {"mistakes": [x._asdict() for x in scores.mistakes]} if args.mistakes else {}
        failures = {"failures": list(map(str, errors))}
        print(json.dumps(scores.to_dict() | mistakes | failures, indent=2))
    else:
        if args.mistakes:
            write_mistakes(scores, sys.stdout)
            print()
        write_scores(scores, sys.stdout)
    return common.SOME_FAILED if errors else 0


def _score_predictions(args: argparse.Namespace) -> int:
    from best_sentiment.formats.best.corpus import find_corpus
    from best_sentiment.scoring.evaluation import paired_test
    from best_sentiment.scoring.official import run_official
    from best_sentiment.scoring.submission import pair_predictions, score_submission

    inputs.refuse_label_options(args)
    folders = [args.predictions, *([args.against] if args.against else [])]
    entries = find_corpus(args.gold, ere=args.ere, predictions=folders)
    submissions = [pair_predictions(entries, folder) for folder in folders]
    runs = [
        score_submission(
            each, provenance=args.provenance, quotes=args.quotes, encoding=args.encoding
        )
        for each in submissions
    ]
    failures = [failure for each in runs for failure in each.failures]
    report = runs[0].to_dict()
    if args.against:
        report["against"] = {
            name: {"f1": other.f1, **paired_test(*runs, strict=name == "strict")._asdict()}
            for name, other in (("micro", runs[1].micro), ("strict", runs[1].strict))
        }
    if args.official:
        try:
            official = run_official(args.official, submissions[0], runs[0], python=args.python)
        except InputError as error:
            failures.append(error)
        else:
            report["official"] = official.to_dict()
    report["failures"] = list(dict.fromkeys(map(str, failures)))
    print(json.dumps(report, indent=2) if args.json else "\n".join(_table(report)))
    for failure in report["failures"]:
        common.print_error(failure)
    return common.SOME_FAILED if failures else 0


def _table(report: dict[str, Any]) -> Iterator[str]:
    yield f"{'':16} {'P':>6} {'R':>6} {'F':>6}  95% interval"
    yield from _rows(report, by_genre=len(report["genres"]) > 1)
    yield ""
    for name, test in report.get("against", {}).items():
        low, high = test["interval"]
        yield (
            f"{name} F is {test['difference']:+.3f} ({low:+.3f} to {high:+.3f}) "
            f"against the other run's {test['f1']:.3f}, p = {test['p_value']:.3f}"
        )
    yield f"signature: {report['signature']}"
    if official := report.get("official"):
        yield f"\n{'official':16} {'P':>6} {'R':>6} {'F':>6}  skipped for having no source"
        yield from _rows(official, by_genre=len(report["genres"]) > 1)
        for genre in report["genres"].keys() - official["genres"].keys():
            yield f"{genre:9} no score: the evaluator sees no gold sentiment"
        yield f"\nsignature: {official['signature']}"


def _rows(report: dict[str, Any], *, by_genre: bool) -> Iterator[str]:
    for group, scores in ({"all": report} | (report["genres"] if by_genre else {})).items():
        notes = {
            name: f"{low:.3f} to {high:.3f}"
            for name, (low, high) in scores.get("intervals", {}).items()
        }
        if skipped := scores.get("skipped"):
            notes["micro"] = ", ".join(
                f"{each['skipped']:,} of {each['total']:,} {side}" for side, each in skipped.items()
            )
        for name in filter(scores.__contains__, ("micro", "macro", "strict")):
            figures = " ".join(f"{x:6.3f}" for x in scores[name].values())
            yield f"{group:9} {name:6} {figures}  {notes.get(name, '')}".rstrip()
