"""E-mail messages (.eml)."""

from __future__ import annotations

import email
import email.errors
import email.policy

from best_sentiment.document import Document
from best_sentiment.errors import InputError
from best_sentiment.formats.text import document_from_text


def read_message(where: str, name: str, data: bytes) -> Document:
    """The decoded body of a message, with its sender, date and subject as fields."""
    message = email.message_from_bytes(data, policy=email.policy.default)
    body = message.get_body(("plain", "html"))
    if body is None:
        raise InputError(where, "an e-mail with no text", "Save its attachments, and name those")
    if not body.get_content_charset():
        body.set_param("charset", "utf-8")  # The standard's default, ASCII, is a part of it.
    try:
        text = body.get_content(errors="strict")
        senders = message["from"].addresses if message["from"] else ()
        sent = message["date"] and message["date"].datetime
        fields = {
            "author": senders and (senders[0].display_name or senders[0].addr_spec),
            "date": sent and sent.isoformat(),
            "subject": message["subject"],
        }
    # The address parser raises AttributeError for some malformed senders.
    except (AttributeError, LookupError, ValueError, email.errors.MessageError) as error:
        cause = f"an e-mail that cannot be decoded ({error})"
        raise InputError(where, cause, "Save its text as plain text") from error
    # Headers in raw UTF-8 come as escaped bytes.
    known = {
        key: value.encode(errors="surrogateescape").decode(errors="replace")
        for key, value in fields.items()
        if value
    }
    return document_from_text(name, text, fields=known)
