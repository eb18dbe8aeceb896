"""The `bestguess` command."""

import gc
import logging
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from bestguess import InputError, __version__
from bestguess.cli import hangman, wordle
from bestguess.cli.helping import new_app
from bestguess.cli.serve import serve
from bestguess.cli.site import site
from bestguess.cli.streams import OutputLost, guard_streams
from bestguess.common.errors import reason

_HELP = """The best next guess in Wordle and Hangman, and why.

Examples:
    bestguess wordle suggest crane:BYBBB
    bestguess hangman suggest _a___a --missed et
    bestguess serve
"""
_GAMES = {"wordle": wordle, "hangman": hangman}


def build_app(arguments: Sequence[str] = ()) -> typer.Typer:
    """Return the commands. Making them all is slow, so if `arguments` name one, it comes alone."""
    app = new_app(_HELP, completion=True)
    app.callback()(_root)
    known = [(game, name) for game, package in _GAMES.items() for name in package.COMMANDS]
    wanted = [command for command in known if command == tuple(arguments[:2])] or known
    games = {game: new_app(package.HELP) for game, package in _GAMES.items()}
    for game, name in wanted:
        module = import_module(f"bestguess.cli.{game}.{name}")
        if hasattr(module, "app"):  # it has commands of its own
            games[game].add_typer(module.app, name=name)
        else:
            games[game].command(name)(module.command)
    for game, commands in games.items():
        app.add_typer(commands, name=game)
    app.command()(serve)
    app.command()(site)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"bestguess {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Take the flags that come before any command."""


def run(arguments: Sequence[str]) -> int:
    """Run one command, and return its exit code."""
    try:
        build_app(arguments)(list(arguments), prog_name="bestguess")
    except SystemExit as ending:
        return int(ending.code or 0)
    except InputError as error:
        print(f"Error: {error}", file=sys.stderr)
    except MemoryError:
        print("Error: there is not enough memory for this word list", file=sys.stderr)
    except OSError as error:
        print(f"Error: {error.strerror or error}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 2


def main() -> NoReturn:
    """Run the command that the process was started with, and end the process."""
    # Nothing here uses BLAS threads, and imports make little garbage; both would slow the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(100_000)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    out, err = guard_streams()
    compiling = logging.getLogger("bestguess.compile")
    compiling.addHandler(logging.StreamHandler(sys.stderr))
    compiling.setLevel(logging.INFO)
    try:
        code = run(sys.argv[1:])
    except OutputLost:
        code = 141 if out.has_no_reader else 2
        if out.failure and code == 2:
            print(f"Error: cannot write the output: {reason(out.failure)}", file=sys.stderr)
    if err.failure and code < 2:
        code = 141 if err.has_no_reader else 2
    # A normal exit would free the kernels' code under any thread that is still in one.
    os._exit(code)
