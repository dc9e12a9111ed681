"""What the columns of a labelled table mean: the user's own, an export's or a review sheet's."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from best_sentiment.document import LABELS, Document, Label, SourceKind, Span
from best_sentiment.errors import BestSentimentWarning, InputError
from best_sentiment.formats.columns import (
    Named,
    Row,
    columns_for,
    documents_of,
    missing_column,
    text_of,
)
from best_sentiment.formats.labels.cells import (
    check_numbering,
    is_checked,
    label_of,
    number_of,
    offset_of,
)
from best_sentiment.formats.labels.rows import LabelledRow, Reference
from best_sentiment.text.pronouns import subject_form
from best_sentiment.text.targets import Target

#: What our exports call the column of their text.
SENTENCE = "sentence"

_EXPORT_COLUMNS = {"text": SENTENCE, "label": "polarity", "holder": "source"}
# In the order in which they are tried.
_USUAL_NAMES = {
    "text": (SENTENCE,),
    "target": ("aspect", "entity", "topic", "target_text"),
    "label": ("polarity", "sentiment", "predicted_label"),
}
_HOLDER_KINDS: dict[str, SourceKind] = {
    **dict.fromkeys(("writer", "the writer", "quoted writer", "author", "the author"), "writer"),
    **dict.fromkeys(("unnamed", "implicit", "unknown"), "unnamed"),
}


class LabelledTable:
    """The rows of one file.

    Args:
        targets: Aliases for the rows' targets. A single one is that of rows which have no column.
    """

    def __init__(
        self, where: str, rows: Sequence[Row], named: Named, targets: Sequence[Target]
    ) -> None:
        self._where, self._rows, self._named = where, rows, named
        self._targets = {each.name.casefold(): each for each in targets}
        self._header = list(dict.fromkeys(column for row in rows for column in row.cells))
        self._columns: dict[str, str | None] = {}
        if all(map(self._column, _EXPORT_COLUMNS.values())) and self._has_holders("source"):
            # Any column called "text" or "label" there is a field of the user's input.
            is_export = self._column("source_kind") or not columns_for("text", self._header, {})
            named = {**_EXPORT_COLUMNS, **named} if is_export else named
        for role in ("text", "label", "target", "holder"):
            self._columns[role] = self._choose(role, named)
        check_numbering(where, (self._cell(row, "label") for row in rows))
        self._label_is_named = "label" in named

    def labelled_rows(self) -> Iterator[LabelledRow | InputError]:
        """Those with a label and, if the table has a column for it, a check mark."""
        unchecked = []
        for row in self._rows:
            try:
                if self._column("checked") and not is_checked(
                    row.where, self._cell(row, "checked")
                ):
                    unchecked.append(row)
                elif label := self._correction(row):
                    name = self._text(row, "predicted_target") or self._text(row, "target")
                    yield self._labelled(row, name, label)
                elif typed := self._text(row, "label"):
                    yield self._labelled(row, self._text(row, "target"), label_of(row.where, typed))
            except InputError as error:
                yield InputError(row.where, error.cause, error.next_step)
        if unchecked and len(unchecked) == len(self._rows):
            next_step = "Write x under 'checked' in each row whose label is right"
            raise InputError(self._where, "has no row marked as checked", next_step)
        changed = [
            row
            for row in unchecked
            if self._text(row, "guess") not in ("", self._text(row, "label"))
        ]
        if changed:
            warnings.warn(
                f"{changed[0].where}: the label was changed, but the row is not marked as checked. "
                f"{len(changed)} such row(s) are left out.",
                BestSentimentWarning,
                stacklevel=2,
            )

    def _choose(self, role: str, named: Named) -> str | None:
        if role in named:
            if not (columns := columns_for(role, self._header, named)):
                raise missing_column(self._where, role, named, self._header)
            return columns[0]
        if role == "holder":
            source = self._column("source") if self._has_holders("source") else None
            return self._column("holder") or source
        columns = columns_for(role, self._header, {})
        usual = [column for name in _USUAL_NAMES[role] if (column := self._column(name))]
        if self._column("p_neg") and not self._column("predicted_label"):  # "label" is `classify`'s
            if role == "label":
                columns += usual  # Another may be the user's own.
            elif role == "target" and "label" not in named and self._column("predicted_target"):
                return self._column("predicted_target")
        if role == "target" and len(self._targets) == 1 and not self._column("target_text"):
            usual = list(filter(self._names_a_target, usual))  # "topic" may be anything.
        if len(columns) > 1:
            cause = f"has {len(columns)} columns that may hold the {role}: {columns!r:.200}"
            raise InputError(self._where, cause, f"Name the right one with `{role}_column=`")
        if columns or usual:
            return (columns or usual)[0]
        if role == "target" and (len(self._targets) == 1 or self._column("target_start")):
            return None
        raise missing_column(self._where, role, named, self._header)

    def _names_a_target(self, column: str) -> bool:
        return any(text_of(row.cells.get(column)).casefold() in self._targets for row in self._rows)

    def _has_holders(self, name: str) -> bool:
        """Whether a column such as "source" names holders, and not where the texts are from."""
        # Not any column: a link, for one, holds the name of its site.
        roles = ("text", SENTENCE, "author", "writer")
        columns = [x for role in roles for x in columns_for(role, self._header, self._named)]

        def is_holder(row: Row) -> bool:
            holder = self._text(row, name).casefold()
            cells = (text_of(row.cells.get(column)).casefold() for column in columns)
            return holder in _HOLDER_KINDS or any(holder in cell for cell in cells)

        filled = [row for row in self._rows if self._text(row, name)]
        return bool(self._column("source_kind")) or 2 * sum(map(is_holder, filled)) > len(filled)

    def _column(self, name: str) -> str | None:
        if name not in self._columns:
            self._columns[name] = next(iter(columns_for(name, self._header, {name: name})), None)
        return self._columns[name]

    def _cell(self, row: Row, name: str) -> Any:
        column = self._column(name)
        return None if column is None else row.cells.get(column)

    def _text(self, row: Row, name: str) -> str:
        return text_of(self._cell(row, name))

    def _correction(self, row: Row) -> Label | None:
        """The label that `classify` put beside the user's own, if they have changed it since."""
        if self._label_is_named or not (typed := self._text(row, "predicted_label")):
            return None
        probabilities = {x: number_of(self._cell(row, f"p_{x}")) or 0 for x in LABELS}
        label = label_of(row.where, typed)
        return label if probabilities[label] < max(probabilities.values()) else None

    def _labelled(self, row: Row, name: str, label: Label) -> LabelledRow:
        document = self._document(row)
        if not self._column("target") and len(self._targets) == 1:
            (name,) = (each.name for each in self._targets.values())
        target = self._reference(row, "target", name, document.text)
        if not target.name:
            raise InputError(row.where, "has a label but no target", "Name one")
        if not self._may_stand_for(target):
            target = target._replace(words="")
        known = self._targets.get(target.name.casefold())
        aliases = [*(known.aliases if known else ()), *self._text(row, "aliases").split(",")]
        target = target._replace(aliases=tuple(filter(None, map(str.strip, aliases))))
        return LabelledRow(row.where, document, target, label, self._holder(row, document))

    def _may_stand_for(self, target: Reference) -> bool:
        """Whether an export's mention may be of its target, and not one that the user replaced."""
        name, words = target.name.casefold(), target.words.casefold()
        shares_a_word = not set(name.split()).isdisjoint(words.split())
        return not words or shares_a_word or bool(subject_form(words)) or name in self._all_text

    @cached_property
    def _all_text(self) -> str:
        cells = {self._text(row, name) for row in self._rows for name in ("text", "entities")}
        return "\n".join(cells).casefold()

    def _document(self, row: Row) -> Document:
        named = {"text": self._column("text") or ""}
        (document,) = documents_of([row], row.where, lambda _: row.where, named)
        if isinstance(document, InputError):
            raise document
        return document

    def _holder(self, row: Row, document: Document) -> Reference | None:
        holder = self._reference(row, "source", self._text(row, "holder"), document.text)
        if not holder.name:
            return None
        name, exported = holder.name.casefold(), self._text(row, "source_kind")
        writer = self._text(row, "writer") or document.author_of(None)
        if name in _HOLDER_KINDS and name not in holder.words.casefold():
            return Reference(holder.name, kind=_HOLDER_KINDS[name])
        if writer and (name == writer.casefold() or exported == "writer"):
            return holder._replace(kind="writer")
        # An export has only the target's sentence, and to the model a holder outside it is unnamed.
        is_excerpt = exported in ("entity", "unnamed") and not holder.span
        return holder._replace(kind="unnamed") if is_excerpt else holder

    def _reference(self, row: Row, role: str, name: str, text: str) -> Reference:
        words = self._text(row, f"{role}_text")
        start, end = (offset_of(self._cell(row, f"{role}_{edge}")) for edge in ("start", "end"))
        span = None if start is None or end is None else Span(start, end)
        is_edited = span and len(words) != span.end - span.start
        is_verb = self._text(row, f"{role}_kind") == "event" and words in name
        if words and (is_edited or is_verb):
            name = words
        if span and (not span.of(text) or (words and span.of(text) != words)):
            span = None  # They count from the start of a longer text.
        return Reference(name or words or (span.of(text) if span else ""), (), words, span)
