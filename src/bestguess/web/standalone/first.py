"""The first advice of each day, stored as files, so that it shows before the engine has loaded."""

import json
from datetime import timedelta

from bestguess.web.operations import OPERATIONS
from bestguess.web.standalone.runtime import Files
from bestguess.wordle.core.history import History, today

ROUTE = "/api/v1/wordle/suggest"
# What the page asks on arrival, but for the day and the mode. Any other request goes to the engine.
FIRST_REQUEST = {"words": "nyt", "rows": [], "exclude": [], "boards": 1, "limit": 60}
# Visitors in other time zones are behind, and a site is not always built daily.
DAYS = range(-2, 30)


def first_advice(past: History) -> Files:
    """Return a file for each day near today, with the engine's replies in both modes."""
    files = {}
    for offset in DAYS:
        day = today() + timedelta(offset)
        requests = [FIRST_REQUEST | {"puzzle": str(day), "hard": hard} for hard in (False, True)]
        stored = {
            # If no earlier day is unknown, a visitor's own games could add nothing to the past.
            "complete": day - timedelta(1) in past,
            "replies": [
                {
                    "route": ROUTE,
                    "body": body,
                    "reply": OPERATIONS[ROUTE].answer(body, lambda *_: None, page=True),
                }
                for body in requests
            ],
        }
        files[f"{day}.json"] = json.dumps(stored, separators=(",", ":")).encode()
    return files
