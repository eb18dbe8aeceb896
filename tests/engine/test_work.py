import pytest
from stopping import time_passes_at

from bestguess import wordle
from bestguess.engine import work as module
from bestguess.engine.work import Stopped, Work


@pytest.fixture(autouse=True, params=[True, False][not module.THREADS :], ids="threads {}".format)
def threads(request, monkeypatch):
    monkeypatch.setattr(module, "THREADS", request.param)


def test_results_keep_their_order():
    assert Work(4).map(lambda n: n * n, range(200)) == [n * n for n in range(200)]


def test_a_workers_error_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        Work(2).map(lambda n: 1 / n, [3, 2, 0, 1])


def wait_for_a_stop(work):
    while not work.stopped:
        pass


def test_the_time_limit_stops_the_workers(monkeypatch):
    work = Work(2, time_passes_at("", 2e6, monkeypatch), time_limit=1e6)
    with pytest.raises(Stopped):
        work.map(wait_for_a_stop, [work] * 3)


def test_a_shorter_limit_ends_its_block_and_not_the_work(monkeypatch):
    work = Work(2, time_passes_at("", 2e6, monkeypatch), time_limit=3e6)
    with work.for_at_most(1e6):
        work.map(wait_for_a_stop, [work] * 3)
    assert work.map(abs, [-1]) == [1]


def test_an_error_from_the_progress_callback_cancels():
    def cancel(done, total, status):
        if done:
            raise LookupError

    work = Work(2, cancel)
    with pytest.raises(LookupError):
        work.map(lambda item: item and wait_for_a_stop(work), range(3))
    assert work.stopped


def test_a_kernel_that_would_take_hours_reports_and_can_be_stopped():
    letters = [chr(0x4E00 + n) for n in range(120)]
    words = [a + b for a, b in zip(letters * 2, letters + letters[7:] + letters[:7], strict=True)]
    reports = []

    def stop(done, total, status):
        reports.append(status)
        if reports[-3:] == [status] * 3 and "lower bound" in status:
            raise KeyboardInterrupt

    found = wordle.solve(answers=words, max_guesses=100, progress=stop)
    assert (found.interrupted, found.proven) == (True, False)
