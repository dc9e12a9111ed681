"""Tables 1 to 6 as Markdown, with the paper's figures in square brackets after ours."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import TypeVar

from best_sentiment.document import GENRES, Document, Genre
from best_sentiment.errors import BestSentimentError
from best_sentiment.model import Model
from best_sentiment.report.grid import grid
from best_sentiment.scoring.counts import Score
from best_sentiment.sentiment.candidates import all_negative
from best_sentiment.sentiment.recipe import PAPER
from best_sentiment.training.statistics import alpha_models, corpus_tables
from best_sentiment.training.train import train
from research.cool_cucumber import published
from research.cool_cucumber.published import Percentages
from research.cool_cucumber.scorer import Corpus, Scorer, Variant

#: In percentage points. The baseline learns nothing, so only rounding should part it from theirs.
FAR = 1.0
_MISSING = "-"

_Key = TypeVar("_Key")
_ByGenre = dict[Genre, Score]


def corpus_sections(corpora: Mapping[str, Corpus]) -> Iterator[str]:
    """Tables 1 to 3."""
    tables = {name: corpus_tables(corpus.documents) for name, corpus in corpora.items()}
    for (number, name), theirs in published.COUNTS.items():
        title, (header, *rows) = tables[name][number - 1]
        ours = {genre: cells for genre, *cells in rows}
        body = ([genre, *_beside(ours.get(genre, ()), theirs[genre])] for genre in GENRES)
        yield f"{title} ({name})\n\n{grid([header, *body])}"


def baseline_distances(scorer: Scorer, test: Corpus) -> dict[Variant, float]:
    """How far each variant puts the baseline from Table 5 at worst, the nearest first."""
    run = list(map(all_negative, test.documents))
    distances = {
        variant: max(
            abs(100 * ours - theirs)
            for genre, found in scorer.scores(test, run, variant).items()
            for ours, theirs in zip(found, published.TABLE_5[genre]["baseline"], strict=True)
        )
        for variant in scorer.variants()
    }
    return dict(sorted(distances.items(), key=lambda item: item[1]))


def variant_sections(
    scorer: Scorer, test: Corpus, distances: dict[Variant, float]
) -> Iterator[str]:
    """The variants' distances, and what they and the evaluator's skips mean for the scores."""
    rows = [["variant", "points"], *([str(x), f"{gap:.1f}"] for x, gap in distances.items())]
    yield f"The baseline's largest distance from the paper's P, R or F\n\n{grid(rows)}"
    variant, distance = next(iter(distances.items()))
    yield f"Scores are in percent, from {scorer}: {variant}.\n"
    if distance > FAR:
        yield (
            f"Even this variant is {distance:.1f} points from the paper's baseline. The data or "
            "the scoring differs from the paper's, so Tables 4 to 6 cannot be compared with it.\n"
        )
    if scorer.script:
        skipped = scorer.skipped(test, list(map(all_negative, test.documents)))
        table = grid([["genre", "gold", "baseline"], *skipped])
        yield f"Sentiments that the evaluator skips for having no source\n\n{table}"


@dataclass(frozen=True)
class Experiment:
    """Tables 4 to 6. A model that cannot be trained leaves its cells empty, and says why."""

    e27: Corpus
    e114: Corpus
    vectors: str
    scorer: Scorer
    variant: Variant

    def tables_4_and_5(self) -> Iterator[str]:
        sweeps: dict[Genre | None, dict[float, _ByGenre]] = {}
        for genre, theirs in published.TABLE_4.items():
            sweep = sweeps[genre] = {alpha: {} for alpha in PAPER.alphas}
            title = f"Table 4: trained on {genre or 'both genres'}"
            try:
                models = dict(
                    alpha_models(
                        self.e27.documents, sweep, recipe="paper", vectors=self.vectors, genre=genre
                    )
                )
            except BestSentimentError as error:
                title += f"\n\nNot run: {error}"
            else:
                sweep |= {alpha: self._test(model, self.e114) for alpha, model in models.items()}
            yield f"{title}\n\n{_score_table('alpha', sweep, theirs)}"
        baseline = list(map(all_negative, self.e114.documents))
        runs = {
            "baseline": self.scorer.scores(self.e114, baseline, self.variant),
            "Cool Cucumber": sweeps["forum"][0.5],
        }
        yield f"Table 5: against the baseline\n\n{_score_table('system', runs, published.TABLE_5)}"

    def table_6(self, final: Corpus | None) -> str:
        merged = self.e27.documents + self.e114.documents
        systems: dict[int, tuple[list[Document], list[Genre]]] = {
            1: (merged, ["forum"]),
            2: (merged, []),
            3: (self.e27.documents, ["forum"]),
        }
        runs: dict[int, _ByGenre] = {number: {} for number in systems}
        parts = ["Table 6: the final evaluation data"]
        if final is None:
            parts.append("Not run: name the 2017 evaluation corpus with --final.")
        else:
            for number, (documents, own) in systems.items():
                try:
                    model = train(documents, recipe="paper", vectors=self.vectors, specialise=own)
                except BestSentimentError as error:
                    parts.append(f"System {number} not run: {error}")
                else:
                    runs[number] = self._test(model, final)
        return "\n\n".join([*parts, _score_table("system", runs, published.TABLE_6)])

    def _test(self, model: Model, corpus: Corpus) -> _ByGenre:
        return self.scorer.scores(corpus, corpus.predicted_by(model), self.variant)


def _score_table(
    heading: str, ours: Mapping[_Key, _ByGenre], theirs: Mapping[Genre, Mapping[_Key, Percentages]]
) -> str:
    rows: list[Sequence[object]] = [["test genre", heading, "P", "R", "F"]]
    for genre in GENRES:
        for key, scores in ours.items():
            percentages = (f"{100 * each:.1f}" for each in scores.get(genre, ()))
            figures = theirs[genre].get(key, [_MISSING] * 3)
            rows.append([genre, key, *_beside(percentages, figures)])
    return grid(rows)


def _beside(ours: Iterable[object], theirs: Iterable[object]) -> list[str]:
    return [f"{x} [{y}]" for x, y in zip_longest(ours, theirs, fillvalue=_MISSING)]
