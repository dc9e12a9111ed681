"""Who is for or against whom, as a signed and weighted graph."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import TYPE_CHECKING

from best_sentiment.document import POLARITY_WORDS
from best_sentiment.totals.filters import Filters, Selection, Wanted
from best_sentiment.totals.index import Run, RunIndex
from best_sentiment.totals.names import Aliases
from best_sentiment.totals.pairs import basis_of

if TYPE_CHECKING:
    import networkx

_COUNTS = ("positive", "negative", "stated", "inferred", "documents")
#: The attributes of an edge.
EDGE_KEYS = ("weight", "sign", "signed_weight", *_COUNTS)


def build_network(
    run: Run,
    *,
    source: Wanted = None,
    target: Wanted = None,
    target_type: Wanted = None,
    names_only: bool = False,
    polarity: str | None = None,
    aliases: Aliases | None = None,
    min_confidence: float = 0.0,
) -> networkx.DiGraph:
    """An edge from each holder to each of their targets, named and counted as by ``summarize``.

    ``weight`` is the number of sentences, ``signed_weight`` the positive less the negative ones,
    and ``sign`` its sign. The arguments are ``summarize``'s, but ``names_only`` is for both ends.
    """
    import networkx

    filters = Filters.of(source, target, target_type, names_only, min_confidence, polarity)
    index = RunIndex(run, aliases)
    selection, kind_of = Selection(filters, index.names), index.names.kind_of
    edges: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for document in index.documents():
        pairs = [
            x for x in selection.pairs_of(document) if kind_of(x.source).is_named or not names_only
        ]
        for holder, held, each in pairs:
            edges[holder, held].update((POLARITY_WORDS[each["polarity"]], basis_of(each)))
        for ends in {(pair.source, pair.target) for pair in pairs}:
            edges[ends]["documents"] += 1
    graph = networkx.DiGraph()
    for ends, counts in sorted(edges.items()):
        balance = counts["positive"] - counts["negative"]
        graph.add_edge(
            *ends,
            # Layouts and centralities need a weight above 0, so the sign is kept apart.
            weight=counts["positive"] + counts["negative"],
            sign=(balance > 0) - (balance < 0),
            signed_weight=balance,
            **{key: counts[key] for key in _COUNTS},
        )
    for name, node in graph.nodes.items():
        node.update(label=name, entity_type=kind_of(name).type, named=kind_of(name).is_named)
    return graph
