"""Running the network over batches of examples."""

from __future__ import annotations

import random
from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from best_sentiment.encoder.tokenizer import Words
from best_sentiment.training.finetune.examples import DocumentExample, MentionLabels
from best_sentiment.training.finetune.network import Network


def batches_by_length(
    network: Network, documents: Sequence[DocumentExample], pieces: int, rng: random.Random
) -> list[list[DocumentExample]]:
    """Shuffled batches of about ``pieces`` subwords, each of contexts of like length."""
    sizes = []
    for document in documents:
        contexts = _contexts(network, document)
        longest = max(sum(map(network.tokenize.length, context)) for context in contexts)
        sizes.append((longest * rng.uniform(1, 1.05), len(contexts)))
    batches: list[list[DocumentExample]] = [[]]
    rows = 0
    for index in sorted(range(len(documents)), key=sizes.__getitem__):
        length, count = sizes[index]
        if rows and (rows + count / 2) * length > pieces:
            batches.append([])
            rows = 0
        batches[-1].append(documents[index])
        rows += count
    rng.shuffle(batches)
    return batches


def _contexts(network: Network, document: DocumentExample) -> list[list[Words]]:
    words = [sentence.words for sentence in document.sentences]
    return [words[at] for at in network.tokenize.contexts(words, network.spec.context_pieces)]


def has_bfloat16(network: Network) -> bool:
    """Whether half precision is the faster on the hardware that holds the network."""
    if network.words.weight.is_cuda:
        return bool(torch.cuda.is_bf16_supported())
    return torch.cpu._is_avx512_bf16_supported()


def fast_arithmetic(network: Network) -> torch.autocast:
    device = network.words.weight.device.type
    return torch.autocast(device, torch.bfloat16, enabled=has_bfloat16(network))


class Pass:
    """One forward pass over a batch, from which any head's answers can be read."""

    def __init__(self, network: Network, documents: Sequence[DocumentExample]) -> None:
        self._network, self._device = network, network.words.weight.device
        self.heads = {*network.spec.word_heads, *network.spec.link_heads, *network.spec.pair_heads}
        self.sentences = [sentence for document in documents for sentence in document.sentences]
        contexts = [network.tokenize(x) for each in documents for x in _contexts(network, each)]
        padding = network.transformer.config.pad_token_id
        ids = self._padded([ids for ids, _ in contexts], padding)
        nodes = [
            [row * ids.shape[1] + place for place in places]
            for row, (_, sentences) in enumerate(contexts)
            for places in sentences
        ]
        padded_nodes = self._padded(nodes, -1)
        self.is_node = padded_nodes >= 0
        self.vectors, self._words, self._links = network(ids, padded_nodes, ids != padding)

    def mention_scores(self, labels: MentionLabels, first_sentence: int) -> dict[str, Tensor]:
        """Each mention head's log-probabilities for one document's candidates."""
        heads, pairs = self._network.mentions, labels.pairs
        sentences, nodes = self._tensor(labels.nodes).T
        vectors = heads.shorten(self.vectors[first_sentence + sentences, nodes])
        flat = heads(vectors, self._tensor(pairs.flat()), self._tensor(pairs.features)).float()
        scores = flat.new_zeros(*pairs.candidates.shape, flat.shape[1])
        scores[self._tensor(pairs.is_scored)] = flat
        return {
            head: scores[..., at]
            .masked_fill(~self._tensor(pairs.allowed[head]), -1e4)
            .log_softmax(-1)
            for at, head in enumerate(self._network.spec.mention_heads)
        }

    def log_probabilities(self, head: str, rows: dict[int, NDArray[np.int64]]) -> Tensor:
        """A head's log-probabilities for ``rows``, which are keyed by place in ``sentences``."""
        counts = [len(each) for each in rows.values()]
        places = self._tensor(np.repeat(list(rows), counts))
        flat = self._tensor(np.concatenate(list(rows.values())))
        spec = self._network.spec
        if head in spec.word_heads:
            scores = self._words[places, flat, spec.word_columns[head]]
        elif head in spec.link_heads:
            scores = self._links[places, spec.link_heads.index(head), flat]
        else:
            used, places = places.unique(return_inverse=True)
            among_all = flat + places[:, None] * self.vectors.shape[1]
            _, scores = self._network.pairs(self.vectors[used].flatten(0, 1), among_all, flat)
            scores = scores[:, spec.pair_columns[head]]
        log_probabilities: Tensor = scores.float().log_softmax(-1)
        return log_probabilities

    def _tensor(self, array: NDArray[np.generic]) -> Tensor:
        return torch.from_numpy(array).to(self._device)

    def _padded(self, rows: Sequence[list[int]], padding: int) -> Tensor:
        tensors = [torch.tensor(row) for row in rows]
        return pad_sequence(tensors, batch_first=True, padding_value=padding).to(self._device)
