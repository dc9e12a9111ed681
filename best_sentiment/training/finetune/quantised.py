"""A transformer in int8, written in ONNX Runtime's fused operators for export."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from copy import deepcopy
from functools import partial
from types import SimpleNamespace
from typing import Any

import torch
from torch import Tensor, nn

from best_sentiment.training.finetune.network import BERT_KINDS

# Seven bits: on processors without VNNI, products of full-range bytes saturate.
_MATRIX_LEVELS = 63
_EMBEDDING_LEVELS = 127
_WORDS = "embeddings.word_embeddings"
_PROJECTIONS = ("query", "key", "value")


def _key(name: str) -> str:
    return name.replace(".", "/")  # a buffer's name may not hold a dot


class _QuantisedBert(nn.Module):
    """Stands in for a Hugging Face encoder while it is exported. It takes no padding.

    Args:
        sample: The ids of some typical sentences, on which each layer's input is measured.
    """

    def __init__(self, transformer: Any, sample: Sequence[list[int]]) -> None:
        super().__init__()
        self.config = transformer.config
        peaks, weights = _input_peaks(transformer, sample), transformer.state_dict()
        # Attention's three projections become one, so that their input is quantised once.
        for name in [name for name in weights if ".query." in name]:
            parts = [weights.pop(name.replace("query", each)) for each in _PROJECTIONS]
            weights[name.replace("query.", "")] = torch.cat(parts)
        for name, weight in weights.items():
            if name.startswith("encoder.") and weight.ndim == 2:
                _register_matrix(self, name, weight, peaks[name.replace("self.", "self.query.")])
            elif name.startswith(_WORDS):
                _register_levels(self, name, weight, 1, _EMBEDDING_LEVELS)
            else:
                self.register_buffer(_key(name), weight)

    def forward(self, input_ids: Tensor, attention_mask: None) -> SimpleNamespace:
        words = _looked_up(self, f"{_WORDS}.weight", input_ids)
        first = 0 if self.config.model_type == "bert" else self.config.pad_token_id + 1
        positions = self._get("embeddings.position_embeddings.weight")
        positions = positions[torch.arange(input_ids.shape[1]) + first][None]
        token_type = self._get("embeddings.token_type_embeddings.weight")[0]
        states = self._add_and_normalise(words, positions + token_type, "embeddings")
        for index in range(self.config.num_hidden_layers):
            states = self._layer(states, f"encoder.layer.{index}")
        return SimpleNamespace(last_hidden_state=states)

    def _layer(self, states: Tensor, name: str) -> Tensor:
        attended = self._attention(states, f"{name}.attention.self")
        attended = self._dense(attended, f"{name}.attention.output.dense")
        states = self._add_and_normalise(attended, states, f"{name}.attention.output")
        hidden = _fused("Gelu", [self._dense(states, f"{name}.intermediate.dense")])
        return self._add_and_normalise(
            self._dense(hidden, f"{name}.output.dense"), states, f"{name}.output"
        )

    def _attention(self, states: Tensor, name: str) -> Tensor:
        weight, scale, bias = (self._get(f"{name}.{x}") for x in ("weight", "weight.scale", "bias"))
        levels, step, zero = torch.onnx.ops.symbolic_multi_out(
            "DynamicQuantizeLinear",
            [states * self._get(f"{name}.weight.balance")],
            dtypes=(torch.uint8, torch.float32, torch.uint8),
            shapes=(states.shape, (), ()),
        )
        inputs = [levels, weight, bias, step, scale, None, zero]
        width = weight.shape[1] // len(_PROJECTIONS)  # less than the model's, if heads were pruned
        heads = self.config.num_attention_heads * width // self.config.hidden_size
        return _fused("QAttention", inputs, width, num_heads=heads)

    def _dense(self, states: Tensor, name: str) -> Tensor:
        balanced = states * self._get(f"{name}.weight.balance")
        return _product(self, f"{name}.weight", balanced, self._get(f"{name}.bias"))

    def _add_and_normalise(self, states: Tensor, skipped: Tensor, name: str) -> Tensor:
        scale, bias = (self._get(f"{name}.LayerNorm.{x}") for x in ("weight", "bias"))
        epsilon = self.config.layer_norm_eps
        return nn.functional.layer_norm(states + skipped, scale.shape, scale, bias, epsilon)

    def _get(self, name: str) -> Tensor:
        return self.get_buffer(_key(name))


class QuantisedLinear(nn.Module):
    """Stands in for a dense layer, given the peaks of its input's channels if they differ much."""

    def __init__(self, layer: nn.Linear, peaks: Tensor | None = None) -> None:
        super().__init__()
        _register_matrix(self, "weight", layer.weight.detach(), peaks)
        self.bias, self._is_balanced = layer.bias, peaks is not None

    def forward(self, vectors: Tensor) -> Tensor:
        if not self._is_balanced:
            return _product(self, "weight", vectors, self.bias)
        vectors = vectors * self.get_buffer(_key("weight.balance"))
        # A few tokens are far larger than the rest, too.
        size = vectors.abs().amax(-1, keepdim=True).clamp(min=1e-12)
        product = _product(self, "weight", vectors / size, None) * size
        return product if self.bias is None else product + self.bias


class _QuantisedEmbedding(nn.Module):
    def __init__(self, embedding: nn.Embedding) -> None:
        super().__init__()
        _register_levels(self, "weight", embedding.weight.detach(), 1, _EMBEDDING_LEVELS)

    def forward(self, ids: Tensor) -> Tensor:
        return _looked_up(self, "weight", ids)


def quantised_transformer(transformer: Any, sample: Sequence[list[int]]) -> nn.Module:
    """A stand-in for export. One that is not laid out as BERT keeps its own attention."""
    if transformer.config.model_type in BERT_KINDS:
        return _QuantisedBert(transformer, sample)
    peaks, words = _input_peaks(transformer, sample), transformer.get_input_embeddings()
    stand_ins: dict[int, nn.Module] = {
        id(module): QuantisedLinear(module, peaks[f"{name}.weight"])
        for name, module in transformer.named_modules()
        if isinstance(module, nn.Linear)
    }
    copy: nn.Module = deepcopy(transformer, stand_ins | {id(words): _QuantisedEmbedding(words)})
    return copy


def _product(module: nn.Module, name: str, vectors: Tensor, bias: Tensor | None) -> Tensor:
    weight, scale = (module.get_buffer(_key(each)) for each in (name, f"{name}.scale"))
    return _fused("DynamicQuantizeMatMul", [vectors, weight, scale, None, bias], weight.shape[1])


def _looked_up(module: nn.Module, name: str, ids: Tensor) -> Tensor:
    levels, scale = (module.get_buffer(_key(each))[ids] for each in (name, f"{name}.scale"))
    return levels.float() * scale[..., None]


def _register_matrix(module: nn.Module, name: str, weight: Tensor, peaks: Tensor | None) -> None:
    """A few channels of a layer's input are far larger than the rest, which would leave the rest
    few of the 256 levels. As in SmoothQuant, such a channel is scaled down and its weights up.
    """
    if peaks is not None:
        balance = (weight.abs().amax(0) / peaks).sqrt().clamp(min=1e-4)
        module.register_buffer(_key(f"{name}.balance"), balance)
        weight = weight / balance
    _register_levels(module, name, weight.T, 0, _MATRIX_LEVELS)


def _register_levels(module: nn.Module, name: str, weight: Tensor, axis: int, levels: int) -> None:
    scale = weight.abs().amax(axis, keepdim=True).clamp(min=1e-12) / levels
    module.register_buffer(_key(name), (weight / scale).round().to(torch.int8).contiguous())
    module.register_buffer(_key(f"{name}.scale"), scale.flatten())


def dequantised(weights: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """Weights that hold these stand-ins', as the originals would name and shape them."""
    named = {name.replace("/", "."): weight for name, weight in weights.items()}
    for name in [name for name, weight in named.items() if weight.dtype == torch.int8]:
        weight = named[name] if ".embeddings." in name else named[name].T
        named[name] = weight * named.pop(f"{name}.scale")[:, None] * named.pop(f"{name}.balance", 1)
    for name in [name for name in named if name.endswith(("self.weight", "self.bias"))]:
        for projection, part in zip(_PROJECTIONS, named.pop(name).chunk(3), strict=True):
            named[name.replace("self.", f"self.{projection}.")] = part
    return named


@torch.no_grad()
def _input_peaks(transformer: Any, sample: Sequence[list[int]]) -> dict[str, Tensor]:
    """For each dense layer's weight, the greatest magnitude in each channel of its input."""
    peaks: dict[str, Tensor] = {}

    def record(name: str, _: nn.Module, inputs: tuple[Tensor]) -> None:
        peak = inputs[0].abs().flatten(0, -2).amax(0)
        peaks[name] = torch.maximum(peak, peaks.get(name, peak.mean() / 10))

    hooks = [
        module.register_forward_pre_hook(partial(record, f"{name}.weight"))
        for name, module in transformer.named_modules()
        if isinstance(module, nn.Linear)
    ]
    for ids in sample:
        transformer(input_ids=torch.tensor([ids]))
    for hook in hooks:
        hook.remove()
    return peaks


def _fused(operator: str, inputs: list[Any], width: int | None = None, **settings: Any) -> Tensor:
    shape = [*inputs[0].shape[:-1], width or inputs[0].shape[-1]]
    return torch.onnx.ops.symbolic(
        f"com.microsoft::{operator}", inputs, settings, dtype=torch.float32, shape=shape, version=1
    )
