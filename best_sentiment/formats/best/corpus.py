"""BeSt corpora: finding, reading and writing folders of source, ERE and best.xml files."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from best_sentiment.document import Document, Span
from best_sentiment.errors import BestSentimentWarning, InputError
from best_sentiment.files import DEFAULT_ENCODING, StrPath, make_folder, write_atomically
from best_sentiment.formats.best.best_xml import BEST_SUFFIX, is_prediction, read_best, write_best
from best_sentiment.formats.best.ere import read_ere, write_ere
from best_sentiment.formats.best.source import SOURCE_SUFFIXES, read_source

EreKind = Literal["gold", "predicted"]
Role = Literal["source", "gold ERE", "predicted ERE", "best"]

ERE_SUFFIX = ".rich_ere.xml"
PREDICTED_ERE_SUFFIX = ".predicted.map" + ERE_SUFFIX

# Longest first, since every one but .cmp.txt ends in .xml.
_SUFFIXES: dict[str, Role] = {
    PREDICTED_ERE_SUFFIX: "predicted ERE",
    ERE_SUFFIX: "gold ERE",
    BEST_SUFFIX: "best",
    **dict.fromkeys(SOURCE_SUFFIXES, "source"),
}
_OTHER_LANGUAGES = {"cmn", "spa"}
_PART = re.compile(r"(?P<thread>.+)_(?P<first>[0-9]+)-(?P<last>[0-9]+)")


@dataclass(frozen=True, slots=True)
class CorpusEntry:
    """The files of one document.

    Attributes:
        gold: Its gold best.xml.
        part: The stretch of the source that it covers, for a thread annotated in parts.
        gold_ere: The ERE that ``gold`` points into, where ``ere`` is a predicted one.
    """

    name: str
    source: Path | None
    ere: Path
    gold: Path | None
    part: Span | None = None
    gold_ere: Path | None = None

    @property
    def predicted_ere(self) -> bool:
        return self.ere.name.lower().endswith(PREDICTED_ERE_SUFFIX)

    def read(self, *, gold: bool, encoding: str = DEFAULT_ENCODING) -> Document:
        """Read the document. With no source file, it has no text and no passages.

        Args:
            gold: Whether to read the gold sentiments too, if there are any. The mentions are
                then those of the ERE that they point into.
            encoding: That of the source file; XML files declare their own.
        """
        source = read_source(self.source, encoding) if self.source else None
        annotation = self.gold if gold else None
        ere = self.gold_ere if annotation and self.gold_ere else self.ere
        mentions, genre = read_ere(ere, source.text if source else None)
        document = source or Document(self.name, "", "newswire", ())
        if part := self.part:
            document = replace(
                document,
                passages=tuple(each for each in document.passages if each.span.overlaps(part)),
                markup=tuple(tag for tag in document.markup if tag.overlaps(part)),
            )
        return replace(
            document,
            name=self.name,
            genre=genre or document.genre,
            mentions=mentions,
            sentiments=read_best(annotation, mentions) if annotation else None,
        )

    def read_with_source(self, *, gold: bool, encoding: str = DEFAULT_ENCODING) -> Document:
        """``read``, for work that needs the text."""
        if self.source is None:
            raise InputError(self.ere, "has no source file", f"Add {self.name}.xml or .cmp.txt")
        return self.read(gold=gold, encoding=encoding)


class FileIndex:
    """The files under some folders, by role and base name."""

    def __init__(self, folders: Iterable[StrPath]) -> None:
        self.paths: dict[Role, dict[str, list[Path]]] = {role: {} for role in _SUFFIXES.values()}
        # Folders may overlap, or be reached twice through links.
        visited: set[Path] = set()
        for folder in folders:
            for path in _walk(Path(folder), visited):
                if suffix := next(filter(path.name.lower().endswith, _SUFFIXES), None):
                    name = path.name[: -len(suffix)]
                    self.paths[_SUFFIXES[suffix]].setdefault(name, []).append(path)

    def get(self, role: Role, name: str) -> Path | None:
        return only_file(self.paths[role].get(name, ()))


def only_file(paths: Sequence[Path]) -> Path | None:
    """The one file that has some name and role, if any; two are an error."""
    if len(paths) > 1:
        raise InputError(
            paths[0],
            f"{paths[1]} is for a document of the same name",
            "Name a narrower folder, or move one of the two",
        )
    return paths[0] if paths else None


def _walk(folder: Path, visited: set[Path]) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise InputError(
            error.filename, f"cannot be read as a folder ({error.strerror})", "Check the path"
        ) from error

    for parent, folders, files in os.walk(folder, onerror=refuse, followlinks=True):
        if (real := Path(parent).resolve()) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(
            name for name in folders if not name.startswith(".") and name not in _OTHER_LANGUAGES
        )
        yield from (Path(parent, name) for name in sorted(files) if not name.startswith("."))


def find_corpus(
    *folders: StrPath, ere: EreKind | None = None, predictions: Sequence[StrPath] = ()
) -> list[CorpusEntry]:
    """Pair the files under ``folders`` by base name: one entry for each ERE file, sorted by name.

    Args:
        ere: Which kind of ERE to use. It must be given where both are present.
        predictions: Folders of any system's output, not to be taken for gold if they lie inside
            the corpus. This package's own output is never taken for gold, wherever it lies.
    """
    index = FileIndex(folders)
    role = _choose_ere(index, ere, ", ".join(map(str, folders)))
    gold = _gold_files(index, predictions)
    if orphans := sorted(gold.keys() - index.paths[role].keys()):
        warnings.warn(
            f"{len(orphans)} best.xml file(s) have no {role} and are left out, "
            f"such as {gold[orphans[0]][0]}",
            BestSentimentWarning,
            stacklevel=2,
        )
    entries = []
    for name in sorted(index.paths[role]):
        source, part = _find_source(index, name)
        if ere_path := index.get(role, name):
            gold_ere = index.get("gold ERE", name) if role == "predicted ERE" else None
            annotation = only_file(gold.get(name, ()))
            entries.append(CorpusEntry(name, source, ere_path, annotation, part, gold_ere))
    return entries


def _choose_ere(index: FileIndex, ere: EreKind | None, where: str) -> Role:
    roles: dict[EreKind, Role] = {"gold": "gold ERE", "predicted": "predicted ERE"}
    present = [kind for kind, role in roles.items() if index.paths[role]]
    if not present:
        raise InputError(
            where, f"holds no English *{ERE_SUFFIX} files", "Name the folder of a BeSt corpus"
        )
    if ere is None and len(present) > 1:
        raise InputError(
            where, "holds both gold and predicted ERE", "Set `ere=` to gold or predicted"
        )
    if ere is not None and ere not in present:
        raise InputError(where, f"holds no {ere} ERE", f"Set `ere=` to {present[0]}")
    return roles[ere or present[0]]


def _gold_files(index: FileIndex, predictions: Sequence[StrPath]) -> dict[str, list[Path]]:
    files = [
        (name, path)
        for name, paths in index.paths["best"].items()
        for path in paths
        if not is_prediction(path)
    ]
    for folder in (Path(folder).resolve() for folder in predictions):
        # Where no other files remain, the user is scoring the gold against itself.
        files = [
            (name, path) for name, path in files if not path.parent.resolve().is_relative_to(folder)
        ] or files
    gold: dict[str, list[Path]] = {}
    for name, path in files:
        gold.setdefault(name, []).append(path)
    return gold


def _find_source(index: FileIndex, name: str) -> tuple[Path | None, Span | None]:
    source = index.get("source", name)
    if source is None and (part := _PART.fullmatch(name)):
        return index.get("source", part["thread"]), Span(int(part["first"]), int(part["last"]) + 1)
    return source, None


def read_corpus(
    *folders: StrPath, ere: EreKind | None = None, encoding: str = DEFAULT_ENCODING
) -> list[Document]:
    """Read every document under ``folders``, with its gold sentiments where it has them."""
    return [entry.read(gold=True, encoding=encoding) for entry in find_corpus(*folders, ere=ere)]


def read_entries(
    entries: Iterable[CorpusEntry], *, gold: bool, encoding: str = DEFAULT_ENCODING
) -> Iterator[Document | InputError]:
    """Each entry's document with its text, or the reason why it cannot be read."""
    for entry in entries:
        try:
            yield entry.read_with_source(gold=gold, encoding=encoding)
        except InputError as error:
            yield error


def write_corpus(
    documents: Iterable[Document], folder: StrPath, *, predicted: bool = False
) -> None:
    """Write ``source/``, ``ere/`` and ``annotation/``, or nothing if a file would be replaced.

    Each text is written as it stands, so it should be a source document with LF line ends.

    Args:
        predicted: Whether the sentiments are predictions. These may replace earlier predictions.
    """
    files: dict[Path, bytes] = {}
    for document in documents:
        best = Path(folder, "annotation", f"{document.name}{BEST_SUFFIX}")
        is_ours = predicted and is_prediction(best)
        for relative, data in _files(document, predicted):
            path = Path(folder, relative)
            if path in files or (path.exists() and not is_ours):
                raise InputError(
                    path, "would be overwritten", "Choose an empty folder, and distinct names"
                )
            files[path] = data
    for path, data in files.items():
        make_folder(path.parent)
        with write_atomically(path) as file:
            file.write(data)


def _files(document: Document, predicted: bool) -> Iterator[tuple[str, bytes]]:
    name = document.name
    if not name or name.startswith(".") or Path(name).name != name:
        raise InputError(repr(name), "cannot be the name of a file", "Rename the document")
    if "\r" in document.text:
        raise InputError(
            name, "has CR line ends, which would shift its offsets", "Give its text LF line ends"
        )
    if document.sentiments is not None:
        yield f"annotation/{name}{BEST_SUFFIX}", write_best(document, predicted=predicted)
    yield f"source/{name}.xml", document.text.encode()
    yield f"ere/{name}{ERE_SUFFIX}", write_ere(document)
