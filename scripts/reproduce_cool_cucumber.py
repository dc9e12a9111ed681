"""The Cool Cucumber paper's Tables 1 to 5, from the LDC corpora E27 and E114."""

import argparse
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import get_args

from best_sentiment import Document, read_corpus, score, train
from best_sentiment.report.grid import grid
from best_sentiment.scoring.counts import Score
from best_sentiment.scoring.tuples import Provenance
from best_sentiment.sentiment.candidates import all_negative
from best_sentiment.sentiment.recipe import PAPER
from best_sentiment.training.statistics import corpus_tables, sweep_alpha, sweep_table

PUBLISHED = {
    "baseline": {"forum": Score(0.081, 0.706, 0.145), "newswire": Score(0.040, 0.355, 0.072)},
    "Cool Cucumber": {"forum": Score(0.171, 0.318, 0.222), "newswire": Score(0.048, 0.174, 0.075)},
}
Variant = tuple[Provenance, str, bool]


def scores(gold: Sequence[Document], run: Sequence[Document], variant: Variant) -> dict[str, Score]:
    provenance, average, quotes = variant
    by_genre = score(gold, run, provenance=provenance, quotes=quotes).by_genre()
    return {genre: getattr(each, average) for genre, each in by_genre.items()}


def describe(variant: Variant) -> str:
    provenance, average, quotes = variant
    return f"{provenance} provenance, {average}, {'with' if quotes else 'without'} quotes"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("e27", type=Path, help="LDC2016E27 V2, for training")
    parser.add_argument("e114", type=Path, help="LDC2016E114 V2, for testing")
    parser.add_argument("--vectors", default="glove", help="(default: GloVe 840B.300d)")
    args = parser.parse_args()
    training, test = (
        [each for each in read_corpus(folder, ere="gold") if each.sentiments is not None]
        for folder in (args.e27, args.e114)
    )

    (gold, *candidates), (test_gold, *_) = corpus_tables(training), corpus_tables(test)
    for name, (title, rows) in [("E27", gold), ("E114", test_gold), *product(["E27"], candidates)]:
        print(f"{title} ({name})\n\n{grid(rows)}")
    for genre in ("forum", None):
        sweep = sweep_alpha(
            training, test, PAPER.alphas, recipe="paper", vectors=args.vectors, genre=genre
        )
        print(f"Table 4: trained on {genre or 'both genres'}\n\n{grid(sweep_table(sweep))}")

    model = train(training, recipe="paper", vectors=args.vectors, genre="forum")
    runs = {"baseline": list(map(all_negative, test)), "Cool Cucumber": list(model.pipe(test))}
    # The baseline has nothing to learn, so its distance from the paper's is the scorer's alone.
    distances = {
        variant: sum(
            abs(ours - theirs)
            for genre, found in scores(test, runs["baseline"], variant).items()
            for ours, theirs in zip(found, PUBLISHED["baseline"][genre], strict=True)
        )
        for variant in product(get_args(Provenance), ("micro", "macro", "strict"), (False, True))
    }
    ranked = sorted(distances, key=distances.__getitem__)
    print("Scoring variants, by the baseline's summed distance from the paper's P, R and F\n")
    print(grid([["variant", "distance"], *([describe(x), f"{distances[x]:.3f}"] for x in ranked)]))
    table = [
        [genre, name, *(f"{each:.3f}" for each in (*found, *PUBLISHED[name][genre]))]
        for name, run in runs.items()
        for genre, found in scores(test, run, ranked[0]).items()
    ]
    header = ["genre", "system", "P", "R", "F", "paper's P", "paper's R", "paper's F"]
    print(f"Table 5: {describe(ranked[0])}\n\n{grid([header, *sorted(table)])}")


if __name__ == "__main__":
    main()
