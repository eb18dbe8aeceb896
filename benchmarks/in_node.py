"""The checkout's library on its WebAssembly kernels, in Node. Usage: in_node.py PYTEST-ARGUMENTS"""

import subprocess
import sys
import sysconfig
from functools import cache
from pathlib import Path

from bestguess.common.cache import cache_folder
from bestguess.common.storage import write_atomically
from bestguess.engine.loading import WASM_FILE
from bestguess.engine.wasm import wasm_module
from bestguess.web.standalone import runtime

ROOT = Path(__file__).parents[1]
EVERY_SIGNATURE = True  # the quick tests do without long words


@cache
def _numpy(every_signature: bool) -> Path:
    folder = cache_folder() / f"numpy-{runtime.NUMPY}"
    if not (folder / "whole").exists():
        runtime.unpack(runtime.numpy() | {"whole": b""}, folder)
    write_atomically(cache_folder() / WASM_FILE, wasm_module(every_signature))
    return folder


def _inside(path: Path) -> str:
    """Return the path that Pyodide sees a folder at. It knows nothing of Windows' drives."""
    return "/" + path.relative_to(path.anchor).as_posix()


def run(code: str) -> subprocess.CompletedProcess[str]:
    """Word frequencies come from the cache, which the same work must have filled here before."""
    packages = Path(sysconfig.get_path("purelib"))
    imported = [
        _numpy(EVERY_SIGNATURE),
        ROOT / "src",
        ROOT / "tests",
        ROOT / "benchmarks",
        packages,
    ]
    paths = [_inside(folder) for folder in imported]
    start = f"import os, sys; sys.dont_write_bytecode = False; sys.path += {paths}"
    folders = {ROOT, cache_folder(), packages}
    return runtime.run_python(
        f"{start}; os.chdir({_inside(ROOT)!r})\n{code}",
        {_inside(folder): folder for folder in folders if folders.isdisjoint(folder.parents)},
        BESTGUESS_CACHE=_inside(cache_folder()),
        BESTGUESS_TEST_CACHE=_inside(cache_folder()),
    )


def run_tests(*arguments: str) -> subprocess.CompletedProcess[str]:
    plain = ["-q", "--capture=sys", "--assert=plain", "--disable-plugin-autoload"]
    plain += [
        "-o",
        "addopts=--import-mode=importlib",
        "-p",
        "no:faulthandler",
        "-p",
        "no:cacheprovider",
    ]
    return run(f"import pytest\nint(pytest.main({[*plain, *arguments]}))")


if __name__ == "__main__":
    ran = run_tests(*sys.argv[1:])
    print(ran.stdout, ran.stderr)
    sys.exit(ran.returncode)
