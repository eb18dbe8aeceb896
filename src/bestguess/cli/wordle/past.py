"""`bestguess wordle past`"""

from typing import Annotated

import typer

from bestguess import player
from bestguess.cli.flags import Column, Encoding, Json, Lang, flag
from bestguess.cli.helping import new_app
from bestguess.cli.screen import Screen
from bestguess.cli.wordle.flags import Game
from bestguess.cli.wordle.journal import DryRun
from bestguess.common import choices
from bestguess.common.errors import InputError, counted

app = new_app("A daily game's earlier answers, which are unlikely to come again.")


@app.command()
def show(game: Game = "nyt", as_json: Json = False) -> None:
    """How many days are known. It names no answer."""
    Screen({}).finish(player.past(game=game), as_json, render)


@app.command()
def add(
    file: Annotated[str, typer.Argument(metavar="FILE", help="Answers with their dates.")],
    column: Column = None,
    overrule: Annotated[bool, flag("--overrule", "Where a day disagrees, trust the file.")] = False,
    game: Game = "nyt",
    lang: Lang = None,
    encoding: Encoding = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Merge a file of dated answers.

    Examples:
        bestguess wordle past add answers.csv
        bestguess wordle past add answers.json --game termo --dry-run
    """
    past = player.add_past(
        file,
        column=column,
        overrule=overrule,
        game=game,
        lang=lang,
        encoding=encoding,
        dry_run=dry_run,
    )
    verb = "Would add" if dry_run else "Added"
    Screen({}).finish(past, as_json, lambda screen, _: _render_added(screen, past, verb))


@app.command()
def remove(
    days: Annotated[str, typer.Argument(metavar="DAY[..DAY]", help="Dates or puzzle numbers.")],
    game: Game = "nyt",
    as_json: Json = False,
) -> None:
    """Forget days that were added or fetched."""
    Screen({}).finish(player.remove_past(days, game=game), as_json, _render_removed)


@app.command()
def update(
    source: Annotated[
        str, flag("--source", "Where YYYY-MM-DD.json is.", "URL")
    ] = choices.PAST_SOURCE,
    game: Game = "nyt",
    as_json: Json = False,
) -> None:
    """Fetch the NYT's missing days, up to yesterday.

    Examples:
        bestguess wordle past update
        bestguess wordle past update --json
    """
    if game != "nyt":
        raise InputError("only the NYT's answers can be fetched", remedy="; past add takes a file")
    screen = Screen({})
    screen.finish(screen.work(player.update_past, source=source), as_json, _render_added)


def _render_added(screen: Screen, past: "player.Past", verb: str = "Added") -> None:
    screen.say(f"{verb} {counted(past.added, 'day')}.")
    render(screen, past)


def _render_removed(screen: Screen, past: "player.Past") -> None:
    screen.say(f"Removed {counted(past.removed, 'day')}.")
    render(screen, past)


def render(screen: Screen, past: "player.Past") -> None:
    if not past.days:
        screen.say("No answer is known.")
        return
    screen.say(
        f"{counted(past.days, 'answer')} known, from {past.first} to {past.last}.",
        f"{counted(past.missing, 'day')} missing before today.",
    )
