"""The network's files: GraphML, and an edge list."""

from __future__ import annotations

from pathlib import Path
from typing import TextIO

import networkx

from best_sentiment.errors import InputError
from best_sentiment.formats.spreadsheet import write_rows
from best_sentiment.report.terminal import printable
from best_sentiment.totals.network import EDGE_KEYS

_COLUMNS = ("source", "target", *EDGE_KEYS)
_MARKS = ('<data key="generator">best_sentiment</data>', ",".join(f'"{x}"' for x in _COLUMNS))


def write_graphml(graph: networkx.DiGraph, file: TextIO) -> None:
    # XML cannot hold control characters, even as references.
    graph = networkx.relabel_nodes(graph, printable)
    networkx.set_node_attributes(graph, {name: name for name in graph}, "label")
    graph.graph["generator"] = "best_sentiment"
    # The lines are ASCII, whatever the names.
    file.writelines(f"{line}\n" for line in networkx.generate_graphml(graph, named_key_ids=True))


def write_edge_list(graph: networkx.DiGraph, file: TextIO) -> None:
    """CSV with a row for each edge, the heaviest first."""
    edges = sorted(graph.edges(data=True), key=lambda edge: -edge[2]["weight"])
    rows = ({"source": holder, "target": held, **data} for holder, held, data in edges)
    write_rows(rows, _COLUMNS, file)


def check_destination(path: Path) -> None:
    """Refuse to write over any file but an earlier network of ours."""
    if not path.exists():
        return
    with path.open("rb") as file:
        head = file.read(4096)
        file.seek(max(path.stat().st_size - 256, 0))
        ends = head + file.read()
    if ends and not any(mark.encode() in ends for mark in _MARKS):
        raise InputError(path, "exists, and is not as -o wrote it", "Choose another name")
