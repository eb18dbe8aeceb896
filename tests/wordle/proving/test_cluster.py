import os
import pickle
from concurrent.futures import Future
from contextlib import nullcontext

import pytest
from distributed import KilledWorker

from bestguess import InputError, wordle
from bestguess.engine.work import Work
from bestguess.wordle.proving import cluster, ranking, solving
from bestguess.words.bundled import bundled

WORDS = bundled("original-answers")[::60]


class Client:
    """Stands in for dask's. It runs a pickled copy of each task, unless its worker `dies`."""

    def __init__(self, dies):
        self.dies, self.tasks = dies, []

    def nthreads(self):
        return {"worker": 1}

    def submit(self, function, *arguments, pure):
        future, task = Future(), pickle.dumps(arguments)
        self.tasks.append(task)
        if self.dies(self.tasks, task):
            future.set_exception(KilledWorker("task", None, 3))
        else:
            future.set_result(function(*pickle.loads(task)))
        return future


@pytest.fixture
def connect(monkeypatch):
    def connect(dies):
        client = Client(dies)
        for module in (ranking, solving):
            monkeypatch.setattr(module, "connect", lambda address: nullcontext(address and client))
        return client

    return connect


@pytest.mark.parametrize(
    "more", [{}, {"opener": WORDS[0]}, {"objective": "wins", "max_guesses": 3}]
)
def test_workers_do_all_the_searching_and_may_die(connect, more):
    connect(lambda tasks, task: task is tasks[0])
    here, there = (wordle.solve(answers=WORDS, cluster=at, **more) for at in (None, "scheduler"))
    assert (there.total, there.wins, there.proven, there.nodes) == (here.total, here.wins, True, 0)


def test_pairs_on_a_cluster(connect):
    connect(lambda tasks, task: False)
    here, there = (
        wordle.rank(2, pairs=True, answers=WORDS[:20], cluster=at) for at in (None, "scheduler")
    )
    assert (there.openers, there.nodes) == (here.openers, 0)


def test_a_task_that_kills_every_worker_ends_the_run_and_keeps_the_checkpoint(connect, tmp_path):
    path = tmp_path / "run"
    client = connect(lambda tasks, task: path.read_text().count("\n") > 3)
    with pytest.raises(InputError, match="died on each of 3 tries"):
        wordle.rank(None, answers=WORDS, cluster="scheduler", checkpoint=path)
    assert max(map(client.tasks.count, client.tasks)) == 3
    kept = path.read_text()
    resumed = wordle.rank(None, answers=WORDS, checkpoint=path)
    assert resumed.openers == wordle.rank(None, answers=WORDS).openers
    assert path.read_text().startswith(kept)
    assert path.read_text().count("\n") == 1 + len(WORDS)


@pytest.mark.slow
def test_a_real_cluster():
    import dask
    from distributed import LocalCluster

    # dask gives a task up after this many deaths, which is otherwise three.
    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 0}),
        LocalCluster(
            n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as workers,
    ):
        address = workers.scheduler_address
        with cluster.connect(address) as client:
            # This recipe makes the number 1 in place of a searcher, and the task exits with it.
            runner = cluster.Cluster(client, bool, Work(1))
            with pytest.raises(InputError, match="died on each"):
                runner.run(None, os._exit)
        there = wordle.rank(None, answers=WORDS, cluster=address)
    assert (there.openers, there.nodes) == (wordle.rank(None, answers=WORDS).openers, 0)
    with pytest.raises(InputError, match="no dask scheduler answers"):
        wordle.rank(cluster=address, answers=WORDS)
