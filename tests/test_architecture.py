import ast
import inspect
import re
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
import typer.main

import bestguess
from bestguess import hangman, wordle
from bestguess.cli.main import app
from bestguess.web.app import create_app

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
COMMANDS = {
    f"{game}/{name}": command
    for game in ("wordle", "hangman")
    for name, command in typer.main.get_command(app).commands[game].commands.items()
    if not hasattr(command, "commands") and name not in ("stats", "practise")
}
OUTPUT_FLAGS = {"json", "plot", "csv", "colour_blind", "hide", "save"}
# Flags that choose another function or its first argument, or only shorten the screen.
OWN_FLAGS = {
    "wordle/solve": {"adversarial"},
    "wordle/rank": {"all", "top"},
    "hangman/play": {"secret"},
    "wordle/explain": {"top"},
}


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
    deciding = re.compile(r"(?m)\bproven(: bool| ?=(?!=))|def proven")
    found = [path.name for path in SOURCE.rglob("*.py") if deciding.search(path.read_text("utf-8"))]
    assert found == ["bounds.py"]


def library_options(name):
    """Each argument's type and default."""
    game, _, command = name.partition("/")
    function = getattr({"wordle": wordle, "hangman": hangman}[game], command)
    types, found = get_type_hints(function), {}
    for key, parameter in inspect.signature(function).parameters.items():
        if parameter.kind == parameter.VAR_KEYWORD:
            shared = get_type_hints(get_args(types[key])[0])
            found |= {key: (kind, None) for key, kind in shared.items()}
            found.pop("history", None)  # the command line and the routes read the player's
        elif key != "progress":
            found[key] = types[key], parameter.default
    return found


def choices_in(kind):
    return [
        c
        for part in get_args(kind)
        for c in ([part] if isinstance(part, str) else choices_in(part))
    ]


def same_default(ours, theirs):
    return theirs in (None, inspect.Parameter.empty) or (ours or None) == (theirs or None)


@pytest.mark.parametrize("name", COMMANDS)
def test_flags_are_the_librarys_options(name):
    library, own = library_options(name), OWN_FLAGS.get(name, set())
    flags = {p.opts[0].lstrip("-").replace("-", "_"): p for p in COMMANDS[name].params}
    assert flags.keys() - OUTPUT_FLAGS - own == library.keys() - own
    for key in library.keys() - own:
        kind, default = library[key]
        assert same_default(flags[key].default, default), key
        listed = re.search(r"One of: (.*)\.", flags[key].help or "")
        assert (listed[1].split(", ") if listed else []) == choices_in(kind), key


def test_routes_are_the_librarys_options_less_files():
    schema = create_app(80).openapi()
    files = {"past", "tree", "save_tree", "save_model", "certificate", "image", "checkpoint"}
    local = files | {"jobs", "cluster", "sigmoid_centre", "sigmoid_width", "column", "split_lines"}
    for path, route in schema["paths"].items():
        body = route["post"]["requestBody"]["content"]["application/json"]["schema"]["$ref"]
        fields = schema["components"]["schemas"][body.rpartition("/")[2]]["properties"]
        library = library_options(path.removeprefix("/api/v1/"))
        # A review's words are its `guesses` here, and `tree` asks for one in the reply.
        assert fields.keys() - {"tree", "limit"} == library.keys() - local - {"played"}, path
        for key in fields.keys() & (library.keys() - local - {"frequencies"}):
            kind, default = library[key]
            assert same_default(fields[key].get("default"), default), (path, key)
            listed = fields[key].get("anyOf", [fields[key]])[0].get("enum", [])
            assert listed == choices_in(kind), (path, key)
