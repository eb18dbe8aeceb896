"""`bestguess wordle feedback`"""

import json
from typing import Annotated

import typer

from bestguess import wordle
from bestguess.cli.flags import Accents, ColourBlind, Json, Lang
from bestguess.cli.wordle.flags import Symbols
from bestguess.cli.wordle.tiles import tiles, wordle_screen
from bestguess.words.spelling import Spelling


def command(
    guess: Annotated[str, typer.Argument(metavar="GUESS")],
    answer: Annotated[str, typer.Argument(metavar="ANSWER")],
    lang: Lang = None,
    accents: Accents = None,
    symbols: Symbols = None,
    as_json: Json = False,
    colour_blind: ColourBlind = False,
) -> None:
    """The colours that a guess gets against an answer."""
    feedback = wordle.feedback(guess, answer, lang=lang, accents=accents, symbols=symbols)
    if as_json:
        print(json.dumps({"feedback": feedback}))
    else:
        screen = wordle_screen({"lang": lang}, colour_blind)
        screen.say(
            [
                *tiles(screen, Spelling(lang, accents, symbols).word(guess), feedback),
                f"  {feedback}",
            ]
        )
