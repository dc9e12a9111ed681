"""Telling which mentions found in plain text stand for the same entity."""

from __future__ import annotations

from collections.abc import Iterable

from best_sentiment.document import Document
