"""Both games' kernels as one WebAssembly module, which Pyodide loads as a shared library."""

import json
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

from bestguess.common.cache import digest
from bestguess.common.errors import InputError
from bestguess.engine.loading import built, sources

_GAMES = ("Wordle", "Hangman")
_FLAGS = "-shared --experimental-pic --unresolved-symbols=import-dynamic --export-dynamic -s"


def linker() -> list[str]:
    """Return the command that runs wasm-ld."""
    if find_spec("ziglang"):
        return [sys.executable, "-m", "ziglang", "wasm-ld"]
    if found := shutil.which("wasm-ld"):
        return [found]
    raise InputError("linking WebAssembly needs wasm-ld: install bestguess with the extra [site]")


def wasm_module(every: bool = True) -> bytes:
    """Return the module, with `every` signature, or far sooner with each kernel's commonest."""

    def compile_game(game: str) -> bytes:
        package = f"bestguess.{game.lower()}.kernels"
        request = json.dumps([package, None, {} if every else None])
        return built(digest(sources(package), request), f"{game} for the browser", request)

    command = linker()
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as pool:
        for game, code in zip(_GAMES, pool.map(compile_game, _GAMES), strict=True):
            Path(folder, game).write_bytes(code)
        subprocess.run([*command, *_FLAGS.split(), *_GAMES, "-o", "linked"], cwd=folder, check=True)
        return Path(folder, "linked").read_bytes()
