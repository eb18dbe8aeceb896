"""`bestguess wordle play`"""

from bestguess import InputError, wordle
from bestguess.cli.flags import ColourBlind
from bestguess.cli.screen import Screen
from bestguess.cli.wordle import review
from bestguess.cli.wordle.coach import Coach
from bestguess.cli.wordle.flags import game_flags
from bestguess.cli.wordle.tiles import LEGEND, show_boards, show_keyboard, wordle_screen
from bestguess.common.errors import counted
from bestguess.wordle.core import commands

_HELP = ("Type a word to guess it, or /hint, /try WORD, /undo, /help or /quit.", LEGEND)


@game_flags
def command(options: commands.Play, colour_blind: ColourBlind = False) -> None:
    """Play a game, with hints on request and a review at the end.

    Examples:
        bestguess wordle play
        bestguess wordle play --hard --length 6
        bestguess wordle play --answer vigor
    """
    screen = wordle_screen(options, colour_blind)
    first = wordle.play(**options)
    history = [first]
    screen.notices(first.notices)
    turns = counted(first.max_guesses, "guess", "guesses")
    screen.say(f"{first.length} letters, {turns} (list: {first.word_list})", *_HELP)
    show_boards(screen, first.boards)
    coach = Coach(screen)
    screen.converse(
        lambda: f"\nGuess {len(history[-1].guesses) + 1}/{first.max_guesses}> ",
        lambda line: _reply(screen, coach, history, line),
    )
    _conclude(screen, history[-1])


def _reply(screen: Screen, coach: Coach, history: list["wordle.Match"], line: str) -> bool:
    game = history[-1]
    # HINT and UNDO are fair guesses in a game of four letters, so there they need the slash.
    match "" if line.isalpha() and len(line) == game.length else line.lower().lstrip("/:"):
        case "quit" | "exit" | "q":
            return True
        case "help":
            screen.say(*_HELP)
            return False
        case "hint" | "?":
            coach.hint(game)
            return False
        case typed if typed.startswith("try "):
            coach.try_word(game, line.split(maxsplit=1)[1])
            return False
        case "undo":
            if len(history) == 1:
                raise InputError("there is nothing to undo")
            history.pop()
        case _:
            history.append(game.guess(line))
    show_boards(screen, history[-1].boards)
    if not history[-1].over:
        screen.say("")
        show_keyboard(screen, game.alphabet, history[-1].boards)
    return history[-1].over


def _conclude(screen: Screen, game: "wordle.Match") -> None:
    if game.won:
        screen.say("", [(f"You won in {counted(len(game.guesses), 'guess', 'guesses')}.", "bold")])
    else:
        told = f"It was {screen.upper(', '.join(game.answers))}."
        screen.say("", f"Out of guesses. {told}" if game.over else told)
    if game.over and len(game.boards) == 1:
        with screen.progress() as progress:
            result = game.review(progress)
        screen.say("")
        review.render(screen, result)
