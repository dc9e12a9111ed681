"""The stages that teach a pretrained encoder this task. Each is saved, so a stopped run resumes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import torch

from best_sentiment.encoder.spec import EncoderSpec
from best_sentiment.files import write_atomically
from best_sentiment.training.finetune.examples import DocumentExample
from best_sentiment.training.finetune.network import Network
from best_sentiment.training.finetune.trainer import Schedule, train_network
from research.corpora.open_corpora import LabelledSentence
from research.rebuild.distil import add_teacher_labels
from research.rebuild.heads import SENTENCE_SPEC, SPEC
from research.rebuild.mixture import Corpora, mixture, sentence_corpora

TEACHER_SCHEDULE = Schedule(epochs=1, learning_rate=4e-5, batch_pieces=512, dropout=0)
STUDENT_SCHEDULE = Schedule(epochs=7, learning_rate=2.5e-4, batch_pieces=1024, dropout=0)
DOCUMENT_SCHEDULE = Schedule(epochs=1, learning_rate=1.6e-4, batch_pieces=900)
#: For each corpus, the passes over it in each round on documents.
PASSES = {
    "documents": (3.5, 2.8),
    "written documents": (1.5, 2.8),
    "GUM": (2, 1),
    "LitBank": (0.8, 0.4),
    "GAP": (2.5, 2),
    "frames": (1, 1.6),
    "targets": (0.7, 1),
    "syntax": (0.7, 0.4),
}


def train_teacher(base: str, sentences: Sequence[LabelledSentence], saved_as: Path) -> Network:
    """A large encoder, trained on the sentences that have frames."""
    teacher = _from_hub(base)
    _train(teacher, lambda: sentence_corpora(sentences)["frames"], TEACHER_SCHEDULE, saved_as)
    return teacher


def train_student(
    base: str, teacher: Network, sentences: Sequence[LabelledSentence], saved_as: Path
) -> Network:
    """A small encoder, trained on every label and on the teacher's output for every sentence."""

    def taught_examples() -> list[DocumentExample]:
        examples = [each for corpus in sentence_corpora(sentences).values() for each in corpus]
        add_teacher_labels(teacher, examples)
        return examples

    student = _from_hub(base)
    _train(student, taught_examples, STUDENT_SCHEDULE, saved_as)
    return student


def train_on_documents(network: Network, corpora: Corpora, work: Path) -> Network:
    """An encoder of sentences, trained on to read contexts and to link mentions."""
    torch.manual_seed(DOCUMENT_SCHEDULE.seed)
    network = with_heads(network, SPEC)
    for number, passes in enumerate(zip(*PASSES.values(), strict=True)):
        schedule = replace(DOCUMENT_SCHEDULE, seed=number)
        examples = mixture(corpora, dict(zip(PASSES, passes, strict=True)), number)
        _train(network, examples.copy, schedule, work / f"round-{number + 1}.pt")
    return network


def with_heads(network: Network, spec: EncoderSpec) -> Network:
    """A network that keeps the weights of those heads which ``spec`` still lists."""
    changed = Network(network.transformer, network.tokenizer_json, spec)
    weights = network.state_dict()
    for name, new in changed.words.state_dict().items():
        for head in spec.word_heads.keys() & network.spec.word_heads.keys():
            new[spec.word_columns[head]] = weights[f"words.{name}"][network.spec.word_columns[head]]
        weights[f"words.{name}"] = new
    changed.load_state_dict(weights, strict=False)
    return changed


def _from_hub(base: str) -> Network:
    torch.manual_seed(0)
    return Network.from_hub(base, SENTENCE_SPEC)


def _train(
    network: Network, examples: Callable[[], list[DocumentExample]], schedule: Schedule, path: Path
) -> None:
    """Train in place and save, or pick up where an earlier run stopped."""
    checkpoint = path.with_suffix(".checkpoint")
    if path.exists():
        network.load_state_dict(torch.load(path, map_location="cpu"))
        network.eval()
        return
    train_network(network, examples(), schedule, checkpoint)
    with write_atomically(path) as file:
        torch.save(network.state_dict(), file)
    checkpoint.unlink(missing_ok=True)
