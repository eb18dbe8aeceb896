"""`bestguess wordle rank`"""

from typing import Annotated

from bestguess import InputError, wordle
from bestguess.cli.flags import Csv, Jobs, Json, TimeLimit, flag
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen, number
from bestguess.cli.wordle.flags import game_flags
from bestguess.cli.wordle.tiles import naming, wordle_screen
from bestguess.common import choices
from bestguess.common.errors import counted


@game_flags
def command(
    options: "wordle.Options",
    top: Annotated[
        int | None, flag("--top", f"How many openers. Default: {choices.RANKED}.", "N")
    ] = None,
    every: Annotated[bool, flag("--all", "Every opener.")] = False,
    openers: Annotated[str | None, flag("--openers", "Rank only these words.", "FILE")] = None,
    checkpoint: Annotated[
        str | None, flag("--checkpoint", "Save finished openers here, and resume.", "FILE")
    ] = None,
    cluster: Annotated[
        str | None, flag("--cluster", "A dask scheduler to share the work.", "ADDRESS")
    ] = None,
    time_limit: TimeLimit = None,
    jobs: Jobs = None,
    csv_file: Csv = None,
    as_json: Json = False,
) -> None:
    """The best openers, with exact totals."""
    outputs = Outputs(as_json, csv_file)
    if every and top is not None:
        raise InputError("give --top or --all, not both")
    screen, places = (
        wordle_screen(options),
        None if every else choices.RANKED if top is None else top,
    )
    result = screen.work(
        wordle.rank,
        places,
        openers=openers,
        checkpoint=checkpoint,
        cluster=cluster,
        time_limit=time_limit,
        jobs=jobs,
        **options,
    )
    outputs.finish(screen, result, render, no=result.proven and result.lower_bound is None)


def render(screen: Screen, result: "wordle.Ranking") -> None:
    screen.say(f"The best openers ({naming(result)})")
    rows = (
        (str(place), screen.upper(o.word), "", "", "cannot always win")
        if o.total is None
        else (
            str(place),
            screen.upper(o.word),
            number(o.total),
            f"{o.mean:.4f}" if o.mean else "",
            "proven" if o.proven else "at most" if o.mean else "as saved",
        )
        for place, o in enumerate(result.openers, 1)
    )
    screen.table([">", "Opener", ">Total", ">Mean", ""], rows)
    if result.unsettled and not result.proven:
        screen.say(
            f"Not proven: {counted(result.unsettled, 'opener')} could still change this list. "
            f"None is under {number(result.lower_bound or 0)}."
        )
