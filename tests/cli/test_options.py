"""Each option is declared once. The flags, the routes and the library must all agree with that."""

import inspect
import shlex
from typing import get_args, get_type_hints

import pytest
import typer.main

from bestguess import hangman, wordle
from bestguess.cli.helping import examples_in
from bestguess.cli.main import build_app
from bestguess.common.options import declared
from bestguess.hangman.core import options as hangman_commands
from bestguess.wordle.core import commands as wordle_commands

ROOT = typer.main.get_command(build_app())
DECLARATIONS = {
    (game, name): getattr(module, name.capitalize())
    for game, module in ((wordle, wordle_commands), (hangman, hangman_commands))
    for name in game.__all__
    if name.islower() and hasattr(module, name.capitalize())
}
# The terminal asks for these in its own way: from a file, or unseen.
ASKED_FOR = {"share", "secret"}


def commands_under(group, path=()):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands_under(command, (*path, name))
        else:
            yield (*path, name), command


COMMANDS = dict(commands_under(ROOT))


@pytest.mark.parametrize(("game", "name"), DECLARATIONS, ids=lambda x: getattr(x, "__name__", x))
def test_a_command_declares_its_functions_arguments_and_defaults(game, name):
    function, options = getattr(game, name), declared(DECLARATIONS[game, name])
    arguments = set()
    for key, parameter in inspect.signature(function).parameters.items():
        if parameter.kind == parameter.VAR_KEYWORD:
            arguments.update(get_args(get_type_hints(function)[key])[0].__annotations__)
            continue
        arguments.add(key)
        if key in options and parameter.default is not parameter.empty:
            assert options[key][1].default == (parameter.default or None) or (
                options[key][1].default == parameter.default
            ), key
    assert arguments - {"progress", "history"} - ASKED_FOR == options.keys() - ASKED_FOR


@pytest.mark.parametrize("path", COMMANDS, ids=" ".join)
def test_examples_in_the_help_are_commands_that_parse(path):
    command = COMMANDS[path]
    examples = examples_in(command.help)
    assert len(examples) in (2, 3) or len(command.params) < 12
    for example in examples:
        words = shlex.split(example)
        assert words[: len(path) + 1] == ["bestguess", *path]
        command.make_context(path[-1], words[len(path) + 1 :])


def test_help_opens_with_examples_and_a_handful_of_flags(cli):
    sections = cli("wordle suggest --help").out.split("\n\n")
    blocks = {text.partition("\n")[0]: text for text in sections if ":\n" in text}
    assert list(blocks)[:4] == ["Examples:", "Arguments:", "Options:", "Rules:"]
    assert "--hard" in blocks["Options:"]
    assert max(text.count("\n  -") for text in blocks.values()) <= 7


@pytest.mark.parametrize(
    ("typed", "pointer"),
    [
        ("suggest", "'bestguess wordle suggest' or 'bestguess hangman suggest'"),
        ("practice", "'bestguess wordle practise'"),
        ("wordle import", "'bestguess wordle journal import'"),
        ("wordle sugest", "Did you mean 'suggest'"),
    ],
)
def test_a_command_in_the_wrong_place_is_pointed_to(cli, typed, pointer):
    ran = cli(typed)
    assert (ran.code, pointer in ran.err) == (2, True)


def test_practice_is_practise(cli):
    assert cli("wordle practice --help") == cli("wordle practise --help")
