"""MPQA 2.0's opinions, with model-labelled eTargets in the manner of MPQA 3.0's."""

from __future__ import annotations

import re
import tarfile
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath

from best_sentiment.document import Span
from best_sentiment.formats import mpqa
from best_sentiment.formats.mpqa import Annotation, ETarget, MpqaDocument, MpqaOpinion
from best_sentiment.package_data import RESOURCES
from research.corpora.open_corpora import json_lines

#: For each document, the eTargets of its opinions by their numbers in its annotation file.
ETARGETS = RESOURCES / "labels/mpqa2/etargets.jsonl"

_LINE = re.compile(r"^(\d+)\t(\d+),(\d+)\t\w+\tGATE_(\S+)(.*)", re.MULTILINE)
_FEATURE = re.compile(r'([\w-]+)="([^"]*)"')
_FILES = ("gateman.mpqa.lre.2.0", "gatesentences.mpqa.2.0")
# A shorter sentence, such as a dateline, may recur in unrelated stories.
_TELLING_WORDS = 8


def read_mpqa2(
    archive: Path, tested: Sequence[MpqaDocument], labels: Path = ETARGETS
) -> Iterator[MpqaDocument]:
    """The labelled documents, less any that shares its name or a sentence with a tested one."""
    etargets = {row["id"]: row["etargets"] for row in json_lines(labels)}
    names, sentences = {x.name for x in tested}, {y for x in tested for y in _sentences(x)}
    for name, text, by_type in _annotated_texts(archive):
        if name in etargets and name not in names:
            document = _document(name, text, by_type, etargets[name])
            if sentences.isdisjoint(_sentences(document)):
                yield document


def _annotated_texts(archive: Path) -> Iterator[tuple[str, str, dict[str, list[Annotation]]]]:
    """Each document's name, its text and its annotations by type."""
    texts: dict[str, str] = {}
    annotations: dict[str, str] = defaultdict(str)
    with tarfile.open(archive) as members:
        for member in members:
            path, file = PurePosixPath(member.name), members.extractfile(member)
            # Offsets count bytes.
            if file and path.name in _FILES:
                annotations["/".join(path.parts[-3:-1])] += file.read().decode("latin-1") + "\n"
            elif file and path.parts[-3:-2] == ("docs",):
                texts["/".join(path.parts[-2:])] = file.read().decode("latin-1")
    for name in sorted(annotations):
        by_type = defaultdict(list)
        for number, start, end, kind, listed in _LINE.findall(annotations[name]):
            features = dict(_FEATURE.findall(listed), number=number)
            by_type[kind].append(Annotation(Span(int(start), int(end)), features))
        yield name, texts[name], by_type


def _document(
    name: str,
    text: str,
    by_type: Mapping[str, list[Annotation]],
    etargets: Mapping[str, list[list[int]]],
) -> MpqaDocument:
    sentences = tuple(sorted(each.span for each in by_type["sentence"]))
    opinions = tuple(
        MpqaOpinion(
            next(each for each in sentences if each.contains(cue.span)),
            cue.span,
            polarity,
            source,
            stargets=(),
            etargets=tuple(ETarget("", Span(*each), "") for each in etargets[number]),
        )
        for cue, polarity, source in mpqa.polar_cues(by_type)
        if (number := cue.features["number"]) in etargets
    )
    return MpqaDocument(name, text, sentences, mpqa.agents_of(by_type), opinions, pairs=())


def _sentences(document: MpqaDocument) -> set[tuple[str, ...]]:
    sentences = (re.findall(r"\w+", x.of(document.text).lower()) for x in document.sentences)
    return {tuple(words) for words in sentences if len(words) >= _TELLING_WORDS}
