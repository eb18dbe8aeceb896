"""Hangman's operations."""

from __future__ import annotations  # naming a result must not import its room

from functools import lru_cache
from typing import Annotated, Any

from annotated_types import Interval

from bestguess import hangman
from bestguess.common import choices
from bestguess.common.errors import InputError
from bestguess.engine.progress import Progress
from bestguess.hangman.core.rules import MAX_LIVES
from bestguess.web.operations.table import Body, Limit, Texts, Words, limited, operation
from bestguess.words.bundled import labelled

Lives = Annotated[int, Interval(ge=1, le=MAX_LIVES)]
Top = Annotated[int, Interval(ge=1, le=40)]


class HangmanDictionary(Body):
    dictionary: Words = None
    category: str | None = None
    lang: str | None = None
    accents: choices.Accents | None = None
    prior: choices.HangmanPrior | None = None
    rude: bool = False


class HangmanSuggest(HangmanDictionary):
    pattern: str
    missed: str = ""
    lives: Lives = choices.LIVES
    strategy: choices.HangmanStrategy = choices.STRATEGY
    top: Top = choices.TOP
    exclude: Texts = []
    limit: Limit = None


class HangmanReview(HangmanDictionary):
    secret: str
    letters: str | Texts
    lives: Lives = choices.LIVES


class HangmanHardest(HangmanDictionary):
    length: int | None = None
    targets: Words = None
    top: Top | None = None
    lives: Lives = choices.LIVES


class HangmanMatch(Body):
    seed: int
    round: Annotated[int, Interval(ge=0, le=10_000)] = 0
    calls: Texts = []
    lives: Lives = choices.LIVES
    category: str | None = None
    level: choices.Level | None = None
    secret: str | None = None
    entries: Words = None


@operation("/api/v1/hangman/suggest", pattern="_a___a", limit=10)
def suggest(body: HangmanSuggest, progress: Progress) -> hangman.Advice:
    """The best letters to call."""
    return limited(hangman.suggest(progress=progress, **body.arguments("limit")), body.limit)


@operation("/api/v1/hangman/tables")
def tables(body: HangmanDictionary, _: Progress) -> hangman.Tables:
    """The orders in which to call letters."""
    return hangman.tables(**body.arguments())


@operation("/api/v1/hangman/review", "reviews", secret="banana", letters="anb")
def review(body: HangmanReview, progress: Progress) -> hangman.Review:
    """Grade the letters called against a secret."""
    return hangman.review(progress=progress, **body.arguments())


@operation("/api/v1/hangman/hardest", "slow", length=5, category="animals")
def hardest(body: HangmanHardest, progress: Progress) -> hangman.Hardest:
    """The fair words that cost the engine the most."""
    return hangman.hardest(progress=progress, **body.arguments())


@lru_cache(maxsize=8)
def _first_deal(entries: tuple[str, ...] | None, **options: Any) -> hangman.Match:
    return hangman.play(dictionary=entries, **options)


def _replayed(body: HangmanMatch) -> hangman.Match:
    from bestguess.hangman.playing.match import later_round

    entries = None if body.entries is None else tuple(body.entries)
    first = _first_deal(entries, **body.arguments("entries", "round", "calls"))
    match = later_round(first, body.round)
    for call in body.calls:
        match = match.call(call) if len(call) == 1 else match.guess(call)
    return match


@operation("/page/hangman/play", seed=1, level="easy")
def play(body: HangmanMatch, _: Progress) -> object:
    match = _replayed(body)
    shown = ("pattern", "missed", "calls", "lives_left", "won", "words_to_come", "notices")
    secret = {"answer": match.answer if match.over else None}
    return {name: getattr(match, name) for name in shown} | secret


@operation("/page/hangman/hint", seed=1, entries=["cat", "ice cream"])
def hint(body: HangmanMatch, progress: Progress) -> object:
    return _replayed(body).hint(progress)


@operation("/page/hangman/review", "reviews", seed=1, secret="a", calls=["a"])
def review_match(body: HangmanMatch, progress: Progress) -> object:
    if not (match := _replayed(body)).over:
        raise InputError("the game is not over yet")
    return match.review(progress)


@operation("/page/hangman/categories")
def categories(body: Body, _: Progress) -> object:
    return list(labelled("categories"))
