"""XML in and out: no entity is ever expanded, and any text can be written."""

from __future__ import annotations

import re

from lxml import etree

from best_sentiment.document import Span
from best_sentiment.errors import InputError
from best_sentiment.files import StrPath

Element = etree._Element

_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def parse_xml(data: bytes, where: StrPath, *roots: str) -> Element:
    """Parse ``data``, whose root element must have one of the names in ``roots``."""
    parser = etree.XMLParser(
        resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        cause = " ".join(error.msg.split())
        raise InputError(
            where, f"not well-formed XML ({cause})", "Repair it, or copy it again"
        ) from error
    for entity in root.iter(etree.Entity):
        raise InputError(
            where, f"uses the entity {entity.text}, which is never expanded", "Write its text out"
        )
    if root.tag not in roots:
        raise InputError(
            where,
            f"its root element is <{root.tag}>, not <{roots[0]}>",
            "Check that the file holds what its name says",
        )
    return root


def xml_text(text: str) -> str:
    """``text`` with U+FFFD for each character that XML forbids."""
    return _FORBIDDEN.sub("\ufffd", text)


def add_element(parent: Element, tag: str, text: str | None = None, /, **values: str) -> Element:
    """Append an element with the given text and attribute values."""
    element = etree.SubElement(parent, tag, {key: xml_text(value) for key, value in values.items()})
    element.text = xml_text(text) if text else None
    return element


def extent(span: Span) -> dict[str, str]:
    """A span as the attributes that ERE and best.xml give it."""
    return {"offset": str(span.start), "length": str(span.end - span.start)}


def serialise(root: Element) -> bytes:
    """The UTF-8 file for ``root``, with any comment that stands before it."""
    return etree.tostring(
        root.getroottree(), encoding="UTF-8", xml_declaration=True, pretty_print=True
    )
