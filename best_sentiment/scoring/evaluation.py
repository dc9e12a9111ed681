"""BeSt scores for a set of documents, with the settings that they were taken under."""

from __future__ import annotations

import warnings
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Any, get_args

from best_sentiment.document import GENRES, Document, Genre
from best_sentiment.errors import BestSentimentError, BestSentimentWarning, InputError
from best_sentiment.scoring.bootstrap import Comparison, Interval, f1_interval, paired_bootstrap
from best_sentiment.scoring.counts import Counts, Score, macro, micro
from best_sentiment.scoring.tuples import Provenance, count_tuples
from best_sentiment.text.authors import without_quoted_sentiments

# Raise this whenever a change to the measure can move a score.
SCORER_VERSION = 1
MIN_DOCUMENTS_TO_COMPARE = 10


@dataclass(frozen=True, slots=True)
class DocumentCounts:
    """One document's counts. ``quotes`` says whether sentiments in its quotes were counted."""

    name: str
    genre: Genre
    partial: Counts
    strict: Counts
    quotes: bool
    has_prediction: bool


@dataclass(frozen=True, slots=True)
class Evaluation:
    """Counts by document, and the scores that they pool into.

    Attributes:
        failures: Files that could not be read. Such a prediction counts as misses; a document
            whose gold, ERE or source is such a file is left out.
    """

    documents: tuple[DocumentCounts, ...]
    provenance: Provenance
    ere: str = "gold"
    failures: tuple[InputError, ...] = ()

    @property
    def micro(self) -> Score:
        return micro([document.partial for document in self.documents])

    @property
    def macro(self) -> Score:
        return macro([document.partial for document in self.documents])

    @property
    def strict(self) -> Score:
        """The micro score when only the right source with the right polarity earns credit."""
        return micro([document.strict for document in self.documents])

    @property
    def signature(self) -> str:
        """The settings that two scores must share to be comparable."""
        counted = {document.quotes for document in self.documents}
        quotes = "mixed" if len(counted) > 1 else "in" if True in counted else "out"
        return (
            f"scorer:{SCORER_VERSION}|provenance:{self.provenance}|quotes:{quotes}"
            f"|ere:{self.ere}|documents:{len(self.documents)}"
        )

    def interval(self, *, strict: bool = False) -> Interval:
        """The 95% bootstrap interval of micro F, or of strict F."""
        return f1_interval(list(_counts(self, strict).values()))

    def by_genre(self) -> dict[Genre, Evaluation]:
        return {
            genre: replace(self, documents=documents)
            for genre in GENRES
            if (documents := tuple(each for each in self.documents if each.genre == genre))
        }

    def to_dict(self) -> dict[str, Any]:
        """Everything but the counts, as JSON data; scores are fractions."""
        return {
            **self._scores(),
            "genres": {genre: part._scores() for genre, part in self.by_genre().items()},
            "signature": self.signature,
            "failures": [str(failure) for failure in self.failures],
        }

    def _scores(self) -> dict[str, Any]:
        return {
            "micro": self.micro._asdict(),
            "macro": self.macro._asdict(),
            "strict": self.strict._asdict(),
            "intervals": {
                "micro": list(self.interval()),
                "strict": list(self.interval(strict=True)),
            },
            "documents": len(self.documents),
        }


def score(
    gold: Document | Iterable[Document],
    predicted: Document | Iterable[Document],
    *,
    provenance: Provenance = "single",
    quotes: bool = False,
) -> Evaluation:
    """Score documents against the annotated ones of the same names.

    Args:
        provenance: ``single`` gives a match its whole credit; ``full`` multiplies that by the F1
            of the two sets of target mentions.
        quotes: Whether to count sentiments inside quoted posts. They are always counted in a
            document with no text, where they cannot be found.
    """
    check_settings(provenance, quotes)
    annotated, found = _by_name(gold, "gold"), _by_name(predicted, "predicted")
    warn_of_unpaired(annotated, found)
    counts = (count_document(x, found.get(x.name), provenance, quotes) for x in annotated.values())
    return pool(counts, provenance)


def check_settings(provenance: Provenance, quotes: bool) -> None:
    check_choice("provenance", provenance, get_args(Provenance))
    check_choice("quotes", quotes, (True, False))


def check_choice(argument: str, value: object, choices: tuple[object, ...]) -> None:
    if value not in choices:
        listed = " or ".join(map(repr, choices))
        raise BestSentimentError(f"`{argument}=` is {value!r}. Give {listed}.")


def _by_name(documents: object, side: str) -> dict[str, Document]:
    """The documents that have been annotated or analysed."""
    if isinstance(documents, str) or not isinstance(documents, Iterable):
        documents = [documents]
    named: dict[str, Document] = {}
    for each in documents:
        if not isinstance(each, Document):
            raise BestSentimentError(
                f"score takes documents, and the {side} ones include {each!r:.40}. "
                "Read them with read_corpus, or give two folders to evaluate."
            )
        if each.sentiments is not None:
            if each.name in named:
                raise BestSentimentError(
                    f"Two {side} documents are named {each.name!r}. Give each its own name."
                )
            named[each.name] = each
    return named


def count_document(
    gold: Document, predicted: Document | None, provenance: Provenance, quotes: bool
) -> DocumentCounts:
    """Count one document. A missing prediction is an empty one."""
    has_prediction = predicted is not None
    predicted = replace(gold, sentiments=predicted.sentiments if predicted else ())
    if not quotes:
        gold, predicted = without_quoted_sentiments(gold), without_quoted_sentiments(predicted)
    partial, strict = count_tuples(gold.sentiments or (), predicted.sentiments or (), provenance)
    with_quotes = quotes or not gold.text
    return DocumentCounts(gold.name, gold.genre, partial, strict, with_quotes, has_prediction)


def pool(documents: Iterable[DocumentCounts], provenance: Provenance) -> Evaluation:
    """Gather documents' counts, refusing a gold standard that anything empty would match."""
    evaluation = Evaluation(tuple(documents), provenance)
    if not any(each.strict.tp or each.strict.fn for each in evaluation.documents):
        raise BestSentimentError(
            "The gold has no positive or negative sentiment to score against. "
            "Check the corpus, or use `quotes=` if all of its sentiments are inside quotes."
        )
    return evaluation


def warn_of_unpaired(gold: Collection[str], predicted: Collection[str]) -> None:
    """Warn of the document names that only one side has."""
    for names, problem in (
        (set(gold) - set(predicted), "have no prediction and count as misses"),
        (set(predicted) - set(gold), "have a prediction but no gold, and are ignored"),
    ):
        if names:
            message = f"{len(names)} document(s) {problem}, such as {min(names)}"
            warnings.warn(message, BestSentimentWarning, stacklevel=3)


def paired_test(first: Evaluation, second: Evaluation, *, strict: bool = False) -> Comparison:
    """Whether the first run's micro F (or strict F) differs from the second's beyond chance."""
    if not (isinstance(first, Evaluation) and isinstance(second, Evaluation)):
        raise BestSentimentError("paired_test compares two results of score or evaluate.")
    ours, theirs = _counts(first, strict), _counts(second, strict)
    if first.signature != second.signature or ours.keys() != theirs.keys():
        raise BestSentimentError(
            f"The runs differ in their documents or settings ({first.signature} and "
            f"{second.signature}). Score both on the same corpus, in the same way."
        )
    if len(ours) < MIN_DOCUMENTS_TO_COMPARE:
        message = f"a paired test on {len(ours)} document(s) overstates its certainty"
        warnings.warn(message, BestSentimentWarning, stacklevel=2)
    return paired_bootstrap(list(ours.values()), list(theirs.values()))


def _counts(evaluation: Evaluation, strict: bool) -> dict[str, Counts]:
    documents = sorted(evaluation.documents, key=lambda document: document.name)
    return {each.name: each.strict if strict else each.partial for each in documents}
