import gc
import json
import os
import signal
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
# These files take longest. They start first, so that no worker is left alone with one at the end.
LONGEST = ("test_site.py", "test_platforms.py")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path.name not in LONGEST)


def pytest_runtest_setup(item):
    if os.name == "nt" and item.get_closest_marker("posix"):
        pytest.skip("it needs what Windows lacks")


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
