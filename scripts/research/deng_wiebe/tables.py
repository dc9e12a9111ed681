"""The paper's Tables 2 to 5, with its figures in brackets after ours."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from best_sentiment.document import POLARITIES
from best_sentiment.scoring.counts import micro
from research.deng_wiebe.measures import Tally
from research.deng_wiebe.systems import ALL_NP_VP, PSL1, PSL2, PSL3, SVM, System

SYSTEMS = {
    "All NP/VP": ALL_NP_VP,
    "SVM": SVM,
    "PSL1": PSL1,
    "PSL2": PSL2,
    "PSL3": PSL3,
    "PSL3, truth > 0": PSL3._replace(threshold=0.0),
    "ET1": PSL3._replace(selection="ET1"),
    "ET2": PSL3._replace(selection="ET2"),
    "ET3": PSL3,
}

_Published = Mapping[str, Sequence[float]]

# The last column is from the text of Section 5.1.
_TABLE_2: _Published = {
    "SVM": (0.0370, 0.0556, 0.0820, 0.2043),
    "PSL1": (0.5105, 0.6905, 0.7831, 0.3135),
    "PSL2": (0.5317, 0.7486, 0.7883, 0.3239),
    "PSL3": (0.5503, 0.7434, 0.8148, 0.3275),
}
_TABLE_3: _Published = {
    "All NP/VP": (0.1280, 0.1654),
    "SVM": (0.0765, 0.0670),
    "PSL1": (0.3356, 0.3754),
    "PSL2": (0.3705, 0.3705),
    "PSL3": (0.4315, 0.3892),
}
_TABLE_4: _Published = {
    "All NP/VP": (0.1481, 0.4857, 0.2270, 0.1824, 0.6408, 0.2840),
    "SVM": (0.3791, 0.0870, 0.1415, 0.3568, 0.0761, 0.1254),
    "PSL1": (0.2234, 0.2687, 0.2440, 0.2857, 0.3872, 0.3288),
    "PSL2": (0.1666, 0.2738, 0.2072, 0.2772, 0.3883, 0.3235),
    "PSL3": (0.1659, 0.3523, 0.2256, 0.2586, 0.4529, 0.3292),
}
_TABLE_5: _Published = {
    "ET1": (0.2192, 0.4963, 0.3157, 0.4461),
    "ET2": (0.2374, 0.4433, 0.3261, 0.3969),
    "ET3": (0.2256, 0.4315, 0.3295, 0.3892),
}


def tables(tallies: Mapping[System, Tally]) -> Iterator[tuple[str, list[list[str]]]]:
    """Each table as a title and rows, from the tallies of all the ``SYSTEMS``."""

    def rows(
        header: list[str], published: _Published, measure: Callable[[Tally], Iterable[float]]
    ) -> list[list[str]]:
        if "PSL3" in published:
            published = {**published, "PSL3, truth > 0": published["PSL3"]}
        table = [["system", *header]]
        for name, theirs in published.items():
            figures = zip(measure(tallies[SYSTEMS[name]]), theirs, strict=True)
            table.append([name, *(f"{our:.3f} ({their:.3f})" for our, their in figures)])
        return table

    yield (
        "Table 2: precision at N of the most important eTarget, and F of all eTargets (ET3)",
        rows(
            ["at 1", "at 3", "at 5", "eTarget F"],
            _TABLE_2,
            lambda tally: [*map(tally.precision_at, (1, 3, 5)), micro(tally.targets).f1],
        ),
    )
    yield (
        "Table 3: accuracy of pairs (ET3)",
        rows(["positive", "negative"], _TABLE_3, lambda tally: map(tally.accuracy, POLARITIES)),
    )
    yield (
        "Table 4: precision, recall and F of pairs (ET3)",
        rows(
            [f"{sign} {measure}" for sign in ("positive", "negative") for measure in "PRF"],
            _TABLE_4,
            lambda tally: [x for sign in POLARITIES for x in micro(tally.pairs[sign])],
        ),
    )
    yield (
        "Table 5: eTarget candidates (PSL3)",
        rows(
            ["positive F", "positive accuracy", "negative F", "negative accuracy"],
            _TABLE_5,
            lambda tally: [
                x
                for sign in POLARITIES
                for x in (micro(tally.pairs[sign]).f1, tally.accuracy(sign))
            ],
        ),
    )
