"""Reading a run, and what only the whole of it can settle."""

from __future__ import annotations

import os
from collections.abc import Iterable

from best_sentiment.document import Document
from best_sentiment.files import StrPath
from best_sentiment.formats.results import Result, as_results, read_run
from best_sentiment.totals.dates import DateOrder, Dates
from best_sentiment.totals.entities import profiles_of
from best_sentiment.totals.names import Aliases, Names
from best_sentiment.totals.pairs import Pair

Run = StrPath | Document | Result | Iterable[Document | Result]


class RunIndex:
    """The names and dates of a whole run, so that no filter or sample changes how they are read.

    Every result must be added before any is asked about.
    """

    def __init__(self, aliases: Aliases | None = None, date_order: DateOrder | None = None) -> None:
        self.names, self.dates = Names(aliases), Dates(date_order)

    def add(self, result: Result) -> Result:
        self.names.add(result)
        self.dates.add(result)
        return result

    def pairs_of(self, result: Result) -> list[Pair]:
        profiles = profiles_of(result) if result["sentiments"] else {}

        def label(sentiment: Result, role: str) -> str:
            name = sentiment[f"{role}_name"]
            if sentiment[role]["text"] is None:
                return self.names.of_writer(name)
            return self.names.of_entity(profiles[name])

        return [Pair(label(x, "source"), label(x, "target"), x) for x in result["sentiments"]]


def results_of(run: Run) -> Iterable[Result]:
    if isinstance(run, str | os.PathLike):
        return read_run(run, with_inputs=True)
    return as_results(run if isinstance(run, Iterable) else [run])
