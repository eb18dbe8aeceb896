"""`bestguess hangman solve`"""

from typing import Annotated

from bestguess import hangman
from bestguess.cli.flags import Jobs, Json, TimeLimit, choice, flag
from bestguess.cli.hangman.flags import Lives, dictionary_flags
from bestguess.cli.screen import Screen, number
from bestguess.cli.verdict import show_proof
from bestguess.errors import counted


@dictionary_flags
def command(
    options: "hangman.Options",
    length: Annotated[int, flag("--length", "Letters in the word.", "N")],
    objective: Annotated[
        str, choice("--objective", "What to minimise.", "losses misses")
    ] = "losses",
    lives: Lives = 6,
    save_tree: Annotated[
        str | None, flag("--save-tree", "Save the strategy as JSON.", "FILE")
    ] = None,
    time_limit: TimeLimit = None,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Prove the best strategy for words of one length."""
    screen = Screen(options)
    with screen.progress() as progress:
        result = hangman.solve(
            length,
            objective=objective,
            lives=lives,
            save_tree=save_tree,
            time_limit=time_limit,
            jobs=jobs,
            progress=progress,
            **options,
        )
    if save_tree is not None:
        screen.notices([f"Saved the tree to {save_tree}."])
    screen.finish(result, as_json, render)


def render(screen: Screen, result: "hangman.Solution") -> None:
    screen.say(
        f"{counted(result.words, 'word')} of {counted(result.length, 'letter')} (dictionary: "
        f"{result.word_list})",
        f"Call {screen.upper(result.first)} first: "
        f"{number(result.value)} {result.objective} in all, {result.mean:.4f} a game",
    )
    show_proof(screen, result.proven, result.lower_bound, result.nodes)
