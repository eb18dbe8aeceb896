"""`bestguess wordle stats`"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from bestguess import player
from bestguess.cli.flags import Csv, Json, Plot, Rude, TimeLimit, flag
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen
from bestguess.cli.wordle.flags import Game, Player
from bestguess.cli.wordle.tiles import wordle_screen
from bestguess.common.errors import counted, percent

if TYPE_CHECKING:
    from bestguess.player.figures import Tally

_MONTHS, _OPENERS = 12, 8


def command(
    name: Player = None,
    game: Game = "nyt",
    since: Annotated[str | None, flag("--since", "Only games from this day on.", "DAY")] = None,
    last: Annotated[int | None, flag("--last", "Only the latest games.", "N")] = None,
    time_limit: TimeLimit = None,
    rude: Rude = False,
    plot: Plot = None,
    csv_file: Csv = None,
    as_json: Json = False,
) -> None:
    """Show wins, streaks, par and habits, from your journal.

    Examples:
        bestguess wordle stats
        bestguess wordle stats --last 30 --plot month.png
        bestguess wordle stats --game termo --since 2026-01-01
    """
    outputs = Outputs(as_json, csv_file, plot)
    screen = wordle_screen({"rude": rude})
    result = screen.work(
        player.stats, player=name, game=game, since=since, last=last, time_limit=time_limit
    )
    outputs.finish(screen, result, render)


def render(screen: Screen, stats: "player.Stats") -> None:
    if stats.games:
        _render_player(screen, stats)
    elif not stats.players:
        screen.say(
            "No games of yours yet. Start with journal add or journal import, or name a --player."
        )
    if stats.players:
        screen.say("", "Everyone against par, on their own days:")
        _table(screen, "Player", stats.players)
    if stats.newcomers:
        screen.say("", "With too few games to be ranked:")
        _table(screen, "Player", stats.newcomers)


def _render_player(screen: Screen, stats: "player.Stats") -> None:
    mean = f", in {stats.mean:.2f} guesses on average" if stats.mean else ""
    screen.say(
        f"{stats.player or 'You'} won {stats.wins:,} of {counted(stats.games, 'game')} "
        f"({percent(stats.wins / stats.games)}){mean}.",
        f"Streak {stats.streak:,}, longest {stats.longest_streak:,}.",
        f"Against par, a model's estimate: {stats.against_par:+.2f} guesses a game; low is good.",
    )
    if versus := stats.versus_engine:
        screen.say(
            f"Over {counted(versus.games, 'game')} with words: "
            f"skill {stats.skill:.0%}, luck {stats.luck:.0%}.",
            f"They took {versus.player:.2f} guesses a game, and the engine {versus.engine:.2f}.",
        )
    _render_habits(screen, stats)
    if stats.distribution:
        screen.say("")
        screen.bars("Guesses", stats.distribution)
    for heading, tallies in (
        ("Month", stats.months[-_MONTHS:]),
        ("Opener", stats.openers[:_OPENERS]),
    ):
        if tallies:
            screen.say("")
            _table(screen, heading, tallies)


def _render_habits(screen: Screen, stats: "player.Stats") -> None:
    from bestguess.player.habits import ENOUGH, SLIPS

    if stats.habits:
        screen.say("")
        habits = ((h.name.capitalize(), f"{h.rows:,}", f"{h.cost:.2f}") for h in stats.habits)
        screen.table(["Habit", ">Rows", ">Guesses a game"], habits)
    elif not stats.versus_engine or stats.versus_engine.games < ENOUGH:
        screen.say(f"Too few games to name a habit: that takes {ENOUGH} with their words.")
    if stats.costliest:
        screen.say("", "Your costliest rows:")
        rows = (
            (
                str(slip.id),
                str(len(slip.rows) + 1),
                *map(screen.upper, (slip.guess, slip.best)),
                f"{slip.guesses_lost:.2f}",
                SLIPS.get(slip.habit, slip.habit),
            )
            for slip in stats.costliest
        )
        screen.table([">Id", ">Row", "Played", "Better", ">Lost", "Habit"], rows)
        screen.say("journal show ID reopens a game, and practise sets these positions again.")


def _table(screen: Screen, heading: str, tallies: Sequence["Tally"]) -> None:
    headings = [heading, ">Games", ">Wins", ">Mean", ">Against par", ">Skill", ">Luck"]
    if all(tally.skill is None for tally in tallies):
        headings = headings[:-2]
    rows = (
        (
            screen.upper(tally.name) if heading == "Opener" else tally.name or "You",
            f"{tally.games:,}",
            f"{tally.wins:,}",
            f"{tally.mean:.2f}" if tally.mean else "",
            f"{tally.against_par:+.2f}",
            "" if tally.skill is None else f"{tally.skill:.0%}",
            "" if tally.luck is None else f"{tally.luck:.0%}",
        )
        for tally in tallies
    )
    screen.table(headings, (row[: len(headings)] for row in rows))
