"""`site`: the page as plain files, with workers in the server's place."""

import base64
import hashlib
import json
import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bestguess import player
from bestguess.common.cache import digest
from bestguess.common.errors import InputError
from bestguess.common.storage import FilePath
from bestguess.engine.progress import Progress
from bestguess.web.standalone.credits import credits_text
from bestguess.web.standalone.data import site_data
from bestguess.web.standalone.folder import check_folder, write_folder
from bestguess.words.frequency import check_language

_STATIC = Path(__file__).parents[1] / "static"
_LIGHT = {"requests.js": "requests.site.js", "views/engine.js": "views/engine.site.js"}
_FULL = {"requests.js": "requests.full.js"}
_HEAD = """\
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; base-uri 'none'">
<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="static/icon.png">
"""
_ENGINE = '<span id="engine" data-megabytes="{size:.0f}" data-languages="{languages}"></span>'
_FOOTER = """<footer>{status} Past answers are known to {last}{gaps}, with those of
the games you finish here. Works offline, and sends nothing. Word weights derive from wordfreq,
under CC BY-SA 4.0: <a href="credits.txt">credits</a>. """
_MANIFEST = {
    "name": "bestguess",
    "short_name": "bestguess",
    "start_url": "./",
    "display": "standalone",
    "icons": [{"src": "static/icon.png", "sizes": "512x512", "type": "image/png"}],
}
_SHARING = {
    "action": "share",  # which offline.js answers
    "method": "POST",
    "enctype": "multipart/form-data",
    "params": {"files": [{"name": "picture", "accept": ["image/*"]}]},
}


@dataclass(frozen=True)
class Site:
    """`last_answer` is the latest day whose answer the site knows."""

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
    """Write the app that needs no server. Files that it did not write are never touched.

    `full` adds the engine, and so every view. `lang` names its languages besides English.
    """
    check_folder(Path(folder))
    languages = sorted(({lang} if isinstance(lang, str) else set(lang)) - {"en"})
    if languages and not full:
        raise InputError("other languages need the engine: add --full")
    for language in languages:
        check_language(language)
    past, stand_ins, engine, libraries = player.past(), _FULL if full else _LIGHT, {}, []
    status = "Figures are estimates."
    if full:
        from bestguess.web.standalone.packs import LIBRARIES, engine_files

        engine = engine_files(languages, past.answers, progress or (lambda *_: None))
        size = next(len(data) for name, data in engine.items() if "/engine." in name)
        status = _ENGINE.format(size=size / 1e6, languages=" ".join(languages))
        libraries = list(LIBRARIES.values())
    scripts = _scripts(["app.js"], stand_ins)
    later = _scripts(["views/engine.js", "worker/main.js", *["engine/main.js"] * full], stand_ins)
    assets = [path.name for path in sorted(_STATIC.iterdir()) if path.suffix not in ("", ".js")]
    names = sorted({*scripts, *later, *assets} - {"index.html"})
    texts = {
        "data.json": json.dumps(site_data(past.answers), separators=(",", ":")),
        "manifest.webmanifest": json.dumps(
            _MANIFEST | ({"share_target": _SHARING} if full else {})
        ),
        "credits.txt": credits_text(libraries),
        "index.html": _page(scripts, past, status, full),
    }
    files = engine | {f"static/{name}": _source(name, stand_ins) for name in names}
    files |= {name: text.encode() for name, text in texts.items()}
    # Written last, so that no visitor keeps half of a rebuild.
    files["offline.js"] = _service_worker(files)
    write_folder(Path(folder), files)
    return Site(str(folder), len(files), sum(map(len, files.values())), past.last)


def _source(name: str, stand_ins: dict[str, str]) -> bytes:
    return (_STATIC / stand_ins.get(name, name)).read_bytes()


def _scripts(entries: list[str], stand_ins: dict[str, str]) -> list[str]:
    """Some scripts, and all that they import at once."""
    found = list(entries)
    for name in found:
        text = _source(name, stand_ins).decode()
        for path in re.findall(r'(?m)^(?:import|export|}) .*from "(.+)";', text):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
            found += [imported] * (imported not in found)
    return found


def _page(scripts: list[str], past: player.Past, status: str, full: bool) -> str:
    preloads = "".join(f'<link rel="modulepreload" href="static/{name}">\n' for name in scripts)
    missing = (max(past.answers) - min(past.answers)).days + 1 - past.days
    gaps = f" (all but {missing:,})" * bool(missing)
    page = _source("index.html", {}).decode().replace("<title>", f"{_HEAD}{preloads}<title>")
    page = page if full else re.sub(r'\s*<a href="#/(?!help).*</a>', "", page)
    footer = _FOOTER.format(status=status, last=past.last, gaps=gaps)
    return re.sub(r"<footer>[^.]*\. ", footer, page)


def _service_worker(files: dict[str, bytes]) -> bytes:
    """Hashes keep a visitor from mixing two builds. The page has none, since hosts add to pages."""
    packs = [name for name in files if name.endswith(".pack")]
    hashes = {
        name: f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"
        for name, data in files.items()
        if name not in (*packs, "index.html")
    }
    build = {"name": digest(*files.values()), "files": hashes | {"./": ""}, "packs": packs}
    return f"self.BUILD = {json.dumps(build)};\n".encode() + _source("offline.js", {})
