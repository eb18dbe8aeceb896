"""Hangman: letter tables, advice and exact search.

Only the names in `__all__` are public. Each function mirrors the command of the same name.
"""

from typing import TYPE_CHECKING

from bestguess.lazy import exports

if TYPE_CHECKING:
    from bestguess.hangman.advice import Advice, suggest
    from bestguess.hangman.assistant import Assistant, assist
    from bestguess.hangman.dictionary import Options
    from bestguess.hangman.letter_tables import Tables, tables
    from bestguess.hangman.match import Match, play
    from bestguess.hangman.simulation import Simulation, simulate
    from bestguess.hangman.solving import Solution, solve
    from bestguess.hangman.verification import Verdict, verify
else:
    __getattr__ = exports(
        __name__,
        {
            "advice": "Advice suggest",
            "assistant": "Assistant assist",
            "dictionary": "Options",
            "letter_tables": "Tables tables",
            "match": "Match play",
            "simulation": "Simulation simulate",
            "solving": "Solution solve",
            "verification": "Verdict verify",
        },
    )

__all__ = [
    "Advice",
    "Assistant",
    "Match",
    "Options",
    "Simulation",
    "Solution",
    "Tables",
    "Verdict",
    "assist",
    "play",
    "simulate",
    "solve",
    "suggest",
    "tables",
    "verify",
]
