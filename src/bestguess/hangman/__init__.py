"""Hangman: letter tables, advice and exact search.

Only the names in `__all__` are public. Each function mirrors the command of the same name.
"""

from typing import TYPE_CHECKING

from bestguess.lazy import exports

if TYPE_CHECKING:
    from bestguess.hangman.advising.advice import Advice, suggest
    from bestguess.hangman.advising.letter_tables import Tables, tables
    from bestguess.hangman.core.loading import Options
    from bestguess.hangman.playing.assistant import Assistant, assist
    from bestguess.hangman.playing.match import Match, play
    from bestguess.hangman.playing.setting import Hardest, hardest
    from bestguess.hangman.playing.simulation import Simulation, simulate
    from bestguess.hangman.proving.solving import Solution, solve
    from bestguess.hangman.reviewing.grading import Review, review
    from bestguess.hangman.trees.verification import Verdict, verify
else:
    __getattr__ = exports(
        __name__,
        {
            "advising.advice": "Advice suggest",
            "playing.assistant": "Assistant assist",
            "core.loading": "Options",
            "advising.letter_tables": "Tables tables",
            "playing.setting": "Hardest hardest",
            "reviewing.grading": "Review review",
            "playing.match": "Match play",
            "playing.simulation": "Simulation simulate",
            "proving.solving": "Solution solve",
            "trees.verification": "Verdict verify",
        },
    )

__all__ = [
    "Advice",
    "Assistant",
    "Hardest",
    "Match",
    "Options",
    "Review",
    "Simulation",
    "Solution",
    "Tables",
    "Verdict",
    "assist",
    "hardest",
    "play",
    "review",
    "simulate",
    "solve",
    "suggest",
    "tables",
    "verify",
]
