"""`bestguess wordle assist`"""

import re

from bestguess import InputError, choices, wordle
from bestguess.cli.flags import ColourBlind, Jobs, Top
from bestguess.cli.screen import Screen
from bestguess.cli.wordle.flags import Boards, Strategy, game_flags
from bestguess.cli.wordle.suggest import render
from bestguess.cli.wordle.tiles import wordle_screen

_HELP = (
    "crane BYBBG   a word and its colours: G green, Y yellow, B grey",
    "BYBBG         the colours alone, if you played the top guess",
    "edit 2 BYYBG  change row 2, with or without its word",
    "fix 1         take a suggested repair",
    "exclude WORD  your game rejects that word",
    "known _a_a_, has rt, lacks xyz: clues without rows",
    "undo, list, new, help, quit",
)
_SEVERAL = "With several boards, put commas between their colours."
_LISTED = 300


@game_flags
def command(
    options: "wordle.Options",
    top: Top = choices.TOP,
    strategy: Strategy = choices.STRATEGY,
    boards: Boards = choices.BOARDS,
    jobs: Jobs = None,
    colour_blind: ColourBlind = False,
) -> None:
    """Advice row by row, as you play."""
    assistant = wordle.assist(top=top, strategy=strategy, boards=boards, jobs=jobs, **options)
    dialogue = _Dialogue(
        wordle_screen(options, colour_blind), assistant, _HELP + (_SEVERAL,) * (boards > 1)
    )
    dialogue.run()


class _Dialogue:
    def __init__(
        self, screen: Screen, assistant: "wordle.Assistant", usage: tuple[str, ...]
    ) -> None:
        self._screen, self._assistant, self._usage = screen, assistant, usage

    def run(self) -> None:
        self._screen.say(*self._usage, "")
        self._show(self._assistant)
        self._screen.converse(self._prompt, self._reply)

    def _prompt(self) -> str:
        solved = self._assistant.advice().solved
        return "\nnew, undo or quit> " if solved else f"\nRow {len(self._assistant.rows) + 1}> "

    def _show(self, assistant: "wordle.Assistant") -> None:
        with self._screen.progress() as progress:
            advice = assistant.advice(progress)
        self._assistant = assistant
        self._screen.notices(advice.notices)
        render(self._screen, advice)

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
            case _:
                self._show(assistant.add(line))
        return False


def _is_clue(option: str, rest: list[str]) -> bool:
    """KNOWN and LACKS are also guesses, so `known bybbg` is a row."""
    return bool(rest) and not re.fullmatch(
        rf"(?:[bygx012⬛⬜🟨🟩🟦🟧]{{{len(option)}}}|,)+", rest[0]
    )
