"""Scoring a run on a corpus in each of the ways that the paper may have."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, get_args

from best_sentiment.document import Document, Genre
from best_sentiment.errors import InputError
from best_sentiment.formats.best.best_xml import BEST_SUFFIX, write_best
from best_sentiment.formats.best.corpus import CorpusEntry, find_corpus, read_entries
from best_sentiment.model import Model
from best_sentiment.scoring import Evaluation, score
from best_sentiment.scoring.counts import Score
from best_sentiment.scoring.official import OfficialEvaluation, run_official
from best_sentiment.scoring.submission import Submitted
from best_sentiment.scoring.tuples import Provenance


class Corpus(NamedTuple):
    """A folder's annotated documents, their files, and why any others were left out."""

    documents: list[Document]
    entries: list[CorpusEntry]
    failures: list[InputError]

    @classmethod
    def read(cls, folder: Path, encoding: str) -> Corpus:
        corpus = cls([], [], [])
        entries = [entry for entry in find_corpus(folder, ere="gold") if entry.gold]
        outcomes = read_entries(entries, gold=True, encoding=encoding)
        for entry, outcome in zip(entries, outcomes, strict=True):
            if isinstance(outcome, InputError):
                corpus.failures.append(outcome)
            else:
                corpus.documents.append(outcome)
                corpus.entries.append(entry)
        if not corpus.documents:
            cause = "has no annotated document"
            raise next(iter(corpus.failures), InputError(folder, cause, "Check the corpus"))
        return corpus

    def predicted_by(self, model: Model) -> list[Document]:
        bare = (replace(document, sentiments=None) for document in self.documents)
        return list(model.pipe(bare, on_error="skip"))


class Variant(NamedTuple):
    provenance: Provenance
    average: str
    quotes: bool

    def __str__(self) -> str:
        quotes = "with" if self.quotes else "without"
        return f"{self.provenance} provenance, {self.average}, {quotes} quotes"


@dataclass(frozen=True)
class Scorer:
    """The official evaluator under ``python``, or ours if there is no ``script``."""

    script: Path | None
    python: str

    def __str__(self) -> str:
        return "the official evaluator" if self.script else "our scorer"

    def variants(self) -> list[Variant]:
        averages = ["micro", "macro"] if self.script else ["micro", "macro", "strict"]
        quotes = [True] if self.script else [False, True]
        return [Variant(*each) for each in product(get_args(Provenance), averages, quotes)]

    def scores(
        self, corpus: Corpus, run: Sequence[Document], variant: Variant
    ) -> dict[Genre, Score]:
        ours = score(corpus.documents, run, provenance=variant.provenance, quotes=variant.quotes)
        parts = self._official(corpus, run, ours).genres if self.script else ours.by_genre()
        return {genre: getattr(part, variant.average) for genre, part in parts.items()}

    def skipped(self, corpus: Corpus, run: Sequence[Document]) -> list[list[object]]:
        """A row for each genre, of the sentiments that the official evaluator leaves out."""
        genres = self._official(corpus, run, score(corpus.documents, run, quotes=True)).genres
        return [
            [genre, *(f"{n:,} of {total:,}" for n, total in (x.gold, x.predicted))]
            for genre, x in genres.items()
        ]

    def _official(
        self, corpus: Corpus, run: Sequence[Document], ours: Evaluation
    ) -> OfficialEvaluation:
        assert self.script
        with TemporaryDirectory() as folder:
            paths = {each.name: Path(folder, each.name + BEST_SUFFIX) for each in run}
            for document in run:
                paths[document.name].write_bytes(write_best(document, predicted=True))
            submission = [Submitted(entry, paths.get(entry.name)) for entry in corpus.entries]
            return run_official(self.script, submission, ours, python=self.python)
