"""Wordle's operations."""

from __future__ import annotations  # naming a result must not import its room

import base64
from dataclasses import dataclass, replace
from typing import Annotated, Any

import numpy as np
from annotated_types import Interval, MaxLen

from bestguess import InputError, player, to_json, wordle
from bestguess.common import choices
from bestguess.engine.progress import Progress
from bestguess.web.operations.table import (
    PICTURE_BYTES,
    PICTURE_ROUTE,
    Body,
    Limit,
    Texts,
    Words,
    limited,
    operation,
)
from bestguess.wordle.core.rules import MAX_BOARDS, MAX_LENGTH, MAX_ROWS, MIN_LENGTH

Top = Annotated[int, Interval(ge=1, le=20)]
TimeLimit = Annotated[float, Interval(gt=0, le=60)]


class WordleSpelling(Body):
    lang: str | None = None
    accents: choices.Accents | None = None
    symbols: str | None = None


class WordleRules(WordleSpelling):
    words: choices.WordList | None = None
    answers: Words = None
    length: Annotated[int, Interval(ge=MIN_LENGTH, le=MAX_LENGTH)] | None = None
    blind: bool = False
    prior: choices.WordlePrior | None = None
    hard: bool = False
    strict: bool = False
    max_guesses: Annotated[int, Interval(ge=1, le=MAX_ROWS)] | None = None
    vocabulary: choices.Vocabulary | None = None
    rude: bool = False
    exclude: Texts = []
    known: str = ""
    has: str = ""
    lacks: str = ""
    puzzle: str | int | None = None

    def arguments(self, *without: str) -> dict[str, Any]:
        dated = self.puzzle is not None or getattr(self, "share", None)  # a share names its puzzle
        history = {"history": player.past().answers} if dated else {}
        return super().arguments(*without) | history


class WordleGame(WordleRules):
    guesses: Words = None


class WordleSuggest(WordleGame):
    rows: Texts = []
    top: Top = choices.TOP
    strategy: choices.WordleStrategy = choices.STRATEGY
    boards: Annotated[int, Interval(ge=1, le=MAX_BOARDS)] = choices.BOARDS
    limit: Limit = None


class WordleFeedback(WordleSpelling):
    guess: str
    answer: str


@dataclass
class Feedback:
    feedback: str


class WordleExplain(WordleGame):
    word: str
    rows: Texts = []


class WordleCheck(WordleExplain):
    pass


class WordleHint(WordleGame):
    rows: Texts = []
    level: Annotated[int, Interval(ge=1, le=choices.HINT_LEVELS)] = choices.HINT_LEVEL


class WordleDifficulty(WordleGame):
    word: str | Texts = []


class WordleOpener(Body):
    word: str


class WordleMatch(WordleGame):
    rows: Texts = []
    seed: int
    played: Texts


class WordleReview(WordleRules):
    guesses: Texts = []  # those played
    answer: str | None = None
    share: str | None = None  # the text itself


class WordlePicture(Body):
    width: Annotated[int, Interval(ge=1, le=PICTURE_BYTES)]
    pixels: Annotated[str, MaxLen(PICTURE_BYTES)]  # RGBA in base 64, since the browser decodes


class WordleSolve(WordleGame):
    rows: Texts = []
    opener: str | None = None
    objective: choices.WordleObjective = choices.WORDLE_OBJECTIVE
    time_limit: TimeLimit = 30
    tree: bool = False


class WordleOpeners(WordleGame):
    count: Annotated[int, Interval(ge=1, le=5)] = choices.OPENER_COUNT
    top: Top = choices.OPENER_SETS
    objective: choices.OpenerObjective = choices.OPENER_OBJECTIVE
    frequencies: choices.Corpus = choices.CORPUS
    any_word: bool = False
    evaluate: Annotated[list[str | Texts], MaxLen(10)] = []
    require: Texts = []
    ban: Texts = []
    require_letters: str = ""
    ban_letters: str = ""
    min_zipf: float | None = None
    always_win: bool = False
    crib: bool = False
    time_limit: TimeLimit = 60


@operation("/api/v1/wordle/suggest", rows=["crane:BYBBB"], limit=10)
def suggest(body: WordleSuggest, progress: Progress) -> wordle.Advice:
    """The best next guesses."""
    advice = wordle.suggest(progress=progress, **body.arguments("limit"))
    boards = tuple(limited(board, body.limit) for board in advice.boards)
    return replace(limited(advice, body.limit), boards=boards)


@operation("/api/v1/wordle/feedback", guess="roped", answer="power")
def feedback(body: WordleFeedback, _: Progress) -> Feedback:
    """The colours that a guess gets against an answer."""
    return Feedback(wordle.feedback(**body.arguments()))


@operation("/api/v1/wordle/explain", word="weary")
def explain(body: WordleExplain, _: Progress) -> wordle.Explanation:
    """The feedback that a guess can get."""
    return wordle.explain(**body.arguments())


@operation("/api/v1/wordle/hint", rows=["crane:BYBBB"], level=2)
def hint(body: WordleHint, progress: Progress) -> wordle.Hints:
    """Help that stops short of the word, until the last level."""
    return wordle.hint(progress=progress, **body.arguments())


@operation("/api/v1/wordle/check", word="moist", rows=["crane:BYBBB"])
def check(body: WordleCheck, progress: Progress) -> wordle.Check:
    """Grade a word as the next guess."""
    return wordle.check(progress=progress, **body.arguments())


@operation("/api/v1/wordle/review", "reviews", guesses=["crane", "moist", "vigor"])
def review(body: WordleReview, progress: Progress) -> wordle.Review:
    """Grade a finished game. `share` is the share text itself."""
    return wordle.review(body.guesses, progress=progress, **body.arguments("guesses"))


@operation(
    "/api/v1/wordle/difficulty", lambda body: "quick" if body.word else "slow", word=["catch"]
)
def difficulty(body: WordleDifficulty, progress: Progress) -> wordle.Difficulty:
    """Par for a word or several, or else for the whole list."""
    return wordle.difficulty(progress=progress, **body.arguments())


@operation("/api/v1/wordle/solve", "slow", rows=["crane:BYBBB"])
def solve(body: WordleSolve, progress: Progress) -> wordle.Solution | dict[str, Any]:
    """The least total of guesses from a position. `tree` adds the strategy to the reply."""
    solution = wordle.solve(progress=progress, **body.arguments("tree"))
    return to_json(solution) | {"tree": solution.tree} if body.tree else solution


@operation(
    "/api/v1/wordle/openers",
    lambda body: "reviews" if body.evaluate else "slow",
    evaluate=["handy,swift,glove,crump"],
)
def openers(body: WordleOpeners, progress: Progress) -> wordle.Openers:
    """Find fixed openers, or score some."""
    return wordle.openers(progress=progress, **body.arguments())


@operation("/page/wordle/measures", word="adieu")
def measures(body: WordleOpener, progress: Progress) -> object:
    from bestguess.wordle.proving.table import standing

    return standing(body.word, progress)


@operation("/page/wordle/outlook", "slow", word="crash", rows=["crane:GGGBB"])
def explore(body: WordleExplain, progress: Progress) -> object:
    from bestguess.wordle.playing.outlook import outlook

    return outlook(progress=progress, **body.arguments())


@operation("/page/wordle/play", seed=1, played=["crane"], words="nyt-2309")
def play(body: WordleMatch, _: Progress) -> object:
    """No game is kept: the seed and the guesses replay it."""
    match = wordle.play(**body.arguments("played"))
    for word in body.played:
        match = match.guess(word)
    return {
        "rows": match.boards[0],
        "max_guesses": match.max_guesses,
        "alphabet": match.alphabet,
        "won": match.won,
        "answer": match.answers[0] if match.over else None,
    }


@operation(PICTURE_ROUTE)
def read(body: WordlePicture, _: Progress) -> object:
    try:
        pixels = np.frombuffer(base64.b64decode(body.pixels), np.uint8).reshape(-1, body.width, 4)
    except ValueError:
        raise InputError("those are not a picture's pixels") from None
    return wordle.read(pixels)
