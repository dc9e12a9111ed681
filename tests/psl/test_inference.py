import random
import subprocess
import sys
from dataclasses import replace

import pytest

from best_sentiment.document import Span
from best_sentiment.errors import BestSentimentWarning, InputError
from best_sentiment.psl import evidence, grounding
from best_sentiment.psl.evidence import Event, Opinion, Scene
from best_sentiment.psl.inference import infer
from best_sentiment.psl.programs import load_program
from best_sentiment.psl.reasons import in_words

WORDS = ["writer", "unnamed", "Imam", "satisfied", "issued", "fatwa", "against", "Rushdie"]
WORDS += ["insulting", "Prophet", "peace", "countries", "so-called", "protested"]
WRITER, _, IMAM, SATISFIED, ISSUED, FATWA, AGAINST, RUSHDIE = range(8)
INSULTING, PROPHET, PEACE, COUNTRIES, SO_CALLED, PROTESTED = range(8, 14)
FIGURE_1 = Scene(
    [
        Opinion(SATISFIED, "pos", WRITER, {IMAM: 1}),
        Opinion(AGAINST, "neg", IMAM, {RUSHDIE: 1, INSULTING: 1}),
        Opinion(INSULTING, "neg", RUSHDIE, {PROPHET: 1}),
        Opinion(PEACE, "pos", WRITER, {PROPHET: 1}),
        Opinion(SO_CALLED, "neg", WRITER, {COUNTRIES: 1}),
        Opinion(PROTESTED, "neg", COUNTRIES, {FATWA: 1}),
    ],
    [
        Event(ISSUED, {IMAM: 1}, {FATWA: 1}, good_for=1, bad_for=0),
        Event(FATWA, {}, {RUSHDIE: 1}, good_for=0, bad_for=1),
        Event(INSULTING, {RUSHDIE: 1}, {PROPHET: 1}, good_for=0, bad_for=1),
    ],
)
LABELS = ["writer", "unnamed", "delighted", "court", "blocked", "merger"]
MERGER = Scene([Opinion(2, "pos", 0, {4: 1})], [Event(4, {3: 1}, {5: 1}, good_for=0, bad_for=1)])


def conclude(scene, program="psl3"):
    return infer([scene], load_program(program))[0]


def rule_file(tmp_path, text):
    path = tmp_path / "my.psl"
    path.write_text(text, "utf-8-sig", newline="\r\n")
    return path


def test_figure_1_has_its_stated_pairs_and_all_four_implicit_ones():
    stated = {(o.holder, target, o.polarity) for o in FIGURE_1.opinions for target in o.targets}
    implicit = {(IMAM, PROPHET, "pos"), (WRITER, FATWA, "pos")}
    implicit |= {(WRITER, RUSHDIE, "neg"), (COUNTRIES, IMAM, "neg")}
    assert set(conclude(FIGURE_1, "psl1").pairs) == stated
    pairs = conclude(FIGURE_1).pairs
    assert {pair for pair, truth in pairs.items() if truth > 0.25} >= stated | implicit
    assert all(holder != target for holder, target, _ in pairs)


@pytest.mark.parametrize(
    ("program", "pair", "reasons"),
    [
        (
            "psl2",
            (IMAM, PROPHET, "pos"),
            (
                "'against' puts 'Imam' against 'insulting' (rule 1.2)",
                "'Imam' objected to 'insulting', a view against 'Prophet' (rule 2.6)",
            ),
        ),
        (
            "psl3",
            (COUNTRIES, IMAM, "neg"),
            (
                "'protested' puts 'countries' against 'fatwa' (rule 1.2)",
                "'countries' opposed 'fatwa', which 'issued' benefited (rule 3.11)",
                "'countries' objected to 'issued', and 'Imam' did it (rule 3.4)",
            ),
        ),
    ],
)
def test_figure_1_has_the_derivations_of_the_paper(program, pair, reasons):
    assert in_words(conclude(FIGURE_1, program).derivation(pair), WORDS) == reasons


def test_being_glad_of_a_harm():
    conclusions = conclude(MERGER)
    assert set(conclusions.pairs) == {(0, 4, "pos"), (0, 3, "pos"), (0, 5, "neg")}
    assert in_words(conclusions.derivation((0, 5, "neg")), LABELS) == (
        "'delighted' puts the writer in favour of 'blocked' (rule 1.1)",
        "the writer welcomed 'blocked', which is bad for 'merger' (rule 3.3)",
    )
    assert conclusions.derivation((0, 5, "pos")) == ()


def test_the_stronger_chain_wins_over_the_shorter():
    scene = replace(MERGER, opinions=[Opinion(2, "pos", 0, {4: 1, 3: 0.2})])
    assert [step.rule.name for step in conclude(scene).derivation((0, 3, "pos"))] == ["1.1", "3.1"]


def test_opinions_that_share_a_cue_stay_apart():
    conclusions = conclude(Scene([Opinion(2, "pos", 0, {3: 1}), Opinion(2, "neg", 4, {5: 1})]))
    assert set(conclusions.pairs) == {(0, 3, "pos"), (4, 5, "neg")}
    assert [set(targets) for targets in conclusions.targets] == [{3}, {5}]


def test_a_cue_that_is_its_own_target_does_not_reverse_the_opinion():
    scene = Scene([Opinion(2, "neg", 0, {2: 1, 3: 1})])
    assert set(conclude(scene).pairs) == {(0, 2, "neg"), (0, 3, "neg")}


def test_leanings_count_only_in_the_default_program_and_are_no_reason():
    scene = Scene([], MERGER.events, {(0, 4, "pos"): 0.9})
    assert conclude(scene).pairs == {}
    conclusions = conclude(scene, "default")
    assert set(conclusions.pairs) == {(0, 4, "pos"), (0, 3, "pos"), (0, 5, "neg")}
    assert not any(map(conclusions.derivation, conclusions.pairs))


def test_a_low_leaning_holds_an_inferred_pair_down():
    doubted = replace(MERGER, leanings={(0, 3, "pos"): 0.0})
    truth = [conclude(scene, "default").pairs[0, 3, "pos"] for scene in (doubted, MERGER)]
    assert truth[0] < truth[1]


def test_conclusions_do_not_depend_on_the_batch(monkeypatch):
    scenes = [MERGER, Scene([]), FIGURE_1, Scene([], MERGER.events), FIGURE_1]
    alone = [conclude(scene, "default") for scene in scenes]
    assert infer(scenes, load_program()) == alone
    monkeypatch.setattr(grounding, "MAX_JOIN_ROWS", 100)
    assert infer(scenes * 4, load_program()) == alone * 4
    assert infer([], load_program()) == []


def test_the_programs_hold_table_1():
    parts = [[f"{part}.{n + 1}" for n in range(size)] for part, size in enumerate((2, 6, 12, 4), 1)]
    for count, name in (1, "psl1"), (2, "psl2"), (3, "psl3"), (4, "default"):
        names = [rule.name for rule in load_program(name).rules if rule.name[0].isdigit()]
        assert names == [name for part in parts[:count] for name in part]
    assert {r.text for r in load_program("psl3").rules} < {r.text for r in load_program().rules}


def test_a_rule_of_the_users_own_is_shown_ground(tmp_path):
    path = rule_file(tmp_path, '1: BadFor(X) & Agent(X, A) -> NegPair("0", A) ^2 // 3.3\n')
    assert in_words(conclude(MERGER, path).derivation((0, 3, "neg")), LABELS) == (
        "BadFor('blocked') & Agent('blocked', 'court') -> NegPair(the writer, 'court') (rule 3.3)",
    )


def test_no_rule_makes_a_holder_its_own_target(tmp_path):
    assert conclude(MERGER, rule_file(tmp_path, "1: Agent(X, A) -> PosPair(A, A)")).pairs == {}


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("1: Likes(S, T) -> PosPair(S, T)", "unknown predicate Likes"),
        ("1: Agent(S) -> PosPair(S, S)", "wrong number of arguments"),
        (
            "1: PosPair(S, Y) & Source(Y, H) -> PosPair(S, H)",
            "Y is used both as node and as opinion",
        ),
        (
            f"1: {' & '.join(f'Cue(Y{n}, C{n})' for n in range(9))} -> PosPair(C0, C1)",
            "500,000 rows",
        ),
    ],
)
def test_a_users_bad_rule_is_reported_with_its_line(tmp_path, rule, cause):
    with pytest.raises(InputError, match=rf"my\.psl, line 2: .*{cause}"):
        conclude(FIGURE_1, rule_file(tmp_path, f"1: !PosPair(S, T)\n{rule}\n"))


def test_a_rule_file_in_another_encoding_is_refused(tmp_path):
    (tmp_path / "my.psl").write_text("1: !PosPair(S, T)", "utf-16")
    with pytest.raises(InputError, match="Save the rules as UTF-8"):
        load_program(tmp_path / "my.psl")


def test_hundreds_of_mentions_are_cut_to_the_strongest_evidence():
    rng, words = random.Random(0), range(2, 402)

    def weak():
        return {word: rng.uniform(0.1, 0.6) for word in words}

    scene = Scene(
        [
            *(Opinion(w, "neg", w + 1, weak()) for w in words),
            Opinion(2, "pos", 0, weak() | {400: 1}),
        ],
        [*(Event(w, weak(), weak(), 0.5, 0) for w in words), Event(400, {}, {401: 1}, 0, 1)],
        {(w, w + 1, "pos"): 0.3 for w in words},
    )
    with pytest.warns(BestSentimentWarning, match="strongest were kept"):
        facts, conclusions = evidence.facts_of([scene]), conclude(scene, "default")
    assert len(facts.block) <= 928
    assert conclusions.pairs[0, 401, "neg"] > 0.5
    assert sum(map(bool, conclusions.targets)) == evidence.MAX_OPINIONS


def test_psl2_adds_opinions_in_a_target_span():
    scene = Scene([Opinion(2, "neg", 0, {3: 0.75}), Opinion(4, "neg", 3, {5: 1})])
    added = evidence.with_opinion_targets(scene, [Span(0, 4), Span(9, 12)], [Span(0, 20), None])
    assert [opinion.targets for opinion in added.opinions] == [{3: 0.75, 4: 0.75}, {5: 1}]


@pytest.mark.parametrize(
    ("targets", "good_for", "expected"),
    [
        ({4: 0.5}, 0, {4: 0.5, 3: 0.5}),
        ({4: 0.5, 3: 0.1}, 0.5, {4: 0.5, 3: 0.1, 5: 0.25}),
        ({3: 1}, 1, {3: 1, 4: 1}),
        ({5: 1}, 1, {5: 1, 4: 1}),
        ({5: 1}, 0, {5: 1}),
    ],
)
def test_psl3_adds_agents_and_themes_that_benefit(targets, good_for, expected):
    event = Event(4, {3: 1}, {5: 1}, good_for, 1 - good_for)
    added = evidence.with_event_targets(Scene([Opinion(2, "pos", 0, targets)], [event]))
    assert added.opinions[0].targets == expected


def test_inference_does_not_import_scipy():
    code = "import sys, best_sentiment.psl.inference; sys.exit('scipy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_an_attitude_toward_a_plan_is_one_toward_its_owner():
    scene = Scene([Opinion(2, "neg", 0, {3: 1.0})], owners={(3, 4): 1.0})
    chain = conclude(scene, "default").derivation((0, 4, "neg"))
    assert in_words(chain, ["writer", "unnamed", "reckless", "plan", "Park"])[-1] == (
        "the writer objected to 'plan', which came from 'Park' (rule 4.2)"
    )
