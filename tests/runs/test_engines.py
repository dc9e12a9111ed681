import os
import signal
from dataclasses import replace

import pytest

from best_sentiment.errors import InputError
from best_sentiment.formats.results import result_of
from best_sentiment.formats.text import document_from_text
from best_sentiment.runs import engines
from best_sentiment.runs.engines import Engine


@pytest.fixture
def workload(documents, monkeypatch):
    """Documents with and without ERE, and a bad one, in many small chunks."""
    monkeypatch.setattr(engines, "_CHUNK_CHARACTERS", 1500)
    russian = document_from_text("ru", "Фермеры осудили новый налог и покинули заседание.")
    return [*documents, russian, *(replace(each, mentions=None) for each in documents)] * 2


def comparable(results):
    return [str(each) if isinstance(each, InputError) else each for each in results]


def test_processes_give_the_same_results_in_the_same_order(model, workload):
    expected = comparable(Engine().map(model, workload, result_of))
    assert sum(isinstance(each, str) for each in expected) == 2
    assert comparable(Engine(jobs=2).map(model, workload, result_of)) == expected


def test_a_cluster_gives_the_same_results_though_a_worker_is_killed(model, workload):
    distributed = pytest.importorskip("distributed", reason="needs the dask extra")
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_port": 0}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster,
        distributed.Client(cluster) as client,
    ):
        victim, _ = client.run(os.getpid).values()
        results = Engine(scheduler=cluster.scheduler_address).map(model, workload, result_of)
        first = next(results)
        os.kill(victim, signal.SIGKILL)
        found = comparable([first, *results])
    assert found == comparable(Engine().map(model, workload, result_of))
