"""MPQA 2.0, whose opinions have spans for targets, as sentences with frames."""

from __future__ import annotations

import re
import tarfile
from collections import defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path, PurePosixPath
from typing import Literal

from best_sentiment.document import Span
from best_sentiment.formats.mpqa import WRITER, Annotation, polar_cues
from research.corpora.open_corpora import Frame, LabelledSentence

_LINE = re.compile(r"^\d+\t(\d+),(\d+)\t\w+\tGATE_(\S+)(.*)", re.MULTILINE)
_FEATURE = re.compile(r'([\w-]+)="([^"]*)"')
_FILES = ("gateman.mpqa.lre.2.0", "gatesentences.mpqa.2.0")


def read_mpqa2(archive: Path, left_out: Collection[str]) -> Iterator[LabelledSentence]:
    """The sentences of the documents that have attitudes, less those named ``parent/leaf``."""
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
    for name in sorted(annotations.keys() - set(left_out)):
        by_type = defaultdict(list)
        for start, end, kind, features in _LINE.findall(annotations[name]):
            span = Span(int(start), int(end))
            by_type[kind].append(Annotation(span, dict(_FEATURE.findall(features))))
        if by_type["attitude"]:
            yield from _sentences(texts[name], by_type)


def _sentences(text: str, by_type: dict[str, list[Annotation]]) -> Iterator[LabelledSentence]:
    targets = {target.features.get("id"): target.span for target in by_type["target"]}
    cues = [cue for cue in polar_cues(by_type) if cue[0].span.start < cue[0].span.end]
    for sentence in (each.span for each in by_type["sentence"]):

        def inside(spans: list[Span], sentence: Span = sentence) -> list[Span]:
            return [
                Span(span.start - sentence.start, span.end - sentence.start)
                for span in spans
                if sentence.contains(span) and span.of(text).strip()
            ]

        frames = []
        for cue, polarity, sources in cues:
            for span in inside([cue.span]):
                agents = inside(
                    [
                        agent.span
                        for agent in by_type["agent"]
                        if set(sources[-1:]) & {*agent.ids("id"), *agent.ids("nested-source")[-1:]}
                    ]
                )
                source: Span | Literal["writer", "unnamed"] = "unnamed"
                if sources[-1:] == [WRITER]:
                    source = "writer"
                elif agents:
                    source = min((abs(each.start - span.start), each) for each in agents)[1]
                own = inside([targets[name] for name in cue.ids("target-link") if name in targets])
                frames.append(Frame(source, span, polarity, tuple(own)))
        yield LabelledSentence(sentence.of(text), "train", frames=frames)
