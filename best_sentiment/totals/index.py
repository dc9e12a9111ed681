"""Reading a run, and what only the whole of it can settle."""

from __future__ import annotations

import os
import pickle
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from functools import cached_property
from pathlib import Path
from tempfile import SpooledTemporaryFile

from best_sentiment.document import Document
from best_sentiment.files import StrPath
from best_sentiment.formats.results import Result, as_results, read_run
from best_sentiment.totals.dates import DateOrder, Dates
from best_sentiment.totals.entities import Profile, profiles_of
from best_sentiment.totals.names import Aliases, Aliasing, Names
from best_sentiment.totals.pairs import Pair, one_a_sentence
from best_sentiment.totals.portrayals import Portrayed, portrayals_of
from best_sentiment.totals.short_names import Key, contested_names

Run = StrPath | Document | Result | Iterable[Document | Result]

_MAX_HELD_BYTES = 16 * 2**20


class RunIndex:
    """The names and dates of a whole run, so that no filter or sample changes how they are read.

    It reads the run at once, and ``documents`` reads it a second time.

    Attributes:
        columns: The fields that any of its documents has.
    """

    def __init__(
        self, run: Run, aliases: Aliases | None = None, date_order: DateOrder | None = None
    ) -> None:
        aliasing, self.dates = Aliasing(aliases), Dates(date_order)
        self.columns: dict[str, None] = {}
        counts: Counter[Profile] = Counter()
        contested: set[Key] = set()
        self._results = _twice(run)
        for result in iter(self._results.__next__, None):
            profiles = [each for each in profiles_of(result).values() if not each.is_pronoun]
            counts.update(profiles)
            contested |= contested_names(each.name for each in profiles)
            self.dates.add(result)
            self.columns |= dict.fromkeys(result["fields"])
        self.names = Names(counts, contested, aliasing)

    def documents(self) -> Iterator[IndexedDocument]:
        return (IndexedDocument(result, self) for result in filter(None, self._results))


class IndexedDocument:
    """One result, with the labels and dates that the whole run gives it."""

    def __init__(self, result: Result, index: RunIndex) -> None:
        self.result, self._index = result, index

    @cached_property
    def pairs(self) -> list[Pair]:
        return one_a_sentence(
            Pair(self._label(each, "source"), self._label(each, "target"), each)
            for each in self.result["sentiments"]
        )

    @cached_property
    def portrayals(self) -> dict[str, Portrayed]:
        return portrayals_of(self.result, self._profiles, self._index.names)

    @cached_property
    def date_text(self) -> str | None:
        """Its row's date. A thread has none, and goes by its first post that has a sentiment."""
        dates = self.result["fields"].get("date"), *(x["date"] for x in self.result["sentiments"])
        return next((str(each) for each in dates if each), None)

    def day_of(self, text: str | None) -> date | None:
        return self._index.dates.read(text, self.result)

    @cached_property
    def _profiles(self) -> dict[str, Profile]:
        return profiles_of(self.result)

    def _label(self, sentiment: Result, role: str) -> str:
        name, names = sentiment[f"{role}_name"], self._index.names
        if sentiment[role]["text"] is None:
            return names.of_writer(name)
        return names.of_entity(self._profiles[name])


def _twice(run: Run) -> Iterator[Result | None]:
    """The results, then None, then the results again, with few of them in memory."""
    if isinstance(run, str | os.PathLike):
        results = read_run(run, with_inputs=True)
        if Path(run).is_dir() or Path(run).is_file():
            yield from results
            yield None
            yield from read_run(run, with_inputs=True)
            return
    else:
        results = as_results(run if isinstance(run, Iterable) else [run])
    with SpooledTemporaryFile(_MAX_HELD_BYTES) as spool:
        count = 0
        for result in results:
            pickle.dump(result, spool)
            count += 1
            yield result
        yield None
        spool.seek(0)
        yield from (pickle.load(spool) for _ in range(count))
