"""The routes under /api/v1/hangman. Keys are named as the library's arguments are."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from bestguess import hangman
from bestguess.common import choices
from bestguess.hangman.core.rules import MAX_LIVES
from bestguess.web.queues import quick
from bestguess.web.replies import Body, returns

router = APIRouter()


class HangmanDictionary(Body):
    category: str | None = None
    lang: str | None = None
    accents: choices.Accents | None = None
    prior: choices.HangmanPrior | None = None
    rude: bool = False


class HangmanSuggest(HangmanDictionary):
    pattern: str = Field(examples=["_a___a"])
    missed: str = ""
    lives: Annotated[int, Field(ge=1, le=MAX_LIVES)] = choices.LIVES
    strategy: choices.HangmanStrategy = choices.STRATEGY
    top: Annotated[int, Field(ge=1, le=40)] = choices.TOP


@router.post("/suggest", responses=returns(hangman.Advice))
async def suggest(body: HangmanSuggest, request: Request) -> Response:
    """The best letters to call."""
    return await quick(request).run(
        request, lambda p: hangman.suggest(progress=p, **body.arguments())
    )


@router.post("/tables", responses=returns(hangman.Tables))
async def tables(body: HangmanDictionary, request: Request) -> Response:
    """The orders in which to call letters."""
    return await quick(request).run(request, lambda _: hangman.tables(**body.arguments()))
