"""A sentence's predictions as evidence for PSL, with one node for each entity."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice, permutations
from typing import NamedTuple

from best_sentiment.annotate.events import find_events, shipped_effects
from best_sentiment.annotate.parse import Parse
from best_sentiment.document import Mention, Polarity
from best_sentiment.encoder.spec import FIRST_WORD, UNNAMED, WRITER
from best_sentiment.entities.types import AGENT_TYPES
from best_sentiment.psl.evidence import (
    MAX_LEANINGS,
    MAX_OPINIONS,
    MAX_TARGETS,
    Opinion,
    Pair,
    Scene,
)
from best_sentiment.psl.inference import Conclusions
from best_sentiment.sentiment.predictions import SentenceResult

# A fainter score is passed as 0: it counts against the pair, but starts no chain of rules.
_FAINT_SCORE = 0.05
# No classifier can doubt a pair toward someone whom the sentence does not mention.
_LIKELY_ABSENT_OWNER = 0.4
# "Park's plan" is mostly hers, but "Park's arrest" is not her act.
_OWNER_BY_GRAMMAR = 0.6


class Conclusion(NamedTuple):
    """A pair that PSL holds true, and the candidate that stands for it.

    Attributes:
        owner: Set where the pair is toward the absent owner of the candidate's target.
    """

    candidate: int
    pair: Pair
    truth: float
    owner: Mention | None = None


class SentenceScene:
    """The scene of a sentence that states an attitude, and what its nodes stand for."""

    def __init__(self, result: SentenceResult) -> None:
        self.result = result
        sentence, candidates = result.candidates.sentence, result.candidates
        self._mentions: dict[int, Mention] = {}
        self._nodes: dict[str, int] = {}
        if sentence.author:
            self._node(sentence.author, WRITER)
        self._entity_nodes = {x.node: self._node(x.mention, x.node) for x in sentence.anchors}
        self._unused = FIRST_WORD + len(sentence.words)
        holders = [
            self._node(x.mention) if x.mention else WRITER if x.kind == "writer" else UNNAMED
            for x in candidates.holders
        ]
        targets = [self._entity_nodes[each.node] for each in candidates.targets]
        self._pairs = [
            (holders[holder], targets[target])
            for holder, target in zip(
                candidates.holder_of.tolist(), candidates.target_of.tolist(), strict=True
            )
        ]
        self._strengths = result.scores.positive.clip(min=result.scores.negative).tolist()
        self._absent_owners: dict[tuple[int, int], Mention] = {}
        opinions, parse = self._opinions(), Parse(sentence)
        events = [
            replace(x, agents=self._by_entity(x.agents), themes=self._by_entity(x.themes))
            for x in find_events(sentence, parse, shipped_effects())
        ]
        scores, owners = self._pair_scores(opinions), self._owners(parse)
        self.scene = Scene(opinions, events, scores, owners, self._listed(parse))

    def conclusions(self, concluded: Conclusions) -> Iterator[Conclusion]:
        """What PSL holds of each predicted pair with no cue, and of each pair not yet predicted."""
        predictions, standing = self.result.predictions, {}
        for index in sorted(range(len(self._pairs)), key=self._strengths.__getitem__):
            standing[self._pairs[index]] = index
        for index, prediction in predictions.items():
            standing.pop(self._pairs[index], None)
            pair = (*self._pairs[index], prediction.polarity)
            if not prediction.cue and pair in concluded.pairs:
                yield Conclusion(index, pair, concluded.pairs[pair])
        for (holder, target, polarity), truth in concluded.pairs.items():
            opposite: Polarity = "neg" if polarity == "pos" else "pos"
            if truth <= concluded.pairs.get((holder, target, opposite), 0.0):
                continue
            pair = holder, target, polarity
            if (holder, target) in standing:
                yield Conclusion(standing[holder, target], pair, truth)
            for index, prediction in predictions.items() if self._absent_owners else ():
                owner = self._absent_owners.get((self._pairs[index][1], target))
                if owner and (self._pairs[index][0], prediction.polarity) == (holder, polarity):
                    yield Conclusion(index, pair, truth, owner)
                    break

    def labels(self, names: Mapping[str, str]) -> dict[int, str]:
        """What a reason calls each node, given the names of the document's entities."""
        words = self.result.candidates.sentence.words
        labels = dict(enumerate(["writer", "unnamed", *words]))
        for cue in filter(None, (each.cue for each in self.result.predictions.values())):
            labels[cue.node] = " ".join(words[cue.words.start : cue.words.stop])
        for node, mention in self._mentions.items():
            labels[node] = names.get(mention.referent, mention.phrase or mention.text)
        return labels

    def _node(self, mention: Mention, own: int | None = None) -> int:
        """An entity's node: that of its first mention in the sentence, or else a new one."""
        if mention.referent not in self._nodes:
            if own is None:
                own, self._unused = self._unused, self._unused + 1
            self._nodes[mention.referent], self._mentions[own] = own, mention
        return self._nodes[mention.referent]

    def _by_entity(self, scores: Mapping[int, float]) -> dict[int, float]:
        return {self._entity_nodes.get(node, node): score for node, score in scores.items()}

    def _opinions(self) -> list[Opinion]:
        """The stated pairs, grouped by cue and holder."""
        targets: dict[tuple[int, Polarity, int], dict[int, float]] = defaultdict(dict)
        for index, prediction in self.result.predictions.items():
            if prediction.cue:
                holder, target = self._pairs[index]
                scores = targets[prediction.cue.node, prediction.polarity, holder]
                scores[target] = max(scores.get(target, 0), _lifted(prediction.confidence))
        return [Opinion(*key, scores) for key, scores in targets.items()][:MAX_OPINIONS]

    def _pair_scores(self, opinions: list[Opinion]) -> dict[Pair, float]:
        holders, scores = {opinion.holder for opinion in opinions}, self.result.scores
        is_positive = (scores.positive > scores.negative).tolist()
        rows = [index for index, (holder, _) in enumerate(self._pairs) if holder in holders]
        best: dict[tuple[int, int], int] = {}
        for index in sorted(rows, key=self._strengths.__getitem__, reverse=True)[:MAX_LEANINGS]:
            best.setdefault(self._pairs[index], index)
        return {
            (*pair, "pos" if is_positive[index] else "neg"): strength * (strength > _FAINT_SCORE)
            for pair, index in best.items()
            for strength in [self._strengths[index]]
        }

    def _owners(self, parse: Parse) -> dict[tuple[int, int], float]:
        candidates, owners = self.result.candidates, {}
        sentence = candidates.sentence
        present = {anchor.mention.referent for anchor in sentence.anchors}
        predicted = {candidates.pair(index)[1].node for index in self.result.predictions}
        agents = {x.node for x in sentence.anchors if x.mention.type in AGENT_TYPES}
        for node in sorted(predicted):
            attached = [*parse.modifiers(node), *parse.objects(node, ("of", "by", "from"))]
            for named in sorted(agents.intersection(attached)):
                owners[self._entity_nodes[node], self._entity_nodes[named]] = _OWNER_BY_GRAMMAR
        for node in sorted(sentence.owners.keys() & predicted)[:MAX_TARGETS]:
            owner, probability = sentence.owners[node]
            if owner.referent in present or probability > _LIKELY_ABSENT_OWNER:
                key = self._entity_nodes[node], self._node(owner)
                owners[key] = max(owners.get(key, 0), _lifted(probability))
                if owner.referent not in present:
                    self._absent_owners[key] = owner
        return dict(islice(owners.items(), MAX_TARGETS))

    def _listed(self, parse: Parse) -> list[tuple[int, int]]:
        lists = ([node, *parse.conjuncts(node)] for node in self._entity_nodes)
        by_entity = (sorted({self._entity_nodes[x] for x in each}) for each in lists)
        return [pair for each in by_entity for pair in permutations(each, 2)]


def scene_of(result: SentenceResult) -> SentenceScene | None:
    """None if the sentence states nothing."""
    return SentenceScene(result) if any(x.cue for x in result.predictions.values()) else None


def _lifted(probability: float) -> float:
    """Under Lukasiewicz conjunction middling scores soon sum to nothing."""
    return (1 + probability) / 2
