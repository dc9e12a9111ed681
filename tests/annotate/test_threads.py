import threading
import time

import pytest

from best_sentiment.annotate.threads import batches, map_ahead


def test_a_batch_ends_as_soon_as_it_is_large_enough():
    assert list(batches([1, 2, 9, 1, 1], size=int, least=3)) == [[1, 2], [9], [1, 1]]


@pytest.mark.parametrize("threads", [1, 2, 4])
def test_each_item_is_done_once_and_in_order_by_no_more_threads_than_asked(threads):
    done = []

    def square(number):
        time.sleep(0.001)
        done.append((number, threading.get_ident()))
        return number**2

    assert list(map_ahead(square, range(100), threads)) == [(x, x**2) for x in range(100)]
    numbers, workers = zip(*done, strict=True)
    assert sorted(numbers) == list(range(100))
    assert len({threading.get_ident(), *workers}) <= threads


def test_an_error_in_any_thread_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        list(map_ahead(lambda number: 1 / (number - 50), range(100), 2))
