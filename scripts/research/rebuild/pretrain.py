"""The stages that teach a pretrained encoder this task. Each is saved, so a stopped run resumes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import torch

from best_sentiment.encoder.runtime import Encoder
from best_sentiment.encoder.spec import EncoderSpec
from best_sentiment.files import write_atomically
from best_sentiment.training.finetune.network import Network
from best_sentiment.training.finetune.trainer import Schedule, train_network
from research.rebuild.distil import standardise_states, taught_by
from research.rebuild.heads import SENTENCE_SPEC, SPEC
from research.rebuild.mixture import Corpora, mixture, typical_sentences
from research.rebuild.prune import prune_neurons


class Stage(NamedTuple):
    """Rounds of training.

    Attributes:
        passes: For each corpus, the passes over it in each round.
    """

    name: str
    schedule: Schedule
    passes: Mapping[str, Sequence[float]]


SENTENCES = Stage(
    "sentences",
    Schedule(epochs=4, learning_rate=2.5e-4, batch_pieces=1024, dropout=0),
    dict.fromkeys(("frames", "written frames", "targets", "syntax"), (1,)),
)
DOCUMENTS = Stage(
    "documents",
    Schedule(epochs=1, learning_rate=1.6e-4, batch_pieces=900),
    {
        "documents": (3.5, 2.8),
        "written documents": (1.5, 2.8),
        "GUM": (2, 1),
        "LitBank": (0.8, 0.4),
        "GAP": (2.5, 2),
        "frames": (1, 1.6),
        "written frames": (1, 1.6),
        "targets": (0.7, 1),
        "syntax": (0.7, 0.4),
    },
)
TEACHER = Stage(
    "teacher",
    Schedule(epochs=1, learning_rate=5e-5, batch_pieces=768, dropout=0, trained_layers=10),
    {
        "documents": (0.6,),
        "written documents": (0.4,),
        "GAP": (0.2,),
        "frames": (0.5,),
        "written frames": (0.4,),
        "targets": (0.8,),
    },
)
DISTILLATION = Stage(
    "distillation",
    Schedule(epochs=1, learning_rate=2e-4, batch_pieces=1024, dropout=0),
    {
        "unlabelled": (1.7,),
        "documents": (1.1,),
        "written documents": (1.5,),
        "GUM": (0.4,),
        "LitBank": (0.1,),
        "GAP": (0.7,),
        "frames": (2,),
        "written frames": (1,),
        "targets": (2.5,),
        "syntax": (0.3,),
    },
)
# The teacher knows less than the student of syntax, types and coreference, which fade under it.
CONSOLIDATION = Stage(
    "consolidation",
    Schedule(epochs=1, learning_rate=8e-5, batch_pieces=1024, dropout=0),
    {
        "unlabelled": (0.08,),
        "documents": (0.45,),
        "written documents": (0.8,),
        "GUM": (1.2,),
        "LitBank": (0.2,),
        "GAP": (0.8,),
        "frames": (0.4,),
        "written frames": (0.6,),
        "targets": (0.4,),
        "syntax": (0.6,),
    },
)

# The top layers of a large encoder serve only its pretraining.
_LARGE_LAYERS, _TEACHER_LAYERS = 24, 20
# A quarter fewer than BERT has. That pays for the time that contexts and coreference take.
_NEURONS_PER_WIDTH = 3
_TAUGHT = ("unlabelled", "frames", "targets")


def train_on_sentences(base: str, corpora: Corpora, work: Path) -> Network:
    """A small encoder of lone sentences, which finds the mentions in the labelled documents."""
    torch.manual_seed(0)
    return train_stage(Network.from_hub(base, SENTENCE_SPEC), SENTENCES, corpora, work)


def train_on_documents(network: Network, corpora: Corpora, work: Path) -> Network:
    """An encoder of sentences, trained on to read contexts and to link mentions."""
    torch.manual_seed(0)
    return train_stage(with_heads(network, SPEC), DOCUMENTS, corpora, work)


def train_teacher(base: str, corpora: Corpora, work: Path) -> Network:
    """A large encoder with every head."""
    torch.manual_seed(0)
    teacher = Network.from_hub(base, SPEC)
    if len(teacher.layers) == _LARGE_LAYERS:
        del teacher.layers[_TEACHER_LAYERS:]
        teacher.transformer.config.num_hidden_layers = _TEACHER_LAYERS
    return train_stage(teacher, TEACHER, corpora, work)


def with_teacher_labels(
    teacher: Encoder, corpora: Corpora, names: Iterable[str] = _TAUGHT
) -> Corpora:
    """The corpora, with a teacher's labels on some: by default, those that lack some kinds."""
    taught = {name: taught_by(teacher, corpora[name]) for name in names}
    standardise_states([each for examples in taught.values() for each in examples])
    return corpora | taught


def distil(student: Network, taught: Corpora, work: Path) -> Network:
    """The student, made narrower and then trained on a teacher's labels."""
    neurons = min(_NEURONS_PER_WIDTH * student.width, student.transformer.config.intermediate_size)
    prune_neurons(student, neurons, typical_sentences(taught))
    train_stage(student, DISTILLATION, taught, work)
    return train_stage(student, CONSOLIDATION, taught, work)


def train_stage(network: Network, stage: Stage, corpora: Corpora, work: Path) -> Network:
    """Train in place and save each round, or pick up where an earlier run stopped."""
    for number, passes in enumerate(zip(*stage.passes.values(), strict=True)):
        path = work / f"{stage.name}-{number + 1}.pt"
        if path.exists():
            network.load_state_dict(torch.load(path, map_location="cpu"))
            continue
        examples = mixture(corpora, dict(zip(stage.passes, passes, strict=True)), number)
        checkpoint = path.with_suffix(".checkpoint")
        train_network(network, examples, replace(stage.schedule, seed=number), checkpoint)
        with write_atomically(path) as file:
            torch.save(network.state_dict(), file)
        checkpoint.unlink(missing_ok=True)
    return network.eval()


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
