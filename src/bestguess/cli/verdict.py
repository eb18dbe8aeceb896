"""The end of both games' `solve` and `verify`."""

from collections.abc import Sequence

from bestguess import hangman, wordle
from bestguess.cli.screen import Screen, number
from bestguess.common.errors import counted

_SHOWN = 20


def show_problems(screen: Screen, problems: Sequence[str]) -> None:
    """Say that a tree is valid, or list the first few things that are wrong with it."""
    if not problems:
        screen.say("The tree is valid.")
        return
    screen.say(f"It is not valid: {counted(len(problems), 'problem')}.")
    screen.say(*(f"- {problem}" for problem in problems[:_SHOWN]))
    if len(problems) > _SHOWN:
        screen.say("--json lists them all.")


def show_proof(screen: Screen, result: "wordle.Solution | hangman.Solution") -> None:
    """Say whether a solution is proven, and how much search that took."""
    verdict = "Proven"
    if not result.proven:
        verdict = f"Not proven: the lower bound is {number(result.lower_bound or 0)}"
    screen.say(f"{verdict}, after {counted(result.nodes, 'node')}.")
