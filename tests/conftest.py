import gc
import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).parents[1]
# Tests keep a cache of their own, which the commands that they start inherit.
CACHE = os.environ.get("BESTGUESS_TEST_CACHE") or str(ROOT / ".pytest_cache" / "bestguess")
os.environ["BESTGUESS_CACHE"] = CACHE
os.environ["BESTGUESS_HOME"] = str(ROOT / ".pytest_cache" / "home")
os.environ["OPENBLAS_NUM_THREADS"] = "1"
# The day after the last bundled answer, so that tests and the docs' examples run on any date.
os.environ["BESTGUESS_TODAY"] = "2026-10-01"
# A shell's background job ignores Ctrl-C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
gc.set_threshold(100_000)
# These reach both games' recursive kernels.
SEARCHES = {
    "wordle solve audio:YBBBB --opener carle --hard": "total 1,382",
    "hangman solve --length 2 --prior uniform --lives 3": "254 losses",
}
DERIVING = """
from bestguess import hangman, wordle
for pattern in ("_a___a", "___ ___"):
    hangman.suggest(pattern, strategy="greedy")
hangman.suggest("zq__x", prior="frequency"), wordle.difficulty("catch")
"""


def run_searches():
    """Both at once, each in a new process. Returns whether either had to compile."""
    command, pipes = [sys.executable, "-m", "bestguess"], subprocess.PIPE
    runs = [
        subprocess.Popen(command + s.split(), stdout=pipes, stderr=pipes, text=True)
        for s in SEARCHES
    ]
    outputs = [run.communicate() for run in runs]
    for expected, (out, err) in zip(SEARCHES.values(), outputs, strict=True):
        assert expected in out, err
    return any("Compiling" in err for _, err in outputs)


def pytest_sessionstart(session):
    """The cold run, or every worker would do the same. Runs within a test skip it."""
    if (
        not hasattr(session.config, "workerinput")
        and "no:cacheprovider" not in session.config.option.plugins
    ):
        deriving = subprocess.Popen([sys.executable, "-c", DERIVING], stderr=subprocess.DEVNULL)
        run_searches()
        deriving.wait()


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """The page's tests mostly wait, so one more worker than cores keeps those busy."""
    return min(os.cpu_count() + 1, 8)


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the outside files in ../shared/data are absent")
    return folder


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test starts from an empty data folder, and never touches the real one."""
    monkeypatch.setenv("BESTGUESS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def write(tmp_path):
    def write(content, name="words.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out, parse_constant=pytest.fail)


@pytest.fixture
def cli(capsys):
    """Run a command in this process. The first argument is split at spaces."""
    from bestguess.cli.main import run

    def cli(command, *more):
        code = run([*command.split(), *map(str, more)])
        return Ran(code, *capsys.readouterr())

    return cli
