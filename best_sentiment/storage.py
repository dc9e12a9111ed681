"""Saved models: a zip of JSON, PSL rules and ONNX graphs, none of which can run code."""

from __future__ import annotations

import json
import re
import zipfile
import zlib
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from best_sentiment.annotate.vectors import StaticVectors, is_cached
from best_sentiment.document import GENRES, Genre
from best_sentiment.encoder.runtime import Encoder, Floats
from best_sentiment.encoder.sources import FileOnDisk, Source, checksum_of, contents
from best_sentiment.encoder.spec import EncoderSpec
from best_sentiment.errors import InputError
from best_sentiment.files import StrPath, check_writable, make_folder, write_atomically
from best_sentiment.migrations import MIGRATIONS, Manifest
from best_sentiment.package_data import RESOURCES
from best_sentiment.psl.programs import read_program
from best_sentiment.psl.rules import format_program
from best_sentiment.sentiment.classifier import Classifier, Sigmoid, Svm
from best_sentiment.sentiment.exemplars import EXEMPLAR_BLOCKS, Exemplars
from best_sentiment.sentiment.features import block_widths
from best_sentiment.sentiment.implications import Implications
from best_sentiment.sentiment.pipeline import Pipeline
from best_sentiment.sentiment.portrayal import PortrayalLayer
from best_sentiment.sentiment.recipe import Recipe
from best_sentiment.text.tags import TAGS

FORMAT_VERSION = 2
MANIFEST = "model.json"
#: The folder of each model that comes with the package, by its name.
SHIPPED = {"default": RESOURCES / "model", "fast": RESOURCES / "model-fast"}

_ENCODER_FOLDERS = {"encoder": "", "portrayal_encoder": "portrayal/"}
_MAX_MEMBER_BYTES = 2**31
_ZIP_SIGNATURE, _ZIP_HEADER_BYTES = b"PK\3\4", 30
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    LookupError,
    AttributeError,
    TypeError,
    ValueError,
)


@dataclass(frozen=True)
class ModelParts:
    """What a model's file holds.

    Attributes:
        implications: The PSL step; None leaves it out.
        trained_on: The ``fingerprint`` of each document that the user trained it on.
        portrayal: What labelled rows taught it of how targets come across.
        exemplars: The pairs that the user corrected, for each round of training.
        needs_cue: Whether to save time by passing over the sentences that can have no cue.
    """

    pipeline: Pipeline
    classifiers: Mapping[Genre, Classifier]
    implications: Implications | None = None
    trained_on: frozenset[str] = frozenset()
    portrayal: PortrayalLayer | None = None
    exemplars: tuple[Exemplars, ...] = ()
    needs_cue: bool = False


def read_model(path: StrPath | None, vectors: StrPath | None = None) -> ModelParts:
    """The parts of a saved model of any format, or else of a shipped one."""

    def read_member(name: str) -> bytes:
        if archive.getinfo(name).file_size > _MAX_MEMBER_BYTES:
            raise ValueError(f"{name} is too large")
        return archive.read(name)

    # A user's file comes before a shipped model of the same name.
    if path is None or (str(path) in SHIPPED and not Path(path).is_file()):
        folder = SHIPPED[str(path or "default")]
        return _parts(lambda name: FileOnDisk.of(folder / name), "the shipped model", vectors)
    try:
        with zipfile.ZipFile(path) as archive:
            return _parts(read_member, str(path), vectors)
    except OSError as error:
        raise InputError(
            path, f"cannot be read ({error.strerror})", "Name a file that `train` wrote, or fast"
        ) from error
    except _DAMAGE as error:
        raise InputError(
            path, f"is truncated, damaged or not a model ({error})", "Copy or train it again"
        ) from error


def names_model(name: StrPath) -> bool:
    """Whether a name is a shipped model's or a file's, and so not one on the Hugging Face hub."""
    return str(name) in SHIPPED or Path(name).is_file()


def write_model(parts: ModelParts, path: StrPath) -> None:
    """Write a model whole or not at all, and never over a file that is not one."""
    check_destination(path)
    make_folder(Path(path).parent)
    with write_atomically(path) as file, zipfile.ZipFile(file, "w") as archive:
        for name, data in model_files(parts).items():
            archive.writestr(zipfile.ZipInfo(name), data)


def check_destination(path: StrPath) -> None:
    """Refuse a path that cannot be written, or that holds anything but a model, whole or not."""
    path = Path(path)
    check_writable(path)
    if not path.exists() or (path.is_file() and _is_model(path)):
        return
    raise InputError(path, "exists, and is not a model", "Save the model under another name")


def model_files(parts: ModelParts) -> dict[str, bytes]:
    """The files that make up a saved model, with the manifest first."""
    return {MANIFEST: manifest_of(parts)} | {
        _ENCODER_FOLDERS[key] + name: data
        for key, each in _encoders(parts.pipeline).items()
        for name, data in (each.files if each else {}).items()
    }


def manifest_of(parts: ModelParts) -> bytes:
    """All of a model but its encoders' files, for which their checksums stand."""
    pipeline, implications = parts.pipeline, parts.implications
    manifest = {
        "format": FORMAT_VERSION,
        "recipe": asdict(pipeline.recipe),
        **{
            key: each and {"checksums": _checksums(each.sources), "spec": asdict(each.spec)}
            for key, each in _encoders(pipeline).items()
        },
        "vectors": pipeline.vectors and pipeline.vectors.fingerprint,
        "tag_weights": pipeline.tag_weights,
        "classifiers": {genre: asdict(each) for genre, each in parts.classifiers.items()},
        "implications": implications
        and {
            "rules": format_program(implications.program).splitlines(),
            "threshold": implications.threshold,
            "probability": implications.probability,
        },
        "trained_on": sorted(parts.trained_on),
        "portrayal": parts.portrayal and asdict(parts.portrayal),
        "exemplars": [asdict(each) for each in parts.exemplars],
        "needs_cue": parts.needs_cue,
    }
    return json.dumps(manifest, default=np.ndarray.tolist).encode()


def _encoders(pipeline: Pipeline) -> dict[str, Encoder | None]:
    return {"encoder": pipeline.encoder, "portrayal_encoder": pipeline.portrayal_encoder}


def _is_model(path: Path) -> bool:
    """Whether a file is empty or opens as a model does. A truncated zip has lost its index."""
    with path.open("rb") as file:
        head = file.read(_ZIP_HEADER_BYTES + len(MANIFEST))
    if zipfile.is_zipfile(path):
        return zipfile.Path(path, MANIFEST).exists()
    return not head or (head.startswith(_ZIP_SIGNATURE) and head.endswith(MANIFEST.encode()))


def _parts(read: Callable[[str], Source], where: str, vectors: StrPath | None) -> ModelParts:
    manifest = _migrated(json.loads(contents(read(MANIFEST))), where)
    if vectors and not manifest["vectors"]:
        raise InputError(where, "uses no file of word vectors", "Leave out `vectors=`")
    settings: Manifest = {
        k: tuple(v) if isinstance(v, list) else v for k, v in manifest["recipe"].items()
    }
    pipeline = Pipeline(
        Recipe(**settings),
        _encoder(manifest, "encoder", read, where),
        _vectors(manifest["vectors"], vectors, where) if manifest["vectors"] else None,
        {tag: float(manifest["tag_weights"][tag]) for tag in TAGS},
        portrayal_encoder=_encoder(manifest, "portrayal_encoder", read, where),
    )
    widths = block_widths(pipeline.encoder, pipeline.vectors)
    classifiers = {
        genre: Classifier(
            _svm(saved["subjectivity"], widths),
            _svm(saved["polarity"], widths),
            float(saved["threshold"]),
            float(saved["alpha"]),
        )
        for genre in GENRES
        for saved in [manifest["classifiers"][genre]]
    }
    implications = (saved := manifest["implications"]) and Implications(
        read_program("\n".join(saved["rules"]), where),
        float(saved["threshold"]),
        Sigmoid(*map(float, saved["probability"])),
    )
    portrayal = (saved := manifest.get("portrayal")) and _portrayal(saved, pipeline.encoder)
    exemplars = tuple(_exemplars(each, widths) for each in manifest.get("exemplars", ()))
    trained_on, needs_cue = frozenset(manifest["trained_on"]), bool(manifest.get("needs_cue"))
    return ModelParts(
        pipeline, classifiers, implications, trained_on, portrayal, exemplars, needs_cue
    )


def _migrated(manifest: Manifest, where: str) -> Manifest:
    if manifest["format"] > FORMAT_VERSION:
        raise InputError(
            where,
            f"has model format {manifest['format']}, and this release reads up to {FORMAT_VERSION}",
            "Upgrade best_sentiment",
        )
    while manifest["format"] < FORMAT_VERSION:
        manifest = MIGRATIONS[manifest["format"]](manifest)
    return manifest


def _encoder(
    manifest: Manifest, key: str, read: Callable[[str], Source], where: str
) -> Encoder | None:
    if not (saved := manifest.get(key)):
        return None
    files = {name: read(_ENCODER_FOLDERS[key] + name) for name in saved["checksums"]}
    if _checksums(files) != saved["checksums"]:
        raise InputError(where, "has another encoder than it was trained on", "Copy it again")
    return Encoder(files, EncoderSpec(**saved["spec"]))


def _vectors(fingerprint: str, source: StrPath | None, where: str) -> StaticVectors:
    """A model names its vectors by fingerprint, never by path: a gensim file is a pickle."""
    if not re.fullmatch("[0-9a-f]+", fingerprint):
        raise ValueError("its vectors have no fingerprint")
    if source and StaticVectors.open(source).fingerprint != fingerprint:
        raise InputError(
            source, f"are not the vectors that {where} was trained with", "Give `vectors=` those"
        )
    if not is_cached(fingerprint):
        raise InputError(
            where,
            "was trained with word vectors that have not been opened on this machine",
            "Give the same `vectors=` once",
        )
    return StaticVectors(fingerprint)


def _svm(saved: Mapping[str, Any], widths: Mapping[str, int]) -> Svm:
    weights = {name: _array(x, name, widths.get(name, -1)) for name, x in saved["weights"].items()}
    return Svm(weights, float(saved["bias"]), Sigmoid(*map(float, saved["probability"])))


def _portrayal(saved: Mapping[str, Any], encoder: Encoder | None) -> PortrayalLayer:
    blank = PortrayalLayer.identity(encoder.width if encoder else 0)
    weights = _array(saved["weights"], "portrayals", *blank.weights.shape)
    bias = _array(saved["bias"], "portrayals", *blank.bias.shape)
    return PortrayalLayer(float(saved["scale"]), weights, bias)


def _exemplars(saved: Mapping[str, Any], widths: Mapping[str, int]) -> Exemplars:
    blocks = zip(EXEMPLAR_BLOCKS, saved["centres"], strict=True)
    centres = tuple(_array(centre, name, widths[name]) for name, centre in blocks)
    vectors = _array(saved["vectors"], "exemplars", len(saved["weights"]), sum(map(len, centres)))
    weights = _array(saved["weights"], "exemplars", len(vectors), 2)
    return Exemplars(centres, vectors, weights, float(saved["sharpness"]))


def _array(values: object, name: str, *shape: int) -> Floats:
    array = np.array(values, np.float32)
    if array.shape != shape or not np.isfinite(array).all():
        raise ValueError(f"its weights for {name} do not fit those features")
    return array


def _checksums(files: Mapping[str, Source]) -> dict[str, int]:
    return {name: checksum_of(source) for name, source in files.items()}
