"""Stands in for best_evaluator.py of May 2016, with the habits that the wrapper has to allow for.

It reads only layout 1.1.0, skips sentiments with no source, stops at an id that the ERE lacks,
takes provenance as a union, and heeds -p for a single file but not for folders.
"""

import sys
from pathlib import Path
from statistics import fmean
from xml.etree import ElementTree

SENTIMENTS = "sentiment"
PASSES = {(True, True): 1, (True, False): 2 / 3, (False, True): 2 / 3, (False, False): 1 / 3}


class AnnotationConsistencyError(Exception):
    pass


def read_tuples(path, referents):
    def referent(element):
        if (key := element.get("ere_id")) not in referents:
            raise AnnotationConsistencyError(f"Could not find entity mention ID {key}")
        return referents[key]

    tuples = {}
    for target in ElementTree.parse(path).iterfind("sentiment_annotations/*/*"):
        for sentiment in target.iterfind(SENTIMENTS):
            if (source := sentiment.find("source")) is None:
                print(f"Skipping sentiment toward {target.get('ere_id')}: No source annotated")
            else:
                key = referent(target), referent(source), sentiment.get("polarity")
                tuples.setdefault(key, set()).add(target.get("ere_id"))
    return tuples


def count(ere, gold, predicted, full):
    groups = ElementTree.parse(ere).iterfind("*/*")
    referents = {mention.get("id"): group.get("id") for group in groups for mention in group}
    gold, predicted, earned = read_tuples(gold, referents), read_tuples(predicted, referents), 0
    for agreement, credit in PASSES.items():
        for x in list(gold):
            for y in predicted:
                if x[0] == y[0] and (x[1] == y[1], x[2] == y[2]) == agreement:
                    first, second = gold.pop(x), predicted.pop(y)
                    share = 2 * len(first | second) / (len(first) + len(second))
                    earned += credit * (share if full else 1)
                    break
    return earned, len(predicted), len(gold)


def rates(tp, fp, fn):
    return tp / (tp + fp) if tp + fp else 1.0, tp / (tp + fn) if tp + fn else 1.0


def show(heading, p, r):
    print(f"\n---{heading} (sentiment only)---")
    print(f"P: {p:.12} R: {r:.12} F: {2 * p * r / (p + r or 1):.12}")


if __name__ == "__main__":
    ere, gold, predicted = map(Path, sys.argv[-3:])
    if ere.is_file():
        show("scores", *rates(*count(ere, gold, predicted, full="-p" in sys.argv)))
    else:
        print("Evaluating all files in the specified directories (batch mode).")
        counts = [
            count(ere / x.name.replace(".best.", ".rich_ere."), x, predicted / x.name, full=False)
            for x in gold.iterdir()
        ]
        show("micro-averaged scores", *rates(*map(sum, zip(*counts, strict=True))))
        show("macro-averaged scores", *map(fmean, zip(*(rates(*x) for x in counts), strict=True)))
