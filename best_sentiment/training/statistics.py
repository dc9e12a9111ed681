"""The Cool Cucumber paper's Tables 1 to 4, for any corpus."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from best_sentiment.document import GENRES, POLARITIES, Document, Genre
from best_sentiment.encoder.spec import NEUTRAL
from best_sentiment.files import StrPath
from best_sentiment.model import Model
from best_sentiment.scoring import score
from best_sentiment.scoring.counts import Score
from best_sentiment.sentiment.pipeline import Pipeline
from best_sentiment.sentiment.recipe import PAPER
from best_sentiment.training.labels import gold_pairs, label_documents
from best_sentiment.training.svms import fit_classifier
from best_sentiment.training.table import tabulate
from best_sentiment.training.train import alphas_of, annotated_documents, starting_point

T = TypeVar("T")
Table = list[list[object]]


class SweepRow(NamedTuple):
    """One cell of Table 4, with strict F beside it."""

    genre: Genre
    alpha: float
    micro: Score
    strict: Score


def corpus_tables(documents: Iterable[Document]) -> list[tuple[str, Table]]:
    """Tables 1 to 3, each as a title and rows: gold pairs, their coverage, the subjective share."""
    pipeline = Pipeline(PAPER)
    counts: dict[Genre, Counter[str]] = defaultdict(Counter)
    for document, sentences in label_documents(documents, pipeline):
        count = counts[document.genre]
        count["documents"] += 1
        count.update(pair.polarity for pair in gold_pairs(document, pipeline))
        for sentence in sentences:
            count.update(f"covered {pair.polarity}" for pair in sentence.matches.values())
            count["objective"] += int((sentence.classes == NEUTRAL).sum())
            count["subjective"] += len(sentence.matches)
    gold: Table = [["genre", "documents", "positive", "negative"]]
    covered: Table = [["genre", "positive", "negative"]]
    candidates: Table = [["genre", "subjective", "objective"]]
    for genre, count in sorted(counts.items()):
        total = count["subjective"] + count["objective"]
        gold.append([genre, count["documents"], count["pos"], count["neg"]])
        covered.append([genre, *(_share(count[f"covered {x}"], count[x]) for x in POLARITIES)])
        candidates.append([genre, *(_share(count[x], total) for x in ("subjective", "objective"))])
    return [
        ("Table 1: documents and gold pairs that have a source, outside quotes", gold),
        ("Table 2: gold pairs among the candidates", covered),
        ("Table 3: subjective and objective candidates", candidates),
    ]


def sweep_alpha(
    training: Sequence[Document],
    test: Sequence[Document],
    alphas: Iterable[float],
    *,
    recipe: str,
    vectors: StrPath | None,
    genre: Genre | None = None,
    seed: int = 0,
) -> list[SweepRow]:
    """Table 4: the two-stage classifier for each alpha, scored on each genre."""
    models = alpha_models(training, alphas, recipe=recipe, vectors=vectors, genre=genre, seed=seed)
    return sorted(
        SweepRow(test_genre, alpha, scores.micro, scores.strict)
        for alpha, model in models
        for test_genre, scores in score(test, model.pipe(test, on_error="skip")).by_genre().items()
    )


def alpha_models(
    training: Sequence[Document],
    alphas: Iterable[float],
    *,
    recipe: str,
    vectors: StrPath | None,
    genre: Genre | None = None,
    seed: int = 0,
) -> Iterator[tuple[float, Model]]:
    """Each alpha with its two-stage classifier. The features are computed once."""
    pipeline, shipped = starting_point(recipe, vectors)
    table = tabulate(annotated_documents(training, genre), pipeline)
    prior = shipped.classifiers[genre or GENRES[0]] if shipped else None
    for alpha in alphas:
        own = alphas_of(pipeline.recipe, alpha)
        classifier, _ = fit_classifier(table, pipeline.recipe, own, seed, prior)
        yield alpha, Model(pipeline, dict.fromkeys(GENRES, classifier))


def sweep_table(rows: Iterable[SweepRow]) -> Table:
    table: Table = [["test genre", "alpha", "P", "R", "F", "strict F"]]
    for genre, alpha, micro, strict in rows:
        table.append([genre, f"{alpha:g}", *(f"{each:.3f}" for each in (*micro, strict.f1))])
    return table


def folds_of(documents: Sequence[T], count: int = 5) -> Iterator[tuple[list[T], list[T]]]:
    """For each fold, the documents to train on and every ``count``-th one to test on."""
    for fold in range(count):
        training = [each for at, each in enumerate(documents) if at % count != fold]
        yield training, list(documents[fold::count])


def _share(part: int, whole: int) -> str:
    return f"{part} ({part / whole:.0%})" if whole else "0"
