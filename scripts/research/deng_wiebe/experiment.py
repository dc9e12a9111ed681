"""Five folds by document: fit the eTarget SVM and the thresholds, then test every system."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from scipy.sparse import csr_matrix, vstack

from best_sentiment.formats.mpqa import MpqaDocument
from best_sentiment.training.statistics import folds_of
from research.deng_wiebe.gold import GoldSentence
from research.deng_wiebe.measures import Judged, Tally, Thresholds, tuned_thresholds
from research.deng_wiebe.sentences import LocalSystems, ParsedSentence
from research.deng_wiebe.svm import Svm, matrix_of
from research.deng_wiebe.systems import System, TargetScores, outcomes_of
from research.deng_wiebe.targets import candidates

_COST = 0.03
_INNER_FOLDS = 3


class Article(NamedTuple):
    """A document's sentences, with a row and a label for each ET1 candidate of each opinion."""

    document: MpqaDocument
    sentences: list[GoldSentence]
    rows: csr_matrix
    labels: list[bool]


_Scored = list[tuple[GoldSentence, TargetScores]]


def read_article(document: MpqaDocument, local: LocalSystems) -> Article:
    """Run the local systems on the document's bare text, then set its annotation beside it."""
    sentences, rows = [], []
    for sentence, features in local.read(document.name, document.text):
        sentences.append(GoldSentence(sentence, document))
        rows += features
    labels = [label for sentence in sentences for label in _labels(sentence)]
    return Article(document, sentences, matrix_of(rows), labels)


def cross_validate(articles: Sequence[Article], systems: Iterable[System]) -> dict[System, Tally]:
    """Each system's results. Nothing that scores or decides an article has seen its labels."""
    tallies = {system: Tally() for system in systems}
    for training, test in folds_of(articles):
        # Thresholds are tuned on scores from SVMs that did not see them, as in the test fold.
        held_out = [
            sentence for inner in folds_of(training, _INNER_FOLDS) for sentence in _scored(*inner)
        ]
        gold_pairs = sum(len(article.document.pairs) for article in training)
        scored = _scored(training, test)
        for system, tally in tallies.items():
            if system.threshold is None:
                thresholds = tuned_thresholds(_judged(system, held_out), gold_pairs)
            else:
                thresholds = Thresholds(system.threshold, system.threshold)
            judged = iter(_judged(system, scored))
            for document, sentences, _, _ in test:
                tally.add(document, list(islice(judged, len(sentences))), thresholds)
    return tallies


def _labels(gold: GoldSentence) -> Iterator[bool]:
    """An eTarget of a gold opinion at the cue is right, and so is one that makes a gold pair."""
    for found, targets in zip(gold.sentence.opinions, gold.targets, strict=True):
        for node in candidates(found, gold.sentence.parse, "ET1"):
            pair = found.opinion.holder, node, found.opinion.polarity
            yield (targets is not None and node in targets.nodes) or gold.has(pair)


def _scored(training: Sequence[Article], test: Sequence[Article]) -> _Scored:
    rows = vstack([matrix_of([]), *(article.rows for article in training)])
    svm = Svm("eTarget", rows, [label for each in training for label in each.labels], _COST)
    scores = (score for article in test for score in svm.scores(article.rows))
    return [(gold, _take(scores, gold.sentence)) for each in test for gold in each.sentences]


def _take(scores: Iterator[float], sentence: ParsedSentence) -> TargetScores:
    return [
        {node: next(scores) for node in candidates(found, sentence.parse, "ET1")}
        for found in sentence.opinions
    ]


def _judged(system: System, scored: _Scored) -> Judged:
    outcomes = outcomes_of(system, [(gold.sentence, scores) for gold, scores in scored])
    return [(gold, outcome) for (gold, _), outcome in zip(scored, outcomes, strict=True)]
