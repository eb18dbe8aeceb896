"""The strategies by name, and the opening advice that is stored or cached for them."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from bestguess.common.cache import cached, digest
from bestguess.engine.work import Work
from bestguess.wordle.advising.analysis import (
    EFFORT,
    LOOKAHEAD_WIDTH,
    NARROW,
    Analysis,
    Suggestion,
    estimate,
)
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.loading import opening_game
from bestguess.wordle.core.position import Position

BOOK = Path(__file__).parent / "openings.json"
_OPENING_EFFORT = 15 * EFFORT
_SLOW_PAIRS = 20_000_000  # opening advice on a list with more pairs than this is worth caching


def best_guesses(position: Position, policy: Policy, top: int, work: Work) -> list[Suggestion]:
    """Return the best guesses by the policy's strategy, best first."""
    game = position.game
    if position.rows or len(game.answers) * len(game.words) < _SLOW_PAIRS:
        return _compute(position, policy, top, work)
    if policy.strategy != "search" or (opening := opening_game(game)) is game:
        return _openers(game, policy, top, work)
    return [restated(position, found, work) for found in _openers(opening, policy, top, work)]


def _openers(game: Game, policy: Policy, top: int, work: Work) -> list[Suggestion]:
    """Return a large list's best first guesses: those of the book, and then cached ones."""
    stored = book(game, policy)[:top]
    if len(stored) == top:
        return stored

    def search() -> list[dict[str, Any]]:
        return [found.to_record() for found in _compute(Position.start(game), policy, top, work)]

    records = cached("opening", digest(policy.key(game), str(top)), search)
    in_book = {suggestion.word for suggestion in stored}
    others = [Suggestion.from_record(record) for record in records if record["word"] not in in_book]
    return (stored + others)[:top]


def best_guess(position: Position, policy: Policy, work: Work) -> str:
    """Return the word that `best_guesses` puts first, for a player who needs no figures."""
    first = int(position.candidates[0])
    if len(position.candidates) <= 2 and policy.advisable(position)[first]:
        return position.game.words[first]
    return best_guesses(position, policy, 1, work)[0].word


def _compute(position: Position, policy: Policy, top: int, work: Work) -> list[Suggestion]:
    if policy.strategy == "search" and position.turns > 1 and position.trimmed is not position:
        found = Analysis(position.trimmed, policy, work).by_search(top, _effort(position), NARROW)
        return [restated(position, suggestion, work) for suggestion in found]
    analysis = Analysis(position, policy, work)
    if policy.strategy == "expected" or position.turns == 1:
        return analysis.by_estimate(top)
    if policy.strategy == "entropy":
        return analysis.by_entropy(top)
    if policy.strategy == "lookahead":
        return analysis.by_search(top, widths=[LOOKAHEAD_WIDTH])
    return analysis.by_search(top, _effort(position))


def _effort(position: Position) -> int:
    """Only an analyst's own list gets a long look at its opening: a player is waiting."""
    if position.rows:
        return EFFORT
    return _OPENING_EFFORT if position.game.source == "own" else 2 * EFFORT


def restated(position: Position, found: Suggestion, work: Work) -> Suggestion:
    """Carry a guess over from a search of nearly this position, such as its likelier words alone.

    The guesses and the risk are that search's, so nothing is proven. The rest is measured here.
    """
    guesses, loss = found.expected_guesses, found.loss_probability
    return replace(
        estimate(position, found.word, work), expected_guesses=guesses, loss_probability=loss
    )


def book_key(game: Game, policy: Policy) -> str:
    return digest(game.fingerprint, game.own_weights or "", policy.scope(game))[:32]


def book(game: Game, policy: Policy) -> list[Suggestion]:
    """Return the openers that scripts/build_openings.py stored for this game, if there are any."""
    records = _read_book().get(book_key(game, policy), {}).get("openers", [])
    return [Suggestion.from_record(record) for record in records]


@cache
def _read_book() -> dict[str, dict[str, Any]]:
    return dict(json.loads(BOOK.read_text(encoding="utf-8")))
