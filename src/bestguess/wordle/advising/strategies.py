"""The strategies by name, and the opening advice that is stored or cached for them."""

import json
from dataclasses import asdict
from functools import cache
from pathlib import Path

from bestguess.engine.work import Work
from bestguess.errors import check_choice
from bestguess.storage import cached, digest
from bestguess.wordle.advising.analysis import EFFORT, LOOKAHEAD_ROUNDS, Analysis, Suggestion
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.position import Position

STRATEGIES = ("entropy", "expected", "lookahead", "search")
BOOK = Path(__file__).parent / "openings.json"
_OPENING_EFFORT = 15 * EFFORT
_SLOW_PAIRS = 20_000_000  # opening advice on a list with more pairs than this is worth caching


def check_strategy(strategy: str) -> None:
    check_choice("strategy", strategy, STRATEGIES)


def best_guesses(position: Position, strategy: str, top: int, work: Work) -> list[Suggestion]:
    game = position.game
    if position.rows or len(game.answers) * len(game.words) < _SLOW_PAIRS:
        return _compute(position, strategy, top, work)
    stored = book(game)[:top] if strategy == "search" else []
    if len(stored) == top:
        return stored
    key = digest(game.fingerprint, game.suggestible.tobytes(), strategy, str(top))
    found = cached("opening", key, lambda: [*map(asdict, _compute(position, strategy, top, work))])
    others = [Suggestion(**row) for row in found if row["word"] not in [s.word for s in stored]]
    return (stored + others)[:top]


def best_guess(position: Position, strategy: str, work: Work) -> str:
    """`best_guesses` for a player who needs no figures."""
    first = int(position.candidates[0])
    if len(position.candidates) <= 2 and position.advisable[first]:
        return position.game.words[first]
    return best_guesses(position, strategy, 1, work)[0].word


def _compute(position: Position, strategy: str, top: int, work: Work) -> list[Suggestion]:
    analysis = Analysis(position, work)
    if strategy == "entropy":
        return analysis.by_entropy(top)
    if strategy == "expected":
        return analysis.by_estimate(top)
    if strategy == "lookahead":
        return analysis.by_search(top, rounds=LOOKAHEAD_ROUNDS)
    return analysis.by_search(top, EFFORT if position.rows else _OPENING_EFFORT)


def book_key(game: Game) -> str:
    return f"{game.stock} {game.mode} {game.max_guesses}"


def book(game: Game) -> list[Suggestion]:
    """The search's best openers for a bundled list, as scripts/build_openings.py stored them."""
    return [Suggestion(**row) for row in _read_book().get(book_key(game), {}).get("openers", [])]


@cache
def _read_book() -> dict[str, dict[str, list[dict]]]:  # type: ignore[type-arg]
    return dict(json.loads(BOOK.read_text(encoding="utf-8")))
