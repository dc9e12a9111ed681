"""The parts of a transformer that do not learn, and so need neither copying nor running again."""

from __future__ import annotations

from collections.abc import Iterable
from copy import deepcopy
from typing import Any

from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from best_sentiment.training.finetune.batches import has_bfloat16
from best_sentiment.training.finetune.network import Network

#: Only so many of the top layers learn. A large encoder's lower half has little to learn.
TRAINED_LAYERS = 12
_MAX_REMEMBERED_BYTES = 2**30


def freeze(network: Network, trained_layers: int = TRAINED_LAYERS) -> None:
    transformer = network.transformer
    # Most words are too rare in training to move without drifting from their neighbours.
    transformer.get_input_embeddings().requires_grad_(False)
    if lower := network.layers[:-trained_layers]:
        for module in nn.ModuleList([transformer.embeddings, lower]).modules():
            module.requires_grad_(False)
            if isinstance(module, nn.Dropout):
                module.p = 0
            elif isinstance(module, nn.Linear) and has_bfloat16(network):
                module.bfloat16()  # or its weights are converted at every step


def trainable_copy(network: Network) -> Network:
    """A copy that shares the frozen weights."""
    return _copy(network, (each for each in network.parameters() if not each.requires_grad))


def remembering_lower_layers(network: Network, trained_layers: int) -> Network:
    """A view of the same weights, which runs the frozen layers once for each context."""
    if len(network.layers) <= trained_layers:
        return network
    view, lower = (_copy(network, network.parameters()) for _ in range(2))
    del lower.layers[-trained_layers:]
    del view.layers[:-trained_layers]
    lower.transformer.final_norm = nn.Identity()  # ModernBERT's belongs after the top layer.
    view.transformer.embeddings = _Remembered(lower.transformer)
    return view


class _Remembered(nn.Module):
    """Stands in for a transformer's embeddings, with the states from another."""

    def __init__(self, lower: Any) -> None:
        super().__init__()
        self.lower, self._room = lower, _MAX_REMEMBERED_BYTES
        self._states: dict[tuple[int, ...], Tensor] = {}

    def forward(self, input_ids: Tensor, **_: object) -> Tensor:
        mask = input_ids != self.lower.config.pad_token_id
        keys = [tuple(ids[kept].tolist()) for ids, kept in zip(input_ids, mask, strict=True)]
        if all(key in self._states for key in keys):
            return pad_sequence([self._states[key] for key in keys], batch_first=True)
        states: Tensor = self.lower(input_ids=input_ids, attention_mask=mask).last_hidden_state
        if states.nbytes <= self._room:
            self._room -= states.nbytes
            self._states |= {key: row[: len(key)] for key, row in zip(keys, states, strict=True)}
        return states


def _copy(network: Network, shared: Iterable[Tensor]) -> Network:
    return deepcopy(network, {id(each): each for each in (*shared, network.tokenize)})
