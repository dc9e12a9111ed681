"""Running the user's own copy of the task's official evaluator."""

from __future__ import annotations

import re
import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from best_sentiment.document import Document
from best_sentiment.errors import InputError
from best_sentiment.files import StrPath, read_bytes
from best_sentiment.formats.best.best_xml import (
    BEST_SUFFIX,
    LAYOUTS,
    Layout,
    convert_layout,
    write_best,
)
from best_sentiment.formats.best.corpus import ERE_SUFFIX
from best_sentiment.scoring.counts import Score
from best_sentiment.scoring.submission import Submitted
from best_sentiment.scoring.tuples import Provenance

_NUMBER = r"([0-9]+(?:\.[0-9]*)?(?:e-?[0-9]+)?)"
_SCORES = re.compile(rf"(micro|macro)-averaged.*\s+P: {_NUMBER}\s+R: {_NUMBER}\s+F: {_NUMBER}")


class OfficialScores(NamedTuple):
    """What the evaluator printed, and the layout of the files that it was given."""

    micro: Score
    macro: Score
    layout: Layout


class _NoScoreError(InputError):
    """The evaluator ran and gave no usable score, as it may for a layout that it does not know."""


def run_official(
    script: StrPath,
    submission: Sequence[Submitted],
    *,
    python: str,
    provenance: Provenance = "single",
) -> OfficialScores:
    """Run ``script`` under the interpreter ``python``, on whole files, quotes included.

    Given a layout that it cannot read, the evaluator finds nothing and prints a perfect score.
    So a layout is used only once empty predictions have been seen to lose recall in it.
    """
    if not Path(script).is_file():
        raise InputError(script, "is not a file", "Give --official the path of best_evaluator.py")
    command = [python, str(Path(script).absolute()), "-s", *["-p"] * (provenance == "full")]
    nothing = [Submitted(entry, None) for entry, _ in submission]
    causes = []
    for layout in LAYOUTS:
        try:
            if _run(command, nothing, layout).micro.recall < 1:
                return _run(command, submission, layout)
            causes.append(f"it finds no gold sentiment in layout {layout}")
        except _NoScoreError as error:
            causes.append(f"{error.cause} in layout {layout}")
    raise InputError(
        script,
        f"gave no score: {'; '.join(causes)}",
        "Check that --python names Python 2.7, or leave out --official",
    )


def _run(command: list[str], submission: Sequence[Submitted], layout: Layout) -> OfficialScores:
    with TemporaryDirectory() as temporary:
        folders = _stage(submission, layout, Path(temporary))
        try:
            result = subprocess.run(
                [*command, *folders],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                errors="replace",
                check=False,
            )
        except OSError as error:
            raise InputError(
                command[0], f"cannot be run ({error.strerror})", "Name Python 2.7 with --python"
            ) from error
    scores = {name: Score(*map(float, values)) for name, *values in _SCORES.findall(result.stdout)}
    if result.returncode or scores.keys() != {"micro", "macro"}:
        last_line = result.stderr.strip().rpartition("\n")[2] or "no averages printed"
        raise _NoScoreError(command[1], f"it fails ({last_line})", "Try another layout")
    return OfficialScores(scores["micro"], scores["macro"], layout)


def _stage(submission: Sequence[Submitted], layout: Layout, root: Path) -> list[Path]:
    """Fill the three flat folders that the evaluator reads, with a file for every document."""
    ere, gold, predicted = folders = [root / name for name in ("ere", "gold", "predicted")]
    for folder in folders:
        folder.mkdir()
    for entry, prediction in submission:
        (ere / f"{entry.name}{ERE_SUFFIX}").write_bytes(read_bytes(entry.gold_ere or entry.ere))
        empty = write_best(Document(entry.name, "", "forum", ()), predicted=False, layout=layout)
        for folder, path in ((gold, entry.gold), (predicted, prediction)):
            data = convert_layout(path, layout) if path else empty
            (folder / f"{entry.name}{BEST_SUFFIX}").write_bytes(data)
    return folders
