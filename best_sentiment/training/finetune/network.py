"""The encoder in PyTorch: a pretrained transformer under word, link, pair and mention heads."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from best_sentiment.encoder.spec import FIRST_WORD, NEUTRAL, EncoderSpec
from best_sentiment.encoder.tokenizer import SubwordTokenizer, Words
from best_sentiment.entities.mention_table import FEATURE_SIZES
from best_sentiment.errors import InputError

#: The kinds of transformer that are laid out as BERT is.
BERT_KINDS = ("bert", "roberta", "xlm-roberta")

_LINK_SIZE = 48
_PAIR_SIZE = 256
_MENTION_WIDTH, _MENTION_PAIR_SIZE = 192, 128
_MAX_DISTANCE = 24
_DISTANCES = 2 * _MAX_DISTANCE + 1 + FIRST_WORD


def _distance_class(origin: Tensor, other: Tensor) -> Tensor:
    """How far ``other`` lies from a word; the writer and the unnamed holder have classes apart."""
    offset = (other - origin).clamp(-_MAX_DISTANCE, _MAX_DISTANCE)
    return torch.where(other < FIRST_WORD, other, offset + _MAX_DISTANCE + FIRST_WORD)


class LinkHeads(nn.Module):
    """Scores, in each link head, every node as the answer for every other."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.origin = nn.Linear(width, heads * _LINK_SIZE)
        self.answer = nn.Linear(width, heads * _LINK_SIZE)
        self.distance = nn.Parameter(torch.zeros(_DISTANCES, heads))

    def forward(self, vectors: Tensor) -> Tensor:
        batch, nodes, _ = vectors.shape
        origin = self.origin(vectors).view(batch, nodes, -1, _LINK_SIZE).transpose(1, 2)
        answer = self.answer(vectors).view(batch, nodes, -1, _LINK_SIZE).permute(0, 2, 3, 1)
        positions = torch.arange(nodes, device=vectors.device)
        distance = self.distance[_distance_class(positions[:, None], positions)].permute(2, 0, 1)
        # The factor lets these few biases keep pace with the dense layers.
        scores: Tensor = origin @ answer * _LINK_SIZE**-0.5 + 5 * distance
        return scores


class PairHeads(nn.Module):
    """Gives a vector and the pair heads' scores for each holder and target."""

    def __init__(self, width: int, labels: int) -> None:
        super().__init__()
        self.holder = nn.Linear(width, _PAIR_SIZE)
        self.target = nn.Linear(width, _PAIR_SIZE)
        self.product = nn.Linear(_PAIR_SIZE, _PAIR_SIZE)
        self.distance = nn.Embedding(_DISTANCES, _PAIR_SIZE)
        self.output = nn.Linear(_PAIR_SIZE, labels)
        with torch.no_grad():
            self.distance.weight.mul_(0.1)
            self.output.bias[NEUTRAL] = 5  # nearly all pairs are neutral

    def forward(self, vectors: Tensor, rows: Tensor, pairs: Tensor) -> tuple[Tensor, Tensor]:
        """``pairs`` has each pair's nodes, and ``rows`` their places in ``vectors``."""
        holder = self.holder(vectors).index_select(0, rows[:, 0])
        target = self.target(vectors).index_select(0, rows[:, 1])
        distance = self.distance(_distance_class(pairs[:, 1], pairs[:, 0])).to(holder.dtype)
        pair = nn.functional.gelu(holder + target + distance + self.product(holder * target))
        return pair, self.output(pair)


class MentionHeads(nn.Module):
    """Scores pairs of mentions, anywhere in a document, from short vectors that are kept."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.shorten = nn.Linear(width, _MENTION_WIDTH)
        self.origin = nn.Linear(_MENTION_WIDTH, 2 * _MENTION_PAIR_SIZE)
        self.candidate = nn.Linear(_MENTION_WIDTH, 2 * _MENTION_PAIR_SIZE)
        self.product = nn.Linear(_MENTION_PAIR_SIZE, _MENTION_PAIR_SIZE)
        self.features = nn.Parameter(0.05 * torch.randn(sum(FEATURE_SIZES), _MENTION_PAIR_SIZE))
        self.output = nn.Linear(_MENTION_PAIR_SIZE, heads)

    def forward(self, vectors: Tensor, pairs: Tensor, features: Tensor) -> Tensor:
        origin, origin_factor = self.origin(vectors).chunk(2, -1)
        candidate, candidate_factor = self.candidate(vectors).chunk(2, -1)
        origins, candidates = pairs[:, 0], pairs[:, 1]
        pair = self.product(
            origin_factor.index_select(0, origins) * candidate_factor.index_select(0, candidates)
        )
        pair = pair + origin.index_select(0, origins) + candidate.index_select(0, candidates)
        # The factor lets these few embeddings keep pace with the dense layers.
        embeddings = (5 * self.features).to(pair.dtype)
        for column in features.unbind(1):
            pair = pair + embeddings.index_select(0, column)
        scores: Tensor = self.output(pair.relu())
        return scores


class Network(nn.Module):
    """All that one pass over a context yields."""

    def __init__(self, transformer: Any, tokenizer_json: str, spec: EncoderSpec) -> None:
        super().__init__()
        self.transformer, self.tokenizer_json, self.spec = transformer, tokenizer_json, spec
        self.tokenize = SubwordTokenizer(tokenizer_json)
        self.width: int = self.transformer.config.hidden_size
        # Sentence encoders' last vectors are small; the heads above learn faster at unit scale.
        self.scale = nn.LayerNorm(self.width)
        self.words = nn.Linear(self.width, sum(map(len, spec.word_heads.values())))
        self.links = LinkHeads(self.width, len(spec.link_heads))
        self.pairs = PairHeads(self.width, sum(map(len, spec.pair_heads.values())))
        if spec.mention_heads:
            self.mentions = MentionHeads(self.width, len(spec.mention_heads))

    def forward(
        self, ids: Tensor, nodes: Tensor, mask: Tensor | None = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Each node's vector, its word heads' scores and its link heads' scores.

        Args:
            ids: A row for each context.
            nodes: A row for each sentence: its nodes' places in the flattened ids, padded with -1.
        """
        states = self.transformer(input_ids=ids, attention_mask=mask).last_hidden_state
        vectors = self.scale(states.flatten(0, 1))[nodes.clamp(min=0)]
        links = self.links(vectors).masked_fill((nodes < 0)[:, None, None], -1e4)
        return vectors, self.words(vectors), links

    @property
    def layers(self) -> Any:
        """The transformer's own list of them."""
        is_bert = self.transformer.config.model_type in BERT_KINDS
        return self.transformer.encoder.layer if is_bert else self.transformer.layers

    def sample_contexts(self, sentences: Sequence[Words], count: int) -> list[list[int]]:
        """The ids of about so many contexts, spread evenly over the sentences."""
        contexts = self.tokenize.contexts(sentences, self.spec.context_pieces)
        return [self.tokenize(sentences[at])[0] for at in contexts[:: 1 + len(contexts) // count]]

    @classmethod
    def from_hub(cls, base: str, spec: EncoderSpec) -> Network:
        """New heads on a pretrained encoder, named as on the Hugging Face hub or by folder."""
        try:
            transformer = AutoModel.from_pretrained(base, attn_implementation="eager")
            tokenizer = AutoTokenizer.from_pretrained(base).backend_tokenizer
        except (OSError, ValueError) as error:
            cause = f"cannot be loaded as an encoder ({str(error).splitlines()[0]})"
            raise InputError(base, cause, "Check its name and your connection") from error
        if (kind := transformer.config.model_type) not in (*BERT_KINDS, "modernbert"):
            raise InputError(base, f"is a {kind} model", "Name a BERT, RoBERTa or ModernBERT")
        return cls(transformer, tokenizer.to_str(), spec)
