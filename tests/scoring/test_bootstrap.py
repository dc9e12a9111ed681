import pytest

from best_sentiment.scoring.bootstrap import f1_interval, paired_bootstrap
from best_sentiment.scoring.counts import Counts

HIT, MISS = Counts(1, 0, 0), Counts(0, 1, 1)


def test_interval_is_the_binomial_one():
    assert f1_interval([HIT, MISS] * 50) == pytest.approx((0.40, 0.60), abs=0.015)


def test_a_run_does_not_differ_from_itself():
    assert paired_bootstrap([HIT, MISS] * 5, [HIT, MISS] * 5) == (0, (0, 0), 1)


@pytest.mark.parametrize(("gains", "significant"), [(1, False), (10, True)])
def test_paired_gain(gains, significant):
    second = [MISS] * 50 + [HIT] * 50
    result = paired_bootstrap([HIT] * gains + second[gains:], second)
    assert result.difference == pytest.approx(gains / 100)
    assert (result.p_value < 0.05) is (result.interval.low > 0) is significant
