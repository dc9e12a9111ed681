"""What the encoder trains on: each corpus's examples, and how often it sees them."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from best_sentiment.annotate.annotator import Annotator
from best_sentiment.training.finetune.examples import DocumentExample
from research.corpora.coreference import read_gap, read_gum, read_litbank
from research.corpora.documents import LabelledDocument
from research.corpora.open_corpora import LabelledSentence
from research.corpora.unlabelled import read_unlabelled
from research.rebuild.document_examples import document_examples, gap_examples, unlabelled_examples
from research.rebuild.examples import example_of

Corpora = dict[str, list[DocumentExample]]

_TYPICAL = ("frames", "written frames", "documents")
_MAX_WORDS = 100
_SENTENCES_JOINED = 7


def sentence_corpora(sentences: Sequence[LabelledSentence]) -> Corpora:
    corpora: Corpora = {name: [] for name in ("frames", "written frames", "targets", "syntax")}
    for sentence in (each for each in sentences if each.split == "train"):
        example = example_of(sentence)
        has_target = sentence.directed or sentence.aspects
        name = "frames" if sentence.frames is not None else "targets" if has_target else "syntax"
        name = "written frames" if sentence.invented else name
        if 0 < len(example.words) <= _MAX_WORDS:
            corpora[name].append(DocumentExample([example]))
    return corpora


def document_corpora(documents: Sequence[LabelledDocument], annotator: Annotator) -> Corpora:
    return {
        name: list(
            document_examples(
                [x for x in documents if x.split == "train" and x.invented == invented], annotator
            )
        )
        for name, invented in (("documents", False), ("written documents", True))
    }


def coreference_corpora(corpora: Path, annotator: Annotator) -> Corpora:
    gum = list(read_gum(corpora / "gum/open-train.conllu.gz", "train"))
    litbank = list(read_litbank(corpora / "litbank/litbank.tar.gz"))
    return {
        "GUM": list(document_examples(gum, annotator)),
        "LitBank": list(document_examples(litbank, annotator)),
        "GAP": list(gap_examples(read_gap(corpora / "gap/gap-development.tsv.gz"), annotator)),
    }


def running_text_corpora(
    corpora: Path, documents: Sequence[LabelledDocument], annotator: Annotator
) -> Corpora:
    """All the corpora of more than lone sentences, on the mentions that an annotator finds."""
    labelled = document_corpora(documents, annotator) | coreference_corpora(corpora, annotator)
    unlabelled = unlabelled_examples(read_unlabelled(corpora, documents), annotator)
    return labelled | {"unlabelled": list(unlabelled)}


def typical_sentences(corpora: Corpora) -> list[Sequence[str]]:
    """The words on which an encoder is measured for quantisation."""
    examples = (each for name in _TYPICAL for each in corpora.get(name, ()))
    return [sentence.words for each in examples for sentence in each.sentences]


def mixture(corpora: Corpora, passes: Mapping[str, float], seed: int) -> list[DocumentExample]:
    """So many passes over each corpus. Half of the lone frames are read among others."""
    rng, mixed = random.Random(seed), []
    for name, examples in corpora.items():
        whole, part = divmod(passes.get(name, 0), 1)
        chosen = examples * int(whole) + rng.sample(examples, round(part * len(examples)))
        rng.shuffle(chosen)
        if name.endswith("frames"):
            half = len(chosen) // 2
            chosen[half:] = _joined(chosen[half:])
        mixed += chosen
    return mixed


def _joined(examples: Sequence[DocumentExample]) -> Iterator[DocumentExample]:
    for start in range(0, len(examples), _SENTENCES_JOINED):
        group = examples[start : start + _SENTENCES_JOINED]
        yield DocumentExample([sentence for each in group for sentence in each.sentences])
