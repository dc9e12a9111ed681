import os
import signal
import subprocess
import sys
import time
from dataclasses import replace

import psutil
import pytest

from best_sentiment import load
from best_sentiment.errors import BestSentimentError, BestSentimentWarning, InputError
from best_sentiment.formats.results import result_of
from best_sentiment.formats.text import document_from_text
from best_sentiment.model import Model
from best_sentiment.runs import engines, processes, workers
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
    expected = comparable(Engine(jobs=1).map(model, workload, result_of))
    assert sum(isinstance(each, str) for each in expected) == 2
    assert comparable(Engine(jobs=2).map(model, workload, result_of)) == expected


@pytest.mark.parametrize(
    ("name", "cores", "chunks", "expected"),
    [
        ("default", 2, 500, []),
        ("default", 64, 5, []),
        ("default", 64, 24, [(4, 2)]),
        ("default", 64, 500, [(32, 2)]),
        ("default", 3, 500, [(2, 2)]),
        ("fast", 2, 5, []),
        ("fast", 2, 500, [(2, 1)]),
    ],
)
def test_by_default_only_a_large_input_starts_processes_and_they_fill_the_cores(
    name, monkeypatch, cores, chunks, expected
):
    def in_processes(jobs, serialised, chunks, task):
        started.append((jobs, serialised.threads))
        return (task(model, chunk) for chunk in chunks)

    model = load(name)
    started, documents = [], [document_from_text(str(at), "Hi.") for at in range(chunks)]
    monkeypatch.setattr(engines, "_CHUNK_CHARACTERS", 1)
    monkeypatch.setattr(engines, "core_count", lambda: cores)
    monkeypatch.setattr(processes, "in_processes", in_processes)
    assert list(Engine().run(model, documents, lambda _, chunk: chunk)) == documents
    assert started == expected


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("has_begun", [False, True])
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGKILL", -9)])
def test_workers_end_with_the_command(tmp_path, name, status, has_begun):
    (tmp_path / "posts.csv").write_text("text\n" + f"It{' ' * 2000}rained.\n" * 10_000)
    command = psutil.Popen(
        [sys.executable, "-m", "best_sentiment", "analyze", "posts.csv", "--jobs=2", "-o", "run"],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )
    journal = tmp_path / "run" / ".journal"
    # Two of its children only track semaphores.
    while len(command.children()) < 3 or (has_begun and not journal.stat().st_size):
        assert command.poll() is None
        time.sleep(0.02)
    # A terminal sends Ctrl-C to every process of the command.
    (os.killpg if name == "SIGINT" else os.kill)(command.pid, signal.Signals[name])
    _, errors = command.communicate(timeout=60)  # This waits for all who share standard error.
    assert command.returncode == status
    assert name == "SIGKILL" or len(errors.splitlines()) <= 1, errors


@pytest.fixture
def client():
    distributed = pytest.importorskip("distributed", reason="needs the dask extra")
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_port": 0}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster,
        distributed.Client(cluster) as client,
    ):
        yield client


def on(client):
    return Engine(scheduler=client.cluster.scheduler_address)


def test_a_cluster_gives_the_same_results_though_a_worker_is_killed(client, model, workload):
    victim, _ = client.run(os.getpid).values()
    results = on(client).map(model, workload, result_of)
    first = next(results)
    os.kill(victim, signal.SIGKILL)
    found = comparable([first, *results])
    assert found == comparable(Engine(jobs=1).map(model, workload, result_of))


def test_the_loss_of_every_worker_is_told_and_ends_the_run(client, model, workload, monkeypatch):
    results = on(client).map(model, workload, result_of)
    next(results)
    client.cluster.scale(0)
    while client.nthreads():
        time.sleep(0.02)
    monkeypatch.setattr("best_sentiment.runs.cluster._WORKER_SECONDS", 1)
    with pytest.warns(BestSentimentWarning), pytest.raises(InputError, match="has no workers"):
        list(results)


def test_the_loss_of_the_scheduler_is_one_error(client, model, workload, monkeypatch):
    monkeypatch.setattr("best_sentiment.runs.cluster._CONNECT_SECONDS", 2)
    results = on(client).map(model, workload, result_of)
    next(results)
    client.cluster.close()
    with pytest.raises(InputError, match="connection to Dask was lost"):
        list(results)


def test_a_worker_with_another_version_is_refused(client, model, workload):
    for package in ("onnxruntime", "best_sentiment"):
        pretend = f"import best_sentiment, onnxruntime; {package}.__version__ = '0.0.1'"
        client.run(exec, pretend, workers=[min(client.nthreads())])
        with pytest.raises(BestSentimentError, match=f"has {package} 0.0.1"):
            next(on(client).map(model, workload, result_of))


def test_a_worker_that_joins_late_checks_its_own_versions():
    sent = workers.SerialisedModel(b"", (workers.VERSIONS[0], "0.0.1"), threads=1)
    sent.install()
    with pytest.raises(BestSentimentError, match=r"not 0\.0\.1"):
        workers.run_on_worker(sent.key, [], Model.pipe)
    sent.uninstall()
