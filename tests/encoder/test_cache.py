import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from best_sentiment.encoder.cache import BatchCache


class Doubler:
    def __init__(self):
        self.asked = []

    def __call__(self, keys):
        self.asked.append(keys)
        return [key * 2 for key in keys]


def test_only_new_keys_are_computed_each_once():
    cache, double = BatchCache(100, len), Doubler()
    assert cache.get(["a", "b", "a"], double) == ["aa", "bb", "aa"]
    assert cache.get(["c", "b"], double) == ["cc", "bb"]
    assert cache.get(["c"], double) == ["cc"]
    assert double.asked == [["a", "b"], ["c"]]


def test_a_batch_may_be_larger_than_the_cache():
    cache, double = BatchCache(4, len), Doubler()
    assert cache.get(["a", "b", "c", "large"], double) == ["aa", "bb", "cc", "largelarge"]
    cache.get(["a", "c", "large"], double)
    assert double.asked[1] == ["a", "large"]


@pytest.mark.parametrize("fails", [False, True])
def test_a_thread_does_its_own_keys_and_then_waits_for_those_of_another(fails):
    cache, double = BatchCache(100, len), Doubler()
    has_begun, may_end = threading.Event(), threading.Event()

    def slowly(keys):
        has_begun.set()
        assert may_end.wait(10)
        if fails:
            raise MemoryError
        return double(keys)

    def and_release(keys):
        values = double(keys)
        may_end.set()
        return values

    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(cache.get, ["a"], slowly)
        assert has_begun.wait(10)
        assert cache.get(["a", "b"], and_release) == ["aa", "bb"]
    assert double.asked == [["b"], ["a"]]
    assert isinstance(first.exception(), MemoryError) == fails
