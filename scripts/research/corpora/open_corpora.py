"""The public corpora behind the shipped model, merged by sentence and split once."""

from __future__ import annotations

import gzip
import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from lxml import etree

from best_sentiment.document import Polarity, Span
from research.corpora.treebank import TreeWord, read_treebank

#: ``train`` trains the encoder, ``fit`` fits what sits on it, and ``test`` only tests.
Split = Literal["train", "fit", "test"]

_BRACKET = re.compile(r"[\[\]]")
# A location may be our GPE or LOC, so it has no type.
_NAME_TYPES = {
    **dict.fromkeys(("PER", "person"), "PER"),
    **dict.fromkeys(("ORG", "corporation", "group"), "ORG"),
    **dict.fromkeys(("product", "creative-work"), "PRODUCT"),
}
_ASPECT_POLARITIES: dict[object, Polarity | None] = {
    2: "neg",
    4: None,
    6: "pos",
    "negative": "neg",
    "neutral": None,
    "positive": "pos",
}


class Frame(NamedTuple):
    """One attitude: its holder, the words that state it (None if inferred) and its targets."""

    source: Span | Literal["writer", "unnamed"]
    cue: Span | None
    polarity: Polarity
    targets: tuple[Span, ...]


class DirectedPair(NamedTuple):
    """What one named entity feels toward another, if anything."""

    source: Span
    target: Span
    polarity: Polarity | None


class Aspect(NamedTuple):
    """How a person in the news or a thing reviewed comes across."""

    target: Span
    polarity: Polarity | None


@dataclass(slots=True)
class LabelledSentence:
    """A sentence with every label that any corpus has for it. ``frames`` is None if unlabelled."""

    text: str
    split: Split
    invented: bool = False
    frames: list[Frame] | None = None
    tree: list[TreeWord] | None = None
    directed: list[DirectedPair] = field(default_factory=list)
    aspects: list[Aspect] = field(default_factory=list)
    names: list[tuple[Span, str | None]] = field(default_factory=list)


def text_key(text: str) -> str:
    """The key under which labels are kept without their sentence."""
    return hashlib.sha256(_fold(text).encode()).hexdigest()[:16]


def split_of(text: str) -> Split:
    """A sentence's split, the same in every corpus however it is spaced, cased or punctuated."""
    tenth = int(text_key(_letters(text)), 16) % 10
    return "test" if tenth == 0 else "fit" if tenth == 1 else "train"


def read_open_corpora(corpora: Path, labels: Path) -> list[LabelledSentence]:
    """Merge the corpora under ``corpora`` with our frames in ``labels``.

    The sentences of ``read_directed_test`` are left out altogether.
    """
    sentences: dict[str, LabelledSentence] = {}

    def sentence(text: str) -> LabelledSentence:
        return sentences.setdefault(text_key(text), LabelledSentence(_fold(text), split_of(text)))

    for path in sorted(corpora.glob("ud-ewt/*.conllu.gz")):
        for text, tree in read_treebank(path):
            sentence(text).tree = tree
    for text, pairs in read_directed(corpora / "directed-sentiment/train.txt"):
        sentence(text).directed += pairs
    for text, aspect in _read_aspects(corpora):
        sentence(text).aspects.append(aspect._replace(target=_folded_span(text, aspect.target)))
    for path in sorted(corpora.glob("named-entities/*.conll.gz")):
        for text, names in read_names(path):
            sentence(text).names = names
    for path in sorted(labels.glob("*.jsonl")):
        for row in json_lines(path):
            labelled = sentence(row["text"]) if "text" in row else sentences[row["key"]]
            labelled.invented = "text" in row
            labelled.frames = [_frame(frame) for frame in row["frames"]]
    reserved = {_letters(text) for text, _ in read_directed_test(corpora)}
    return [each for each in sentences.values() if _letters(each.text) not in reserved]


def read_directed(path: Path) -> Iterator[tuple[str, list[DirectedPair]]]:
    """Each row of a directed-sentiment file: its sentence, and its pair in both directions."""
    for line in path.read_text("utf-8").split("\n")[:-1]:
        marked, *names, label = line.split("\t")
        first_name, second_name = (name.strip('"') for name in names)
        first = _bracketed(marked, first_name, 0)
        second = _bracketed(marked, second_name, -1)
        forward: dict[str, Polarity] = {"1": "pos", "3": "neg"}
        backward: dict[str, Polarity] = {"2": "pos", "4": "neg"}
        yield (
            _fold(_BRACKET.sub("", marked)),
            [
                DirectedPair(first, second, forward.get(label)),
                DirectedPair(second, first, backward.get(label)),
            ],
        )


def read_directed_test(corpora: Path) -> list[tuple[str, list[DirectedPair]]]:
    """The rows of directed-sentiment's ``valid`` whose sentence is not also in its ``train``."""
    folder = corpora / "directed-sentiment"
    seen = {_letters(text) for text, _ in read_directed(folder / "train.txt")}
    return [row for row in read_directed(folder / "valid.txt") if _letters(row[0]) not in seen]


def _bracketed(marked: str, name: str, occurrence: int) -> Span:
    """Where a name that is marked with square brackets lies once they are all removed."""
    text, name = _BRACKET.sub("", marked), _BRACKET.sub("", name)
    openings = [
        len(_BRACKET.sub("", marked[: each.start()])) for each in re.finditer(r"\[", marked)
    ]
    starts = [start for start in openings if text.startswith(name, start)] or [text.index(name)]
    return _folded_span(text, Span(starts[occurrence], starts[occurrence] + len(name)))


def _read_aspects(corpora: Path) -> Iterator[tuple[str, Aspect]]:
    for path in sorted(corpora.glob("newsmtsc/*.jsonl")):
        for row in json_lines(path):
            for target in row["targets"]:
                span = Span(target["from"], target["to"])
                polarity = _ASPECT_POLARITIES[target["polarity"]]
                yield row["sentence_normalized"], Aspect(span, polarity)
    for path in sorted(corpora.glob("tsa-md/*.json")):
        for row in json.loads(path.read_bytes()):
            for target in row["targets"] or [{"location": {"begin": 0, "end": 0}}]:
                span = Span(target["location"]["begin"], target["location"]["end"])
                polarity = _ASPECT_POLARITIES.get(target.get("sentiment"))
                yield row["text"], Aspect(span, polarity)
    for path in sorted(corpora.glob("mams/*.xml")):
        for element in etree.parse(path).getroot():
            for term in element.iter("aspectTerm"):
                span = Span(int(term.attrib["from"]), int(term.attrib["to"]))
                polarity = _ASPECT_POLARITIES[term.attrib["polarity"]]
                yield element.findtext("text") or "", Aspect(span, polarity)


def read_names(path: Path) -> Iterator[tuple[str, list[tuple[Span, str | None]]]]:
    """Each post that has a name, from a file with a word and its B, I or O tag on each line."""
    for post in re.split(r"\n\s*\n", gzip.decompress(path.read_bytes()).decode()):
        text = ""
        names: list[tuple[Span, str | None]] = []
        for word, tag in (cells for x in post.split("\n") if len(cells := x.split()) == 2):
            text += " " if text and not text.endswith((" @", " #")) and text not in "@#" else ""
            span = Span(len(text), len(text) + len(word))
            text += word
            if tag.startswith("I-") and names:
                names[-1] = Span(names[-1][0].start, span.end), names[-1][1]
            elif tag != "O" and word != "@":
                names.append((span, _NAME_TYPES.get(tag[2:])))
        if names:
            yield text, names


def _frame(row: dict[str, Any]) -> Frame:
    source = row["source"]
    return Frame(
        Span(*source) if isinstance(source, list) else source,
        row["cue"] and Span(*row["cue"]),
        row["polarity"],
        tuple(Span(*target) for target in row["targets"]),
    )


def json_lines(path: Path) -> Iterator[dict[str, Any]]:
    return map(json.loads, path.read_bytes().splitlines())


def _fold(text: str) -> str:
    return " ".join(text.split())


def _folded_span(text: str, span: Span) -> Span:
    return Span(len(_fold(f"{text[: span.start]}x")) - 1, len(_fold(text[: span.end])))


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.lower())
