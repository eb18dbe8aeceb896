"""`bestguess hangman simulate`"""

from bestguess import hangman
from bestguess.cli.flags import Csv, Jobs, Json, Plot, Targets
from bestguess.cli.hangman.flags import Length, Lives, Strategy, dictionary_flags
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen
from bestguess.common import choices
from bestguess.common.errors import counted, percent


@dictionary_flags
def command(
    options: "hangman.Options",
    strategy: Strategy = choices.STRATEGY,
    lives: Lives = choices.LIVES,
    length: Length = None,
    targets: Targets = None,
    plot: Plot = None,
    jobs: Jobs = None,
    csv_file: Csv = None,
    as_json: Json = False,
) -> None:
    """Play a strategy against every word."""
    outputs = Outputs(as_json, csv_file, plot)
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
    outputs.finish(screen, result, render)


def render(screen: Screen, result: "hangman.Simulation") -> None:
    screen.say(
        f"{counted(result.games, 'game')} by {result.strategy}, "
        f"{counted(result.lives, 'life', 'lives')} (dictionary: {result.word_list})",
        f"{counted(result.losses, 'loss', 'losses')}, "
        f"{percent(1 - result.losses / result.games)} won, "
        f"{counted(result.misses, 'miss', 'misses')}",
    )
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
