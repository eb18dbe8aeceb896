"""`bestguess wordle assist`"""

import re
from typing import Annotated

from bestguess import InputError, wordle
from bestguess.cli.flags import ColourBlind, flag
from bestguess.cli.screen import Screen
from bestguess.cli.wordle import review
from bestguess.cli.wordle.coach import Coach
from bestguess.cli.wordle.flags import default_to_today, game_flags
from bestguess.cli.wordle.review import save_review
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
_SEVERAL = "With several boards, put commas between their colours."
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
    usage = _HELP if options.get("boards", 1) == 1 else (*_HELP, _SEVERAL)
    screen = wordle_screen(options, colour_blind)
    _Dialogue(screen, wordle.assist(**options), usage, options).run(hide)


class _Dialogue:
    def __init__(
        self,
        screen: Screen,
        assistant: "wordle.Assistant",
        usage: tuple[str, ...],
        options: "wordle.Options",
    ) -> None:
        self._screen, self._assistant, self._usage = screen, assistant, usage
        self._coach, self._hidden, self._options = Coach(screen), False, options
        self._reviewed: wordle.Review | None = None

    def run(self, hide: bool) -> None:
        self._hidden = hide
        self._screen.say(*self._usage, "")
        self._show(self._assistant)
        self._screen.converse(self._prompt, self._reply)

    def _prompt(self) -> str:
        solved = self._assistant.advice().solved
        return (
            "\nsave, new, undo or quit> "
            if solved or self._reviewed
            else f"\nRow {len(self._assistant.rows) + 1}> "
        )

    def _show(self, assistant: "wordle.Assistant") -> None:
        with self._screen.progress() as progress:
            advice = assistant.advice(progress)
        self._assistant, self._reviewed = assistant, None
        self._screen.notices(advice.notices)
        render(self._screen, advice, not self._hidden)
        if len(advice.boards) == 1 and advice.solved:
            self._review(None)
        elif len(advice.boards) == 1 and not advice.turns_left:
            self._screen.say("", "Out of guesses. For a review, type answer and the word.")

    def _review(self, answer: str | None) -> None:
        self._reviewed = result = self._screen.work(self._assistant.review, answer)
        self._screen.say("")
        review.render(self._screen, result)

    def _why(self) -> None:
        advice = self._assistant.advice()
        if not advice.suggestions:
            raise InputError("there is no suggestion to explain")
        best = advice.suggestions[0]
        bits = (
            f"{self._screen.upper(best.word)} tells you {best.bits:.1f} bits over all the boards."
        )
        self._screen.say(
            advice.reason or bits,
            f"Expect {best.expected_guesses:.2f} more guesses, this one included.",
        )

    def _reply(self, line: str) -> bool:
        assistant = self._assistant
        match line.lower().split():
            case ["quit" | "exit" | "q"]:
                return True
            case ["help" | "?"]:
                self._screen.say(*self._usage)
            case ["undo" | "u"]:
                self._show(assistant.undo())
            case ["new"]:
                self._show(assistant.restart())
            case ["hint"]:
                self._coach.hint(assistant)
            case ["try", word]:
                self._coach.try_word(assistant, word)
            case ["save"]:
                if not self._reviewed:
                    raise InputError(
                        "only a finished game on one board can be saved to the journal"
                    )
                save_review(self._screen, self._reviewed, self._options)
            case ["why"]:
                self._why()
            case ["hide" | "show" as wanted]:
                self._hidden = wanted == "hide"
                self._show(assistant)
            case ["answer", word] if _is_clue("answer", [word]):
                self._review(word)
            case ["list"]:
                for board in assistant.advice().boards:
                    self._screen.say(
                        self._screen.words([c.word for c in board.candidates], _LISTED)
                        or "No word fits."
                    )
            case ["edit", number, _, *_] if number.isdecimal() and len(number) < 4:
                self._show(assistant.edit(int(number), line.split(maxsplit=2)[2]))
            case ["fix", number] if number.isdecimal() and len(number) < 3:
                repairs = assistant.advice().repairs
                if not 1 <= int(number) <= len(repairs):
                    raise InputError(f"there is no fix {number}")
                self._show(assistant.repair(repairs[int(number) - 1]))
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
    """KNOWN and LACKS are also guesses, so `known bybbg` is a row."""
    return bool(rest) and not re.fullmatch(
        rf"(?:[bygx012⬛⬜🟨🟩🟦🟧]{{{len(option)}}}|,)+", rest[0]
    )
