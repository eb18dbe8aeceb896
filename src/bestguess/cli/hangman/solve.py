"""`bestguess hangman solve`"""

from bestguess import hangman
from bestguess.cli.flags import Json, declared_flags
from bestguess.cli.screen import Screen, number
from bestguess.cli.verdict import show_proof
from bestguess.common.errors import counted
from bestguess.hangman.core.options import Solve


@declared_flags
def command(options: Solve, as_json: Json = False) -> None:
    """Prove the best strategy for words of one length.

    Examples:
        bestguess hangman solve --length 3
        bestguess hangman solve --length 5 --dictionary mine.txt --save-tree five.json
    """
    screen = Screen(options)
    result = screen.work(hangman.solve, **options)
    if "save_tree" in options and not screen.unsaved:
        screen.notices([f"Saved the tree to {options['save_tree']}."])
    screen.finish(result, as_json, render)


def render(screen: Screen, result: "hangman.Solution") -> None:
    screen.say(
        f"{counted(result.words, 'word')} of {counted(result.length, 'letter')} (dictionary: "
        f"{result.word_list})",
        f"Call {screen.upper(result.first)} first: "
        f"{number(result.value)} {result.objective} in all, {result.mean:.4f} a game",
    )
    show_proof(screen, result)
