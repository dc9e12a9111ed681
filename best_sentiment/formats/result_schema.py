"""What a result must hold when it is read back from a file. Further keys are let through."""

from typing import Annotated, Any, NotRequired, TypedDict

from msgspec import Meta, convert

from best_sentiment.document import Label, Polarity

_Offset = Annotated[int, Meta(ge=0)]
_Probability = Annotated[float, Meta(ge=0, le=1)]


class _Words(TypedDict):
    text: str
    start: _Offset


class _Span(_Words):
    end: _Offset


class _Mention(_Span):
    head: tuple[_Offset, _Offset]


class _Target(_Mention):
    kind: str


class _Source(TypedDict):
    kind: str
    text: str | None
    start: _Offset | None
    end: _Offset | None
    head: tuple[_Offset, _Offset] | None


class _Sentiment(TypedDict):
    source: _Source
    target: _Target
    polarity: Polarity
    confidence: _Probability
    cue: _Span | None
    because: list[str]
    sentence: _Words | None
    source_name: str
    target_name: str
    writer: str | None
    quoted: bool
    date: str | None


class _Probabilities(TypedDict):
    neg: _Probability
    neutral: _Probability
    pos: _Probability


class _Portrayal(TypedDict):
    label: Label
    probabilities: _Probabilities
    sentence: _Words | None


class _Entity(TypedDict):
    name: str
    type: str
    named: NotRequired[bool]
    mentions: list[_Mention]
    portrayal: NotRequired[_Portrayal | None]


class _Origin(TypedDict):
    format: int
    input: str | None
    model: str


class _Result(TypedDict):
    id: str
    sentiments: list[_Sentiment]
    fields: dict[str, Any]
    entities: NotRequired[list[_Entity]]
    mentioned: NotRequired[list[str]]
    text: NotRequired[str]
    stamp: NotRequired[str]
    run: NotRequired[_Origin]


def validate(result: object) -> None:
    """Raise a ``ValueError`` that names the first value that is missing or of the wrong type."""
    convert(result, _Result)
