"""Systems' counts on MPQA 3.0, document by document, and the tables that compare them."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from best_sentiment.document import POLARITIES, Mention, Polarity, Sentiment, Span
from best_sentiment.formats.mpqa import MpqaDocument
from best_sentiment.formats.results import Result
from best_sentiment.scoring.bootstrap import f1_interval, paired_bootstrap
from best_sentiment.scoring.counts import Counts, micro
from best_sentiment.scoring.pairs import count_pairs

Run = list[dict[Polarity, Counts]]

HEADER = ["system", "positive F", "negative F"]


def write_lines(path: Path, rows: Iterable[object]) -> Path:
    path.write_text("".join(f"{json.dumps(each)}\n" for each in rows))
    return path


def count(corpus: Sequence[MpqaDocument], predicted: Iterable[Iterable[Sentiment] | None]) -> Run:
    return [count_pairs(gold, ours or ()) for gold, ours in zip(corpus, predicted, strict=True)]


def sentiments_of(result: Result) -> list[Sentiment]:
    """As much of a saved result's sentiments as the measure reads."""

    def mention(saved: Result) -> Mention:
        return Mention("", "entity", "", Span(*saved["head"]), Span(*saved["head"]), saved["text"])

    return [
        Sentiment(
            mention(source) if source["head"] else None,
            mention(each["target"]),
            each["polarity"],
            source_kind=source["kind"],
        )
        for each in result["sentiments"]
        for source in [each["source"]]
    ]


def row(name: str, run: Run) -> list[str]:
    by_polarity = ([each[polarity] for each in run] for polarity in POLARITIES)
    cells = ((micro(counts).f1, *f1_interval(counts)) for counts in by_polarity)
    return [name, *("{:.3f} ({:.3f} to {:.3f})".format(*cell) for cell in cells)]


def gain(name: str, run: Run, baseline: Run) -> str:
    """The difference in F over both polarities, by a paired bootstrap."""
    pooled = (
        [Counts(*map(sum, zip(*each.values(), strict=True))) for each in own]
        for own in (run, baseline)
    )
    difference, (low, high), p_value = paired_bootstrap(*pooled)
    return f"{name}: F {difference:+.4f} ({low:+.4f} to {high:+.4f}), p = {p_value:.2f}"
