"""Predicting a BeSt corpus into a folder of best.xml files."""

from __future__ import annotations

import warnings
from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from best_sentiment.document import Document
from best_sentiment.errors import BestSentimentWarning, InputError
from best_sentiment.files import DEFAULT_ENCODING, read_bytes, write_atomically
from best_sentiment.formats.best.best_xml import BEST_SUFFIX, Layout, is_prediction, write_best
from best_sentiment.formats.best.corpus import CorpusEntry, read_entries
from best_sentiment.model import Model, fingerprint
from best_sentiment.runs.engines import Engine
from best_sentiment.runs.folder import Tally, locked, stamp
from best_sentiment.runs.workers import settings_of
from best_sentiment.sentiment.candidates import all_negative


def write_submission(
    model: Model | None,
    entries: Sequence[CorpusEntry],
    folder: Path,
    tally: Tally,
    *,
    engine: Engine = Engine(),  # noqa: B008 (it is frozen)
    layout: Layout = "2.0.0",
    encoding: str = DEFAULT_ENCODING,
) -> None:
    """Write ``NAME.best.xml`` for each entry that lacks an up-to-date one.

    Args:
        model: None stands for the paper's all-negative baseline.
    """
    paths = {entry.name: folder / f"{entry.name}{BEST_SUFFIX}" for entry in entries}
    for path in paths.values():
        if path.exists() and not is_prediction(path):
            raise InputError(
                path,
                "is not a prediction of this package's, and may be gold",
                "Choose another folder",
            )
    settings = f"{settings_of(model) if model else 'baseline'} {layout}"
    waiting: deque[tuple[Path, bytes]] = deque()
    seen_in_training = []

    def missing_or_stale() -> Iterator[Document]:
        for document in tally.skip_errors(read_entries(entries, gold=False, encoding=encoding)):
            path = paths[document.name]
            if model and model.trained_on and fingerprint(document) in model.trained_on:
                seen_in_training.append(document.name)
            ending = f"<!-- {stamp(settings, document)} -->\n".encode()
            if path.exists() and read_bytes(path).endswith(ending):
                tally.succeed(reused=True)
            else:
                waiting.append((path, ending))
                yield document

    render = partial(write_best, predicted=True, layout=layout)
    with locked(folder):
        documents = missing_or_stale()
        if model:
            results = engine.map(model, documents, render)
        else:
            results = map(render, map(all_negative, documents))
        for result in results:
            path, ending = waiting.popleft()
            if isinstance(result, InputError):
                tally.fail(result)
            else:
                with write_atomically(path) as file:
                    file.write(result + ending)
                tally.succeed()
    if seen_in_training:
        warnings.warn(
            f"the model was trained on {len(seen_in_training)} of these documents, such as "
            f"{seen_in_training[0]}, so their scores will flatter it",
            BestSentimentWarning,
            stacklevel=2,
        )
