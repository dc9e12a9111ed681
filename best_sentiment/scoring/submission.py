"""Scoring a folder of predicted best.xml files against a corpus, one document at a time."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import NamedTuple, get_args

from best_sentiment.document import Document, Mention
from best_sentiment.errors import BestSentimentError, BestSentimentWarning, InputError
from best_sentiment.files import DEFAULT_ENCODING, StrPath
from best_sentiment.formats.best.best_xml import BEST_SUFFIX, read_best
from best_sentiment.formats.best.corpus import (
    CorpusEntry,
    EreKind,
    FileIndex,
    find_corpus,
    only_file,
)
from best_sentiment.formats.best.ere import read_ere
from best_sentiment.scoring.evaluation import (
    Evaluation,
    check_choice,
    check_settings,
    count_document,
    pool,
    warn_of_unpaired,
)
from best_sentiment.scoring.tuples import Provenance

#: Keeps the ids of predicted ERE apart from the gold's.
PREDICTED_PREFIX = "predicted-"


class Submitted(NamedTuple):
    """An annotated document, and the file predicted for it."""

    entry: CorpusEntry
    prediction: Path | None


def evaluate(
    corpus: StrPath,
    predictions: StrPath,
    *,
    ere: EreKind | None = None,
    provenance: Provenance = "single",
    quotes: bool = False,
    encoding: str = DEFAULT_ENCODING,
) -> Evaluation:
    """Score the best.xml files in ``predictions`` against the gold of ``corpus``.

    Args:
        ere: The kind of ERE that the predictions were made from, where the corpus has both.
        provenance: ``single`` gives a match its whole credit; ``full`` multiplies that by the F1
            of the two sets of target mentions.
        quotes: Whether to count sentiments inside quoted posts. They are always counted in a
            document with no source file; the signature says what was done.
        encoding: That of the source files.
    """
    check_settings(provenance, quotes)
    check_choice("ere", ere, (*get_args(EreKind), None))
    if not all(isinstance(folder, str | PathLike) for folder in (corpus, predictions)):
        raise BestSentimentError("evaluate takes two folders. Give documents to score.")
    entries = find_corpus(corpus, ere=ere, predictions=[predictions])
    submission = pair_predictions(entries, predictions)
    return score_submission(submission, provenance=provenance, quotes=quotes, encoding=encoding)


def pair_predictions(entries: Sequence[CorpusEntry], folder: StrPath) -> list[Submitted]:
    """Find each annotated document's prediction under ``folder``."""
    annotated = [entry for entry in entries if entry.gold]
    if not annotated:
        raise InputError(
            entries[0].ere,
            f"neither this nor any other ERE file has a gold *{BEST_SUFFIX}",
            "Name a corpus that includes its annotation folder",
        )
    found = FileIndex([folder]).paths["best"]
    gold = {entry.gold.resolve() for entry in annotated if entry.gold}
    # Predictions that were written into the corpus lie among its gold files.
    others = {
        name: kept
        for name, paths in found.items()
        if (kept := [path for path in paths if path.resolve() not in gold])
    }
    if any(entry.name in others for entry in annotated):
        found = others
    elif any(entry.name in found for entry in annotated):
        message = f"{folder} holds the gold files themselves, which are scored against themselves"
        warnings.warn(message, BestSentimentWarning, stacklevel=2)
    else:
        raise InputError(
            folder,
            f"holds no prediction for this corpus, such as {annotated[0].name}{BEST_SUFFIX}",
            "Name the folder that predict wrote",
        )
    warn_of_unpaired([entry.name for entry in annotated], found)
    return [Submitted(entry, only_file(found.get(entry.name, ()))) for entry in annotated]


def score_submission(
    submission: Sequence[Submitted], *, provenance: Provenance, quotes: bool, encoding: str
) -> Evaluation:
    """Read and count each document. One that fails is recorded, and does not stop the others."""
    counts, failures, predictions_read = [], [], 0
    for entry, prediction in submission:
        gold = predicted = None
        try:
            needed = replace(entry, source=None) if quotes else entry
            gold = needed.read(gold=True, encoding=encoding)
            if prediction:
                predicted = read_prediction(prediction, entry, gold)
                predictions_read += 1
        except InputError as error:
            failures.append(error)
        if gold:
            counts.append(count_document(gold, predicted, provenance, quotes))
    if failures and not predictions_read:
        raise failures[0]
    if failures:
        message = f"{len(failures)} of {len(submission)} documents could not be read in full"
        warnings.warn(message, BestSentimentWarning, stacklevel=2)
    ere = "predicted" if any(entry.predicted_ere for entry, _ in submission) else "gold"
    return replace(pool(counts, provenance), ere=ere, failures=tuple(failures))


def read_prediction(path: Path, entry: CorpusEntry, gold: Document) -> Document:
    """``gold`` with the file's sentiments in place of its own."""
    if entry.gold_ere is None:
        return replace(gold, sentiments=read_best(path, gold.mentions or ()))
    mentions = read_ere(entry.ere, None).mentions
    aligned = align_mentions(mentions, gold.mentions or ())
    sentiments = tuple(
        replace(
            each, source=each.source and aligned[each.source.id], target=aligned[each.target.id]
        )
        for each in read_best(path, mentions)
    )
    return replace(gold, sentiments=sentiments)


def align_mentions(predicted: Iterable[Mention], gold: Sequence[Mention]) -> dict[str, Mention]:
    """For each predicted mention's id, the gold mention that it stands for, or else a new one."""
    by_id = {mention.id: mention for mention in gold}
    by_place = {(mention.kind, mention.span): mention for mention in gold}

    def in_gold(mention: Mention) -> Mention:
        namesake = by_id.get(mention.id)
        if namesake and namesake.kind == mention.kind and namesake.span.overlaps(mention.span):
            return namesake
        return by_place.get((mention.kind, mention.span)) or replace(
            mention, id=PREDICTED_PREFIX + mention.id, referent=PREDICTED_PREFIX + mention.referent
        )

    return {mention.id: in_gold(mention) for mention in predicted}
