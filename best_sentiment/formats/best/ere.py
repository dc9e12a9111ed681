"""Rich ERE: the mentions of entities, relations and events in a source document."""

from __future__ import annotations

import html
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from lxml import etree

from best_sentiment.document import Document, Genre, Mention, MentionKind, Span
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

_SOURCE_TYPES: dict[Genre, str] = {"forum": "multi_post", "newswire": "newswire"}
_GENRES = {source_type: genre for genre, source_type in _SOURCE_TYPES.items()}


class Ere(NamedTuple):
    """An ERE file's mentions in the order of the text, and its genre if it names one."""

    mentions: tuple[Mention, ...]
    genre: Genre | None


def read_ere(path: StrPath, text: str | None) -> Ere:
    """Read an ERE file, checking every span against the source's ``text`` if that is given."""
    root = parse_xml(read_bytes(path), path, "deft_ere")
    mentions = sorted(_Reader(path, text).mentions(root), key=lambda mention: mention.span)
    for mention_id, count in Counter(mention.id for mention in mentions).items():
        if count > 1:
            raise InputError(
                path, f"{count} mentions have the id {mention_id!r}", "Give each its own id"
            )
    return Ere(tuple(mentions), _GENRES.get(root.get("source_type", "")))


class _Reader:
    def __init__(self, path: StrPath, text: str | None) -> None:
        self.path, self.text = path, text
        self.arguments: dict[tuple[str, str | None], Span] = {}

    def mentions(self, root: Element) -> Iterator[Mention]:
        for entity in root.iterfind("entities/entity"):
            for element in entity.iterfind("entity_mention"):
                mention = self._entity(entity, element)
                self.arguments["entity_mention_id", mention.id] = mention.span
                yield mention
        for filler in root.iterfind("fillers/filler"):
            self.arguments["filler_id", filler.get("id")] = self._locate(filler, filler.text)[0]
        for relation in root.iterfind("relations/relation"):
            for element in relation.iterfind("relation_mention"):
                yield self._triggered("relation", relation, element)
        for hopper in root.iterfind("hoppers/hopper"):
            for element in hopper.iterfind("event_mention"):
                yield self._triggered("event", hopper, element)

    def _entity(self, entity: Element, element: Element) -> Mention:
        span, text = self._locate(element, element.findtext("mention_text"))
        head = element.find("nom_head")
        return Mention(
            id=self._id(element),
            kind="entity",
            referent=self._id(entity),
            span=span,
            head=span if head is None else self._locate(head, head.text)[0],
            text=text,
            type=entity.get("type", ""),
            form=element.get("noun_type", ""),
        )

    def _triggered(self, kind: MentionKind, referent: Element, element: Element) -> Mention:
        trigger = element.find("trigger")
        if trigger is None:
            span = self._cover_arguments(element)
            text = span.of(self.text or "")
        else:
            span, text = self._locate(trigger, trigger.text)
        return Mention(
            id=self._id(element),
            kind=kind,
            referent=self._id(referent),
            span=span,
            head=span,
            text=text,
            type=element.get("type") or referent.get("type", ""),
            form=element.get("realis", ""),
            has_trigger=trigger is not None,
        )

    def _cover_arguments(self, element: Element) -> Span:
        spans = [
            span
            for argument in element
            for key in ("entity_mention_id", "filler_id")
            if (span := self.arguments.get((key, argument.get(key, ""))))
        ]
        if not spans:
            raise self._error(element, "has neither a trigger nor a known argument")
        return Span(min(span.start for span in spans), max(span.end for span in spans))

    def _id(self, element: Element) -> str:
        if value := element.get("id"):
            return value
        raise self._error(element, "has no id")

    def _locate(self, element: Element, stated: str | None) -> tuple[Span, str]:
        """The element's span and the text there, which must be the text that it states."""
        try:
            offset, length = int(element.get("offset", "")), int(element.get("length", ""))
        except ValueError:
            raise self._error(element, "needs whole numbers as its offset and length") from None
        if offset < 0 or length < 0:
            raise self._error(element, "has a negative offset or length")
        span = Span(offset, offset + length)
        if self.text is None:
            return span, stated or ""
        found = span.of(self.text)
        if span.end > len(self.text) or (stated and _fold(found) != _fold(stated)):
            raise self._error(
                element,
                f"does not line up with the source, which has {found[:60]!r} "
                f"at offset {offset}, not {(stated or '')[:60]!r}",
                "Use the source file as it was released, and check `encoding=`",
            )
        return span, found

    def _error(self, element: Element, cause: str, next_step: str = "Repair it") -> InputError:
        name = f"<{element.tag}> {element.get('id', '')}".strip()
        return InputError(self.path, f"{name} on line {element.sourceline} {cause}", next_step)


def _fold(text: str) -> str:
    """Drop the differences that leave offsets intact: white space and escaping."""
    return "".join(html.unescape(xml_text(text)).split())


def write_ere(document: Document) -> bytes:
    """The document's mentions as Rich ERE.

    A mention keeps no arguments, so a filler stands for those of one that has no trigger.
    """
    name = xml_text(document.name)
    root = etree.Element(
        "deft_ere", kit_id=name, doc_id=name, source_type=_SOURCE_TYPES[document.genre]
    )
    entities, fillers, relations, hoppers = (
        add_element(root, tag) for tag in ("entities", "fillers", "relations", "hoppers")
    )
    types = {entity.id: entity.type for entity in document.entities}
    referents: dict[tuple[MentionKind, str], list[Mention]] = {}
    for mention in document.mentions or ():
        referents.setdefault((mention.kind, mention.referent), []).append(mention)
    for (kind, referent), mentions in referents.items():
        if kind == "event":
            parent = add_element(hoppers, "hopper", id=referent)
        else:
            container = entities if kind == "entity" else relations
            parent = add_element(
                container, kind, id=referent, type=types.get(referent) or mentions[0].type
            )
        for mention in mentions:
            if kind == "entity":
                _add_entity_mention(parent, mention, document)
            else:
                _add_triggered_mention(parent, fillers, mention, document)
    return serialise(root)


def _add_entity_mention(entity: Element, mention: Mention, document: Document) -> None:
    place = _place(mention.span, document)
    element = add_element(entity, "entity_mention", id=mention.id, noun_type=mention.form, **place)
    add_element(element, "mention_text", mention.text)
    if mention.head != mention.span:
        head = mention.head
        add_element(element, "nom_head", head.of(document.text), **_place(head, document))


def _add_triggered_mention(
    referent: Element, fillers: Element, mention: Mention, document: Document
) -> None:
    element = add_element(referent, f"{mention.kind}_mention", id=mention.id, realis=mention.form)
    if mention.kind == "event":
        element.set("type", xml_text(mention.type))
    place = _place(mention.span, document)
    if mention.has_trigger:
        add_element(element, "trigger", mention.text, **place)
    else:
        filler_id = f"filler-{mention.id}"
        add_element(fillers, "filler", mention.text, id=filler_id, **place)
        add_element(
            element, "em_arg" if mention.kind == "event" else "rel_arg2", filler_id=filler_id
        )


def _place(span: Span, document: Document) -> dict[str, str]:
    return {"source": document.name, **extent(span)}
