"""`bestguess wordle rank`"""

from typing import Annotated

from bestguess import InputError, wordle
from bestguess.cli.flags import Csv, Json, Plot, flag
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen, number
from bestguess.cli.wordle.flags import game_flags
from bestguess.cli.wordle.tiles import naming, show_guessable, wordle_screen
from bestguess.common.errors import counted
from bestguess.common.results import Record
from bestguess.wordle.core import commands

_MEASURES = {
    "total": "Total",
    **{f"wins_in_{turns}": f"Won in {turns}" for turns in (2, 3, 4)},
    "hard_total": "Hard total",
    "bits": "Bits",
    "largest": "Largest",
}


@game_flags
def command(
    options: commands.Rank,
    every: Annotated[bool, flag("--all", "Rank every opener.")] = False,
    plot: Plot = None,
    csv_file: Csv = None,
    as_json: Json = False,
) -> None:
    """The best openers or next guesses, with exact totals.

    Examples:
        bestguess wordle rank --words original --top 3
        bestguess wordle rank --answers mine.csv --words nyt --time-limit 60
        bestguess wordle rank crane:BYBBB --hard
    """
    outputs = Outputs(as_json, csv_file, plot)
    if every:
        if "top" in options:
            raise InputError("give --top or --all, not both")
        options["top"] = None
    screen = wordle_screen(options)
    result = screen.work(wordle.rank, **options)
    by_total = options.get("objective") != "wins"
    none_wins = by_total and result.proven and result.lower_bound is None
    outputs.finish(screen, result, render, no=none_wins)


def render(screen: Screen, result: "wordle.Ranking") -> None:
    title, kind = "The best openers", "Opener"
    if result.rows:
        title, kind = f"The best guesses for {counted(result.remaining, 'answer')}", "Guess"
    screen.say(f"{title} ({naming(result)})")
    show_guessable(screen, result)
    records = result.records()
    if records and "unproven" in records[0]:
        _render_measures(screen, result)
        return
    headings = [">Wins"] if records and "wins" in records[0] else [">Total", ">Mean"]
    rows = (
        (str(place), screen.upper(opener["word"]), *_figures(opener))
        for place, opener in enumerate(records, 1)
    )
    screen.table([">", kind, *headings, ""], rows)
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
    verdict = "at most" if mean else "as saved"
    return number(total), f"{mean:.4f}" if mean else "", "proven" if opener["proven"] else verdict


def _render_measures(screen: Screen, result: "wordle.Ranking") -> None:
    rows = (
        (screen.upper(opener["word"]), *(_cell(opener, name) for name in _MEASURES))
        for opener in result.records()
    )
    screen.table(["Opener", *(f">{heading}" for heading in _MEASURES.values())], rows)
    screen.say("* Not proven: the best found in time." if result.unsettled else "All proven.")


def _cell(opener: Record, name: str) -> str:
    value = opener[name]
    doubt = "*" if name in opener["unproven"].split() else ""
    if value is None:
        return doubt or "can lose"
    return f"{value:.3f}" if name == "bits" else number(value) + doubt
