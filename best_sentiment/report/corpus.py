"""The results of a BeSt corpus for a page: predicted or read, and set beside the gold."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import tee
from pathlib import Path

from best_sentiment.document import Document
from best_sentiment.errors import InputError
from best_sentiment.formats.best.corpus import CorpusEntry, FileIndex
from best_sentiment.formats.results import Result
from best_sentiment.model import Model, fingerprint
from best_sentiment.report.diagnosis import Verdicts, diagnose
from best_sentiment.runs.folder import Tally
from best_sentiment.scoring.evaluation import DocumentCounts, Evaluation, count_document
from best_sentiment.scoring.submission import Submitted, pair_predictions, read_prediction


def review_corpus(
    entries: Sequence[CorpusEntry],
    model: Model | None,
    predictions: Path | None,
    tally: Tally,
    *,
    encoding: str,
) -> tuple[list[Result], list[str]]:
    """A result for each document that can be read, and notes on the whole.

    Args:
        model: Makes the predictions unless they are given, and tells where gold pairs are lost.
    """
    if model and (entry := next((x for x in entries if x.gold and x.gold_ere), None)):
        raise InputError(
            entry.ere,
            "has other mentions than the gold, so a model's steps cannot be followed",
            "Run predict, and give its folder to --predictions without --model",
        )
    results, counts, seen_in_training = [], [], 0
    read = _read(_submitted(entries, predictions), encoding, tally)
    for (entry, prediction), document, outcome, verdicts in _analysed(read, model):
        try:
            if isinstance(outcome, InputError):
                raise outcome
            predicted = replace(document, sentiments=None) if predictions else outcome
            if prediction:
                predicted = read_prediction(prediction, entry, document)
            results.append(diagnose(document, predicted.sentiments or (), verdicts))
        except InputError as error:
            tally.fail(error)
            continue
        tally.succeed()
        if entry.gold:
            counts.append(count_document(document, predicted, "single", quotes=False))
            seen_in_training += bool(model and fingerprint(document) in model.trained_on)
    notes = [_score_note(counts)] if counts else []
    if seen_in_training:
        notes.append(
            f"The model was trained on {seen_in_training} of these, which flatters its score."
        )
    if tally.failures:
        notes.append(f"{len(tally.failures)} document(s) could not be read, and are left out.")
    return results, notes


def _read(
    submitted: Iterable[Submitted], encoding: str, tally: Tally
) -> Iterator[tuple[Submitted, Document]]:
    for each in submitted:
        try:
            yield each, each.entry.read_with_source(gold=True, encoding=encoding)
        except InputError as error:
            tally.fail(error)


def _analysed(
    read: Iterator[tuple[Submitted, Document]], model: Model | None
) -> Iterator[tuple[Submitted, Document, Document | InputError, Verdicts | None]]:
    """Each document with the model's outcome and verdicts, from one pass."""
    verdicts: dict[str, Verdicts] = defaultdict(Verdicts)
    read, ahead = tee(read)
    bare = (replace(document, sentiments=None) for _, document in ahead)
    outcomes = model.outcomes(bare, lambda x, y: verdicts[x.name].add(y)) if model else bare
    for outcome, (each, document) in zip(outcomes, read, strict=True):
        yield each, document, outcome, verdicts.pop(document.name, Verdicts()) if model else None


def _submitted(entries: Sequence[CorpusEntry], folder: Path | None) -> list[Submitted]:
    if folder is None:
        return [Submitted(entry, None) for entry in entries]
    if any(entry.gold for entry in entries):
        return pair_predictions(entries, folder)
    index = FileIndex([folder])
    found = [Submitted(entry, path) for entry in entries if (path := index.get("best", entry.name))]
    if not found:
        raise InputError(
            folder, "holds no prediction for this corpus", "Name the folder that predict wrote"
        )
    return found


def _score_note(counts: Sequence[DocumentCounts]) -> str:
    evaluation = Evaluation(tuple(counts), "single")
    precision, recall, f1 = evaluation.micro
    return (
        f"BeSt score on {len(counts):,} annotated document(s): precision {precision:.3f}, "
        f"recall {recall:.3f}, F {f1:.3f} (strict F {evaluation.strict.f1:.3f}). "
        "It merges the mentions of an entity; the counts below do not."
    )
