"""The engine as packs: zips of files, compressed whole with xz, and named by their hashes.

Every visit starts from `python` (Pyodide's WebAssembly, in no zip), `runtime`, `engine` and
`past`. `reading` has the libraries that read users' files, and `library` all other code that
advice does not import. data.py describes the others.
"""

import json
import lzma
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bestguess.common.cache import DEPENDENCIES, digest, keep, recall, source_digest
from bestguess.engine.loading import WASM_FILE
from bestguess.engine.progress import Progress
from bestguess.engine.wasm import wasm_module
from bestguess.web.standalone import code, data, runtime, worker
from bestguess.web.standalone.runtime import Files
from bestguess.wordle.core.history import History

STARTING = ("python", "runtime", "engine")
_OWN = f"{code.PACKAGES}bestguess/"
_PAST = f"{_OWN}words/data/nyt-answers-by-date.csv"
_LIST_IMPORTS = f"""
import sys
sys.path.append("/site/{code.PACKAGES}")
from bestguess.web.standalone import worker
worker.start()
for module in list(sys.modules.values()):
    print(getattr(module, "__file__", None))
"""


def build_packs(languages: Sequence[str], full: bool, progress: Progress) -> dict[str, bytes]:
    """Return the compressed bytes of each pack, by its name."""
    progress(0, 4, "Fetching Pyodide and numpy")
    pyodide = runtime.pyodide()
    runtime.numpy()
    with ThreadPoolExecutor() as pool:  # each step has a process of its own
        progress(1, 4, "Compiling the kernels")
        kernels = wasm_module()
        progress(2, 4, "Deriving the data")
        deriving = pool.submit(data.derived, languages, full)
        python = pool.submit(_compressed, "python", pyodide["pyodide.asm.wasm"])
        packs = _arranged(code.third_party(), code.own(), deriving.result(), kernels, full)
        packs["runtime"] |= {name: pyodide[name] for name in ("pyodide.mjs", "pyodide.asm.mjs")}
        progress(3, 4, "Packing")
        archives = pool.map(_compressed, packs, map(runtime.zipped, packs.values()))
        return {"python": python.result(), **dict(zip(packs, archives, strict=True))}


def past_pack(past: History, openers: Files) -> bytes:
    """Return the one pack that changes from day to day."""
    days = "".join(f"{day},{answer}\n" for day, answer in past.items())
    return _compressed("past", runtime.zipped({_PAST: f"date,word\n{days}".encode(), **openers}))


def _arranged(
    third_party: Files, own: Files, packs: dict[str, Files], kernels: bytes, full: bool
) -> dict[str, Files]:
    """Add the code, the bundled files and the kernels to the packs of derived data."""
    readers = tuple(f"{code.PACKAGES}{module}/" for module in code.READERS)
    packs[worker.READING] = {
        name: third_party.pop(name) for name in list(third_party) if name.startswith(readers)
    }
    for pack, names in data.BUNDLED.items():
        bundled = {_OWN + name: own.pop(_OWN + name) for name in names}
        packs[pack] = packs.get(pack, {}) | bundled
    if not full:
        del packs["en-hangman"]
    # The cache's keys hold digests of the source, which a browser does not have.
    digests = {package: source_digest(package) for package in DEPENDENCIES}
    settings = {"packs": sorted(packs), "digests": digests}
    packs["engine"][f"cache/{worker.SETTINGS}"] = json.dumps(settings).encode()
    packs["engine"][f"cache/{WASM_FILE}"] = kernels
    imported = _imported_at_start(third_party | own | packs["engine"])
    del own[_PAST]
    # Other people's code is apart from ours, so that it can stay cached through our releases.
    packs["runtime"] = {name: file for name, file in third_party.items() if name in imported}
    for name, file in own.items():
        if name in imported or not name.endswith(".pyc"):
            packs["engine"][name] = file
    packs[worker.LIBRARY] = {
        name: file
        for name, file in (third_party | own).items()
        if name not in packs["runtime"] and name not in packs["engine"]
    }
    return packs


def _imported_at_start(files: Files) -> set[str]:
    """Start the engine in Node, and return the paths of the modules that it has then."""
    key = digest(_LIST_IMPORTS, runtime.zipped(files))
    if (printed := recall("site/imports", key)) is None:
        with tempfile.TemporaryDirectory() as temporary:
            runtime.unpack(files, Path(temporary))
            mounts = {"/site": Path(temporary)}
            env = {"BESTGUESS_CACHE": "/site/cache", "PYTHONOPTIMIZE": "2"}
            ran = runtime.run_python(_LIST_IMPORTS, mounts, **env)
        printed = runtime.output(ran).encode()
        keep("site/imports", key, printed)
    # In Node, the standard library is read from Pyodide's own zip of sources.
    paths = printed.decode().replace("/lib/python314.zip/", code.STANDARD).replace("/site/", "")
    return {f"{path}c" if path.endswith(".py") else path for path in paths.splitlines()}


def _compressed(name: str, content: bytes) -> bytes:
    preset = 6 if name in STARTING else 1  # a tenth larger, in a fifth of the time
    key = digest(str(preset), content)
    if (packed := recall("site/xz", key)) is None:
        packed = lzma.compress(content, check=lzma.CHECK_CRC32, preset=preset)
        keep("site/xz", key, packed)
    return packed
