"""Corrected results of `analyze`, as the rows of a table."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from best_sentiment.errors import InputError
from best_sentiment.formats.columns import Row
from best_sentiment.formats.labels.cells import label_of


def is_result(row: Row) -> bool:
    return isinstance(row.cells.get("sentiments"), list)


def result_rows(row: Row) -> Iterator[Row | InputError]:
    """A row for each sentiment, and for each portrayal if one of them was corrected."""
    result = row.cells
    for number, sentiment in enumerate(result["sentiments"], 1):
        where = f"{row.where}, sentiment {number}"
        try:
            yield Row(where, _sentiment_cells(sentiment, result))
        except (LookupError, TypeError, AttributeError):
            yield _damaged(where)
    try:
        judged = [each for each in result.get("entities", ()) if each.get("portrayal")]
        if any(_is_corrected(row.where, each["portrayal"]) for each in judged):
            for each in judged:
                if cells := _portrayal_cells(row.where, each, result):
                    yield Row(f"{row.where}, entity {each['name']!r:.40}", cells)
    except InputError as error:
        yield error
    except (LookupError, TypeError, AttributeError, ValueError):
        yield _damaged(f"{row.where}, entities")


def _damaged(where: str) -> InputError:
    return InputError(where, "is not laid out as analyze writes it", "Compare it with another")


def _sentiment_cells(sentiment: Mapping[str, Any], result: Mapping[str, Any]) -> dict[str, Any]:
    # Only a saved run has the whole text.
    context = {"text": result["text"], "start": 0} if "text" in result else sentiment["sentence"]
    cells = {"text": context["text"], "label": sentiment["polarity"]}
    for role, column in (("source", "holder"), ("target", "target")):
        mention = sentiment.get(role) or {}
        cells |= _mention_cells(role, mention, context["start"])
        name = None if _is_moved(mention) else sentiment.get(f"{role}_name")
        cells[column] = name or mention.get("text")
    cells["holder"] = cells["holder"] or cells["source_kind"] or "writer"
    names = [each["name"] for each in result.get("entities", ())]
    return cells | {"writer": sentiment.get("writer"), "entities": "\n".join(names)}


def _portrayal_cells(
    where: str, entity: Mapping[str, Any], result: Mapping[str, Any]
) -> dict[str, Any] | None:
    portrayal = entity["portrayal"]
    if "text" not in result and not portrayal["sentence"]:
        if _is_corrected(where, portrayal):
            cause = f"has no text for the portrayal of {entity['name']!r:.40}"
            raise InputError(where, cause, "Correct a saved run, which holds the whole text")
        return None
    text = result["text"] if "text" in result else portrayal["sentence"]["text"]
    mention = _mention_cells("target", entity["mentions"][0], 0) if "text" in result else {}
    return {"text": text, "target": entity["name"], "label": portrayal["label"], **mention}


def _mention_cells(role: str, mention: Mapping[str, Any], origin: int) -> dict[str, Any]:
    cells = {key: mention.get(key) for key in ("kind", "text")}
    cells |= {
        key: mention[key] - origin for key in ("start", "end") if mention.get(key) is not None
    }
    return {f"{role}_{key}": value for key, value in cells.items()}


def _is_moved(mention: Mapping[str, Any]) -> bool:
    """Whether the user gave it other offsets, so that its name is that of the old ones."""
    head = mention.get("head")
    return bool(head and not mention["start"] <= head[0] < mention["end"])


def _is_corrected(where: str, portrayal: Mapping[str, Any]) -> bool:
    probabilities = portrayal["probabilities"]
    return bool(probabilities[label_of(where, portrayal["label"])] < max(probabilities.values()))
