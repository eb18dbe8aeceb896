"""`bestguess hangman hardest`"""

from typing import Annotated

from bestguess import hangman
from bestguess.cli.flags import Csv, Jobs, Json, Targets, flag
from bestguess.cli.hangman.flags import Length, Lives, dictionary_flags
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen
from bestguess.common import choices
from bestguess.common.errors import counted


@dictionary_flags
def command(
    options: "hangman.Options",
    length: Length = None,
    targets: Targets = None,
    top: Annotated[
        int | None, flag("--top", f"How many. Default: {choices.RANKED}, or all the targets.", "N")
    ] = None,
    lives: Lives = choices.LIVES,
    jobs: Jobs = None,
    csv_file: Csv = None,
    as_json: Json = False,
) -> None:
    """The fair words, or those of your own, that cost a good player the most misses."""
    outputs = Outputs(as_json, csv_file)
    screen = Screen(options)
    result = screen.work(
        hangman.hardest, length, targets=targets, top=top, lives=lives, jobs=jobs, **options
    )
    outputs.finish(screen, result, render)


def render(screen: Screen, result: "hangman.Hardest") -> None:
    letters = f" of {counted(result.length, 'letter')}" if result.length else ""
    screen.say(
        f"The hardest of {counted(result.fair, 'word')}{letters} (dictionary: {result.word_list})"
    )
    rows = (
        (
            screen.upper(found.word),
            str(found.misses),
            "beats the engine" * (found.misses >= result.lives),
        )
        for found in result.words
    )
    screen.table(["Word", ">Misses", ""], rows)
