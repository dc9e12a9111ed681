"""Passing what one encoder has learned on to a smaller one, as labels on any text."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import count, permutations, repeat

import numpy as np
from numpy.typing import NDArray

from best_sentiment.encoder.runtime import Encoder, Encoding, Floats
from best_sentiment.encoder.spec import FIRST_WORD, NEUTRAL
from best_sentiment.entities.links import link_probabilities
from best_sentiment.training.finetune.examples import DocumentExample, Example, Labels
from research.rebuild.examples import possible_pairs

Rows = NDArray[np.int64]

_LIKELY = 0.3
# A pair that the teacher is this sure of costs time and teaches nothing, so most are skipped.
_CERTAINLY_NEUTRAL = 0.9995
_SHARE_OF_CERTAIN_KEPT = 0.15
# The teacher judges every mention, and most are neutral: they would drown people's few labels.
_PORTRAYAL_WEIGHT = 0.2


def taught_by(teacher: Encoder, examples: Sequence[DocumentExample]) -> list[DocumentExample]:
    """The examples with the teacher's vectors and opinions, averaged with any labels they have."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(_taught, repeat(teacher), examples, count()))


def standardise_states(examples: Sequence[DocumentExample]) -> None:
    """A few dimensions of a transformer are far larger than the rest, and would take the loss."""
    states = [x.states for each in examples for x in each.sentences if x.states is not None]
    sample = np.concatenate(states[:: 1 + len(states) // 2000]).astype(np.float32)
    mean, deviation = sample.mean(0), sample.std(0)
    for vectors in states:
        vectors[:] = (vectors - mean) / deviation


def _taught(teacher: Encoder, document: DocumentExample, seed: int) -> DocumentExample:
    rng, words = np.random.default_rng(seed), [each.words for each in document.sentences]
    encodings = [x for context in teacher.contexts(words) for x in teacher.encode(words[context])]
    sentences = []
    for own, encoding in zip(document.sentences, encodings, strict=True):
        labels = dict(own.labels)
        for head, opinion in _opinions(teacher, encoding, own):
            labels[head] = _blended(labels[head], opinion) if head in labels else opinion
        if frame := labels.get("frame"):
            kept = rng.random(len(frame.rows)) < _SHARE_OF_CERTAIN_KEPT
            kept |= frame.probabilities[:, NEUTRAL] < _CERTAINLY_NEUTRAL
            labels["frame"] = Labels(frame.rows[kept], frame.probabilities[kept])
        labels = {head: each for head, each in labels.items() if len(each.rows)}
        sentences.append(Example(own.words, labels, encoding.vectors.astype(np.float16)))
    if mentions := document.mentions:
        kept_vectors = [x.mention_vectors for x in encodings if x.mention_vectors is not None]
        vectors = np.array([kept_vectors[at][node] for at, node in mentions.nodes.tolist()])
        taught = link_probabilities(teacher, mentions.pairs, vectors.__getitem__)
        mentions = mentions._replace(taught=taught)
    return DocumentExample(sentences, mentions)


def _opinions(teacher: Encoder, encoding: Encoding, own: Example) -> Iterator[tuple[str, Labels]]:
    """What the teacher says in each head that judges meaning, wherever that head is read."""
    words = np.arange(len(own.words)) + FIRST_WORD
    tags = np.array(encoding.labels("tag"))
    is_head = encoding.classes("mention")[words, 1] > _LIKELY
    yield "cue", Labels(words, encoding.classes("cue")[words])
    heads = words[is_head]
    yield "type", Labels(heads, encoding.classes("type")[heads])
    if "portrayal" not in own.labels:
        yield "portrayal", Labels(heads, _PORTRAYAL_WEIGHT * encoding.classes("portrayal")[heads])
    cues = words[1 - encoding.classes("cue")[words, NEUTRAL] > _LIKELY]
    for head in ("holder", "target"):
        links = encoding.links(head)[cues]
        yield head, Labels(cues, links / links.sum(1, keepdims=True))

    def pair_head(head: str, pairs: Rows) -> Labels:
        return Labels(pairs, np.exp(teacher.encode_pairs([encoding], pairs)[1][head]))

    if pairs := possible_pairs(own.words):
        yield "frame", (frame := pair_head("frame", np.array(pairs)))
        if len(polar := frame.rows[1 - frame.probabilities[:, NEUTRAL] > _LIKELY]):
            yield "stated", pair_head("stated", polar)
    if len(names := words[is_head & np.char.startswith(tags, "NNP")]) > 1:
        yield "directed", pair_head("directed", np.array(list(permutations(names, 2))))


def _blended(own: Labels, opinion: Labels) -> Labels:
    """The rows of both, with the mean where both have one."""
    rows, places = np.unique(np.concatenate([own.rows, opinion.rows]), axis=0, return_inverse=True)
    probabilities: Floats = np.zeros((len(rows), opinion.probabilities.shape[1]), np.float32)
    probabilities[places[len(own.rows) :]] = opinion.probabilities
    probabilities[places[: len(own.rows)], : own.probabilities.shape[1]] += own.probabilities
    return Labels(rows, probabilities / probabilities.sum(1, keepdims=True))
