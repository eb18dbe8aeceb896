"""`bestguess wordle simulate`"""

from typing import Annotated, Any

from bestguess import choices, player, wordle
from bestguess.cli.flags import Jobs, Json, Plot, Targets, flag
from bestguess.cli.plots import ACCENT, INK, check_plot, save_plot
from bestguess.cli.screen import Screen
from bestguess.cli.wordle.flags import Boards, Strategy, game_flags
from bestguess.cli.wordle.tiles import naming, wordle_screen
from bestguess.errors import counted


@game_flags
def command(
    options: "wordle.Options",
    strategy: Strategy = choices.STRATEGY,
    opener: Annotated[str, flag("--opener", "Force the first guesses.", "WORD,...")] = "",
    targets: Targets = None,
    puzzles: Annotated[
        str | None, flag("--puzzles", "Replay real days, each with its own past.", "FROM..TO")
    ] = None,
    boards: Boards = choices.BOARDS,
    games: Annotated[int | None, flag("--games", "Play a draw of this many games.", "N")] = None,
    seed: Annotated[int, flag("--seed", "For the draw.", "N")] = choices.SEED,
    plot: Plot = None,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Play a strategy against every answer."""
    check_plot(plot, options, targets=targets)
    screen = wordle_screen(options)
    if puzzles is not None:
        options["history"] = player.past().answers
    with screen.progress() as progress:
        result = wordle.simulate(
            strategy=strategy,
            opener=opener,
            targets=targets,
            puzzles=puzzles,
            boards=boards,
            games=games,
            seed=seed,
            jobs=jobs,
            progress=progress,
            **options,
        )
    save_plot(screen, plot, result, draw)
    screen.finish(result, as_json, render)


def render(screen: Screen, result: "wordle.Simulation") -> None:
    screen.say(
        f"{counted(result.games, 'game')} by {result.strategy}, "
        f"opening with {screen.upper(result.opener)} ({naming(result)})",
        f"Mean {result.mean:.4f}, total {result.total:,}, worst {result.worst}, "
        f"{counted(result.losses, 'loss', 'losses')}",
        "",
    )
    screen.bars("Guesses", result.distribution)
    screen.say("")
    rows = (
        (screen.words(game.answers, 4), screen.upper(" ".join(game.guesses)))
        for game in result.hardest[:5]
    )
    screen.table(["Hardest", "Guesses played"], rows)


def draw(figure: Any, result: "wordle.Simulation") -> None:
    axes, lengths = figure.subplots(), list(result.distribution)
    colours = [INK if length <= result.max_guesses else ACCENT for length in lengths]
    axes.bar_label(axes.bar(lengths, list(result.distribution.values()), color=colours))
    title = f"{result.strategy}: mean {result.mean:.4f} ({result.word_list})"
    axes.set(title=title, xlabel="guesses", ylabel="games", xticks=lengths)
