"""`bestguess wordle rank`"""

from typing import Annotated

from bestguess import InputError, wordle
from bestguess.cli.flags import Csv, Jobs, Json, Plot, TimeLimit, flag
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen, number
from bestguess.cli.wordle.flags import Checkpoint, Cluster, Objective, game_flags
from bestguess.cli.wordle.tiles import naming, wordle_screen
from bestguess.common import choices
from bestguess.common.errors import counted
from bestguess.common.results import Record

_MEASURES = {
    "total": "Total",
    **{f"wins_in_{turns}": f"Won in {turns}" for turns in (2, 3, 4)},
    "hard_total": "Hard total",
    "bits": "Bits",
    "largest": "Largest",
}


@game_flags
def command(
    options: "wordle.Options",
    top: Annotated[
        int | None, flag("--top", f"How many openers. Default: {choices.RANKED}.", "N")
    ] = None,
    every: Annotated[bool, flag("--all", "Every opener.")] = False,
    openers: Annotated[str | None, flag("--openers", "Rank only these words.", "FILE")] = None,
    objective: Objective = choices.WORDLE_OBJECTIVE,
    pairs: Annotated[bool, flag("--pairs", "Rank two words that are always both played.")] = False,
    require: Annotated[str | None, flag("--require", "One word of each pair.", "WORD")] = None,
    measures: Annotated[bool, flag("--measures", "A table of every measure.")] = False,
    checkpoint: Checkpoint = None,
    cluster: Cluster = None,
    plot: Plot = None,
    time_limit: TimeLimit = None,
    jobs: Jobs = None,
    csv_file: Csv = None,
    as_json: Json = False,
) -> None:
    """The best openers, with exact totals."""
    outputs = Outputs(as_json, csv_file, plot)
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
        objective=objective,
        pairs=pairs,
        require=require,
        measures=measures,
        checkpoint=checkpoint,
        cluster=cluster,
        time_limit=time_limit,
        jobs=jobs,
        **options,
    )
    outputs.finish(
        screen,
        result,
        render,
        no=result.proven and objective == "total" and result.lower_bound is None,
    )


def render(screen: Screen, result: "wordle.Ranking") -> None:
    screen.say(f"The best openers ({naming(result)})")
    records, wins = result.records(), result.openers and hasattr(result.openers[0], "wins")
    if records and "unproven" in records[0]:
        rows = ((screen.upper(r["word"]), *(_cell(r, name) for name in _MEASURES)) for r in records)
        screen.table(["Opener", *(f">{heading}" for heading in _MEASURES.values())], rows)
        screen.say("* Not proven: the best found in time." if result.unsettled else "All proven.")
        return
    screen.table(
        [">", "Opener", *([">Wins"] if wins else [">Total", ">Mean"]), ""],
        ((str(n), screen.upper(r["word"]), *_figures(r)) for n, r in enumerate(records, 1)),
    )
    if result.unsettled and not result.proven:
        bound = f" None is under {number(result.lower_bound)}." if result.lower_bound else ""
        screen.say(
            f"Not proven: {counted(result.unsettled, 'opener')} could change this list.{bound}"
        )
    elif not records and result.proven:
        screen.say("None always wins within the cap.")


def _figures(opener: Record) -> tuple[str, ...]:
    if "wins" in opener:
        return number(opener["wins"]), "proven" if opener["proven"] else "at least"
    if (total := opener["total"]) is None:
        return "", "", "cannot always win"
    mean = opener["mean"]
    verdict = "proven" if opener["proven"] else "at most" if mean else "as saved"
    return number(total), f"{mean:.4f}" if mean else "", verdict


def _cell(opener: Record, name: str) -> str:
    value, doubt = opener[name], "*" * (name in opener["unproven"].split())
    if value is None:
        return doubt or "can lose"
    return f"{value:.3f}" if name == "bits" else number(value) + doubt
