"""`bestguess hangman hardest`"""

from bestguess import hangman
from bestguess.cli.flags import Csv, Json, declared_flags
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen
from bestguess.common.errors import counted
from bestguess.hangman.core.options import Hardest


@declared_flags
def command(options: Hardest, csv_file: Csv = None, as_json: Json = False) -> None:
    """The fair words, or those of your own, that cost a good player the most misses.

    Examples:
        bestguess hangman hardest --length 5
        bestguess hangman hardest --targets spelling.txt
    """
    outputs = Outputs(as_json, csv_file)
    screen = Screen(options)
    outputs.finish(screen, screen.work(hangman.hardest, **options), render)


def render(screen: Screen, result: "hangman.Hardest") -> None:
    letters = f" of {counted(result.length, 'letter')}" if result.length else ""
    screen.say(
        f"The hardest of {counted(result.fair, 'word')}{letters} (dictionary: {result.word_list})"
    )
    rows = (
        (
            screen.upper(found.word),
            str(found.misses),
            "beats the engine" if found.misses >= result.lives else "",
        )
        for found in result.words
    )
    screen.table(["Word", ">Misses", ""], rows)
