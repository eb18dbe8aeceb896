"""`bestguess hangman assist`"""

from collections.abc import Callable

from bestguess import InputError, hangman
from bestguess.cli.flags import declared_flags
from bestguess.cli.hangman.gallows import show_gallows
from bestguess.cli.hangman.suggest import render
from bestguess.cli.screen import Screen
from bestguess.hangman.core.options import Assist
from bestguess.hangman.core.rules import BLANK

_HELP = (
    "_e__e   a hit: the pattern as it now stands",
    "e 2 5   a hit: the letter and its squares",
    "e       a miss",
    "2 5, or miss: the same for the top letter",
    "the word itself, once you know it",
    "undo, list, new, help, quit",
)
_LISTED = 100


@declared_flags
def command(options: Assist) -> None:
    """Advice letter by letter, as you play.

    Examples:
        bestguess hangman assist
        bestguess hangman assist 7 --lives 8 --category animals
    """
    pattern = options.pop("pattern", "")

    def start(text: str) -> "hangman.Assistant":
        return hangman.assist(**options | Assist(pattern=text))

    start(BLANK)  # a bad flag should fail before the first question
    _Dialogue(Screen(options), start).run(pattern)


class _Dialogue:
    """The game so far, and the reply to each line that the player types."""

    def __init__(self, screen: Screen, start: Callable[[str], "hangman.Assistant"]) -> None:
        self._screen = screen
        self._start = start
        self._now: tuple[hangman.Assistant, hangman.Advice] | None = None
        self._asking = True  # for a new pattern

    def run(self, pattern: str) -> None:
        self._screen.say(*_HELP, "")
        if pattern:
            self._begin(pattern)
        self._screen.converse(self._prompt, self._reply)

    def _prompt(self) -> str:
        if self._asking or not self._now:
            return "\nBlanks, or how many> "
        _, advice = self._now
        over = advice.solved or not advice.lives_left
        return "\nnew, undo or quit> " if over else "\nCall> "

    def _begin(self, text: str) -> None:
        self._show(self._now[0].restart(text) if self._now else self._start(text))

    def _show(self, assistant: "hangman.Assistant") -> None:
        advice = self._screen.work(assistant.advice)
        self._now = assistant, advice
        self._asking = False
        self._screen.notices(advice.notices)
        show_gallows(
            self._screen, assistant.pattern, assistant.missed, assistant.lives, advice.lives_left
        )
        render(self._screen, advice)

    def _reply(self, line: str) -> bool:
        match line.lower(), self._now:
            case "quit" | "exit", _:
                return True
            case "help", _:
                self._screen.say(*_HELP)
            case "new", _:
                self._asking = True
            case "undo" | "list", None:
                raise InputError("type the blanks first")
            case "undo", (assistant, _):
                self._show(assistant if self._asking else assistant.undo())
            case "list", (_, advice):
                listed = 1 - advice.unlisted_probability
                words = self._screen.likeliest(advice.candidates, _LISTED, advice.remaining, listed)
                self._screen.say(words or "No word fits.")
            case _, (assistant, advice) if not self._asking:
                self._show(_record(assistant, advice, line))
            case _:
                self._begin(line)
        return False


def _record(
    assistant: "hangman.Assistant", advice: "hangman.Advice", line: str
) -> "hangman.Assistant":
    """Return the game after a line that tells of a hit, a miss or the new pattern."""
    letter, *rest = line.replace(",", " ").split() or [line]
    if (letter.isdecimal() or line.lower() == "miss") and advice.suggestions:
        letter, rest = advice.suggestions[0].letter, [letter, *rest]
    if rest and all(part.isdecimal() and len(part) < 4 for part in rest):
        return assistant.hit(letter, *map(int, rest))
    missed = rest[0].lower() in ("miss", "no") if rest else len(letter) == 1
    return assistant.miss(letter) if missed else assistant.show(line)
