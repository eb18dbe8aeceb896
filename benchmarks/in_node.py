"""The checkout's library on its WebAssembly kernels, in Node. Usage: in_node.py PYTEST-ARGUMENTS"""

import json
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


@cache
def _unpacked() -> Path:
    folder = cache_folder() / f"pyodide-{runtime.PYODIDE}-{runtime.NUMPY}"
    if not (folder / "whole").exists():
        for name, data in (runtime.pyodide() | runtime.numpy() | {"whole": b""}).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    write_atomically(cache_folder() / WASM_FILE, wasm_module())
    return folder


def run(code: str) -> subprocess.CompletedProcess[str]:
    """Word frequencies come from the cache, which the same work must have filled here before."""
    folder, packages = _unpacked(), sysconfig.get_path("purelib")
    paths = [*map(str, (folder, ROOT / "src", ROOT / "tests", ROOT / "benchmarks")), packages]
    needed = {ROOT, cache_folder(), Path(packages)}
    start = f"import os, sys; sys.dont_write_bytecode = False; sys.path += {paths}"
    settings = {
        "runtime": str(folder),
        "folders": [str(p) for p in needed if needed.isdisjoint(p.parents)],
        "env": {"BESTGUESS_CACHE": str(cache_folder())},
        "code": f"{start}; os.chdir({str(ROOT)!r})\n{code}",
    }
    command = [*runtime.node(), str(Path(__file__).with_suffix(".mjs")), json.dumps(settings)]
    return subprocess.run(command, capture_output=True, text=True)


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
