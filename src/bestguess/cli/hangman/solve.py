"""`bestguess hangman solve`"""

from typing import Annotated

from bestguess import hangman
from bestguess.cli.flags import Jobs, Json, TimeLimit, choice, flag
from bestguess.cli.hangman.flags import Lives, dictionary_flags
from bestguess.cli.screen import Screen, number
from bestguess.cli.verdict import show_proof
from bestguess.common import choices
from bestguess.common.errors import counted


@dictionary_flags
def command(
    options: "hangman.Options",
    length: Annotated[int, flag("--length", "Letters in the word.", "N")],
    objective: Annotated[
        choices.HangmanObjective,
        choice("--objective", "What to minimise.", choices.HangmanObjective),
    ] = choices.HANGMAN_OBJECTIVE,
    lives: Lives = choices.LIVES,
    save_tree: Annotated[
        str | None, flag("--save-tree", "Save the strategy as JSON.", "FILE")
    ] = None,
    checkpoint: Annotated[
        str | None, flag("--checkpoint", "Save the proof's progress here, and resume.", "FILE")
    ] = None,
    time_limit: TimeLimit = None,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Prove the best strategy for words of one length."""
    screen = Screen(options)
    result = screen.work(
        hangman.solve,
        length,
        objective=objective,
        lives=lives,
        save_tree=save_tree,
        checkpoint=checkpoint,
        time_limit=time_limit,
        jobs=jobs,
        **options,
    )
    if save_tree is not None and not screen.unsaved:
        screen.notices([f"Saved the tree to {save_tree}."])
    screen.finish(result, as_json, render)


def render(screen: Screen, result: "hangman.Solution") -> None:
    screen.say(
        f"{counted(result.words, 'word')} of {counted(result.length, 'letter')} (dictionary: "
        f"{result.word_list})",
        f"Call {screen.upper(result.first)} first: "
        f"{number(result.value)} {result.objective} in all, {result.mean:.4f} a game",
    )
    show_proof(screen, result)
