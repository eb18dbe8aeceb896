"""`bestguess wordle simulate`"""

import sys
from contextlib import redirect_stdout
from typing import Annotated

from bestguess import player, wordle
from bestguess.cli.flags import Csv, Jobs, Json, Plot, Targets, choice, flag
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen
from bestguess.cli.wordle.flags import Boards, Opener, SaveTree, game_flags
from bestguess.cli.wordle.tiles import naming, wordle_screen
from bestguess.common import choices
from bestguess.common.errors import counted


@game_flags
def command(
    options: "wordle.Options",
    strategy: Annotated[
        str, choice("--strategy", "Your own as MODULE:FUNCTION, or ours.", choices.WordleStrategy)
    ] = choices.STRATEGY,
    opener: Opener = "",
    targets: Targets = None,
    puzzles: Annotated[
        str | None, flag("--puzzles", "Replay real days, each with its own past.", "FROM..TO")
    ] = None,
    boards: Boards = choices.BOARDS,
    games: Annotated[int | None, flag("--games", "Play a draw of this many games.", "N")] = None,
    seed: Annotated[int, flag("--seed", "For the draw.", "N")] = choices.SEED,
    save_tree: SaveTree = None,
    plot: Plot = None,
    jobs: Jobs = None,
    csv_file: Csv = None,
    as_json: Json = False,
) -> None:
    """Play a strategy against every answer."""
    outputs = Outputs(as_json, csv_file, plot)
    screen = wordle_screen(options)
    if puzzles is not None:
        options["history"] = player.past().answers
    with redirect_stdout(sys.stderr):  # whatever the user's strategy prints
        result = screen.work(
            wordle.simulate,
            strategy=strategy,
            opener=opener,
            targets=targets,
            puzzles=puzzles,
            boards=boards,
            games=games,
            seed=seed,
            jobs=jobs,
            save_tree=save_tree,
            **options,
        )
    outputs.finish(screen, result, render)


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
