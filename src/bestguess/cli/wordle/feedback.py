"""`bestguess wordle feedback`"""

import json

from bestguess import wordle
from bestguess.cli.flags import ColourBlind, Json, declared_flags
from bestguess.cli.wordle.tiles import tiles, wordle_screen
from bestguess.wordle.core import commands
from bestguess.words.spelling import Spelling


@declared_flags
def command(
    options: commands.Feedback, as_json: Json = False, colour_blind: ColourBlind = False
) -> None:
    """The colours that a guess gets against an answer.

    Examples:
        bestguess wordle feedback roped power
        bestguess wordle feedback señor señal --lang es
    """
    feedback = wordle.feedback(**options)
    if as_json:
        print(json.dumps({"feedback": feedback}))
        return
    spelling = Spelling(options.get("lang"), options.get("accents"), options.get("symbols"))
    screen = wordle_screen(options, colour_blind)
    screen.say([*tiles(screen, spelling.word(options["guess"]), feedback), f"  {feedback}"])
