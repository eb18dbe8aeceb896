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
_NO = ("miss", "no")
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
    def __init__(self, screen: Screen, start: Callable[[str], "hangman.Assistant"]) -> None:
        self._screen, self._start = screen, start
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
        over = self._now[1].solved or not self._now[1].lives_left
        return "\nnew, undo or quit> " if over else "\nCall> "

    def _begin(self, text: str) -> None:
        self._show(self._now[0].restart(text) if self._now else self._start(text))

    def _show(self, assistant: "hangman.Assistant") -> None:
        with self._screen.progress() as progress:
            advice = assistant.advice(progress)
        self._now, self._asking = (assistant, advice), False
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
                self._screen.say(
                    self._screen.likeliest(
                        advice.candidates,
                        _LISTED,
                        advice.remaining,
                        1 - advice.unlisted_probability,
                    )
                    or "No word fits."
                )
            case _, (assistant, advice) if not self._asking:
                self._show(_record(assistant, advice, line))
            case _:
                self._begin(line)
        return False


def _record(
    assistant: "hangman.Assistant", advice: "hangman.Advice", line: str
) -> "hangman.Assistant":
    first, *rest = line.replace(",", " ").split() or [line]
    if (first.isdecimal() or line.lower() == _NO[0]) and advice.suggestions:
        first, rest = advice.suggestions[0].letter, [first, *rest]
    if not all(part.isdecimal() and len(part) < 4 for part in rest) and rest[0].lower() not in _NO:
        return assistant.show(line)
    if places := [int(part) for part in rest if part.isdecimal() and len(part) < 4]:
        return assistant.hit(first, *places)
    return assistant.miss(first) if rest or len(first) == 1 else assistant.show(line)
