import json
import os
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).parents[1]
# Tests keep a cache of their own, which the commands that they start inherit.
os.environ["BESTGUESS_CACHE"] = str(ROOT / ".pytest_cache" / "bestguess")


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the outside files in ../shared/data are absent")
    return folder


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
