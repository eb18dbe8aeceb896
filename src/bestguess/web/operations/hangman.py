"""Hangman's operations. Each lists the options that it takes, and none of those names a file."""

from __future__ import annotations  # naming a result must not import its module

from typing import Annotated

from annotated_types import Interval

from bestguess import hangman
from bestguess.common import choices
from bestguess.engine.progress import Progress
from bestguess.hangman.core.options import Hardest, Options, Review, Suggest
from bestguess.web.operations import needs
from bestguess.web.operations.table import Body, Limit, limited, operation, taken
from bestguess.words.bundled import labelled_groups

Top = Annotated[int, Interval(ge=1, le=40)]
_DICTIONARY = ("dictionary", "category", "lang", "accents", "prior", "rude")


class HangmanSuggest(Body):
    options = taken(Suggest, *_DICTIONARY, "pattern", "missed", "lives", "strategy", "exclude")
    top: Top = choices.TOP
    limit: Limit = None


@operation("/api/v1/hangman/suggest", needs=needs.hangman, pattern="_a___a", limit=10)
def suggest(body: HangmanSuggest, progress: Progress) -> hangman.Advice:
    """Return the best letters to call. `limit` cuts the list of candidates to the likeliest."""
    return limited(hangman.suggest(progress=progress, **body.arguments("limit")), body.limit)


class HangmanTables(Body):
    options = taken(Options, *_DICTIONARY)


@operation("/api/v1/hangman/tables", needs=needs.hangman)
def tables(body: HangmanTables, _: Progress) -> hangman.Tables:
    """Return the orders in which to call letters."""
    return hangman.tables(**body.arguments())


class HangmanReview(Body):
    options = taken(Review, *_DICTIONARY, "secret", "letters", "lives")


@operation("/api/v1/hangman/review", "reviews", needs=needs.hangman, secret="banana", letters="anb")
def review(body: HangmanReview, progress: Progress) -> hangman.Review:
    """Grade the letters called against a secret."""
    return hangman.review(progress=progress, **body.arguments())


class HangmanHardest(Body):
    options = taken(Hardest, *_DICTIONARY, "length", "targets", "lives")
    top: Top | None = None


@operation("/api/v1/hangman/hardest", "slow", needs=needs.hangman, length=5, category="animals")
def hardest(body: HangmanHardest, progress: Progress) -> hangman.Hardest:
    """Return the fair words that cost the engine the most."""
    return hangman.hardest(progress=progress, **body.arguments())


@operation("/page/hangman/categories")
def categories(body: Body, _: Progress) -> list[str]:
    """Return the names of the bundled categories."""
    return list(labelled_groups("categories"))
