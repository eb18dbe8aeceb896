"""`bestguess wordle stats`"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from bestguess import player
from bestguess.cli.flags import Csv, Json, Plot, Rude, TimeLimit
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen
from bestguess.cli.wordle.flags import Player
from bestguess.cli.wordle.tiles import wordle_screen
from bestguess.common.errors import counted, percent

if TYPE_CHECKING:
    from bestguess.player.figures import Tally

_MONTHS, _OPENERS = 12, 8


def command(
    name: Player = None,
    time_limit: TimeLimit = None,
    rude: Rude = False,
    plot: Plot = None,
    csv_file: Csv = None,
    as_json: Json = False,
) -> None:
    """Wins, streaks, par and habits, from your journal."""
    outputs = Outputs(as_json, csv_file, plot)
    screen = wordle_screen({"rude": rude})
    result = screen.work(player.stats, player=name, time_limit=time_limit)
    outputs.finish(screen, result, render)


def render(screen: Screen, stats: "player.Stats") -> None:
    if stats.games:
        _render_player(screen, stats)
    elif not stats.players:
        screen.say(
            "No games of yours yet. Start with journal add or journal import, or name a --player."
        )
    if stats.players:
        screen.say("", f"On the {counted(stats.players[0].games, 'day')} that all of them played:")
        _table(screen, "Player", stats.players)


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
    graded = any(tally.skill is not None for tally in tallies)
    rows = (
        (
            screen.upper(t.name) if heading == "Opener" else t.name or "You",
            f"{t.games:,}",
            f"{t.wins:,}",
            f"{t.mean:.2f}" if t.mean else "",
            f"{t.against_par:+.2f}",
            *(
                ("" if share is None else f"{share:.0%}" for share in (t.skill, t.luck))
                if graded
                else ()
            ),
        )
        for t in tallies
    )
    screen.table(
        [heading, ">Games", ">Wins", ">Mean", ">Against par", *(">Skill", ">Luck") * graded], rows
    )
