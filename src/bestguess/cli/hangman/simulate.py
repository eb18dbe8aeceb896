"""`bestguess hangman simulate`"""

from typing import Any

from bestguess import choices, hangman
from bestguess.cli.flags import Jobs, Json, Plot, Targets
from bestguess.cli.hangman.flags import Length, Lives, Strategy, dictionary_flags
from bestguess.cli.plots import INK, check_plot, save_plot
from bestguess.cli.screen import Screen
from bestguess.errors import counted, percent


@dictionary_flags
def command(
    options: "hangman.Options",
    strategy: Strategy = choices.STRATEGY,
    lives: Lives = choices.LIVES,
    length: Length = None,
    targets: Targets = None,
    plot: Plot = None,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Play a strategy against every word."""
    check_plot(plot, options, targets=targets)
    screen = Screen(options)
    with screen.progress() as progress:
        result = hangman.simulate(
            strategy=strategy,
            lives=lives,
            length=length,
            targets=targets,
            jobs=jobs,
            progress=progress,
            **options,
        )
    save_plot(screen, plot, result, draw)
    screen.finish(result, as_json, render)


def render(screen: Screen, result: "hangman.Simulation") -> None:
    screen.say(
        f"{counted(result.games, 'game')} by {result.strategy}, "
        f"{counted(result.lives, 'life', 'lives')} (dictionary: {result.word_list})",
        f"{counted(result.losses, 'loss', 'losses')}, "
        f"{percent(1 - result.losses / result.games)} won, "
        f"{counted(result.misses, 'miss', 'misses')}",
    )
    if result.unknown:
        screen.say(f"The dictionary lacks {result.unknown:,} of these words.")
    rows = (
        (
            str(n),
            f"{t.games:,}",
            f"{t.losses:,}",
            percent(1 - t.losses / t.games),
            f"{t.misses / t.games:.2f}",
        )
        for n, t in result.by_length.items()
    )
    screen.say("")
    screen.table([">Length", ">Games", ">Losses", ">Won", ">Misses a game"], rows)
    misses = {game.word: str(game.misses) for game in result.hardest}
    screen.say("", f"Most misses: {screen.words(list(misses), 10, notes=misses)}")


def draw(figure: Any, result: "hangman.Simulation") -> None:
    axes, tallies = figure.subplots(), result.by_length
    axes.bar(list(tallies), [100 * t.losses / t.games for t in tallies.values()], color=INK)
    title = f"{result.strategy}: {result.losses:,} of {result.games:,} lost ({result.word_list})"
    axes.set(title=title, xlabel="word length", ylabel="games lost, %", xticks=list(tallies)[:30])
