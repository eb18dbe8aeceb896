"""`bestguess wordle read`"""

from typing import Annotated

import typer

from bestguess import wordle
from bestguess.cli.flags import ColourBlind, Csv, Json
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen
from bestguess.cli.wordle.tiles import tiles, wordle_screen


def command(
    image: Annotated[str, typer.Argument(metavar="IMAGE", help="A screenshot of the game.")],
    csv_file: Csv = None,
    as_json: Json = False,
    colour_blind: ColourBlind = False,
) -> None:
    """The rows in a screenshot.

    Examples:
        bestguess wordle read game.png
        bestguess wordle read game.png --json
    """
    outputs = Outputs(as_json, csv_file)
    outputs.finish(wordle_screen({}, colour_blind), wordle.read(image), render)


def render(screen: Screen, reading: "wordle.Reading") -> None:
    screen.say(*(tiles(screen, row.guess, row.feedback) for row in reading.rows))
    screen.say("", " ".join(f"{row.guess}:{row.feedback}" for row in reading.rows))
