"""Requests like a player's. Run here, they fill the cache; under Pyodide, they show what to ship.

Each pack of the site holds the files that its requests are the first to open.
"""

import base64
import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from bestguess import player
from bestguess.web.operations import OPERATIONS
from bestguess.web.operations.table import PICTURE_ROUTE
from bestguess.web.standalone.worker import answer
from bestguess.wordle.core.history import puzzle_number
from bestguess.wordle.core.rules import MAX_LENGTH, MIN_LENGTH
from bestguess.words.bundled import WORDLE_LISTS, built, labelled
from bestguess.words.frequency import raw_frequencies
from bestguess.words.generated import RULES
from bestguess.words.languages import sift
from bestguess.words.spelling import Spelling

Request = tuple[str, dict[str, Any]]
_WORDLE, _HANGMAN = "/api/v1/wordle/suggest", "/api/v1/hangman/suggest"
_UNREHEARSED = ("openers", "hardest", "solve", "update")  # the site's page never asks for these
_USUAL_LENGTHS = range(4, 7)  # their first advice is worked out in advance


def _examples(*games: str) -> Iterator[Request]:
    for route, operation in OPERATIONS.items():
        wanted = route.split("/")[-1] not in _UNREHEARSED and route != PICTURE_ROUTE
        if route.split("/")[-2] in games and wanted:
            yield route, operation.example


def _picture() -> dict[str, Any]:
    """A row of five green tiles, each with a white stroke."""
    tiles = np.zeros((60, 5, 44, 4), np.uint8)
    tiles[10:50, :, 2:42], tiles[20:40, :, 20:24] = (80, 140, 80, 255), 255
    return {"width": 5 * 44, "pixels": base64.b64encode(tiles.tobytes()).decode()}


def _wordle() -> Iterator[Request]:
    yield from _examples("wordle", "journal")
    yield PICTURE_ROUTE, _picture()
    for day in (None, puzzle_number(player.past().last) + 1):
        yield from ((_WORDLE, {"puzzle": day, "hard": hard}) for hard in (False, True))
    yield from ((_WORDLE, {"words": name}) for name in WORDLE_LISTS)
    yield _WORDLE, {"boards": 2, "rows": ["crane:GGGBB,BBGGG"]}
    yield _WORDLE, {"rows": ["crane:BYBBB", "rigor:YGGGG"], "words": "original"}


def _length(length: int, lang: str | None) -> Iterator[Request]:
    game = {"length": length, "lang": lang}
    yield "/page/wordle/play", game | {"seed": 1, "played": []}
    first = {} if length in _USUAL_LENGTHS else {"rows": [f"{'q' * length}:{'G':B<{length}}"]}
    yield _WORDLE, game | first


def _generated() -> Iterator[Request]:
    for name, rule in RULES.items():
        yield from ((_WORDLE, {"words": name, "length": length}) for length in rule.lengths)


def _hangman(lang: str | None) -> Iterator[Request]:
    for pattern in ("_____", "___ _____", "___'_", "zq__x"):
        yield _HANGMAN, {"pattern": pattern, "lang": lang}
    yield "/api/v1/hangman/tables", {"lang": lang}
    if lang is None:
        yield from _examples("hangman")
        for category in labelled("categories"):
            yield "/page/hangman/play", {"seed": 1, "category": category, "level": "easy"}


def _packs(languages: Sequence[str]) -> Iterator[tuple[str, Iterator[Request]]]:
    yield "engine", _wordle()
    yield "numbers", _generated()
    for lang in (None, *languages):
        prefix = f"{lang}-" if lang else ""
        for length in range(MIN_LENGTH, MAX_LENGTH + 1):
            yield f"{prefix}letters-{length}", _length(length, lang)
        yield f"{prefix}hangman", _hangman(lang)


def rehearse(languages: Sequence[str], notes: str) -> None:
    opened: dict[str, str] = {}
    pack = "engine"

    def note(event: str, arguments: tuple[object, ...]) -> None:
        if event == "open":
            opened.setdefault(str(arguments[0]), pack)

    sys.addaudithook(note)
    for pack, requests in _packs(languages):  # noqa: B007
        for route, body in requests:
            outcome = json.loads(answer(route, json.dumps(body), lambda *_: None))
            if "reply" not in outcome:
                sys.exit(f"{route}: {outcome}")
    for lang in (None, *languages):
        pack = f"{lang}-words" if lang else "words"
        _open_whole_lists(lang)
    modules = [getattr(module, "__file__", None) for module in list(sys.modules.values())]
    Path(notes).write_text(json.dumps(opened | dict.fromkeys(filter(None, modules), "engine")))


def _open_whole_lists(lang: str | None) -> None:
    """What it takes to weigh a list that is new, as it is when a word is rejected."""
    raw_frequencies(Spelling(lang).corpus)
    sift(Spelling(lang)) if lang else built("lexicon")
