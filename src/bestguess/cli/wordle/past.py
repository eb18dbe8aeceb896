"""`bestguess wordle past`"""

from typing import Annotated

import typer

from bestguess import player
from bestguess.cli.flags import Column, Json, flag
from bestguess.cli.helping import new_app
from bestguess.cli.screen import Screen
from bestguess.common import choices
from bestguess.common.errors import counted

app = new_app("The NYT's earlier answers, which --puzzle makes unlikely.")


@app.command()
def show(as_json: Json = False) -> None:
    """How many days are known. It names no answer."""
    Screen({}).finish(player.past(), as_json, render)


@app.command()
def add(
    file: Annotated[str, typer.Argument(metavar="FILE", help="Answers with their dates.")],
    column: Column = None,
    overrule: Annotated[bool, flag("--overrule", "Where a day disagrees, trust the file.")] = False,
    as_json: Json = False,
) -> None:
    """Merge a file of dated answers."""
    Screen({}).finish(
        player.add_past(file, column=column, overrule=overrule), as_json, _render_added
    )


@app.command()
def remove(
    days: Annotated[str, typer.Argument(metavar="DAY[..DAY]", help="Dates or puzzle numbers.")],
    as_json: Json = False,
) -> None:
    """Forget days that were added or fetched."""
    Screen({}).finish(player.remove_past(days), as_json, _render_removed)


@app.command()
def update(
    source: Annotated[
        str, flag("--source", "Where YYYY-MM-DD.json is.", "URL")
    ] = choices.PAST_SOURCE,
    as_json: Json = False,
) -> None:
    """Fetch the missing days, up to yesterday."""
    screen = Screen({})
    screen.finish(screen.work(player.update_past, source=source), as_json, _render_added)


def _render_added(screen: Screen, past: "player.Past") -> None:
    screen.say(f"Added {counted(past.added, 'day')}.")
    render(screen, past)


def _render_removed(screen: Screen, past: "player.Past") -> None:
    screen.say(f"Removed {counted(past.removed, 'day')}.")
    render(screen, past)


def render(screen: Screen, past: "player.Past") -> None:
    screen.say(
        f"{counted(past.days, 'answer')} known, from {past.first} to {past.last}.",
        f"{counted(past.missing, 'day')} missing before today.",
    )
