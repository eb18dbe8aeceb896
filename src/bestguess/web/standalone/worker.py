"""The Python side of the full site's worker, static/engine/main.js."""

import json
import sys
from collections.abc import Callable
from contextlib import suppress

from bestguess.common.errors import InputError, for_page
from bestguess.engine.progress import Progress
from bestguess.web.operations import OPERATIONS

SPARE = "spare"  # the pack of the modules that no rehearsed request imports
_ELSEWHERE = {
    "highspy": "finding openers needs bestguess on a computer",
    "wordfreq": "this site was built without that language",
}
_absent: dict[str, str] = {}  # files that are still to fetch, with their packs


class _Absent(BaseException):
    """Nothing may take this for a file that does not exist, and derive that instead."""


def _watch(event: str, arguments: tuple[object, ...]) -> None:
    if event == "open" and (pack := _absent.get(str(arguments[0]))):
        raise _Absent(pack)


def start() -> None:
    sys.addaudithook(_watch)
    with suppress(_Absent):
        OPERATIONS["/api/v1/wordle/suggest"].answer(
            {"rows": ["crane:GGGGB"], "words": "nyt"}, lambda *_: None
        )


def await_files(packs: str) -> None:
    _absent.clear()
    _absent.update(json.loads(packs))
    sys.path_importer_cache.clear()  # it holds the listings of folders


def answer(route: str, body: str, report: Progress) -> str:
    """A reply, a refusal, or the pack that must be fetched before the request is made again."""
    return json.dumps(_outcome(lambda: OPERATIONS[route].answer(json.loads(body), report, True)))


def _outcome(run: Callable[[], object]) -> dict[str, object]:
    try:
        return {"reply": run()}
    except InputError as error:
        return {"refusal": for_page(error)}
    except _Absent as absent:
        return {"fetch": str(absent)}
    except ImportError as error:
        if error.name in _ELSEWHERE:
            return {"refusal": for_page(_ELSEWHERE[error.name])}
        if SPARE in _absent.values():
            return {"fetch": SPARE}
        raise
