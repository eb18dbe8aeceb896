"""The first advice of each day, stored as files, so that it shows before the engine has loaded."""

import json
from datetime import date, timedelta

from bestguess import player, wordle
from bestguess.web.operations import OPERATIONS
from bestguess.web.standalone.deriving import cache_entries, on_empty_cache
from bestguess.web.standalone.runtime import Files
from bestguess.wordle.core.history import History, today

ROUTE = "/api/v1/wordle/suggest"
# What the page asks on arrival, but for the day and the mode. Any other request goes to the engine.
FIRST_REQUEST = {"words": "nyt", "rows": [], "exclude": [], "boards": 1, "limit": 60}
# Visitors in other time zones are behind, and a site is not always built daily.
DAYS = range(-2, 30)


def first_advice(past: History) -> tuple[Files, Files]:
    """Return a file for each day near today, and the cache's entries that hold its openers.

    A review needs those openers too, and a browser would take seconds to find them.
    """
    days = [str(today() + timedelta(offset)) for offset in DAYS]
    files = on_empty_cache(_derive, days, depends_on=repr(past))
    entries = {name: files.pop(name) for name in list(files) if name.startswith("cache/")}
    return files, entries


def _derive(days: list[str]) -> Files:
    past = player.past().answers
    wordle.suggest("crane:GGGBB", puzzle=days[0])
    in_the_engine = cache_entries()
    files = {}
    for day in days:
        replies = []
        for hard in (False, True):
            body = FIRST_REQUEST | {"puzzle": day, "hard": hard}
            reply = OPERATIONS[ROUTE].answer(body, lambda *_: None, page=True)
            replies.append({"route": ROUTE, "body": body, "reply": reply})
        # If the day before is known, a visitor's own games are unlikely to add to the past.
        complete = date.fromisoformat(day) - timedelta(1) in past
        stored = {"complete": complete, "replies": replies}
        files[f"{day}.json"] = json.dumps(stored, separators=(",", ":")).encode()
    return files | {
        name: data for name, data in cache_entries().items() if name not in in_the_engine
    }
