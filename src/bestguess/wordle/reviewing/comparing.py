"""The engine's choice beside a player's word, valued by searches of the same width."""

from dataclasses import dataclass, replace
from typing import Any

from bestguess.common.cache import cached, digest
from bestguess.engine.bounds import Bounds
from bestguess.engine.grades import skill_from
from bestguess.engine.work import Work
from bestguess.wordle.advising.analysis import EFFORT, FULL, NARROW, Analysis, Suggestion
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.advising.strategies import on_every_word
from bestguess.wordle.core.position import Position

_OPENER_EFFORT, _TRIMMED_EFFORT = 7 * EFFORT, 3 * EFFORT


@dataclass(frozen=True)
class Comparison:
    position: Position
    policy: Policy
    played: Suggestion
    best: Suggestion

    @property
    def added_risk(self) -> float:
        return self.played.loss_probability - self.best.loss_probability

    @property
    def shortfall(self) -> float:
        """By the engine's own measure. It is negative where the player found a better word."""
        extra = self.played.expected_guesses - self.best.expected_guesses
        return round(extra + (self.policy.penalty - 1) * self.added_risk, 11)

    @property
    def lost(self) -> float:
        extra = round(self.played.expected_guesses - self.best.expected_guesses, 13)
        return max(extra, 0.0) if self.shortfall > 0 else 0.0

    @property
    def skill(self) -> float:
        risks = self.played.loss_probability, self.best.loss_probability
        return skill_from(self.lost, *risks) if self.shortfall > 0 else 1.0


def compare(
    position: Position, policy: Policy, word: str, opener: Suggestion | None, work: Work
) -> Comparison:
    """`opener` is the engine's first word, for a position with no rows."""
    if position.rows or opener is None:
        best, played = _value(position, policy, word, None, EFFORT, work)
    elif opener.word == word:
        best = played = opener
    else:

        def value() -> list[dict[str, Any]]:
            effort = _OPENER_EFFORT if position.main is position else _TRIMMED_EFFORT
            return [s.to_record() for s in _value(position, policy, word, opener, effort, work)]

        # Players open with the same word every day.
        key = digest(policy.key(position.game), word, repr((opener, opener.bounds)))
        best, played = map(Suggestion.from_record, cached("opener", key, value))
    return Comparison(position, policy, played, best)


def _value(
    position: Position, policy: Policy, word: str, best: Suggestion | None, effort: int, work: Work
) -> list[Suggestion]:
    main = position.main if position.turns > 1 else position
    analysis, widths = (
        Analysis(main, policy, work, word),
        FULL if main is position else NARROW,
    )
    best = best or analysis.by_search(1, widths=widths)[0]
    pair = [best, best] if best.word == word else analysis.values([best.word, word], effort, widths)
    if main is not position:
        return [on_every_word(position, suggestion, work) for suggestion in pair]
    # The engine's word bounds the best from above; only its own search bounds it from below.
    return [replace(pair[0], bounds=Bounds(best.bounds.lower, pair[0].bounds.upper)), pair[1]]
