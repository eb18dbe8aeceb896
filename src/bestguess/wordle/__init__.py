"""Wordle: advice, exact search, fixed openers and game review.

Only the names in `__all__` are public. Each function mirrors the command of the same name.
"""

from typing import TYPE_CHECKING

from bestguess.lazy import exports

if TYPE_CHECKING:
    from bestguess.wordle.advice import Advice, suggest
    from bestguess.wordle.assistant import Assistant, assist
    from bestguess.wordle.explanation import Explanation, explain
    from bestguess.wordle.grading import Review, review
    from bestguess.wordle.host import ForcedWin, forced_win
    from bestguess.wordle.match import Match, play
    from bestguess.wordle.opener_sets.classic import OpenerModel
    from bestguess.wordle.opener_sets.finding import Openers, openers
    from bestguess.wordle.options import Options
    from bestguess.wordle.ranking import Ranking, rank
    from bestguess.wordle.rules import feedback
    from bestguess.wordle.simulation import Simulation, simulate
    from bestguess.wordle.solving import Solution, solve
    from bestguess.wordle.verification import Verdict, verify
else:
    __getattr__ = exports(
        __name__,
        {
            "advice": "Advice suggest",
            "assistant": "Assistant assist",
            "explanation": "Explanation explain",
            "grading": "Review review",
            "host": "ForcedWin forced_win",
            "match": "Match play",
            "opener_sets.classic": "OpenerModel",
            "opener_sets.finding": "Openers openers",
            "options": "Options",
            "ranking": "Ranking rank",
            "rules": "feedback",
            "simulation": "Simulation simulate",
            "solving": "Solution solve",
            "verification": "Verdict verify",
        },
    )

__all__ = [
    "Advice",
    "Assistant",
    "Explanation",
    "ForcedWin",
    "Match",
    "OpenerModel",
    "Openers",
    "Options",
    "Ranking",
    "Review",
    "Simulation",
    "Solution",
    "Verdict",
    "assist",
    "explain",
    "feedback",
    "forced_win",
    "openers",
    "play",
    "rank",
    "review",
    "simulate",
    "solve",
    "suggest",
    "verify",
]
