"""`bestguess hangman simulate`"""

from bestguess import hangman
from bestguess.cli.flags import Csv, Json, Plot, declared_flags
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen
from bestguess.common.errors import counted, percent
from bestguess.hangman.core.options import Simulate


@declared_flags
def command(
    options: Simulate, plot: Plot = None, csv_file: Csv = None, as_json: Json = False
) -> None:
    """Play a strategy against every word.

    Examples:
        bestguess hangman simulate --length 5
        bestguess hangman simulate --dictionary mine.txt --strategy greedy
    """
    outputs = Outputs(as_json, csv_file, plot)
    screen = Screen(options)
    outputs.finish(screen, screen.work(hangman.simulate, **options), render)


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
