"""Running the user's own copy of the task's official evaluator."""

from __future__ import annotations

import os
import re
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from best_sentiment.document import Genre
from best_sentiment.errors import InputError
from best_sentiment.files import StrPath
from best_sentiment.formats.best.best_xml import LAYOUTS, Layout
from best_sentiment.scoring.counts import Score, mean_score
from best_sentiment.scoring.evaluation import Evaluation
from best_sentiment.scoring.official_files import (
    Files,
    as_one_document,
    files_of,
    have_sources,
    write_files,
)
from best_sentiment.scoring.submission import Submitted

_NUMBER = r"([0-9]+(?:\.[0-9]*)?(?:e-?[0-9]+)?)"
_SCORES = re.compile(rf"^---(\w+).*\s+P: {_NUMBER}\s+R: {_NUMBER}\s+F: {_NUMBER}", re.MULTILINE)
_SKIPPED = re.compile(r"Skipping.*No source annotated")
_NAME_PYTHON = "Name Python 2.7 with `python=`"
_CHECK_SCRIPT = "Check that `official=` names the best_evaluator.py that came with this corpus"


class Sentiments(NamedTuple):
    """How many of one side's positive and negative sentiments the evaluator left out."""

    skipped: int
    total: int


class OfficialScores(NamedTuple):
    """The evaluator's scores for some documents, and what they leave out on each side."""

    micro: Score
    macro: Score
    gold: Sentiments
    predicted: Sentiments

    def to_dict(self) -> dict[str, Any]:
        return {
            "micro": self.micro._asdict(),
            "macro": self.macro._asdict(),
            "skipped": {"gold": self.gold._asdict(), "predicted": self.predicted._asdict()},
        }


class OfficialEvaluation(NamedTuple):
    """Scores for all the documents, and for each genre in which the evaluator sees any gold."""

    overall: OfficialScores
    genres: dict[Genre, OfficialScores]
    layout: Layout
    signature: str

    def to_dict(self) -> dict[str, Any]:
        return {
            **self.overall.to_dict(),
            "genres": {genre: scores.to_dict() for genre, scores in self.genres.items()},
            "layout": self.layout,
            "signature": self.signature,
        }


def run_official(
    script: StrPath, submission: Sequence[Submitted], ours: Evaluation, *, python: str
) -> OfficialEvaluation:
    """Run ``script`` under the interpreter ``python``, on whole files, quotes included.

    Args:
        ours: Our evaluation of ``submission``. The evaluator is given the same provenance, the
            same documents, and the predictions that we could read.
    """
    if not Path(script).is_file():
        raise InputError(script, "is not a file", "Give `official=` the path of best_evaluator.py")
    evaluator = _Evaluator(python, Path(script).absolute())
    has_prediction = {each.name: each.has_prediction for each in ours.documents}
    readable = [
        Submitted(entry, prediction if has_prediction[entry.name] else None)
        for entry, prediction in submission
        if entry.name in has_prediction
    ]
    layout = _layout_read_by(evaluator, [Submitted(entry, None) for entry, _ in readable])
    files = _files(readable, layout)
    is_full = ours.provenance == "full"
    alone = {name: evaluator.full(name, each) for name, each in files.items()} if is_full else {}

    def scores_of(part: Evaluation) -> OfficialScores:
        return _score(evaluator, {each.name: files[each.name] for each in part.documents}, alone)

    genres = {genre: scores_of(part) for genre, part in ours.by_genre().items()}
    return OfficialEvaluation(
        scores_of(ours),
        {genre: x for genre, x in genres.items() if x.gold.skipped < x.gold.total},
        layout,
        f"scorer:official|provenance:{ours.provenance}|quotes:in"
        f"|ere:{ours.ere}|documents:{len(files)}|layout:{layout}",
    )


def _files(submission: Sequence[Submitted], layout: Layout) -> dict[str, Files]:
    return {each.entry.name: files_of(each, layout) for each in submission}


def _layout_read_by(evaluator: _Evaluator, nothing: Sequence[Submitted]) -> Layout:
    """The layout in which empty predictions lose recall.

    Given a layout that it cannot read, the evaluator finds nothing and prints a perfect score.
    """
    failure = InputError(
        evaluator.script, f"finds no gold sentiment in layout {' or '.join(LAYOUTS)}", _CHECK_SCRIPT
    )
    for layout in LAYOUTS:
        files = _files(nothing, layout)
        try:
            output = evaluator.batch(files)
        except InputError as error:
            failure = error
            continue
        if output.scores["micro"].recall < 1:
            return layout
        if output.skips and not any(have_sources(each.gold for each in files.values())):
            raise InputError(
                evaluator.script,
                "skips every gold sentiment, as none has a source",
                "Leave out `official=`",
            )
    raise failure


def _score(
    evaluator: _Evaluator, documents: Mapping[str, Files], alone: Mapping[str, Score]
) -> OfficialScores:
    """With full provenance, ``alone`` has each document's own score; otherwise it is empty."""
    output = evaluator.batch(documents)
    micro, macro = output.scores["micro"], output.scores["macro"]
    if alone:
        # It heeds -p only for a single file, and prints no counts that could be pooled.
        micro = evaluator.full("all", as_one_document(list(documents.values())))
        macro = mean_score([alone[name] for name in documents])
    # Its own lines do not tell gold from predictions, nor `none` from the other polarities.
    gold = have_sources(each.gold for each in documents.values())
    predicted = have_sources(each.predicted for each in documents.values())
    sides = (Sentiments(x.count(False) if output.skips else 0, len(x)) for x in (gold, predicted))
    return OfficialScores(micro, macro, *sides)


class _Output(NamedTuple):
    scores: dict[str, Score]  # by the first word of their heading
    skips: bool


@dataclass(frozen=True, slots=True)
class _Evaluator:
    python: str
    script: Path

    def batch(self, documents: Mapping[str, Files]) -> _Output:
        """Micro and macro scores with single provenance."""
        with TemporaryDirectory() as root:
            return self._run(write_files(documents.items(), Path(root)), {"micro", "macro"})

    def full(self, name: str, files: Files) -> Score:
        """One document's score with full provenance."""
        with TemporaryDirectory() as root:
            paths = [next(x.iterdir()) for x in write_files([(name, files)], Path(root))]
            return self._run(["-p", *paths], {"scores"}).scores["scores"]

    def _run(self, arguments: Sequence[StrPath], headings: set[str]) -> _Output:
        # -B keeps compiled modules out of the user's copy of the corpus.
        result = self._interpret("-B", self.script, "-s", *arguments)
        if result.returncode:
            last_line = result.stderr.strip().rpartition("\n")[2]
            raise self._blame(last_line or f"exit status {result.returncode}")
        scores = {name: Score(*map(float, rest)) for name, *rest in _SCORES.findall(result.stdout)}
        if not headings <= scores.keys():
            raise InputError(self.script, "prints no scores", _CHECK_SCRIPT)
        return _Output(scores, bool(_SKIPPED.search(result.stdout + result.stderr)))

    def _blame(self, message: str) -> InputError:
        if "AnnotationConsistencyError" in message:
            return InputError(
                self.script,
                f"finds a best.xml file at odds with its ERE ({message})",
                "Correct that file: the evaluator also checks annotations that we do not score",
            )
        version = self._interpret("-c", "import sys; print(sys.version_info[0])")
        if version.returncode:
            first_line = version.stderr.strip().partition("\n")[0]
            return InputError(self.python, f"cannot be run ({first_line})", _NAME_PYTHON)
        if version.stdout.strip() != "2":
            next_step = _NAME_PYTHON
        elif "No module named" in message:
            next_step = f"Install that module for {self.python}, or put it beside the script"
        else:
            next_step = _CHECK_SCRIPT
        return InputError(self.script, f"fails under {self.python} ({message})", next_step)

    def _interpret(self, *arguments: StrPath) -> subprocess.CompletedProcess[str]:
        try:
            return subprocess.run(
                [self.python, *arguments],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                env=os.environ | {"PYTHONIOENCODING": "utf-8"},  # Python 2 pipes only ASCII
                encoding="utf-8",
                errors="replace",
                check=False,
            )
        except OSError as error:
            cause = f"cannot be run ({error.strerror})"
            raise InputError(self.python, cause, _NAME_PYTHON) from error
