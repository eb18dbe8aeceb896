"""`bestguess wordle solve`"""

from typing import Annotated

from bestguess import InputError, wordle
from bestguess.cli.flags import ColourBlind, Csv, Json, Plot, flag
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen, number
from bestguess.cli.verdict import show_proof
from bestguess.cli.wordle.flags import game_flags
from bestguess.cli.wordle.tiles import NO_WORD_FITS, naming, show_guessable, tiles, wordle_screen
from bestguess.common.errors import counted
from bestguess.wordle.core import commands

_NOT_FOR_THE_ADVERSARY = {"opener", "save_tree", "certificate", "checkpoint", "cluster"}


@game_flags
def command(
    options: commands.Solve,
    adversarial: Annotated[
        bool, flag("--adversarial", "Find the shortest win against the dodging host.")
    ] = False,
    plot: Plot = None,
    csv_file: Csv = None,
    as_json: Json = False,
    colour_blind: ColourBlind = False,
) -> None:
    """Prove the fewest guesses from a position, or the most wins.

    Examples:
        bestguess wordle solve --words original --opener salet --save-tree salet.json
        bestguess wordle solve --puzzle today
        bestguess wordle solve --answers mine.csv --hard --time-limit 60
    """
    outputs = Outputs(as_json, csv_file, plot)
    screen = wordle_screen(options, colour_blind)
    if adversarial:
        objective = options.pop("objective", "total")
        if objective != "total" or csv_file or plot or options.keys() & _NOT_FOR_THE_ADVERSARY:
            raise InputError(
                "--adversarial takes no --opener, --objective or --cluster, and writes no file"
            )
        win = screen.work(wordle.forced_win, **options)
        screen.finish(win, as_json, render_win, no=win.proven and not win.guesses)
    result = screen.work(wordle.solve, **options)
    if "save_tree" in options and not screen.unsaved:
        saved = f"Saved the tree to {options['save_tree']}."
        screen.notices([saved if result.guess else "There is no tree to save."])
    outputs.finish(screen, result, render, no=result.proven and result.guess is None)


def render(screen: Screen, result: "wordle.Solution") -> None:
    screen.say(f"{counted(result.remaining, 'answer')} ({naming(result)})")
    if not result.remaining:
        screen.say(NO_WORD_FITS)
        return
    show_guessable(screen, result)
    if result.guess and result.wins is not None:
        _render_wins(screen, result)
    elif result.guess and result.total is not None:
        figures = f": total {number(result.total)}, mean {result.mean:.4f}, worst {result.worst}"
        if result.weighted_distribution:
            figures += " (total and mean by weight)"
        screen.say([(screen.upper(result.guess), "bold"), figures])
        if lost := result.remaining - sum(result.distribution.values()):
            screen.say(f"It loses to {counted(lost, 'answer')}; a loss counts as one more guess.")
    else:
        screen.say(
            "No strategy always wins within the cap." if result.proven else "No strategy found yet."
        )
    if trap := result.trap:
        screen.say(
            f"After {screen.upper(' '.join(trap.rows))}, these {len(trap.words)} cannot be told "
            f"apart in time: {screen.words(trap.words, 100)}"
        )
    if result.wins is None or result.proven:
        show_proof(screen, result)
    else:
        screen.say(f"Not proven: no strategy wins more than {number(result.most_wins or 0)}.")
    if result.distribution:
        screen.say("")
        if result.weighted_distribution:
            screen.bars("Guesses", result.weighted_distribution, "Weight")
        else:
            screen.bars("Guesses", result.distribution)


def _render_wins(screen: Screen, result: "wordle.Solution") -> None:
    lost = counted(result.remaining - sum(result.distribution.values()), "game")
    least = "the least" if result.least_total else "not proven the least"
    screen.say(
        [
            (screen.upper(str(result.guess)), "bold"),
            f": wins {number(result.wins or 0)}, and loses {lost}",
        ],
        f"Its total of guesses, {number(result.total or 0)}, is {least} for so many wins.",
    )


def render_win(screen: Screen, win: "wordle.ForcedWin") -> None:
    show_guessable(screen, win)
    for guess, feedback in zip(win.guesses, win.feedback, strict=True):
        screen.say(tiles(screen, screen.mask(guess), feedback))
    found = f"A forced win in {win.length}" if win.guesses else "No forced win within the cap"
    verdict = "proven" if win.proven else f"not proven; the lower bound is {win.lower_bound}"
    screen.say(f"{found} ({naming(win)}): {verdict}.")
