import ast
import re
from pathlib import Path

import pytest

import bestguess

SOURCE = Path(bestguess.__file__).parent
LEVELS = {
    "cli": 5,
    "web": 4,
    "player": 3,
    "wordle": 2,
    "hangman": 2,
    "engine": 1,
    "words": 1,
    "common": 0,
}
ROOMS = (
    "kernels core reading search trees advising proving reviewing playing opener_sets bench".split()
)


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_imports_point_one_way():
    arrows = {
        (path.relative_to(SOURCE).parts[0], name.split(".")[1])
        for path in SOURCE.rglob("*.py")
        for name in imported(path)
        if name.startswith("bestguess.") and path.name != "__main__.py"
    }
    assert ("wordle", "engine") in arrows
    assert not {
        (user, used)
        for user, used in arrows
        if user != used and used in LEVELS and LEVELS.get(user, 1) <= LEVELS[used]
    }
    assert {path.stem for path in SOURCE.glob("*.py")} == {"__init__", "__main__"}


@pytest.mark.parametrize("game", ["wordle", "hangman"])
def test_rooms_import_only_earlier_rooms(game):
    for path in (SOURCE / game).glob("*/*.py"):
        room = path.parent.name
        for name in imported(path):
            if name.startswith(f"bestguess.{game}."):
                assert ROOMS.index(name.split(".")[2]) <= ROOMS.index(room), (path, name)
            elif room == "kernels" and name.startswith("bestguess."):
                assert name.startswith("bestguess.engine."), (path, name)


def test_only_bounds_decide_what_is_proven():
    deciding = re.compile(r"(?m)\bproven(: bool|=(?!=))|\.proven =(?!=)|def proven")
    found = [path.name for path in SOURCE.rglob("*.py") if deciding.search(path.read_text("utf-8"))]
    assert found == ["bounds.py"]
