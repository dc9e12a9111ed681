"""Making an ONNX graph take many inputs in one call."""

from __future__ import annotations

from collections.abc import Iterable

from onnx import GraphProto, TensorProto, ValueInfoProto
from onnx.helper import (
    make_graph,
    make_node,
    make_tensor_sequence_value_info,
    make_tensor_value_info,
)


def looped(graph: GraphProto) -> GraphProto:
    """A graph that takes a list for each of this one's inputs, and runs it on each item in turn.

    A list's name is its item's after ``each_``. This is ONNX's SequenceMap, which ONNX Runtime
    takes twice as long to load. The outputs must be floats.
    """
    inputs, outputs = _lists("each", graph.input), _lists("each", graph.output)
    steps = [
        *(make_node("SequenceAt", [f"each_{x.name}", "turn"], [x.name]) for x in graph.input),
        *graph.node,
        *(
            make_node("SequenceInsert", [f"before_{x.name}", x.name], [f"after_{x.name}"])
            for x in graph.output
        ),
        make_node("Identity", ["goes"], ["goes_on"]),
    ]
    turn = make_tensor_value_info("turn", TensorProto.INT64, [])
    goes, goes_on = (make_tensor_value_info(x, TensorProto.BOOL, []) for x in ("goes", "goes_on"))
    body = make_graph(
        steps,
        "body",
        [turn, goes, *_lists("before", graph.output)],
        [goes_on, *_lists("after", graph.output)],
        value_info=[*graph.value_info, *graph.input, *graph.output],
    )
    nodes = [
        make_node("SequenceLength", [inputs[0].name], ["turns"]),
        make_node("SequenceEmpty", [], ["empty"]),
        make_node(
            "Loop", ["turns", "", *["empty"] * len(outputs)], [x.name for x in outputs], body=body
        ),
    ]
    return make_graph(nodes, graph.name, inputs, outputs, graph.initializer)


def _lists(prefix: str, items: Iterable[ValueInfoProto]) -> list[ValueInfoProto]:
    return [
        make_tensor_sequence_value_info(f"{prefix}_{x.name}", x.type.tensor_type.elem_type, None)
        for x in items
    ]
