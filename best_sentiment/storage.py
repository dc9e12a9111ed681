"""Saved models: a zip of JSON, PSL rules and ONNX graphs, none of which can run code."""

from __future__ import annotations

import hashlib
import json
import re
import zipfile
import zlib
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from best_sentiment import __version__
from best_sentiment.annotate.annotator import Annotator
from best_sentiment.annotate.vectors import StaticVectors, is_cached
from best_sentiment.document import GENRES
from best_sentiment.encoder.runtime import ENCODER_FILES, Encoder
from best_sentiment.errors import InputError
from best_sentiment.files import StrPath, make_folder, write_atomically
from best_sentiment.model import Model, Pipeline
from best_sentiment.package_data import RESOURCES
from best_sentiment.psl.programs import load_program, read_program
from best_sentiment.psl.rules import format_program
from best_sentiment.sentiment.classifier import Classifier, Sigmoid, Svm
from best_sentiment.sentiment.features import BLOCKS
from best_sentiment.sentiment.implications import Implications
from best_sentiment.sentiment.recipe import DEFAULT, RECIPES, fine_tuned

FORMAT_VERSION = 1
MANIFEST = "model.json"

_RECIPES = {each.name: each for each in (*RECIPES.values(), fine_tuned(DEFAULT))}
_MAX_MEMBER_BYTES = 2**31
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError)


def load(
    path: StrPath | None = None,
    *,
    vectors: StrPath | None = None,
    rules: StrPath | None = None,
    stated_only: bool = False,
) -> Model:
    """Open a saved model, or else the shipped one.

    Args:
        vectors: The word vectors that the model was trained with, if it was trained with a file
            of them on another machine.
        rules: A file of PSL rules to use in place of the model's own.
        stated_only: Keep to the sentiments that a cue states.
    """
    if rules and stated_only:
        raise InputError(rules, "would infer what --explicit drops", "Leave one of them out")
    if path is None:
        folder = RESOURCES / "model"
        model = from_members(
            lambda name: (folder / name).read_bytes(), "the shipped model", vectors
        )
    else:
        model = _open(Path(path), vectors)
    if (rules or stated_only) and not model.pipeline.recipe.uses_pair_heads:
        raise InputError(
            path or "", "finds no cues and runs no rules", "Use a model of the default recipe"
        )
    if rules and model.implications:
        model = replace(
            model, implications=replace(model.implications, program=load_program(rules))
        )
    return replace(model, stated_only=stated_only)


def save(model: Model, path: StrPath) -> None:
    """Write a model whole or not at all, and never over a file that is not one."""
    check_destination(path)
    make_folder(Path(path).parent)
    with write_atomically(path) as file, zipfile.ZipFile(file, "w") as archive:
        for name, data in members(model).items():
            archive.writestr(zipfile.ZipInfo(name), data)


def check_destination(path: StrPath) -> None:
    if not Path(path).exists():
        return
    if Path(path).is_file() and zipfile.is_zipfile(path) and zipfile.Path(path, MANIFEST).exists():
        return
    raise InputError(path, "exists, and is not a model", "Save the model under another name")


def identity(model: Model) -> str:
    """A digest of everything that decides a model's results."""
    digest = hashlib.sha256(f"{__version__} {model.stated_only}".encode())
    digest.update(members(model)[MANIFEST])
    return digest.hexdigest()[:16]


def members(model: Model) -> dict[str, bytes]:
    """The files that make up a saved model."""
    annotator, implications = model.pipeline.annotator, model.implications
    encoder_files = dict(annotator.encoder.files) if annotator.encoder else {}
    manifest = {
        "format": FORMAT_VERSION,
        "recipe": model.pipeline.recipe.name,
        "encoder": _checksums(encoder_files),
        "vectors": annotator.vectors and annotator.vectors.fingerprint,
        "tag_weights": model.pipeline.tag_weights,
        "classifiers": {
            genre: {
                "subjectivity": _svm_to_json(each.subjectivity),
                "polarity": _svm_to_json(each.polarity),
                "threshold": each.threshold,
                "alpha": each.alpha,
            }
            for genre, each in model.classifiers.items()
        },
        "implications": implications
        and {
            "rules": format_program(implications.program).splitlines(),
            "threshold": implications.threshold,
            "probability": implications.probability,
        },
        "trained_on": sorted(model.trained_on),
    }
    return {MANIFEST: json.dumps(manifest).encode(), **encoder_files}


def _open(path: Path, vectors: StrPath | None) -> Model:
    def read(name: str) -> bytes:
        if archive.getinfo(name).file_size > _MAX_MEMBER_BYTES:
            raise ValueError(f"{name} is too large")
        return archive.read(name)

    try:
        with zipfile.ZipFile(path) as archive:
            return from_members(read, str(path), vectors)
    except OSError as error:
        raise InputError(
            path, f"cannot be read ({error.strerror})", "Name a file that `train` wrote"
        ) from error
    except _DAMAGE as error:
        raise InputError(
            path, f"is truncated, damaged or not a model ({error})", "Copy or train it again"
        ) from error


def from_members(read: Callable[[str], bytes], where: str, vectors: StrPath | None = None) -> Model:
    """The model whose ``members`` are read by name."""
    manifest = json.loads(read(MANIFEST))
    if manifest["format"] > FORMAT_VERSION:
        raise InputError(
            where,
            f"has model format {manifest['format']}, and this release reads up to {FORMAT_VERSION}",
            "Upgrade best_sentiment",
        )
    encoder_files = {name: read(name) for name in ENCODER_FILES if manifest["encoder"]}
    if _checksums(encoder_files) != manifest["encoder"]:
        raise InputError(where, "has another encoder than it was trained on", "Copy it again")
    annotator = Annotator(Encoder(encoder_files) if encoder_files else None)
    if vectors and not manifest["vectors"]:
        raise InputError(where, "uses no file of word vectors", "Leave out --vectors")
    if manifest["vectors"]:
        annotator = replace(annotator, vectors=_vectors(manifest["vectors"], vectors, where))
    classifiers = {
        genre: Classifier(
            _svm_from_json(saved["subjectivity"]),
            _svm_from_json(saved["polarity"]),
            float(saved["threshold"]),
            float(saved["alpha"]),
        )
        for genre in GENRES
        for saved in [manifest["classifiers"][genre]]
    }
    implications = (saved := manifest["implications"]) and Implications(
        read_program("\n".join(saved["rules"]), where),
        float(saved["threshold"]),
        Sigmoid(*saved["probability"]),
    )
    pipeline = Pipeline(_RECIPES[manifest["recipe"]], annotator, manifest["tag_weights"])
    return Model(pipeline, classifiers, implications, trained_on=frozenset(manifest["trained_on"]))


def _vectors(fingerprint: str, source: StrPath | None, where: str) -> StaticVectors:
    """A model names its vectors by fingerprint, never by path: a gensim file is a pickle."""
    if not re.fullmatch("[0-9a-f]+", fingerprint):
        raise ValueError("its vectors have no fingerprint")
    if source and StaticVectors.open(source).fingerprint != fingerprint:
        raise InputError(
            source, f"are not the vectors that {where} was trained with", "Give --vectors those"
        )
    if not is_cached(fingerprint):
        raise InputError(
            where,
            "was trained with word vectors that have not been opened on this machine",
            "Give the same --vectors once",
        )
    return StaticVectors(fingerprint)


def _checksums(files: Mapping[str, bytes]) -> dict[str, int]:
    return {name: zlib.crc32(data) for name, data in files.items()}


def _svm_to_json(svm: Svm) -> dict[str, object]:
    weights = {name: values.tolist() for name, values in svm.weights.items()}
    return {"weights": weights, "bias": svm.bias, "probability": svm.probability}


def _svm_from_json(saved: Mapping[str, Any]) -> Svm:
    weights = {name: np.array(values, np.float32) for name, values in saved["weights"].items()}
    if unknown := weights.keys() - BLOCKS.keys():
        raise ValueError(f"unknown features {sorted(unknown)}")
    return Svm(weights, float(saved["bias"]), Sigmoid(*saved["probability"]))
