"""The routes under /api/v1/wordle. Keys are named as the library's arguments are."""

from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from bestguess import player, to_json, wordle
from bestguess.common import choices
from bestguess.engine.progress import Progress
from bestguess.web.queues import quick, reviews, slow
from bestguess.web.replies import Body, reply, returns
from bestguess.wordle.core.rules import MAX_BOARDS, MAX_LENGTH, MAX_ROWS, MIN_LENGTH

router = APIRouter()
Texts = Annotated[list[str], Field(max_length=MAX_ROWS)]
Top = Annotated[int, Field(ge=1, le=20)]
TimeLimit = Annotated[float, Field(gt=0, le=60)]


class WordleSpelling(Body):
    lang: str | None = None
    accents: choices.Accents | None = None


class WordleGame(WordleSpelling):
    words: choices.WordList | None = None
    length: Annotated[int, Field(ge=MIN_LENGTH, le=MAX_LENGTH)] | None = None
    blind: bool = False
    prior: choices.WordlePrior | None = None
    hard: bool = False
    strict: bool = False
    max_guesses: Annotated[int, Field(ge=1, le=MAX_ROWS)] | None = None
    vocabulary: choices.Vocabulary | None = None
    rude: bool = False
    exclude: Texts = Field(default=[])
    known: str = ""
    has: str = ""
    lacks: str = ""
    puzzle: str | int | None = None

    def arguments(self, *without: str) -> dict[str, Any]:
        dated = self.puzzle is not None or getattr(self, "share", None)  # a share names its puzzle
        history = {"history": player.past().answers} if dated else {}
        return super().arguments(*without) | history


class WordleSuggest(WordleGame):
    rows: Texts = Field(default=[], examples=[["crane:BYBBB"]])
    top: Top = choices.TOP
    strategy: choices.WordleStrategy = choices.STRATEGY
    boards: Annotated[int, Field(ge=1, le=MAX_BOARDS)] = choices.BOARDS


class WordleFeedback(WordleSpelling):
    guess: str = Field(examples=["roped"])
    answer: str = Field(examples=["power"])


class Feedback(BaseModel):
    feedback: str


class WordleExplain(WordleGame):
    word: str = Field(examples=["weary"])
    rows: Texts = Field(default=[])


class WordleReview(WordleGame):
    guesses: Texts = Field(examples=[["crane", "moist", "vigor"]])
    answer: str | None = None
    share: str | None = Field(default=None, description="The share text itself.")


class WordleSolve(WordleGame):
    rows: Texts = Field(default=[], examples=[["crane:BYBBB"]])
    opener: str | None = None
    time_limit: TimeLimit = 30
    tree: bool = Field(default=False, description="Add the strategy to the reply, as `tree`.")


class WordleOpeners(WordleGame):
    count: Annotated[int, Field(ge=1, le=5)] = choices.OPENER_COUNT
    top: Top = choices.OPENER_SETS
    objective: choices.OpenerObjective = choices.OPENER_OBJECTIVE
    frequencies: choices.Corpus = choices.CORPUS
    any_word: bool = False
    evaluate: Annotated[list[str | Texts], Field(max_length=10)] = Field(
        default=[], examples=[["handy,swift,glove,crump"]]
    )
    require: Texts = Field(default=[])
    ban: Texts = Field(default=[])
    require_letters: str = ""
    ban_letters: str = ""
    min_zipf: float | None = None
    always_win: bool = False
    crib: bool = False
    time_limit: TimeLimit = 60


@router.post("/suggest", responses=returns(wordle.Advice))
async def suggest(body: WordleSuggest, request: Request) -> Response:
    """The best next guesses."""
    return await quick(request).run(
        request, lambda p: wordle.suggest(progress=p, **body.arguments())
    )


@router.post("/feedback", responses=returns(Feedback))
async def feedback(body: WordleFeedback) -> Response:
    """The colours that a guess gets against an answer."""
    return reply({"feedback": wordle.feedback(**body.arguments())})


@router.post("/explain", responses=returns(wordle.Explanation))
async def explain(body: WordleExplain, request: Request) -> Response:
    """The feedback that a guess can get."""
    return await quick(request).run(request, lambda _: wordle.explain(**body.arguments()))


@router.post("/review", responses=returns(wordle.Review))
async def review(body: WordleReview, request: Request) -> Response:
    """Grade a finished game."""
    return await reviews(request).run(
        request, lambda p: wordle.review(body.guesses, progress=p, **body.arguments("guesses"))
    )


@router.post("/solve", responses=returns(wordle.Solution))
async def solve(body: WordleSolve, request: Request) -> Response:
    """The least total of guesses from a position."""

    def search(progress: Progress) -> object:
        solution = wordle.solve(progress=progress, **body.arguments("tree"))
        return to_json(solution) | ({"tree": solution.tree} if body.tree else {})

    return await slow(request).run(request, search)


@router.post("/openers", responses=returns(wordle.Openers))
async def openers(body: WordleOpeners, request: Request) -> Response:
    """Find fixed openers, or score some."""
    queue = reviews(request) if body.evaluate else slow(request)
    return await queue.run(request, lambda p: wordle.openers(progress=p, **body.arguments()))
