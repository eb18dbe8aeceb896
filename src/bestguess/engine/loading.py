"""Finding a kernel's machine code: in the cache, from the compiler, or as WebAssembly."""

import ctypes
import json
import logging
import os
import sys
import threading
from contextlib import ExitStack, suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from bestguess.common.cache import cache_folder, digest, keep, recall

IN_BROWSER = sys.platform == "emscripten"
WASM_FILE = "kernels.wasm"  # in the cache folder
log = logging.getLogger("bestguess.compile")
_CACHE_KIND = "kernels/code"
_LOCK_SECONDS = 600
_ROOT = Path(__file__).parents[2]
_engines: dict[str, Any] = {}  # code lives as long as its engine
_locks: dict[str, threading.Lock] = {}
_using_llvm = threading.Lock()


def machine_code(package: str, title: str, signature: dict[str, str], symbol: str) -> int:
    """Return the address of a kernel, of the unit with this package and title."""
    if IN_BROWSER:
        return int(ctypes.cast(getattr(_wasm_module(), symbol), ctypes.c_void_p).value or 0)
    request = json.dumps([package, title, signature], sort_keys=True)
    with _locks.setdefault(request, threading.Lock()):
        if request not in _engines:
            key = digest(sources(package), request, *processor())
            _engines[request] = _load(built(key, title, request))
    with _using_llvm:
        return int(_engines[request].get_function_address(symbol))


@cache
def _wasm_module() -> ctypes.CDLL:
    return ctypes.CDLL(str(cache_folder() / WASM_FILE))


@cache
def sources(package: str) -> str:
    """Return a digest of all that a package's machine code depends on, but the processor."""
    engine = Path(__file__).parent
    numba = find_spec("numba")
    files = [*_ROOT.joinpath(*package.split(".")).glob("*.py"), *engine.glob("compiler/*.py")]
    files += [engine / "calling.py", engine / "table.py"]
    # Importing numba, or even importlib.metadata, would take longer than the advice does.
    installed = os.listdir(Path(str(numba and numba.origin)).parents[1])
    versions = sorted(name for name in installed if name.startswith(("numba-", "llvmlite-")))
    checks = os.environ.get("NUMBA_BOUNDSCHECK", "")
    return digest(*versions, checks, *(path.read_bytes() for path in sorted(files)))


@cache
def processor() -> tuple[str, str, str]:
    """Return LLVM's triple, name and features for this processor, or for BESTGUESS_CPU."""
    from llvmlite import binding

    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    if name := os.environ.get("BESTGUESS_CPU"):
        return binding.get_process_triple(), name, ""
    try:
        features = binding.get_host_cpu_features().flatten()
    except RuntimeError:  # some systems give only the name
        features = ""
    return binding.get_process_triple(), binding.get_host_cpu_name(), features


def target_machine() -> Any:
    from llvmlite import binding

    triple, name, features = processor()
    reloc = "static" if triple.startswith("x86") else "default"
    target = binding.Target.from_triple(triple)
    return target.create_target_machine(name, features, 3, reloc, "jitdefault", jit=True)


def built(key: str, title: str, request: str) -> bytes:
    """Return object code from the cache, or compile it: once, however many processes want it."""
    code = recall(_CACHE_KIND, key)
    if code is not None:
        return code
    from filelock import FileLock

    log.info(f"Compiling {title}. That happens once.")
    lock = FileLock(cache_folder() / "kernels" / f"{key[:24]}.lock", timeout=_LOCK_SECONDS)
    with ExitStack() as stack:
        # Where the cache cannot be written, or the other process hangs, this one compiles too.
        with suppress(OSError, NotImplementedError):
            stack.enter_context(lock)
        code = recall(_CACHE_KIND, key)
        if code is None:
            code = _compile(title, request)
            keep(_CACHE_KIND, key, code)
    return code


def _compile(title: str, request: str) -> bytes:
    """Run the compiler in a process of its own, so that numba stays out of this one."""
    import subprocess

    command = [sys.executable, "-m", "bestguess.engine.compiler.building", request]
    settings = {"PYTHONPATH": os.pathsep.join(sys.path), "NUMBA_DISABLE_JIT": "0"}
    ran = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, env=os.environ | settings
    )
    if b"KeyboardInterrupt" in ran.stderr:
        raise KeyboardInterrupt
    if ran.returncode:
        raise RuntimeError(f"cannot compile {title}:\n{ran.stderr.decode(errors='replace')}")
    return ran.stdout


def _load(code: bytes) -> Any:
    from llvmlite import binding

    with _using_llvm:
        engine = binding.create_mcjit_compiler(binding.parse_assembly(""), target_machine())
        engine.add_object_file(binding.ObjectFileRef.from_data(code))
        engine.finalize_object()
    return engine
