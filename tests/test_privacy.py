"""Nothing leaves the machine, and nothing is written but the output, in any of our processes."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import best_sentiment

# Every Python process of a test loads this. It stops what it logs, so no test can send anything.
# Native code is beyond it: for that, the switch is checked, and the folders are listed afterwards.
WATCHER = """
import json, os, sys

LOG = os.open(os.environ["WATCHER_LOG"], os.O_WRONLY | os.O_APPEND | os.O_CREAT)
OUTPUT = os.environ["WATCHER_OUTPUT"]
HOSTS = os.environ["WATCHER_HOSTS"].split()

def log(kind, detail):
    os.write(LOG, (json.dumps([kind, str(detail)]) + "\\n").encode())

def refuse(event, detail):
    log("refused", (event, detail))
    raise PermissionError(f"{event}: {detail}")

def watch(event, args):
    if event == "import" and args[0].startswith("onnxruntime"):
        for switch in ("ORT_DISABLE_TELEMETRY", "HF_HUB_DISABLE_TELEMETRY"):
            if os.environ.get(switch) != "1":
                refuse(event, switch)
        log("loaded", os.getpid())
    elif event in ("socket.connect", "socket.sendto", "socket.sendmsg"):
        if isinstance(args[1], tuple) and args[1][0] not in HOSTS:
            refuse(event, args[1])
    elif event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"):
        if args[0] not in HOSTS:
            refuse(event, args[0])
    elif event == "os.mkdir" or (event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR)):
        path = None if isinstance(args[0], int) else os.path.abspath(os.fsdecode(args[0]))
        if path and path != os.devnull and not path.startswith(OUTPUT):
            refuse(event, path)

sys.addaudithook(watch)
"""

# The worker is started before this package is imported, so it inherits no switch.
ON_DASK = """
import dask, distributed

dask.config.set({"temporary-directory": "output/dask"})
options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_port": 0}
with distributed.LocalCluster(n_workers=1, threads_per_worker=1, **options) as cluster:
    from best_sentiment.cli.main import main

    address = cluster.scheduler_address
    assert main(["analyze", "posts.csv", "-o", "output/run", "--scheduler", address]) == 0
"""


@pytest.fixture
def watched(tmp_path):
    """Runs Python as a new user would, and gives the number of processes that ran the encoder."""
    site, user, log = tmp_path / "site", tmp_path / "user", tmp_path / "log"
    for folder in (site, user / "home", user / "temp", user / "output"):
        folder.mkdir(parents=True)
    (site / "sitecustomize.py").write_text(WATCHER)
    (user / "posts.csv").write_text("text\nI hate the tram.\n")
    environment = {
        **{name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ},
        **dict.fromkeys(("HOME", "USERPROFILE"), str(user / "home")),
        "TMPDIR": str(user / "temp"),
        "PYTHONPATH": os.pathsep.join([str(site), str(Path(best_sentiment.__file__).parents[1])]),
        "PYTHONDONTWRITEBYTECODE": "1",
        "WATCHER_LOG": str(log),
        "WATCHER_OUTPUT": str(user / "output"),
    }

    def outside_output():
        return {path for path in user.rglob("*") if not path.is_relative_to(user / "output")}

    def run(*arguments, hosts=""):
        before = outside_output()
        log.write_text("")
        done = subprocess.run(
            [sys.executable, *arguments],
            cwd=user,
            env=environment | {"WATCHER_HOSTS": hosts},
            capture_output=True,
            text=True,
        )
        events = [json.loads(line) for line in log.read_text().splitlines()]
        assert [detail for kind, detail in events if kind == "refused"] == []
        assert done.returncode == 0, done.stderr
        assert outside_output() == before
        return len({process for _, process in events})

    return run


def test_the_commands(watched):
    assert watched("-m", "best_sentiment", "analyze", "posts.csv", "-o", "output/run") == 1
    watched("-m", "best_sentiment", "summary", "output/run")
    watched("-m", "best_sentiment", "network", "output/run", "-o", "output/network.graphml")
    watched("-m", "best_sentiment", "report", "output/run", "-o", "output/page.html")


def test_the_python_api(watched):
    assert (
        watched("-c", "from best_sentiment import load; assert load().analyze('I hate it.')") == 1
    )


def test_local_workers(watched):
    assert watched("-m", "best_sentiment", "analyze", "posts.csv", "--jobs", "2") > 1


def test_a_dask_worker(watched):
    pytest.importorskip("distributed", reason="needs the dask extra")
    assert watched("-c", ON_DASK, hosts="127.0.0.1") == 2


@pytest.mark.parametrize(
    "leak",
    [
        "import onnxruntime",
        "open('note', 'w')",
        "import sys; sys.audit('socket.connect', None, ('127.0.0.1', 0))",
    ],
)
def test_the_watcher_catches_a_leak(watched, leak):
    with pytest.raises(AssertionError, match=r"== \[\]"):
        watched("-c", leak)
