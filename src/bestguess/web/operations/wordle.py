"""Wordle's operations. Each lists the options that it takes, and none of those names a file."""

from __future__ import annotations  # naming a result must not import its module

import base64
from dataclasses import dataclass, replace
from typing import Annotated, Any

import numpy as np
from annotated_types import Interval, MaxLen

from bestguess import InputError, player, wordle
from bestguess.common import choices
from bestguess.engine.progress import Progress
from bestguess.web.operations import needs
from bestguess.web.operations.table import (
    PICTURE_BYTES,
    PICTURE_ROUTE,
    Body,
    Limit,
    Texts,
    limited,
    operation,
    taken,
)
from bestguess.wordle.core import commands
from bestguess.wordle.playing.outlook import Outlook, outlook
from bestguess.wordle.proving.opener_table import OpenerReport, opener_report

Top = Annotated[int, Interval(ge=1, le=20)]
TimeLimit = Annotated[float, Interval(gt=0, le=60)]

_SPELLING = ("lang", "accents", "symbols")
_LIST = (*_SPELLING, "words", "answers", "length", "blind", "prior", "puzzle")
_RULES = ("hard", "strict", "max_guesses", "vocabulary", "rude", "exclude", "known", "has", "lacks")
GAME = (*_LIST, "guesses", *_RULES)


class WordleBody(Body):
    """A request about a game. Where it names a puzzle, the player's past answers are added."""

    def arguments(self, *without: str) -> dict[str, Any]:
        arguments = super().arguments(*without)
        dated = arguments.get("puzzle") not in (None, "none")
        if dated or arguments.get("share"):  # a share names its own puzzle
            arguments["history"] = player.past().answers
        return arguments


class WordleSuggest(WordleBody):
    options = taken(commands.Suggest, *GAME, "rows", "strategy", "boards")
    top: Top = choices.TOP
    limit: Limit = None


@operation("/api/v1/wordle/suggest", needs=needs.wordle, rows=["crane:BYBBB"], limit=10)
def suggest(body: WordleSuggest, progress: Progress) -> wordle.Advice:
    """Return the best next guesses. `limit` cuts each list of candidates to the likeliest."""
    advice = wordle.suggest(progress=progress, **body.arguments("limit"))
    boards = tuple(limited(board, body.limit) for board in advice.boards)
    return replace(limited(advice, body.limit), boards=boards)


class WordleFeedback(Body):
    options = taken(commands.Feedback, *_SPELLING, "guess", "answer")


@dataclass(frozen=True)
class Feedback:
    """The colours of a row: G for green, Y for yellow and B for grey."""

    feedback: str


@operation("/api/v1/wordle/feedback", guess="roped", answer="power")
def feedback(body: WordleFeedback, _: Progress) -> Feedback:
    """Return the colours that a guess gets against an answer."""
    return Feedback(wordle.feedback(**body.arguments()))


class WordleExplain(WordleBody):
    options = taken(commands.Explain, *GAME, "word", "rows")


@operation("/api/v1/wordle/explain", needs=needs.wordle, word="weary")
def explain(body: WordleExplain, _: Progress) -> wordle.Explanation:
    """Return the feedback that a guess can get."""
    return wordle.explain(**body.arguments())


class WordleHint(WordleBody):
    options = taken(commands.Hint, *GAME, "rows", "level")


@operation("/api/v1/wordle/hint", needs=needs.wordle, rows=["crane:BYBBB"], level=2)
def hint(body: WordleHint, progress: Progress) -> wordle.Hints:
    """Return help that stops short of the word, until the last level."""
    return wordle.hint(progress=progress, **body.arguments())


class WordleCheck(WordleBody):
    options = taken(commands.Check, *GAME, "word", "rows")


@operation("/api/v1/wordle/check", needs=needs.wordle, word="moist", rows=["crane:BYBBB"])
def check(body: WordleCheck, progress: Progress) -> wordle.Check | wordle.Checks:
    """Grade a word as the next guess. For several words, `checks` holds the grade of each."""
    return wordle.check(progress=progress, **body.arguments())


class WordleReview(WordleBody):
    options = taken(commands.Review, *_LIST, *_RULES, "answer")
    guesses: Texts = []
    share: str | None = None


@operation(
    "/api/v1/wordle/review", "reviews", needs=needs.wordle, guesses=["crane", "moist", "vigor"]
)
def review(body: WordleReview, progress: Progress) -> wordle.Review:
    """Grade a finished game. `guesses` are those played, and `share` is the share text itself."""
    return wordle.review(body.guesses, progress=progress, **body.arguments("guesses"))


class WordleDifficulty(WordleBody):
    options = taken(commands.Difficulty, *GAME, "word")


@operation(
    "/api/v1/wordle/difficulty",
    lambda body: "quick" if getattr(body, "word", None) else "slow",
    needs=needs.wordle,
    word=["catch"],
)
def difficulty(body: WordleDifficulty, progress: Progress) -> wordle.Difficulty:
    """Return the par of a word or several, or else of the whole list."""
    return wordle.difficulty(progress=progress, **body.arguments())


class WordleSolve(WordleBody):
    options = taken(commands.Solve, *GAME, "rows", "opener", "objective")
    time_limit: TimeLimit = 30
    tree: bool = False


@operation(
    "/api/v1/wordle/solve", "slow", needs=needs.wordle, on_request=("tree",), rows=["crane:BYBBB"]
)
def solve(body: WordleSolve, progress: Progress) -> wordle.Solution:
    """Prove the least total of guesses from a position. `tree` adds the strategy to the reply."""
    return wordle.solve(progress=progress, **body.arguments("tree"))


_WISHES = ("any_word", "require", "ban", "require_letters", "ban_letters", "min_zipf", "always_win")


class WordleOpeners(WordleBody):
    options = taken(commands.Openers, *GAME, *_WISHES, "count", "objective", "frequencies", "crib")
    top: Top = choices.OPENER_SETS
    evaluate: Annotated[list[str | Texts], MaxLen(10)] = []
    time_limit: TimeLimit = 60


@operation(
    "/api/v1/wordle/openers",
    lambda body: "reviews" if body.evaluate else "slow",
    needs=needs.server,
    evaluate=["handy,swift,glove,crump"],
)
def openers(body: WordleOpeners, progress: Progress) -> wordle.Openers:
    """Find fixed openers, or score some."""
    return wordle.openers(progress=progress, **body.arguments())


class WordleOpener(Body):
    word: str


@operation("/page/wordle/measures", needs=needs.openers, word="adieu")
def measures(body: WordleOpener, progress: Progress) -> OpenerReport:
    """Set an opener beside the best by each measure."""
    return opener_report(body.word, progress)


class WordleOutlook(WordleExplain):
    rows: Texts = []


@operation("/page/wordle/outlook", "slow", needs=needs.wordle, word="crash", rows=["crane:GGGBB"])
def explore(body: WordleOutlook, progress: Progress) -> Outlook:
    """Play a word, and then the advice, against every answer that is left."""
    return outlook(progress=progress, **body.arguments())


class WordlePicture(Body):
    width: Annotated[int, Interval(ge=1, le=PICTURE_BYTES)]
    pixels: Annotated[str, MaxLen(PICTURE_BYTES)]  # RGBA in base 64, since the browser decodes


@operation(PICTURE_ROUTE, width=1, pixels="/////w==")
def read(body: WordlePicture, _: Progress) -> wordle.Reading:
    """Return the rows in a screenshot."""
    try:
        pixels = np.frombuffer(base64.b64decode(body.pixels), np.uint8).reshape(-1, body.width, 4)
    except ValueError:
        raise InputError("those are not a picture's pixels") from None
    return wordle.read(pixels)
