"""The engine as packs: gzipped runs of files, which the worker fetches when they are first used."""

import gzip
import io
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections import defaultdict
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path

from bestguess.common.cache import cache_folder, digest
from bestguess.common.errors import InputError
from bestguess.engine.loading import WASM_FILE
from bestguess.engine.progress import Progress
from bestguess.engine.wasm import wasm_module
from bestguess.web.standalone import runtime
from bestguess.web.standalone.worker import SPARE
from bestguess.wordle.core.history import History

Files = dict[str, bytes]
LIBRARIES = {  # by module, with their distributions
    "annotated_types": "annotated-types",
    "lazy_loader": "lazy-loader",
    "platformdirs": "platformdirs",
}
_PYTHON, _STANDARD_ZIP, _CACHE = "/lib/python3.14/", "/lib/python314.zip/", "/cache/"
_PACKAGES = f"{_PYTHON}site-packages/"
_PAST = "bestguess/words/data/nyt-answers-by-date.csv"
_UNUSED = re.compile(
    r"(^|/)(__pycache__|tests|cli|static|compiler|f2py|testing|_pyinstaller"
    r"|random|fft|polynomial|include|.*\.dist-info)/|_tests\.|_simd\.|lapack_lite"
    r"|enable\.txt|\.(h|a|pxd|ini|pc|tar\.gz)$|^numpy/.*\.pyi$"
)
_UNUSED_STANDARD = re.compile(
    r"(_pyrepl|_pyio|_pydatetime|_pydecimal|argparse|concurrent|dbm|doctest|email|encodings|http"
    r"|imaplib|mailbox|multiprocessing|optparse|pdb|pickletools|pydoc|smtplib|tarfile|unittest"
    r"|urllib|wsgiref|xml)"
)
_COMPILE = """
import pathlib, py_compile
for source in pathlib.Path({folder!r}).glob("*.py"):
    name = source.with_suffix(".name").read_text()
    py_compile.compile(source, f"{store}/{{source.stem}}", name, doraise=True, optimize=2)
"""


def engine_files(languages: Sequence[str], past: History, progress: Progress) -> Files:
    """The packs, and engine.json, which lists the files in each."""
    progress(0, 4, "Fetching the runtime")
    pyodide, packages = runtime.pyodide(), _packages(past)
    progress(1, 4, "Compiling the kernels")
    kernels = wasm_module()
    progress(2, 4, "Deriving the data")
    packs = _rehearsed(packages, kernels, languages)
    progress(3, 4, "Packing")
    files = {_PACKAGES + name: data for name, data in packages.items()}
    with zipfile.ZipFile(io.BytesIO(pyodide["python_stdlib.zip"])) as standard:
        for name in standard.namelist():
            if name.endswith(".py") and (
                _PYTHON + name in packs or not _UNUSED_STANDARD.match(name)
            ):
                files[_PYTHON + name] = standard.read(name)
    for path in packs:
        # The letter model is learnt sooner than it is fetched.
        if path.startswith(_CACHE) and not path.startswith(f"{_CACHE}letters-"):
            files[path] = (cache_folder() / path.removeprefix(_CACHE)).read_bytes()
    grouped: defaultdict[str, Files] = defaultdict(dict)
    grouped["engine"] = {name: pyodide[name] for name in runtime.PROGRAM}
    grouped["engine"][_CACHE + WASM_FILE] = kernels
    bytecode = _compiled({path: data for path, data in files.items() if path.endswith(".py")})
    for path, data in sorted(files.items()):
        pack = "engine" if path.endswith(".pyi") else packs.get(path, SPARE)
        grouped[pack][path + "c" * (path in bytecode)] = bytecode.get(path, data)
    return _packed(grouped, languages, json.loads(pyodide["pyodide-lock.json"])["info"])


def _packages(past: History) -> Files:
    files = runtime.numpy()
    for module in ("bestguess", *LIBRARIES):
        origin = Path(str((spec := find_spec(module)) and spec.origin))
        top = origin.parent if origin.name == "__init__.py" else origin
        for path in filter(Path.is_file, [top, *top.rglob("*")]):
            files[path.relative_to(top.parent).as_posix()] = path.read_bytes()
    days = "".join(f"{day},{answer}\n" for day, answer in past.items())
    files[_PAST] = f"date,word\n{days}".encode()
    return {name: data for name, data in files.items() if not _UNUSED.search(name)}


def _rehearsed(packages: Files, kernels: bytes, languages: Sequence[str]) -> dict[str, str]:
    """The pack of each file that is used, by its path in the browser."""
    with tempfile.TemporaryDirectory() as temporary:
        folder, cache = Path(temporary).resolve(), cache_folder().resolve()
        runtime.unpack(packages, folder / "packages")
        runtime.unpack({WASM_FILE: kernels}, cache)
        notes, library = folder / "notes.json", Path(__file__).parents[2]
        code = (
            "from bestguess.web.standalone.rehearsal import rehearse\n"
            f"rehearse({list(languages)}, {str(notes)!r})"
        )
        # First on this computer, where wordfreq is, but with the site's own past answers.
        shutil.copytree(library, folder / "here" / "bestguess")
        runtime.unpack({_PAST: packages[_PAST]}, folder / "here")
        settings = {"BESTGUESS_HOME": str(folder / "home"), "PYTHONPATH": str(folder / "here")}
        command = [sys.executable, "-P", "-c", code]
        _check(subprocess.run(command, env=os.environ | settings, capture_output=True, text=True))
        start = f"import sys; sys.path.append({str(folder / 'packages')!r})\n"
        _check(runtime.run_python(start + code, [folder, cache], BESTGUESS_CACHE=str(cache)))
        places = {f"{folder}/packages/": _PACKAGES, f"{cache}/": _CACHE, _STANDARD_ZIP: _PYTHON}
        return {
            new + path.removeprefix(old): pack
            for path, pack in json.loads(notes.read_text()).items()
            for old, new in places.items()
            if path.startswith(old) and (new != _CACHE or os.path.isfile(path))
        }


def _check(ran: subprocess.CompletedProcess[str]) -> None:
    if ran.returncode:
        raise InputError(f"cannot build the engine: {(ran.stderr.strip() or '?').splitlines()[-1]}")


def _compiled(sources: Files) -> Files:
    """Bytecode, which only the browser's own version of Python can make. It starts far sooner."""
    store = cache_folder().resolve() / f"bytecode-{runtime.PYODIDE}"
    keys = {path: digest(path, source)[:32] for path, source in sources.items()}
    if new := [path for path, key in keys.items() if not (store / key).exists()]:
        with tempfile.TemporaryDirectory() as temporary:
            folder = Path(temporary).resolve()
            for path in new:
                named = {f"{keys[path]}.py": sources[path], f"{keys[path]}.name": path.encode()}
                runtime.unpack(named, folder)
            store.mkdir(parents=True, exist_ok=True)
            code = _COMPILE.format(folder=str(folder), store=store)
            _check(runtime.run_python(code, [folder, store]))
    return {path: (store / key).read_bytes() for path, key in keys.items()}


def _packed(packs: Mapping[str, Files], languages: Sequence[str], lock: object) -> Files:
    files, listed = {}, {}
    for name, members in packs.items():
        data = gzip.compress(b"".join(members.values()), mtime=0)
        files[file := f"engine/{name}.{digest(data)[:16]}.pack"] = data
        listed[name] = {
            "file": file,
            "bytes": len(data),
            "english": name.split("-")[0] not in languages,
            "members": [(path, len(member)) for path, member in members.items()],
        }
    index = {"lock": {"info": lock, "packages": {}}, "packs": listed}
    return files | {"engine.json": json.dumps(index, separators=(",", ":")).encode()}
