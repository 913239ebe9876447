"""The example, on a real cluster of two worker processes on loopback."""

import os
import signal
import subprocess
import sys

import pytest
from distributed import Client, LocalCluster, WorkerPlugin

from examples import dask_count


@pytest.fixture(scope="module")
def client():
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster,
        Client(cluster) as client,
    ):
        yield client


def test_the_example_runs(client):
    command = [sys.executable, dask_count.__file__, "12", client.scheduler.address]
    assert subprocess.check_output(command, text=True) == "14200\n"


def test_the_count_is_exact_when_a_worker_is_killed_midway(client, tmp_path):
    victim, last_words = next(iter(client.run(os.getpid).values())), tmp_path / "killed"

    class Killer(WorkerPlugin):
        """Kills the victim as it starts a fourth shard, so that it takes three results with it."""

        started = 0

        def transition(self, key, start, finish, **kwargs):
            self.started += finish == "executing"
            if self.started == 4 and os.getpid() == victim:
                last_words.touch()
                os.kill(victim, signal.SIGKILL)

    client.register_plugin(Killer())
    assert dask_count.count(client, 17) == 95815104
    assert last_words.exists()
    assert victim not in client.run(os.getpid).values()
