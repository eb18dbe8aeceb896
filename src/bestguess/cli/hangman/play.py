"""`bestguess hangman play`"""

from typing import Annotated

from bestguess import InputError, choices, hangman
from bestguess.cli.flags import Seed, flag
from bestguess.cli.hangman.flags import Length, Lives, dictionary_flags
from bestguess.cli.hangman.gallows import show_gallows
from bestguess.cli.screen import Screen

_HELP = "Type a letter, or hint, undo, help or quit."


@dictionary_flags
def command(
    options: "hangman.Options",
    lives: Lives = choices.LIVES,
    length: Length = None,
    adversarial: Annotated[bool, flag("--adversarial", "The host dodges your letters.")] = False,
    seed: Seed = None,
) -> None:
    """Play a game, with hints on request."""
    screen = Screen(options)
    history = [
        hangman.play(lives=lives, length=length, adversarial=adversarial, seed=seed, **options)
    ]
    screen.notices(history[0].notices)
    screen.say(f"{_HELP} (dictionary: {history[0].word_list})")
    show_gallows(screen, history[0].pattern, "", lives)
    screen.converse(lambda: "\nLetter> ", lambda line: _reply(screen, history, line))
    game = history[-1]
    verdict = "You won. " if game.won else "Out of lives. " * game.over
    screen.say("", [(f"{verdict}It was {screen.upper(game.answer)}.", "bold")])


def _reply(screen: Screen, history: list["hangman.Match"], line: str) -> bool:
    match line.lower().lstrip("/:"):
        case "quit" | "exit":
            return True
        case "help":
            screen.say(_HELP)
            return False
        case "hint" | "?":
            with screen.progress() as progress:
                letter = history[-1].hint(progress)
            screen.say(f"Hint: {screen.upper(letter)}")
            return False
        case "undo" if len(history) == 1:
            raise InputError("there is nothing to undo")
        case "undo":
            history.pop()
        case _:
            history.append(history[-1].call(line))
    show_gallows(screen, history[-1].pattern, history[-1].missed, history[-1].lives)
    return history[-1].over
