"""MPQA 3.0, read from its GATE files, which carry the text that their offsets count."""

from __future__ import annotations

import tarfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePath

from best_sentiment.document import Polarity, Span
from best_sentiment.errors import InputError
from best_sentiment.files import MAX_DOCUMENT_BYTES, StrPath, read_bytes
from best_sentiment.formats.safe_xml import Element, parse_xml

WRITER = "w"
IMPLICIT = "implicit"

_GATE_FILE = "gateman.mpqa.3.0.xml"
_ATTITUDES: dict[str, Polarity] = {"sentiment-pos": "pos", "sentiment-neg": "neg"}
_EXPRESSIONS: dict[str, Polarity] = {"positive": "pos", "negative": "neg"}


@dataclass(frozen=True, slots=True)
class ETarget:
    """The head word of an entity or an event; ``type`` says which."""

    id: str
    span: Span
    type: str


@dataclass(frozen=True, slots=True)
class STarget:
    """A span that an opinion is about, with the entities and events in it that are meant."""

    span: Span
    etargets: tuple[ETarget, ...]


@dataclass(frozen=True, slots=True)
class MpqaOpinion:
    """A sentiment attitude or a polar expressive-subjective element.

    Attributes:
        source: The id of the innermost source, which may be ``WRITER`` or ``IMPLICIT``.
            The few attitudes that nothing gives a source count as implicit.
        etargets: Those of its ``stargets`` and those outside them.
    """

    sentence: Span
    cue: Span
    polarity: Polarity
    source: str
    stargets: tuple[STarget, ...]
    etargets: tuple[ETarget, ...]


@dataclass(frozen=True, slots=True, order=True)
class MpqaPair:
    """A source's sentiment toward a head word, however many opinions in a sentence state it.

    Attributes:
        target_id: The eTarget's id, since two of them can share a word.
    """

    sentence: Span
    source: str
    target: Span
    polarity: Polarity
    target_id: str


@dataclass(frozen=True, slots=True)
class MpqaDocument:
    """One document and its gold annotation.

    Attributes:
        name: MPQA's ``parent/leaf`` id.
        agents: Where each source is mentioned, by its id.
    """

    name: str
    text: str
    sentences: tuple[Span, ...]
    agents: Mapping[str, tuple[Span, ...]]
    opinions: tuple[MpqaOpinion, ...]
    pairs: tuple[MpqaPair, ...]


def read_mpqa3(path: StrPath) -> list[MpqaDocument]:
    """Read the corpus from its archive or an unpacked folder, sorted by name."""
    path = Path(path)
    files = _folder_files(path) if path.is_dir() else _archive_files(path)
    documents = [_read_document(file, data) for file, data in files]
    if not documents:
        raise InputError(
            path, f"holds no gate_anns/*/*/{_GATE_FILE}", "Name MPQA 3.0's archive or its folder"
        )
    return sorted(documents, key=lambda document: document.name)


def _folder_files(folder: Path) -> Iterator[tuple[PurePath, bytes]]:
    for path in folder.rglob(_GATE_FILE):
        yield path, read_bytes(path)


def _archive_files(path: Path) -> Iterator[tuple[PurePath, bytes]]:
    try:
        with tarfile.open(path) as archive:
            for member in archive:
                wanted = member.isfile() and PurePath(member.name).name == _GATE_FILE
                if wanted and (file := archive.extractfile(member)):
                    yield PurePath(path, member.name), file.read(MAX_DOCUMENT_BYTES)
    except (OSError, EOFError, tarfile.TarError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or "it is damaged, or of another kind"
        raise InputError(
            path,
            f"cannot be read as a tar archive ({cause})",
            "Name MPQA 3.0's archive or its folder",
        ) from error


@dataclass(frozen=True, slots=True)
class Annotation:
    span: Span
    features: Mapping[str, str]

    def ids(self, feature: str) -> list[str]:
        """The ids in a comma-separated feature."""
        return [
            name for item in self.features.get(feature, "").split(",") if (name := item.strip())
        ]


class _Annotations:
    """A GATE file's text and its MPQA annotations, by type and by id."""

    def __init__(self, root: Element, where: PurePath) -> None:
        self.text = root.findtext("TextWithNodes", "")
        offsets = {}
        for node in root.iterfind("TextWithNodes/Node"):
            offsets[node.get("id")] = len(self.text)
            self.text += node.tail or ""
        self.by_type: defaultdict[str, list[Annotation]] = defaultdict(list)
        self.by_id: dict[tuple[str, str], Annotation] = {}
        for element in root.iterfind("AnnotationSet[@Name='MPQA']/Annotation"):
            try:
                span = Span(offsets[element.get("StartNode")], offsets[element.get("EndNode")])
            except KeyError as error:
                raise InputError(
                    where, f"line {element.sourceline} names no node of the text", "Copy it again"
                ) from error
            features = {
                feature.findtext("Name", ""): feature.findtext("Value", "").strip()
                for feature in element
            }
            kind, annotation = element.get("Type", ""), Annotation(span, features)
            self.by_type[kind].append(annotation)
            self.by_id[kind, features.get("id", "")] = annotation

    def follow(self, annotation: Annotation, link: str, kind: str) -> list[Annotation]:
        """What a link points to. Some links dangle, or say "none"."""
        keys = ((kind, name) for name in annotation.ids(link))
        return [self.by_id[key] for key in keys if key in self.by_id]

    def etargets(self, annotation: Annotation, link: str) -> tuple[ETarget, ...]:
        return tuple(
            ETarget(target.features["id"], target.span, target.features.get("type", ""))
            for target in self.follow(annotation, link, "eTarget")
        )


def _read_document(path: PurePath, data: bytes) -> MpqaDocument:
    annotations = _Annotations(parse_xml(data, path, "GateDocument"), path)
    sentences = tuple(sorted(sentence.span for sentence in annotations.by_type["sentence"]))
    opinions = sorted(_opinions(annotations, sentences), key=lambda opinion: opinion.cue)
    pairs = {
        MpqaPair(opinion.sentence, opinion.source, target.span, opinion.polarity, target.id)
        for opinion in opinions
        for target in opinion.etargets
    }
    return MpqaDocument(
        name="/".join(path.parts[-3:-1]),
        text=annotations.text,
        sentences=sentences,
        agents=agents_of(annotations.by_type),
        opinions=tuple(opinions),
        pairs=tuple(sorted(pairs)),
    )


def agents_of(by_type: Mapping[str, list[Annotation]]) -> dict[str, tuple[Span, ...]]:
    """Where each source is mentioned, by its id."""
    spans = defaultdict(set)
    for agent in by_type["agent"]:
        if agent.span.start < agent.span.end:
            for source in agent.ids("id") + agent.ids("nested-source")[-1:]:
                spans[source].add(agent.span)
    return {source: tuple(sorted(found)) for source, found in spans.items()}


def polar_cues(
    by_type: Mapping[str, list[Annotation]],
) -> Iterator[tuple[Annotation, Polarity, str]]:
    """Each polar annotation, with its polarity and its innermost source."""

    def source_of(annotation: Annotation) -> str:
        return [IMPLICIT, *annotation.ids("nested-source")][-1]

    # An attitude has one source: where two direct-subjectives name it, the later one's.
    sources = {
        attitude_id: source_of(subjective)
        for subjective in by_type["direct-subjective"]
        for attitude_id in subjective.ids("attitude-link")
    }
    for attitude in by_type["attitude"]:
        if polarity := _ATTITUDES.get(attitude.features.get("attitude-type", "")):
            yield attitude, polarity, sources.get(attitude.features.get("id", ""), IMPLICIT)
    for expression in by_type["expressive-subjectivity"]:
        if polarity := _EXPRESSIONS.get(expression.features.get("polarity", "")):
            yield expression, polarity, source_of(expression)


def _opinions(annotations: _Annotations, sentences: tuple[Span, ...]) -> Iterator[MpqaOpinion]:
    for cue, polarity, source in polar_cues(annotations.by_type):
        sentence = next((span for span in sentences if span.overlaps(cue.span)), None)
        if sentence is None:
            continue
        frames = annotations.follow(cue, "targetFrame-link", "targetFrame")
        stargets = tuple(
            STarget(starget.span, annotations.etargets(starget, "eTarget-link"))
            for frame in frames
            for starget in annotations.follow(frame, "sTarget-link", "sTarget")
        )
        etargets = [target for starget in stargets for target in starget.etargets]
        for frame in frames:
            etargets += annotations.etargets(frame, "newETarget-link")
        yield MpqaOpinion(
            sentence, cue.span, polarity, source, stargets, tuple(dict.fromkeys(etargets))
        )
