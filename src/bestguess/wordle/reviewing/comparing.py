"""A player's word beside the engine's, and what the difference comes to."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from bestguess.common.cache import cached, digest
from bestguess.engine.bounds import Bounds
from bestguess.engine.grades import skill_from
from bestguess.engine.weights import shown_bounds
from bestguess.engine.work import Work
from bestguess.wordle.advising.analysis import EFFORT, FULL, NARROW, Analysis, Suggestion, estimate
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.advising.strategies import best_guesses, restated
from bestguess.wordle.core.loading import opening_game
from bestguess.wordle.core.position import Position

Verdict = Literal["best", "good", "slip", "blunder"]
Pair = tuple[Suggestion, Suggestion]  # the word played, and the best word
NEGLIGIBLE = 0.0005  # guesses, which show as 0.000 and cost no skill
GOOD = 0.1  # guesses that a word may lose, and still count as right
SAFE = 0.01  # and the chance of a loss that it may add
_BEST_SKILL, _BLUNDER_SKILL = 0.995, 0.6
_OPENER_EFFORT, _TRIMMED_OPENER_EFFORT = 7 * EFFORT, 3 * EFFORT


@dataclass(frozen=True)
class Comparison:
    """Two guesses in one position, each followed by the best play that was found."""

    position: Position
    policy: Policy
    played: Suggestion
    best: Suggestion
    # Where this comparison forgets the past, the harsher one that knows it.
    with_past: "Comparison | None" = None

    @property
    def advised(self) -> str:
        """The word that the advice names, which knows the past even where the grade does not."""
        return (self.with_past or self).best.word

    @property
    def added_risk(self) -> float:
        return self.played.loss_probability - self.best.loss_probability

    @property
    def shortfall(self) -> float:
        """The guesses lost plus the penalty for the risk. It is negative for a better word."""
        extra = self.played.expected_guesses - self.best.expected_guesses
        return round(extra + (self.policy.penalty - 1) * self.added_risk, 11)

    @property
    def lost(self) -> float:
        """The guesses that the word loses on average."""
        extra = round(self.played.expected_guesses - self.best.expected_guesses, 13)
        return max(extra, 0.0) if self.shortfall > 0 else 0.0

    @property
    def skill(self) -> float:
        risks = self.played.loss_probability, self.best.loss_probability
        return skill_from(self.lost, *risks) if self.shortfall >= NEGLIGIBLE else 1.0

    @property
    def bounds(self) -> Bounds:
        """What is known of the loss. It is proven where both searches ran to their end."""
        return self.played.bounds - self.best.bounds

    @property
    def good(self) -> bool:
        """Whether the word is right, or so nearly that it makes no difference."""
        return self.shortfall <= 0 or (self.lost < GOOD and self.added_risk < SAFE)

    @property
    def verdict(self) -> Verdict:
        if self.good:
            return "best" if self.skill >= _BEST_SKILL else "good"
        return "slip" if self.skill >= _BLUNDER_SKILL else "blunder"


def search_pair(position: Position, policy: Policy, word: str, work: Work) -> Pair:
    """Find the word that the advice names, and search it and the player's word equally far."""
    if len(position.candidates) == 1 and position.chance_of(word):
        sure = replace(estimate(position, word, work), bounds=Bounds(1, 1))
        return sure, sure
    if position.rows:
        return _search(position, policy, word, None, EFFORT, work)
    start = Position.start(opening_game(position.game))
    advised = best_guesses(start, policy, 1, work)[0]
    played = best = advised
    if advised.word != word:
        played, best = _search_openers(start, policy, word, advised, work)
    if start.game is position.game:
        return played, best
    return restated(position, played, work), restated(position, best, work)


def _search_openers(
    start: Position, policy: Policy, word: str, advised: Suggestion, work: Work
) -> Pair:
    """Players open with the same word every day, so the result is cached."""

    def search() -> list[dict[str, Any]]:
        effort = _OPENER_EFFORT if start.trimmed is start else _TRIMMED_OPENER_EFFORT
        return [found.to_record() for found in _search(start, policy, word, advised, effort, work)]

    key = digest(policy.key(start.game), word, repr((advised, advised.bounds)))
    played, best = map(Suggestion.from_record, cached("opener", key, search))
    return played, best


def _search(
    position: Position,
    policy: Policy,
    word: str,
    advised: Suggestion | None,
    effort: int,
    work: Work,
) -> Pair:
    searched = position.trimmed if position.turns > 1 else position
    widths = FULL if searched is position else NARROW
    analysis = Analysis(searched, policy, work, word)
    advised = advised or analysis.by_search(1, widths=widths)[0]
    best = played = advised
    if advised.word != word:
        best, played = analysis.values([advised.word, word], effort, widths)
    if searched is not position:
        return restated(position, played, work), restated(position, best, work)
    # The engine's word bounds the best from above; only its own search bounds it from below.
    return played, replace(best, bounds=shown_bounds(advised.bounds.lower, best.bounds.upper))
