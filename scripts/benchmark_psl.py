"""Time the PSL engine beside the reference one, which needs ``pslpython`` and Java."""

from __future__ import annotations

import argparse
import json
import random
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import numpy as np

from best_sentiment import Document, Model, load
from best_sentiment.document import POLARITIES
from best_sentiment.formats.mpqa import read_mpqa3
from best_sentiment.formats.text import document_from_text
from best_sentiment.psl.evidence import Event, Opinion, Scene, facts_of
from best_sentiment.psl.grounding import Atoms, ground
from best_sentiment.psl.inference import infer
from best_sentiment.psl.programs import load_program
from best_sentiment.psl.reasons import in_words
from best_sentiment.psl.rules import Program
from best_sentiment.sentiment.scenes import scene_of

T = TypeVar("T")
LABELS = [f"word{node}" for node in range(4096)]
# With its default stopping rule, the reference ends a little short of the optimum.
CONVERGED = {
    "admmreasoner.maxiterations": 20_000,
    "admmreasoner.epsilonabs": 1e-8,
    "admmreasoner.epsilonrel": 1e-6,
    "reasoner.variablemovementbreak": False,
}


def random_scenes(count: int, seed: int = 0) -> list[Scene]:
    """Sentences with 1-5 events on 12 salient words. Half also have 1-4 opinions, with leanings."""
    rng = random.Random(seed)

    def scene(opinionated: bool) -> Scene:
        words = rng.sample(range(2, 32), 12)

        def scored(most: int) -> dict[int, float]:
            return {word: rng.uniform(0.5, 1) for word in rng.sample(words, rng.randint(1, most))}

        opinions = [
            Opinion(cue, rng.choice(POLARITIES), rng.choice([0, 0, *words[:2]]), scored(3))
            for cue in rng.sample(words, rng.randint(1, 4) * opinionated)
        ]
        events = [
            Event(node, scored(1), scored(2), *rng.sample([0.0, rng.uniform(0.6, 1)], 2))
            for node in rng.sample(words, rng.randint(1, 5))
        ]
        leanings = {(o.holder, t, o.polarity): s for o in opinions for t, s in o.targets.items()}
        return Scene(opinions, events, leanings)

    return [scene(opinionated=index % 2 == 0) for index in range(count)]


def real_scenes(model: Model, documents: Sequence[Document]) -> list[Scene]:
    """What the model passes to inference: a scene for each sentence that states an attitude."""
    return [
        scene.scene
        for annotated in model.pipeline.annotator.annotate(documents)
        for result in model.sentence_results(annotated)
        if (scene := scene_of(result))
    ]


def time_pipeline(scenes: Sequence[Scene], program: Program, batch: int) -> float:
    """Milliseconds a sentence for atoms, grounding, inference and reasons for pairs over 0.3."""

    def run() -> None:
        for start in range(0, len(scenes), batch):
            for conclusions in infer(scenes[start : start + batch], program):
                for pair, truth in conclusions.pairs.items():
                    if truth > 0.3:
                        in_words(conclusions.derivation(pair), LABELS)

    return 1000 * min(_timed(run)[1] for _ in range(3)) / len(scenes)


def compare(scenes: Sequence[Scene], program: Program) -> dict[str, object]:
    """Seconds, objectives and differences in truth for both engines on the same program.

    The reference's list of unknowns is not timed, nor is a first small run that starts the JVM.
    It runs with its default settings, then until it converges.
    """
    from pslpython.runtime import run

    grounding = ground(program, facts_of(scenes))
    truth = grounding.solve()
    seconds = _timed(lambda: infer(scenes, program))[1]
    report: dict[str, object] = {
        "sentences": len(scenes),
        "unknowns": len(grounding.unknown),
        "ground_rules": len(grounding.rule),
        "seconds": seconds,
        "objective": grounding.hinges.objective(truth[grounding.unknown]),
    }
    names = _names(program, grounding.atoms)
    unknowns = [names[atom] for atom in grounding.unknown]
    ours = dict(zip(unknowns, truth[grounding.unknown], strict=True))
    run(_configuration(program, scenes[:20], {}))
    for name, options in ("pslpython", {}), ("pslpython_converged", CONVERGED):
        output, their_seconds = _timed(partial(run, _configuration(program, scenes, options)))
        theirs = {(a["predicate"], *a["arguments"]): a["value"] for a in output["atoms"]}
        difference = np.abs([value - ours.get(atom, 0.0) for atom, value in theirs.items()])
        report[name] = {
            "seconds": their_seconds,
            "times_slower": their_seconds / seconds,
            "unknowns": len(theirs),
            "objective": grounding.hinges.objective(np.array([theirs[atom] for atom in unknowns])),
            "mean_difference": difference.mean(),
            "max_difference": difference.max(),
        }
    return report


def _timed(job: Callable[[], T]) -> tuple[T, float]:
    start = time.perf_counter()
    return job(), time.perf_counter() - start


def _names(program: Program, atoms: Atoms) -> list[tuple[str, ...]]:
    """Each atom's predicate and arguments, with constants that no two sentences share."""
    names = []
    for block, index, arguments, _ in zip(*atoms, strict=True):
        predicate = program.predicates[index]
        constants = (f"{block}_{value}" for value in arguments[: len(predicate.kinds)])
        names.append((predicate.name.upper(), *constants))
    return names


def _every_head(program: Program, facts: Atoms) -> Atoms:
    """The unknowns that the reference demands: the head of every ground rule, however weak."""
    rules = []
    for rule in program.rules:
        heads = tuple(atom for atom in rule.clause.conclusions if atom.predicate.inferred)
        rules.append(replace(rule, clause=rule.clause._replace(conclusions=heads)))
    certain = facts._replace(truth=np.ceil(facts.truth))
    grounding = ground(replace(program, rules=tuple(rules)), certain)
    return Atoms._make(column[grounding.unknown] for column in grounding.atoms)


def _configuration(
    program: Program, scenes: Sequence[Scene], options: Mapping[str, object]
) -> dict[str, object]:
    predicates: dict[str, dict[str, Any]] = {
        predicate.name.upper(): {"arity": len(predicate.kinds), "observations": [], "targets": []}
        for predicate in program.predicates
    }
    facts = facts_of(scenes)
    # Sorted by truth, so that the truest of repeated atoms is the one that stays.
    observed = dict(sorted(zip(_names(program, facts), facts.truth, strict=True)))
    for (name, *arguments), truth in observed.items():
        if truth:
            predicates[name]["observations"].append([*arguments, str(truth)])
    for name, *arguments in _names(program, _every_head(program, facts)):
        predicates[name]["targets"].append(arguments)
    return {
        "rules": [str(rule).partition("//")[0] for rule in program.rules],
        "predicates": predicates,
        "options": {
            "runtime.log.level": "ERROR",
            "runtime.inference.output.results": False,
            "runtime.inference.method": "ADMMInference",
            **options,
        },
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--sentences", type=int, default=512, help="how many random ones to time")
    source.add_argument("--mpqa", help="time the scenes found in MPQA 3.0's archive or folder")
    parser.add_argument("--model", help="finds those scenes (default: the shipped one)")
    parser.add_argument("--program", default="default", help="a program's name or a rule file")
    parser.add_argument("--alone", action="store_true", help="leave pslpython out")
    arguments = parser.parse_args()
    program = load_program(arguments.program)
    report: dict[str, object] = {}
    if arguments.mpqa:
        model = load(arguments.model)
        documents = [document_from_text(x.name, x.text) for x in read_mpqa3(arguments.mpqa)]
        if not (scenes := real_scenes(model, documents)):
            parser.error("the model finds no stated attitude; name one of the default recipe")
        whole = _timed(lambda: list(model.pipe(documents)))[1]
        share = _timed(lambda: infer(scenes, program))[1] / whole
        report |= {"analyze_seconds": whole, "inference_share_of_analyze": share}
    else:
        scenes = random_scenes(arguments.sentences)
    for batch in 64, 256:
        report[f"ms_per_sentence_in_batches_of_{batch}"] = time_pipeline(scenes, program, batch)
    if not arguments.alone:
        report |= compare(scenes, program)
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
