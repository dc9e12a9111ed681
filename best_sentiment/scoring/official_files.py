"""A submission as the files that the official evaluator reads."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from copy import deepcopy
from pathlib import Path
from typing import NamedTuple

from best_sentiment.document import POLARITIES, Document
from best_sentiment.files import read_bytes
from best_sentiment.formats.best.best_xml import (
    BEST_SUFFIX,
    ROOTS,
    Layout,
    convert_layout,
    write_best,
)
from best_sentiment.formats.best.corpus import ERE_SUFFIX
from best_sentiment.formats.best.ere import read_ere
from best_sentiment.formats.safe_xml import Element, parse_xml, serialise
from best_sentiment.scoring.submission import PREDICTED_PREFIX, Submitted, align_mentions

_ID_ATTRIBUTES = ("id", "ere_id", "entity_id", "entity_mention_id", "filler_id")
# How deep the containers lie: `entities` in ERE, and `sentiment_annotations/entities` in best.xml.
_ERE_DEPTH, _BEST_DEPTH = 1, 2
_SUFFIXES = {"ere": ERE_SUFFIX, "gold": BEST_SUFFIX, "predicted": BEST_SUFFIX}


class Files(NamedTuple):
    """One document's XML, in the order of the evaluator's arguments."""

    ere: Element
    gold: Element
    predicted: Element


def files_of(submitted: Submitted, layout: Layout) -> Files:
    """The files with every sentiment as it stands. A missing prediction is an empty one."""
    entry, prediction = submitted
    ere = _read_ere(entry.gold_ere or entry.ere)
    predicted = _read_best(prediction, layout)
    if prediction and entry.gold_ere:
        # The evaluator takes one ERE, which must hold the mentions of both sides.
        aligned = align_mentions(
            read_ere(entry.ere, None).mentions, read_ere(entry.gold_ere, None).mentions
        )
        for element in predicted.iterfind(".//*[@ere_id]"):
            if mention := aligned.get(element.get("ere_id", "")):
                element.set("ere_id", mention.id)
        ere = _merge([ere, _with_prefix(_read_ere(entry.ere), PREDICTED_PREFIX)], _ERE_DEPTH)
    return Files(ere, _read_best(entry.gold, layout), predicted)


def as_one_document(documents: Sequence[Files]) -> Files:
    """The documents in one. No two share an id, so its counts are the sums of theirs."""
    renamed = [[_with_prefix(x, f"d{at}-") for x in files] for at, files in enumerate(documents)]
    depths = _ERE_DEPTH, _BEST_DEPTH, _BEST_DEPTH
    return Files(*map(_merge, zip(*renamed, strict=True), depths))


def write_files(documents: Iterable[tuple[str, Files]], root: Path) -> list[Path]:
    """Fill the three flat folders that the evaluator reads, and return them."""
    folders = [root / name for name in Files._fields]
    for name, files in documents:
        for folder, xml in zip(folders, files, strict=True):
            folder.mkdir(exist_ok=True)
            (folder / f"{name}{_SUFFIXES[folder.name]}").write_bytes(serialise(xml))
    return folders


def have_sources(best_files: Iterable[Element]) -> list[bool]:
    """For each positive or negative sentiment, whether it names a source."""
    return [
        sentiment.find("source[@ere_id]") is not None
        for best in best_files
        for sentiment in best.iterfind("sentiment_annotations//sentiment")
        if sentiment.get("polarity", "").strip().lower() in POLARITIES
    ]


def _read_ere(path: Path) -> Element:
    return parse_xml(read_bytes(path), path, "deft_ere")


def _read_best(path: Path | None, layout: Layout) -> Element:
    if path is None:
        data = write_best(Document("", "", "forum", ()), predicted=False, layout=layout)
    else:
        data = convert_layout(path, layout)
    return parse_xml(data, path or "", ROOTS[layout])


def _with_prefix(root: Element, prefix: str) -> Element:
    root = deepcopy(root)
    for element in root.iterdescendants():
        for key in _ID_ATTRIBUTES:
            if value := element.get(key):
                element.set(key, prefix + value)
    return root


def _merge(parents: Sequence[Element], depth: int) -> Element:
    """The first element, holding all that the others held in containers ``depth`` levels down."""
    merged = parents[0]
    children = [child for parent in parents for child in parent]
    if depth:
        tags = dict.fromkeys(child.tag for child in children)
        children = [_merge([x for x in children if x.tag == tag], depth - 1) for tag in tags]
    merged[:] = children
    return merged
