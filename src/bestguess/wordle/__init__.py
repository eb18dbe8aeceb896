"""Wordle: advice, exact search, fixed openers and game review.

Only the names in `__all__` are public. Each function mirrors the command of the same name.
"""

from typing import TYPE_CHECKING

from bestguess.lazy import exports

if TYPE_CHECKING:
    from bestguess.wordle.advising.advice import Advice, suggest
    from bestguess.wordle.advising.explanation import Explanation, explain
    from bestguess.wordle.advising.hints import Hints, hint
    from bestguess.wordle.core.matrix import feedback_matrix
    from bestguess.wordle.core.options import Options
    from bestguess.wordle.core.rules import feedback
    from bestguess.wordle.opener_sets.classic import OpenerModel
    from bestguess.wordle.opener_sets.finding import Openers, openers
    from bestguess.wordle.playing.assistant import Assistant, assist
    from bestguess.wordle.playing.match import Match, play
    from bestguess.wordle.playing.own_strategy import Turn
    from bestguess.wordle.playing.simulation import Simulation, simulate
    from bestguess.wordle.proving.adversary import ForcedWin, forced_win
    from bestguess.wordle.proving.comparison import Comparison, compare
    from bestguess.wordle.proving.ranking import Ranking, rank
    from bestguess.wordle.proving.solving import Solution, solve
    from bestguess.wordle.reviewing.checking import Check, check
    from bestguess.wordle.reviewing.grading import Review, review
    from bestguess.wordle.trees.verification import Verdict, verify
else:
    __getattr__ = exports(
        __name__,
        {
            "advising.advice": "Advice suggest",
            "playing.assistant": "Assistant assist",
            "advising.explanation": "Explanation explain",
            "reviewing.grading": "Review review",
            "proving.adversary": "ForcedWin forced_win",
            "advising.hints": "Hints hint",
            "reviewing.checking": "Check check",
            "playing.match": "Match play",
            "opener_sets.classic": "OpenerModel",
            "opener_sets.finding": "Openers openers",
            "core.matrix": "feedback_matrix",
            "playing.own_strategy": "Turn",
            "proving.comparison": "Comparison compare",
            "core.options": "Options",
            "proving.ranking": "Ranking rank",
            "core.rules": "feedback",
            "playing.simulation": "Simulation simulate",
            "proving.solving": "Solution solve",
            "trees.verification": "Verdict verify",
        },
    )

__all__ = [
    "Advice",
    "Assistant",
    "Check",
    "Comparison",
    "Explanation",
    "ForcedWin",
    "Hints",
    "Match",
    "OpenerModel",
    "Openers",
    "Options",
    "Ranking",
    "Review",
    "Simulation",
    "Solution",
    "Turn",
    "Verdict",
    "assist",
    "check",
    "compare",
    "explain",
    "feedback",
    "feedback_matrix",
    "forced_win",
    "hint",
    "openers",
    "play",
    "rank",
    "review",
    "simulate",
    "solve",
    "suggest",
    "verify",
]
