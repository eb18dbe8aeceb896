"""`site`: the app as plain files, with the engine running in the visitor's browser."""

import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from bestguess import player
from bestguess.common.cache import digest
from bestguess.common.errors import InputError
from bestguess.common.storage import FilePath
from bestguess.engine.progress import Progress
from bestguess.web import page
from bestguess.web.operations import OPERATIONS, needs
from bestguess.web.standalone import packs, runtime
from bestguess.web.standalone.credits import PAGE_LICENCES, credits_text
from bestguess.web.standalone.first import first_advice
from bestguess.web.standalone.folder import check_folder, write_folder
from bestguess.words.frequency import check_language

_SERVICE_WORKER = "offline.js"  # browsers that have the site look for updates under this name


@dataclass(frozen=True)
class Site:
    """A site that has been written.

    Attributes:
        folder: Where it is.
        files: How many files it has.
        bytes: Their total size.
        last_answer: The latest day whose answer the site knows, as YYYY-MM-DD.
    """

    folder: str
    files: int
    bytes: int
    last_answer: str


def site(
    folder: FilePath,
    *,
    full: bool = False,
    lang: str | Sequence[str] = (),
    progress: Progress | None = None,
) -> Site:
    """Write the app as a static site. This needs the extra `site`.

    Args:
        folder: Where to write it. Files that an earlier call did not write are never touched.
        full: Whether to add Hangman to Wordle.
        lang: The codes of the languages to offer besides English.
        progress: Called with the steps done, their total and a description.
    """
    check_folder(Path(folder))
    languages = sorted(({lang} if isinstance(lang, str) else set(lang)) - {"en"})
    for language in languages:
        check_language(language)
    if why := page.missing(page.SITE):
        raise InputError(why)
    progress = progress or (lambda *_: None)

    past = player.past()
    with ThreadPoolExecutor() as pool:
        building = pool.submit(packs.build_packs, languages, full, progress)
        advice, openers = first_advice(past.answers)
    files, listed = {}, {}
    for name, data in building.result().items():
        file = f"engine/{name}.{digest(data)[:16]}.pack"
        files[file] = data
        listed[name] = {"file": file, "bytes": len(data)}

    # A page that is not yet up to date must not be given a later engine's replies.
    first = f"first/{digest(files[str(listed['engine']['file'])])[:16]}/"
    files |= {first + name: data for name, data in advice.items()}
    files["past.pack"] = packs.past_pack(past.answers, openers)

    # page/src/engine/site/description.ts has the type of this.
    description = {
        "routes": _routes(full),
        "languages": languages,
        "packs": listed,
        "first": first,
        "lock": json.loads(runtime.pyodide()["pyodide-lock.json"])["info"],
    }
    files |= _page_files(description)
    write_folder(Path(folder), files)
    return Site(str(folder), len(files), sum(map(len, files.values())), past.last)


def _routes(full: bool) -> list[str]:
    return [
        route
        for route, operation in sorted(OPERATIONS.items())
        if operation.needs is not needs.server and (full or "/hangman/" not in route)
    ]


def _page_files(description: dict[str, object]) -> runtime.Files:
    """Return the built page, and what describes this site to it."""
    paths = (path for path in sorted(page.SITE.rglob("*")) if path.is_file())
    files = {path.relative_to(page.SITE).as_posix(): path.read_bytes() for path in paths}
    del files[PAGE_LICENCES]
    files["credits.txt"] = credits_text(page.SITE).encode()
    revision = digest(json.dumps(description), files["credits.txt"])[:16]
    files["site.js"] = f"self.SITE = {json.dumps(description | {'revision': revision})};\n".encode()
    # A browser learns of an update when these bytes change. They are written last, so that no
    # visitor keeps half of a rebuild.
    files[_SERVICE_WORKER] = files["site.js"] + files.pop(_SERVICE_WORKER)
    return files
