"""`bestguess wordle practise`"""

from typing import Annotated

from bestguess import player
from bestguess.cli.flags import ColourBlind, choice, flag
from bestguess.cli.wordle.flags import Game
from bestguess.cli.wordle.tiles import LEGEND, show_boards, wordle_screen
from bestguess.common import choices

_HELP = ("Type your word, or /skip, /help or /quit.", LEGEND)


def command(
    habit: Annotated[
        choices.Habit | None, choice("--habit", "The default is your costliest.", choices.Habit)
    ] = None,
    hard: Annotated[bool, flag("--hard", "Set new positions in hard mode.")] = False,
    game: Game = "nyt",
    colour_blind: ColourBlind = False,
) -> None:
    """Practise on your own slips, and on new positions like them.

    Examples:
        bestguess wordle practise
        bestguess wordle practise --habit gamble --hard
    """
    screen, skipped, results = wordle_screen({}, colour_blind), 0, list[bool]()

    def set_one() -> "player.Drill":
        drill = screen.work(player.practise, habit=habit, hard=hard, skip=skipped, game=game)
        screen.say("")
        show_boards(screen, [drill.rows])
        screen.say(drill.prompt)
        return drill

    drill = set_one()

    def reply(line: str) -> bool:
        nonlocal drill, skipped
        match line.lower().lstrip("/:"):
            case "quit" | "exit" | "q":
                return True
            case "help":
                screen.say(*_HELP)
                return False
            case "skip":
                skipped += 1
            case _:
                attempt = screen.work(drill.answer, line)
                screen.notices(attempt.notices)
                results.append(attempt.passed)
                if attempt.notices:  # the try was not kept, so it would be set again
                    skipped += 1
                verdict = "Good." if attempt.passed else "Missed: it comes back on another day."
                screen.say(
                    [(verdict, "bold"), f" It costs {attempt.guesses_lost:.2f} guesses."],
                    attempt.reason,
                    f"The engine plays {screen.upper(attempt.best)}. "
                    f"Likeliest: {screen.words(attempt.likely, 12)}",
                )
        drill = set_one()
        return False

    screen.say(*_HELP)
    screen.converse(lambda: "Your word> ", reply)
    if results:
        screen.say(f"{sum(results)} good of {len(results)}.")
