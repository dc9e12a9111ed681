"""The experiment on one invented sentence, read by an encoder whose answers the tests choose."""

from dataclasses import replace

import numpy as np
import pytest

from best_sentiment.annotate.annotator import Annotator
from best_sentiment.annotate.events import Effect
from best_sentiment.document import Span
from best_sentiment.encoder.runtime import Encoding
from best_sentiment.encoder.spec import WRITER
from best_sentiment.errors import BestSentimentError
from best_sentiment.formats.mpqa import ETarget, MpqaDocument, MpqaOpinion, MpqaPair, STarget
from best_sentiment.scoring.counts import Counts, micro
from best_sentiment.text.tags import TAGS
from research.corpora.treebank import TreeWord
from research.deng_wiebe.effects import EventFinder
from research.deng_wiebe.experiment import cross_validate, read_article
from research.deng_wiebe.measures import Tally, Thresholds, best_threshold
from research.deng_wiebe.parse import Parse
from research.deng_wiebe.sentences import LocalSystems
from research.deng_wiebe.systems import ALL_NP_VP, PSL1, PSL3, SVM, Outcome, outcomes_of
from research.deng_wiebe.tables import SYSTEMS, tables
from research.deng_wiebe.targets import candidates
from research.rebuild.heads import SENTENCE_SPEC

TEXT = "Ann rejoiced that courts blocked mergers of banks on Monday"
WORD_TAGS = ["NNP", "VBD", "IN", "NNS", "VBD", "NNS", "IN", "NNS", "IN", "NN"]
ANN, REJOICED, THAT, COURTS, BLOCKED, MERGERS, OF, BANKS, ON, MONDAY = range(2, 12)
PARENTS = [REJOICED, 0, BLOCKED, BLOCKED, REJOICED, BLOCKED, BANKS, MERGERS, MONDAY, BLOCKED]
EFFECTS = {("blocked", "V"): Effect(0.0, 1.0)}


def span(word):
    return Span(TEXT.index(word), TEXT.index(word) + len(word))


class ChosenEncoder:
    spec = SENTENCE_SPEC

    def __init__(self, cue=(0.1, 0.9, 0.0), holders=(ANN,), target=BLOCKED):
        words = np.zeros((12, sum(map(len, SENTENCE_SPEC.word_heads.values()))), np.float32)
        words[range(2, 12), [TAGS.index(tag) for tag in WORD_TAGS]] = 1
        words[:, SENTENCE_SPEC.word_columns["cue"]] = 1, 0, 0
        words[REJOICED, SENTENCE_SPEC.word_columns["cue"]] = cue
        links = {head: np.eye(12, dtype=np.float32) for head in SENTENCE_SPEC.link_heads}
        links["parent"] = links["parent"][[0, 0, *PARENTS]]
        links["end"][MERGERS] = np.eye(12)[BANKS]
        links["holder"][REJOICED] = np.eye(12)[list(holders)].sum(0)
        links["target"][REJOICED] = np.eye(12)[target]
        self.encoding = Encoding(
            SENTENCE_SPEC, np.zeros((12, 1), np.float32), words, np.stack([*links.values()])
        )

    def contexts(self, sentences):
        return [slice(0, 1)]

    def encode_all(self, contexts, remember):
        return [[self.encoding] for _ in contexts]

    def encode_pairs(self, encodings, pairs):
        log_probabilities = {
            head: np.full((len(pairs), 3), -1.0) for head in SENTENCE_SPEC.pair_heads
        }
        log_probabilities["frame"][pairs[:, 1] != BLOCKED] = 0, -9, -9
        return None, log_probabilities


def treebank():
    relations = {COURTS: "nsubj", MERGERS: "obj"}
    words = []
    for node, word, tag, parent in zip(range(2, 12), TEXT.split(), WORD_TAGS, PARENTS, strict=True):
        universal = {"N": "NOUN", "V": "VERB", "I": "ADP"}[tag[0]]
        edge = max(parent - 2, -1), relations.get(node, "dep")
        words.append(TreeWord(span(word), word, universal, tag, *edge, (edge,)))
    return [(TEXT, words)] * 50


def annotated(*words):
    """Ann is positive toward the words."""
    whole = Span(0, len(TEXT))
    targets = tuple(ETarget(word, span(word), "entity") for word in words)
    starget = STarget(Span(span("courts").start, len(TEXT)), targets)
    opinion = MpqaOpinion(whole, span("rejoiced"), "pos", "ann", (starget,), targets)
    pairs = tuple(MpqaPair(whole, "ann", each.span, "pos", each.id) for each in targets)
    return MpqaDocument("a/b", TEXT, (whole,), {"ann": (span("Ann"),)}, (opinion,), pairs)


def local(subjectivity=(), **answers):
    finder = EventFinder(EFFECTS, treebank())
    return LocalSystems(Annotator(ChosenEncoder(**answers)), dict(subjectivity), finder)


def read(**options):
    return next((sentence for sentence, _ in local(**options).read("a", TEXT)), None)


def test_paths_go_through_the_lowest_common_ancestor():
    parse = read().parse
    assert parse.path(COURTS, BANKS) == ["up VBD", "down NNS", "down NNS"]
    assert parse.path(ANN, ANN) == []


def test_a_cycle_of_parents_is_cut():
    parse = Parse(["a", "b", "c"], ["NN", "VB", "JJ"], [3, 2, 0], [])
    assert parse.path(2, 4) == ["up VB", "up ROOT", "down JJ"]


@pytest.mark.parametrize(
    ("cue", "lexicon", "expected"),
    [
        ((0.6, 0.4, 0.0), {"rejoiced": -1}, ("pos", 1)),
        ((0.2, 0.45, 0.35), {"rejoiced": -1}, ("neg", 1)),
        ((0.2, 0.35, 0.45), {"rejoiced": 0}, ("neg", 1)),
        ((0.2, 0.45, 0.35), {}, ("pos", 0)),
    ],
)
def test_the_lexicon_decides_only_an_unclear_polarity(cue, lexicon, expected):
    opinion = read(cue=cue, subjectivity=lexicon).opinions[0].opinion
    assert (opinion.polarity, opinion.polarity_score) == expected


def test_an_unlikely_cue_is_no_opinion():
    assert read(cue=(0.95, 0.05, 0.0), subjectivity={"rejoiced": 1}) is None


def test_an_opinion_with_no_target_span_is_kept(model):
    systems = replace(local(), annotator=Annotator(model.pipeline.encoder))
    ((sentence, rows),) = systems.read("a", "Wonderful!")
    assert ([each.target_spans for each in sentence.opinions], rows) == ([{}], [])
    assert outcomes_of(PSL3, [(sentence, [{}])]) == [Outcome([{}], {}, frozenset())]


@pytest.mark.parametrize(
    ("holders", "expected"),
    [((COURTS,), COURTS), ((WRITER,), WRITER), ((COURTS, MERGERS, BANKS), ANN)],
)
def test_an_unclear_source_is_the_nearest_name(holders, expected):
    assert read(holders=holders).opinions[0].opinion.holder == expected


@pytest.mark.parametrize(
    ("selection", "expected"),
    [
        ("ET1", [REJOICED, COURTS, BLOCKED, MERGERS, BANKS, MONDAY]),
        ("ET2", [REJOICED, MERGERS, BANKS]),
        ("ET3", [REJOICED, COURTS, BLOCKED, MERGERS, MONDAY]),
    ],
)
def test_candidates(selection, expected):
    sentence = read(target=MERGERS)
    assert candidates(sentence.opinions[0], sentence.parse, selection) == expected


def test_roles_are_learned_from_subjects_and_objects():
    (event,) = read().events
    assert (event.node, event.good_for, event.bad_for) == (BLOCKED, 0.0, 1.0)
    assert [node for node, score in event.agents.items() if score > 0.5] == [COURTS]
    assert [node for node, score in event.themes.items() if score > 0.5] == [MERGERS]


def test_a_treebank_with_no_events_is_refused():
    with pytest.raises(BestSentimentError, match="agent SVM"):
        EventFinder({}, treebank())


@pytest.mark.parametrize(
    ("system", "implied"),
    [(SVM, set()), (PSL1, set()), (PSL3, {(ANN, COURTS, "pos"), (ANN, MERGERS, "neg")})],
)
def test_only_psl3_reaches_the_agent_and_the_theme(system, implied):
    scores = dict.fromkeys(range(REJOICED, 12), 0.0) | {BLOCKED: 1.0}
    (outcome,) = outcomes_of(system, [(read(), [scores])])
    true = {pair for pair, truth in outcome.pairs.items() if truth > 0.5}
    assert true == {(ANN, BLOCKED, "pos"), *implied}


@pytest.mark.parametrize(
    ("scored", "gold", "expected"),
    [
        ([(0.9, True), (0.7, True), (0.3, False)], 2, 0.5),
        ([(0.9, True), (0.5, True), (0.5, False), (0.5, False), (0.5, False)], 2, 0.7),
        ([(0.9, False), (0.4, True)], 1, 0.2),
        ([], 3, 0.0),
    ],
)
def test_best_threshold(scored, gold, expected):
    assert best_threshold(scored, gold) == pytest.approx(expected)


def test_measures():
    document = annotated("courts", "blocked")
    (gold,) = read_article(document, local()).sentences
    scores = {MERGERS: 0.9, COURTS: 0.8, BLOCKED: 0.3, BANKS: 0.2, MONDAY: 0.1}
    pairs = {(ANN, node, "pos"): score for node, score in scores.items()}
    tally = Tally()
    tally.add(document, [(gold, Outcome([scores], pairs, frozenset(pairs)))], Thresholds(0.25, 0.5))
    assert tally.ranks == [3]
    assert [tally.precision_at(n) for n in (1, 3)] == [0, 1]
    assert tally.targets == [Counts(2, 1, 0)]
    assert tally.pairs == {"pos": [Counts(1, 1, 1)], "neg": [Counts(0, 0, 0)]}
    assert tally.accuracy("pos") == 3 / 5


def test_annotation_changes_no_feature():
    document = annotated("blocked")
    bare = replace(document, sentences=(), agents={}, opinions=(), pairs=())
    labelled, unlabelled = (read_article(each, local()) for each in (document, bare))
    assert (labelled.rows != unlabelled.rows).nnz == 0
    assert labelled.labels == [False, False, True, False, False, False]
    assert not any(unlabelled.labels)


def test_folds_test_each_document_once_and_fill_the_tables():
    tallies = cross_validate([read_article(annotated("blocked"), local())] * 10, SYSTEMS.values())
    assert tallies[ALL_NP_VP].pairs["pos"] == [Counts(1, 5, 0)] * 10
    assert micro(tallies[PSL3].pairs["pos"]).f1 == 1
    table_2, _, table_4, table_5 = (rows for _, rows in tables(tallies))
    assert table_2[1][:2] == ["SVM", "1.000 (0.037)"]
    assert table_4[1][:3] == ["All NP/VP", "0.167 (0.148)", "1.000 (0.486)"]
    assert [row[0] for row in table_5[1:]] == ["ET1", "ET2", "ET3"]


def test_a_document_is_not_scored_by_its_own_labels():
    usual, odd = (read_article(annotated(word), local()) for word in ("blocked", "banks"))
    system = PSL1._replace(selection="ET1")
    assert cross_validate([odd, *[usual] * 9], [system])[system].pairs["pos"][0] == Counts(0, 1, 1)
