"""`bestguess hangman play`"""

import getpass
import sys
from contextlib import suppress
from typing import Annotated, get_args

from bestguess import InputError, hangman
from bestguess.cli.flags import declared_flags, flag
from bestguess.cli.hangman import review
from bestguess.cli.hangman.gallows import show_gallows
from bestguess.cli.screen import Screen
from bestguess.common import choices
from bestguess.common.errors import counted
from bestguess.hangman.core.options import Play

_HELP = "Type a letter or the whole word, or /hint, /undo, /help or /quit."


@declared_flags
def command(
    options: Play,
    secret: Annotated[bool, flag("--secret", "A friend types the secret, unseen.")] = False,
) -> None:
    """Play a game, with hints on request and a review at the end.

    Examples:
        bestguess hangman play --level easy --category animals
        bestguess hangman play --dictionary spelling.txt --lives 8
        bestguess hangman play --secret
    """
    screen = Screen(options)
    game = hangman.play(secret=_ask_secret() if secret else None, **options)
    screen.notices(game.notices)
    screen.say(_HELP, f"(dictionary: {game.word_list})")
    # A teacher's list is played through, whereas a bundled dictionary has no end.
    bundled = game.word_list.partition(",")[0] in get_args(choices.BundledDictionary)
    own_list = "dictionary" in options and not bundled
    game = _play(screen, game)
    while own_list and game.over and game.words_to_come and _goes_on(screen, game):
        game = _play(screen, game.next())


def _ask_secret() -> str:
    with suppress(EOFError):
        return getpass.getpass("The secret (it stays hidden): ") if sys.stdin.isatty() else input()
    raise InputError("no secret was typed")


def _goes_on(screen: Screen, game: "hangman.Match") -> bool:
    screen.say("", f"{counted(game.words_to_come, 'word')} to go.")
    with suppress(EOFError):
        typed = input("Enter for the next, or quit> ")
        return typed.strip(" /").lower() in ("", "y", "yes", "next")
    return False


def _show(screen: Screen, game: "hangman.Match") -> None:
    show_gallows(screen, game.pattern, game.missed, game.lives, game.lives_left)


def _play(screen: Screen, game: "hangman.Match") -> "hangman.Match":
    """Play one word, and return the game as the player left it."""
    history = [game]
    _show(screen, game)
    screen.converse(lambda: "\nLetter> ", lambda line: _reply(screen, history, line))
    game = history[-1]
    verdict = ""
    if game.over:
        verdict = "You won. " if game.won else "Out of lives: you lost. "
    screen.say("", [(f"{verdict}It was {screen.upper(game.answer)}.", "bold")])
    if game.over:
        screen.say("")
        review.render(screen, screen.work(game.review))
    return game


def _reply(screen: Screen, history: list["hangman.Match"], line: str) -> bool:
    """Act on a line, and return whether the game has ended."""
    game = history[-1]
    word = line.lower()
    command = None if word == game.answer else word.lstrip("/:")  # HINT may be the secret itself
    match command:
        case "quit" | "exit":
            return True
        case "help":
            screen.say(_HELP)
            return False
        case "hint" | "?":
            screen.say(f"Hint: {screen.upper(screen.work(game.hint))}")
            return False
        case "undo" if len(history) == 1:
            raise InputError("there is nothing to undo")
        case "undo":
            history.pop()
        case _:
            history.append(game.call(line) if len(line) == 1 else game.guess(line))
            if len(line) > 1 and not history[-1].won:
                screen.say("That is not it.")
    _show(screen, history[-1])
    return history[-1].over
