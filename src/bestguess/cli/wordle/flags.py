"""What Wordle's commands add to the options that were typed, and the journal's flags."""

import functools
import os
from collections.abc import Mapping
from typing import Annotated, Any

import typer

from bestguess import player, wordle
from bestguess.cli.flags import Command, as_flag, declared_flags, flag
from bestguess.wordle.core import commands
from bestguess.wordle.core.options import Options

# These have no value in the NYT's daily game.
_OTHER_GAMES = "answers guesses symbols past prior blind sigmoid_centre sigmoid_width tree".split()
_DAILY_GAME = {"words": "nyt", "lang": "en", "length": 5, "boards": 1}


def game_flags(command: Command) -> Command:
    """Give a Wordle command its declared flags, and the answers of the days before its puzzle."""

    @functools.wraps(command)
    def run(options: dict[str, Any], **own: Any) -> None:
        if options.get("puzzle", "none") != "none" or "puzzles" in options:
            # The library never reads the player's file, so it is handed what that knows.
            options["history"] = player.past().answers
        command(options, **own)

    return declared_flags(run)


def default_to_today(options: Options) -> bool:
    """Choose today's puzzle, unless the user chose a puzzle or another game. Return whether so."""
    if "puzzle" in options or not _is_daily_game(options):
        return False
    options["puzzle"] = "today"
    options["history"] = player.past().answers
    return True


def _is_daily_game(options: Mapping[str, Any]) -> bool:
    if any(name in options for name in _OTHER_GAMES):
        return False
    if any(options.get(name, usual) != usual for name, usual in _DAILY_GAME.items()):
        return False
    # A screenshot shows the length of the words. A pipe can be read only once, so it is left alone.
    image = options.get("image", "")
    return not os.path.isfile(image) or len(wordle.read(image).rows[0].guess) == 5


Played = Annotated[
    list[str] | None,
    typer.Argument(metavar="[ROW]...", help="The words played, with or without colours."),
]
Image = Annotated[str | None, as_flag("--image", commands.Image)]
Answer = Annotated[str | None, flag("--answer", "The answer, if it is not the last guess.", "WORD")]
Puzzle = Annotated[str | None, flag("--puzzle", "Its day: today, a date or a number.", "DAY")]
Player = Annotated[
    str | None, flag("--player", "One player of a group. The default is you.", "NAME")
]
Game = Annotated[str, flag("--game", "Which daily game.", "NAME")]
