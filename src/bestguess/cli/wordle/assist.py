"""`bestguess wordle assist`"""

import re
from typing import Annotated

from bestguess import InputError, wordle
from bestguess.cli.flags import ColourBlind, flag
from bestguess.cli.screen import Screen
from bestguess.cli.wordle import review
from bestguess.cli.wordle.coach import Coach
from bestguess.cli.wordle.flags import default_to_today, game_flags
from bestguess.cli.wordle.suggest import render
from bestguess.cli.wordle.tiles import wordle_screen
from bestguess.wordle.core import commands

_HELP = (
    "crane BYBBG   a word and its colours: G green, Y yellow, B grey",
    "BYBBG         the colours alone, if you played the top guess",
    "edit 2 BYYBG  change row 2, with or without its word",
    "fix 1         take a suggested repair",
    "exclude WORD  your game rejects that word",
    "known _a_a_, has rt, lacks xyz: clues without rows",
    "try WORD      what about my word?",
    "hint, why, hide, show, undo, list, save, new, help, quit",
)
_LISTED = 300


@game_flags
def command(
    options: commands.Assist,
    hide: Annotated[bool, flag("--hide", "Show no words until you ask for them.")] = False,
    colour_blind: ColourBlind = False,
) -> None:
    """Advice row by row, as you play.

    It plays today's NYT puzzle, unless you choose another game.

    Examples:
        bestguess wordle assist
        bestguess wordle assist --hard --hide
        bestguess wordle assist --boards 4
    """
    default_to_today(options)
    screen = wordle_screen(options, colour_blind)
    _Dialogue(screen, options, hide).run()


class _Dialogue:
    """The game so far, and the reply to each line that the player types."""

    def __init__(self, screen: Screen, options: commands.Assist, hidden: bool) -> None:
        self._screen = screen
        self._options = options
        self._hidden = hidden
        self._assistant = wordle.assist(**options)
        self._coach = Coach(screen)
        self._reviewed: wordle.Review | None = None

    def run(self) -> None:
        self._help()
        self._screen.say("")
        self._show(self._assistant)
        self._screen.converse(self._prompt, self._reply)

    def _help(self) -> None:
        self._screen.say(*_HELP)
        if self._options.get("boards", 1) > 1:
            self._screen.say("With several boards, put commas between their colours.")

    def _prompt(self) -> str:
        if self._assistant.advice().solved or self._reviewed:
            return "\nsave, new, undo or quit> "
        return f"\nRow {len(self._assistant.rows) + 1}> "

    def _show(self, assistant: "wordle.Assistant") -> None:
        advice = self._screen.work(assistant.advice)
        self._assistant = assistant
        self._reviewed = None
        self._screen.notices(advice.notices)
        render(self._screen, advice, spoilers=not self._hidden)
        if len(advice.boards) == 1 and advice.solved:
            self._review(None)
        elif len(advice.boards) == 1 and not advice.turns_left:
            self._screen.say("", "Out of guesses. For a review, type answer and the word.")

    def _review(self, answer: str | None) -> None:
        self._reviewed = self._screen.work(self._assistant.review, answer)
        self._screen.say("")
        review.render(self._screen, self._reviewed)

    def _why(self) -> None:
        advice = self._assistant.advice()
        if not advice.suggestions:
            raise InputError("there is no suggestion to explain")
        best = advice.suggestions[0]
        bits = f"tells you {best.bits:.1f} bits over all the boards."
        self._screen.say(
            advice.reason or f"{self._screen.upper(best.word)} {bits}",
            f"Expect {best.expected_guesses:.2f} more guesses, this one included.",
        )

    def _save(self) -> None:
        if not self._reviewed:
            raise InputError("only a finished game on one board can be saved to the journal")
        review.save_review(self._screen, self._reviewed, self._options)

    def _list(self) -> None:
        for board in self._assistant.advice().boards:
            words = [candidate.word for candidate in board.candidates]
            self._screen.say(self._screen.words(words, _LISTED) or "No word fits.")

    def _fix(self, number: int) -> None:
        repairs = self._assistant.advice().repairs
        if not 1 <= number <= len(repairs):
            raise InputError(f"there is no fix {number}")
        self._show(self._assistant.repair(repairs[number - 1]))

    def _reply(self, line: str) -> bool:
        """Act on a line, and return whether the player is done."""
        assistant = self._assistant
        match line.lower().split():
            case ["quit" | "exit" | "q"]:
                return True
            case ["help" | "?"]:
                self._help()
            case ["undo" | "u"]:
                self._show(assistant.undo())
            case ["new"]:
                self._show(assistant.restart())
            case ["hint"]:
                self._coach.hint(assistant)
            case ["try", word]:
                self._coach.try_word(assistant, word)
            case ["save"]:
                self._save()
            case ["why"]:
                self._why()
            case ["hide" | "show" as wanted]:
                self._hidden = wanted == "hide"
                self._show(assistant)
            case ["answer", word] if _is_clue("answer", [word]):
                self._review(word)
            case ["list"]:
                self._list()
            case ["edit", number, _, *_] if number.isdecimal() and len(number) < 4:
                self._show(assistant.edit(int(number), line.split(maxsplit=2)[2]))
            case ["fix", number] if number.isdecimal() and len(number) < 3:
                self._fix(int(number))
            case ["exclude" | "known" | "has" | "lacks" as option, *rest] if _is_clue(option, rest):
                self._show(assistant.narrow(**{option: " ".join(rest)}))
            case ["edit"] | ["fix"]:
                raise InputError("say which, as in 'edit 2 BYYBG' or 'fix 1'")
            case [_] if self._hidden and not re.search("[:=]", line):
                raise InputError("type your word, then its colours")
            case _:
                self._show(assistant.add(line))
        return False


def _is_clue(option: str, rest: list[str]) -> bool:
    """Return whether `rest` is a clue. KNOWN is also a guess, so `known bybbg` is a row."""
    colours = rf"(?:[bygx012⬛⬜🟨🟩🟦🟧]{{{len(option)}}}|,)+"
    return bool(rest) and not re.fullmatch(colours, rest[0])
