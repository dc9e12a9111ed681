"""GUM, LitBank and GAP: coreference, entity types and speakers, labelled by people."""

from __future__ import annotations

import csv
import gzip
import re
import tarfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import conllu

from best_sentiment.document import Span
from research.corpora.documents import LabelledDocument, LabelledEntity
from research.corpora.open_corpora import Split
from research.corpora.treebank import tree_of
from research.rebuild.syntax import Tree

_GUM_BRACKET = re.compile(
    r"\((?P<opens>\d+)-(?P<type>[a-z]+)[^()]*(?P<alone>\))?|(?P<closes>\d+)\)"
)
# GUM's places may be our GPE or LOC, and its objects our PRODUCT or OTHER, so those have no type.
_GUM_TYPES = {"person": "PER", "organization": "ORG", "event": "EVENT"} | dict.fromkeys(
    ("abstract", "time", "substance", "plant", "animal"), "OTHER"
)
_LITBANK_TYPES = {"GPE": "GPE", "LOC": "LOC", "FAC": "LOC", "ORG": "ORG"}
_NO_SPACE_BEFORE = re.compile(r"[,.;:!?)”’]|['’]\w{1,2}|n['’]t")


class GapRow(NamedTuple):
    """A pronoun, and whether it stands for each of two names."""

    text: str
    pronoun: Span
    names: dict[Span, bool]


def read_gap(path: Path) -> Iterator[GapRow]:
    with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            pronoun, first, second = (
                Span(start := int(row[f"{key}-offset"]), start + len(row[key]))
                for key in ("Pronoun", "A", "B")
            )
            names = {first: row["A-coref"] == "TRUE", second: row["B-coref"] == "TRUE"}
            yield GapRow(row["Text"], pronoun, names)


def read_gum(path: Path, split: Split) -> Iterator[LabelledDocument]:
    """Each document, with its mentions as head words."""
    documents: list[list[conllu.TokenList]] = []
    with gzip.open(path, "rt", encoding="utf-8") as file:
        for tokens in conllu.parse_incr(file):
            if "newdoc id" in tokens.metadata:
                documents.append([])
            documents[-1].append(tokens)
    return (_gum_document(sentences, split) for sentences in documents)


def _gum_document(sentences: list[conllu.TokenList], split: Split) -> LabelledDocument:
    text, speaker = "", None
    heads: dict[str, list[Span]] = defaultdict(list)
    types: dict[str, Counter[str | None]] = defaultdict(Counter)
    for tokens in sentences:
        opens_paragraph = "newpar" in tokens.metadata or tokens.metadata.get("speaker") != speaker
        text += "\n\n" if opens_paragraph else " "
        speaker, (sentence, words) = tokens.metadata.get("speaker"), tree_of(tokens)
        tree, taken = Tree(words), set()
        for entity, kind, phrase in _gum_mentions(tokens):
            root = next(at for at in phrase if words[at].head not in phrase)
            head = words[tree.head_word(root)].span
            if head not in taken:  # "Ann and Bo" has the head of "Ann", which closes first.
                taken.add(head)
                heads[entity].append(Span(len(text) + head.start, len(text) + head.end))
                is_plural = words[root].penn_tag.endswith("S") or words[root].lemma in (
                    "we",
                    "they",
                )
                is_group = kind == "person" and is_plural
                types[entity]["GROUP" if is_group else _GUM_TYPES.get(kind)] += 1
        text += sentence
    entities = [LabelledEntity(heads[key], types[key].most_common()[0][0]) for key in heads]
    return LabelledDocument(sentences[0].metadata["newdoc id"], text, split, entities)


def _gum_mentions(tokens: conllu.TokenList) -> Iterator[tuple[str, str, range]]:
    """Each mention's entity, type and words, in the order in which they close."""
    opened: dict[str, list[tuple[str, int]]] = defaultdict(list)
    for index, token in enumerate(each for each in tokens if isinstance(each["id"], int)):
        for bracket in _GUM_BRACKET.finditer((token["misc"] or {}).get("Entity") or ""):
            entity = bracket["opens"] or bracket["closes"]
            if bracket["opens"]:
                opened[entity].append((bracket["type"], index))
            if (bracket["alone"] or bracket["closes"]) and opened[entity]:
                kind, start = opened[entity].pop()
                yield entity, kind, range(start, index + 1)


def read_litbank(archive: Path) -> Iterator[LabelledDocument]:
    """Each excerpt, with its mentions as whole phrases. It marks only people, places and bodies."""
    with tarfile.open(archive) as members:
        files = {
            member.name: file.read().decode()
            for member in members
            if (file := members.extractfile(member))
        }
    for name in sorted(x for x in files if re.fullmatch(r"coref/tsv/.*\.txt", x)):
        labels = name.replace(".txt", ".ann")
        rows = f"{files[labels]}\n{files[labels.replace('coref', 'quotations', 1)]}".split("\n")
        yield _litbank_document(name, files[name], [row.split("\t") for row in rows])


def _litbank_document(name: str, tokenised: str, rows: list[list[str]]) -> LabelledDocument:
    text, words = "", {}
    for line, sentence in enumerate(tokenised.split("\n")):
        for index, word in enumerate(sentence.split(" ")):
            touches = _NO_SPACE_BEFORE.fullmatch(word) or text.endswith(("“", "(", "‘"))
            text += "" if touches else " "
            words[str(line), str(index)] = Span(len(text), len(text) + len(word))
            text += word
    spans, types, speakers = {}, {}, {}
    mentions: dict[str, list[str]] = defaultdict(list)
    for kind, *cells in rows:
        if kind in ("MENTION", "QUOTE"):
            first, last = words.get((cells[1], cells[2])), words.get((cells[3], cells[4]))
            if first and last:
                spans[cells[0]] = Span(first.start, last.end)
            types[cells[0]] = _LITBANK_TYPES.get(cells[-2])
        elif kind == "COREF":
            mentions[cells[1]].append(cells[0])
        elif kind == "ATTRIB":
            speakers[cells[0]] = cells[1]
    numbers = {key: number for number, key in enumerate(mentions)}
    return LabelledDocument(
        name,
        text,
        "train",
        [LabelledEntity([spans[x] for x in keys], types[keys[0]]) for keys in mentions.values()],
        lists_every_link=False,
        quotations=[
            (spans[x], numbers[y]) for x, y in speakers.items() if x in spans and y in numbers
        ],
    )
