"""The Python side of the site's worker, whose other side is page/src/engine/site/python.ts."""

import gc
import json
import sys
from collections.abc import Callable
from typing import Any

from bestguess.common import cache
from bestguess.common.errors import InputError, for_page
from bestguess.web.operations import OPERATIONS

SETTINGS = "site.json"  # in the cache folder
LIBRARY, READING = "library", "reading"  # the packs of the code that `start` does not import
_absent: set[str] = set()  # the packs of this site that have not been loaded
# Takes a report of progress, and returns whether the page still wants the reply.
Report = Callable[[int, int, str], bool]


class _Cancelled(Exception):
    pass


def start() -> None:
    """Get ready for the day's advice, by giving some. That loads its code and its words."""
    settings = json.loads((cache.cache_folder() / SETTINGS).read_text(encoding="utf-8"))
    cache.SOURCE_DIGESTS.update(settings["digests"])
    _absent.update({LIBRARY, *settings["packs"]} - {"engine"})
    advice = {"words": "nyt", "puzzle": "today", "rows": ["crane:GGGBB"]}
    OPERATIONS["/api/v1/wordle/suggest"].answer(advice, lambda *_: None, page=True)
    gc.freeze()  # all this stays for good, so no collection need look at it
    gc.enable()


def loaded(pack: str) -> None:
    """Take note that a pack's files have been written."""
    _absent.discard(pack)
    sys.path_importer_cache.clear()  # it holds the listings of folders


def answer(route: str, body: str, report: Report) -> str:
    """Return JSON with a `reply`, a `refusal`, or the packs to `load` before asking again."""
    return json.dumps(_outcome(route, json.loads(body), report))


def _outcome(route: str, given: dict[str, Any], report: Report) -> dict[str, object]:
    def progress(done: int, total: int, status: str) -> None:
        if not report(done, total, status):
            raise _Cancelled

    operation = OPERATIONS[route]
    if declared := operation.needs(given) & _absent:
        return {"load": sorted(declared)}
    try:
        return {"reply": operation.answer(given, progress, page=True)}
    except InputError as error:
        return {"refusal": for_page(error)}
    except _Cancelled:
        return {"refusal": for_page("cancelled")}
    except (ImportError, FileNotFoundError) as error:
        if isinstance(error, ImportError) and error.name != "wordfreq":
            for pack in (LIBRARY, READING):
                if pack in _absent:
                    return {"load": [pack]}
            raise
        # A journal can hold games that no request describes. The whole languages serve any game.
        if whole := sorted(pack for pack in _absent if pack.endswith("-words")):
            return {"load": whole}
        return {"refusal": for_page("this site was built without the words of that game")}
