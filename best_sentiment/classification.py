"""Is each text negative, neutral or positive toward a target?"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from best_sentiment.annotate.annotator import Annotator
from best_sentiment.annotate.threads import batches, work_of
from best_sentiment.document import Document, Portrayal
from best_sentiment.errors import BestSentimentError, InputError, RowError
from best_sentiment.formats.classifications import Classification
from best_sentiment.formats.columns import columns_for, missing_column, named_columns, text_of
from best_sentiment.formats.python_rows import documents_in, is_pandas, with_targets
from best_sentiment.sentiment.portrayal import PortrayalLayer
from best_sentiment.sentiment.targets import Search, follow
from best_sentiment.text.language import require_english
from best_sentiment.text.targets import Target, TargetNames, listed, named_targets

# Documents that name no target wait in memory for those around them that do.
_BATCH_CHARACTERS = 500_000

_target = lru_cache(maxsize=4096)(Target)  # A target compiles its patterns once.


@dataclass(frozen=True, slots=True)
class Targets:
    """What to ask of each document: the same targets, or those in a column of its row."""

    fixed: tuple[Target, ...] = ()
    column: str | None = None

    @classmethod
    def of(cls, target: TargetNames | None, column: str | None) -> Targets:
        if (target is None) == (column is None):
            raise BestSentimentError("Give either `target=` or `target_column=`.")
        return cls(column=column) if target is None else cls(named_targets(target))

    def for_document(self, document: Document) -> Sequence[Target]:
        if self.column is None:
            return self.fixed
        cells, named = document.row or document.fields, {"target": self.column}
        if not (columns := columns_for("target", cells, named)):
            raise missing_column(document.name, "target", named, cells)
        names = [name for x in listed(cells[columns[0]]) if (name := text_of(x))]
        try:
            return [_target(name) for name in names or [""]]
        except InputError as error:
            cause = f"its target {error.cause}" if names else "has no target"
            raise InputError(document.name, cause, f"Name one under {columns[0]!r}") from None


def documents_and_targets(
    texts: Any, target: TargetNames | None, target_column: object, text_column: object
) -> tuple[Iterator[Document | InputError], Targets]:
    """What the arguments of ``Model.classify`` ask."""
    named = named_columns(text=text_column, target=target_column)
    items = documents_in(texts, named)
    if is_pandas(target) and "target" not in named:
        return with_targets(items, texts, target), Targets(column="target")
    return items, Targets.of(target, named.get("target"))


class _Question(NamedTuple):
    document: Document
    searches: list[Search]


def classify_documents(
    annotator: Annotator,
    items: Iterable[Document | InputError],
    targets: Targets,
    layer: PortrayalLayer | None = None,
) -> Iterator[list[Classification] | InputError]:
    """For each document or bad row, a classification for each target. Other errors pass through.

    Only the documents that name a target are encoded.
    """
    if not annotator.encoder:
        raise BestSentimentError("This model has no encoder. Use one of the default recipe.")
    for batch in batches(items, work_of, _BATCH_CHARACTERS):
        yield from _answers(annotator, [_question(x, targets) for x in batch], targets, layer)


def _answers(
    annotator: Annotator,
    questions: Sequence[_Question | InputError],
    targets: Targets,
    layer: PortrayalLayer | None,
) -> Iterator[list[Classification] | InputError]:
    annotated = annotator.try_each(
        each.document for each in questions if isinstance(each, _Question) and any(each.searches)
    )
    for question in questions:
        if isinstance(question, InputError):
            yield _failed(question, targets) if isinstance(question, RowError) else question
            continue
        document, searches = question
        outcome = next(annotated) if any(searches) else None
        if isinstance(outcome, InputError):
            yield _failed(RowError.of(outcome, document.name, document.row), targets)
            continue
        followed = follow(outcome, searches, layer) if outcome else [None] * len(searches)
        yield [
            _answer(document, search.target, *((len(x[0]), x[1]) if x else (0, None)))
            for search, x in zip(searches, followed, strict=True)
        ]


def _question(item: Document | InputError, targets: Targets) -> _Question | InputError:
    if isinstance(item, InputError):
        return item
    try:
        prose = require_english(item).prose()
        return _Question(item, [Search.of(x, item, prose) for x in targets.for_document(item)])
    except InputError as error:
        return RowError.of(error, item.name, item.row)


def _answer(
    document: Document, target: Target, mentions: int, portrayal: Portrayal | None
) -> Classification:
    return Classification(
        document.name, target.name, portrayal, mentions, document.fields, document.row
    )


def _failed(error: RowError, targets: Targets) -> list[Classification]:
    names: Sequence[str | None] = [each.name for each in targets.fixed] or (None,)
    return [Classification(error.name, x, row=error.cells, error=error) for x in names]
