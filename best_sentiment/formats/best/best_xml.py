"""best.xml: the sentiments toward a document's ERE mentions, gold or predicted."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Literal

from lxml import etree

from best_sentiment.document import (
    POLARITIES,
    Document,
    Mention,
    MentionKind,
    Sentiment,
    mention_pairs,
)
from best_sentiment.errors import InputError
from best_sentiment.files import StrPath, read_bytes
from best_sentiment.formats.safe_xml import (
    Element,
    add_element,
    extent,
    parse_xml,
    serialise,
    xml_text,
)

Layout = Literal["2.0.0", "1.1.0"]

BEST_SUFFIX = ".best.xml"
LAYOUTS: tuple[Layout, ...] = ("2.0.0", "1.1.0")

ROOTS: dict[Layout, str] = {"2.0.0": "belief_sentiment_doc", "1.1.0": "committed_belief_doc"}
_CONTAINERS: dict[MentionKind, str] = {
    "entity": "entities",
    "relation": "relations",
    "event": "events",
}
_TARGETS = "sentiment_annotations/*/*"
_PREDICTION_MARK = " Predicted by best_sentiment: not gold annotation. "


def read_best(path: StrPath, mentions: Iterable[Mention]) -> tuple[Sentiment, ...]:
    """The positive and negative sentiments of a file in either layout, each of them once."""
    by_id = {mention.id: mention for mention in mentions}
    return tuple(dict.fromkeys(_sentiments(path, by_id)))


def _sentiments(path: StrPath, mentions: Mapping[str, Mention]) -> Iterator[Sentiment]:
    def mention(element: Element) -> Mention:
        mention_id = element.get("ere_id", "")
        if mention_id not in mentions:
            raise InputError(
                path,
                f"<{element.tag}> on line {element.sourceline} names {mention_id!r}, "
                "which is no mention in the ERE",
                "Use the ERE that this file was made from",
            )
        return mentions[mention_id]

    for target in _parse(path).iterfind(_TARGETS):
        for element in target.iter("sentiment"):
            polarity = element.get("polarity", "").strip().lower()
            if polarity == "none":
                continue
            if polarity not in POLARITIES:
                raise InputError(
                    path,
                    f"line {element.sourceline} has the polarity {polarity!r}",
                    "Use pos, neg or none",
                )
            source = element.find("source[@ere_id]")
            holder = mention(source) if source is not None and source.get("ere_id") else None
            yield Sentiment(
                holder,
                mention(target),
                "pos" if polarity == "pos" else "neg",
                source_kind="entity" if holder else "writer",
            )


def write_best(document: Document, *, predicted: bool, layout: Layout = "2.0.0") -> bytes:
    """The document's sentiments as best.xml.

    Args:
        predicted: Whether to mark the file so that ``is_prediction`` tells it from gold.
        layout: The version of the task's DTD to follow.
    """
    root = etree.Element(ROOTS[layout], id=xml_text(document.name))
    if predicted:
        root.addprevious(etree.Comment(_PREDICTION_MARK))
    beliefs = add_element(root, "belief_annotations")
    add_element(beliefs, "relations")
    add_element(beliefs, "events")
    annotations = add_element(root, "sentiment_annotations")
    containers = {kind: add_element(annotations, tag) for kind, tag in _CONTAINERS.items()}
    targets: dict[str, Element] = {}
    for sentiment in mention_pairs(document.sentiments):
        source, target = sentiment.source, sentiment.target
        if target.id not in targets:
            targets[target.id] = _add_target(containers[target.kind], target)
        element = add_element(
            targets[target.id], "sentiment", polarity=sentiment.polarity, sarcasm="no"
        )
        if source:
            add_element(element, "source", source.text, ere_id=source.id, **extent(source.span))
    return serialise(_arrange(root, layout))


def convert_layout(path: StrPath, layout: Layout) -> bytes:
    """A best.xml file in the given layout, with every sentiment kept as it stands."""
    return serialise(_arrange(_parse(path), layout))


def is_prediction(path: StrPath) -> bool:
    """Whether this package predicted the file. Any other best.xml may be gold."""
    try:
        with Path(path).open("rb") as file:
            return _PREDICTION_MARK.encode() in file.read(256)
    except OSError:
        return False


def _parse(path: StrPath) -> Element:
    return parse_xml(read_bytes(path), path, *ROOTS.values())


def _add_target(container: Element, target: Mention) -> Element:
    if target.kind == "entity":
        element = add_element(container, "entity", ere_id=target.id, **extent(target.span))
        add_element(element, "text", target.text)
    else:
        element = add_element(container, target.kind, ere_id=target.id)
        if target.has_trigger or target.kind == "event":
            add_element(element, "trigger", target.text, **extent(target.span))
    return element


def _arrange(root: Element, layout: Layout) -> Element:
    """Name the root, and wrap each target's sentiments or unwrap them, as the layout asks."""
    root.tag = ROOTS[layout]
    etree.strip_tags(root, "sentiments")
    if layout == "2.0.0":
        for target in root.findall(_TARGETS):
            sentiments = target.findall("sentiment")
            add_element(target, "sentiments").extend(sentiments)
    return root
