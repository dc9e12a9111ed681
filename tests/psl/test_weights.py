import math

from best_sentiment.psl.programs import load_program
from best_sentiment.psl.weights import fit_weights


def weights(program):
    return {rule.name: rule.weight for rule in program.rules}


def test_the_search_finds_the_weights_that_score_highest():
    program = load_program("psl1")
    wanted = weights(program) | {"1.1": 16.0, "candidate": 2.0}

    def score(candidate):
        return -sum(math.log(w / wanted[name]) ** 2 for name, w in weights(candidate).items())

    assert weights(fit_weights(program, score)) == wanted


def test_small_gains_are_ignored_and_trials_are_bounded():
    program, tried = load_program(), []

    def score(candidate):
        tried.append(candidate)
        return len(tried) / 1000

    assert fit_weights(program, score, max_trials=7, min_gain=0.1) == program
    assert len(tried) == 7
