"""Teaching a pretrained encoder this task from the open corpora."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

import torch

from best_sentiment.files import write_atomically
from best_sentiment.training.finetune.examples import Example
from best_sentiment.training.finetune.network import Network
from best_sentiment.training.finetune.trainer import Schedule, train_network
from research.corpora.open_corpora import LabelledSentence
from research.rebuild.distil import add_teacher_labels
from research.rebuild.examples import example_of
from research.rebuild.heads import SPEC

_TEACHER_SCHEDULE = Schedule(epochs=1, learning_rate=4e-5, batch_pieces=512, dropout=0)
_STUDENT_SCHEDULE = Schedule(epochs=7, learning_rate=2.5e-4, batch_pieces=1024, dropout=0)
_MAX_WORDS = 100


def train_teacher(base: str, sentences: Sequence[LabelledSentence], saved_as: Path) -> Network:
    """A large encoder, trained on the sentences that have frames."""
    framed = [sentence for sentence in sentences if sentence.frames is not None]
    return _trained(base, lambda: _examples(framed), _TEACHER_SCHEDULE, saved_as)


def train_student(
    base: str, teacher: Network, sentences: Sequence[LabelledSentence], saved_as: Path
) -> Network:
    """A small encoder, trained on every label and on the teacher's reading of every sentence."""

    def taught_examples() -> list[Example]:
        examples = _examples(sentences)
        add_teacher_labels(teacher, examples)
        return examples

    return _trained(base, taught_examples, _STUDENT_SCHEDULE, saved_as)


def _examples(sentences: Sequence[LabelledSentence]) -> list[Example]:
    examples = (example_of(sentence) for sentence in sentences if sentence.split == "train")
    return [example for example in examples if 0 < len(example.words) <= _MAX_WORDS]


def _trained(
    base: str, examples: Callable[[], list[Example]], schedule: Schedule, saved_as: Path
) -> Network:
    """Train and save a network, or pick up where an earlier run stopped."""
    torch.manual_seed(schedule.seed)
    network, checkpoint = Network.from_hub(base, SPEC), saved_as.with_suffix(".checkpoint")
    if saved_as.exists():
        network.load_state_dict(torch.load(saved_as, map_location="cpu"))
        return network.eval()
    train_network(network, examples(), schedule, checkpoint)
    with write_atomically(saved_as) as file:
        torch.save(network.state_dict(), file)
    checkpoint.unlink(missing_ok=True)
    return network
