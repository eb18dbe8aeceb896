"""Routes that only the page needs. They are outside /api/v1, and promise nothing."""

from functools import lru_cache
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from bestguess import hangman, player, wordle
from bestguess.common import choices
from bestguess.common.errors import InputError
from bestguess.engine.progress import Progress
from bestguess.hangman.core.rules import MAX_LIVES
from bestguess.hangman.playing.match import later_round
from bestguess.player.exchange import import_text
from bestguess.player.figures import SLIPS
from bestguess.web.guard import MAX_BODY_BYTES
from bestguess.web.queues import quick, reviews, slow
from bestguess.web.replies import Body, reply
from bestguess.web.wordle_routes import Texts, WordleGame
from bestguess.wordle.playing.outlook import outlook
from bestguess.words.bundled import labelled

router = APIRouter(include_in_schema=False)
_GRADING_SECONDS = 5  # the page asks again for the games that are left


class Hint(WordleGame):
    rows: Texts
    level: int


class Check(WordleGame):
    rows: Texts
    word: str


class WordleMatch(WordleGame):
    seed: int
    guesses: Texts


class HangmanMatch(Body):
    seed: int
    round: Annotated[int, Field(ge=0, le=10_000)] = 0
    calls: Texts = Field(default=[])
    lives: Annotated[int, Field(ge=1, le=MAX_LIVES)] = choices.LIVES
    category: str | None = None
    level: choices.Level | None = None
    secret: str | None = None
    entries: list[str] | None = None  # a class's words, never a path


class Game(Body):
    guesses: Texts
    answer: str | None = None
    puzzle: str | int | None = None
    hard: bool = False
    lang: str | None = None


class Shares(Body):
    text: Annotated[str, Field(max_length=MAX_BODY_BYTES)]


class Entry(Body):
    id: int


class Whose(Body):
    player: str | None = None
    grade: bool = False


@router.post("/wordle/hint")
async def hint(body: Hint, request: Request) -> Response:
    return await quick(request).run(request, lambda p: wordle.hint(progress=p, **body.arguments()))


@router.post("/wordle/check")
async def check(body: Check, request: Request) -> Response:
    return await quick(request).run(request, lambda p: wordle.check(progress=p, **body.arguments()))


@router.post("/wordle/outlook")
async def explore(body: Check, request: Request) -> Response:
    return await slow(request).run(request, lambda p: outlook(progress=p, **body.arguments()))


@router.post("/wordle/play")
async def play_wordle(body: WordleMatch, request: Request) -> Response:
    """The server keeps no game: the seed and the guesses replay it."""

    def replay(_: Progress) -> object:
        match = wordle.play(**body.arguments("guesses"))
        for word in body.guesses:
            match = match.guess(word)
        return {
            "rows": match.boards[0],
            "max_guesses": match.max_guesses,
            "alphabet": match.alphabet,
            "won": match.won,
            "answer": match.answers[0] if match.over else None,
        }

    return await quick(request).run(request, replay)


@lru_cache(maxsize=8)
def _first_deal(entries: tuple[str, ...] | None, **options: Any) -> hangman.Match:
    return hangman.play(dictionary=entries, **options)


def _hangman_match(body: HangmanMatch) -> hangman.Match:
    entries = None if body.entries is None else tuple(body.entries)
    first = _first_deal(entries, **body.arguments("entries", "round", "calls"))
    match = later_round(first, body.round)
    for call in body.calls:
        match = match.call(call) if len(call) == 1 else match.guess(call)
    return match


@router.post("/hangman/play")
async def play_hangman(body: HangmanMatch, request: Request) -> Response:
    def replay(_: Progress) -> object:
        match = _hangman_match(body)
        shown = ("pattern", "missed", "calls", "lives_left", "won", "words_to_come", "notices")
        secret = {"answer": match.answer if match.over else None}
        return {name: getattr(match, name) for name in shown} | secret

    return await quick(request).run(request, replay)


@router.post("/hangman/hint")
async def hint_hangman(body: HangmanMatch, request: Request) -> Response:
    return await quick(request).run(request, lambda p: _hangman_match(body).hint(p))


@router.post("/hangman/review")
async def review_hangman(body: HangmanMatch, request: Request) -> Response:
    def review(progress: Progress) -> object:
        if not (match := _hangman_match(body)).over:
            raise InputError("the game is not over yet")
        return match.review(progress)

    return await reviews(request).run(request, review)


@router.post("/hangman/categories")
async def categories() -> Response:
    return reply(list(labelled("categories")))


@router.post("/journal/add")
async def add(body: Game, request: Request) -> Response:
    return await quick(request).run(request, lambda _: player.add_game(**body.arguments()))


@router.post("/journal/import")
async def import_shares(body: Shares, request: Request) -> Response:
    return await quick(request).run(request, lambda _: import_text(body.text, "that text"))


@router.post("/journal/remove")
async def remove(body: Entry, request: Request) -> Response:
    return await quick(request).run(request, lambda _: len(player.remove_game(body.id).games))


@router.post("/journal/read")
async def read(body: Whose, request: Request) -> Response:
    """The figures that are known come at once. Grading waits its turn among the reviews."""

    def figures(progress: Progress) -> object:
        limit = _GRADING_SECONDS if body.grade else 1e-9
        stats = player.stats(player=body.player, time_limit=limit, progress=progress)
        games = player.games().games
        return {
            "stats": stats,
            "slips": SLIPS,
            "games": [game for game in reversed(games) if game.player == stats.player],
            "names": sorted({game.player for game in games}),
        }

    return await (reviews if body.grade else quick)(request).run(request, figures)
