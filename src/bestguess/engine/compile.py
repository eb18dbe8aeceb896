"""How kernels are compiled and cached."""

import logging
import pickle
import re
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps

from bestguess.common.cache import digest, keep, recall

F = TypeVar("F", bound=Callable[..., Any])
# Arrays and numbers as compiled code sees them. Python's checkers cannot follow numba's types.
Array = Any
Record = Any
# Numba compiles a function anew for each constant passed to it, and a cached recursive function
# can crash on that. These casts hide the constant.
int64: Callable[[float], int] = numba.int64
# Numba checks every signed index for being negative, which shows in the hottest loops.
unsigned: Callable[[int], int] = numba.uint64
boolean: Callable[[bool], bool] = numba.boolean

log = logging.getLogger("bestguess.compile")
_ROOT = Path(__file__).parents[2]
# Kernels allocate nothing, so reference counting (`_nrt`) would only slow each call.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def kernel(function: F) -> F:
    """Compile a function that Python calls. It releases the GIL, and is cached on disk."""
    compiled = numba.njit(**_OPTIONS)(function)
    compiled._cache = _KernelCache(function)
    return cast(F, compiled)


def helper(function: F) -> F:
    """Compile a function that only kernels call."""
    return cast(F, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inline(function: F) -> F:
    """A helper that is always merged into its caller."""
    return cast(F, numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def pasted(function: F) -> F:
    """A part of a recursive helper. Numba cannot cache mutual recursion, so the part is pasted
    into its caller before compiling, which leaves a function that calls only itself."""
    return cast(F, numba.njit(inline="always", **_OPTIONS)(function))


@cache
def _source(module: str) -> tuple[str, tuple[str, ...]]:
    path = _ROOT.joinpath(*module.split(".")).with_suffix(".py")
    text = path.read_text(encoding="utf-8") if path.is_file() else ""
    return text, tuple(re.findall(r"(?m)^from (bestguess\.[\w.]+) import", text))


@cache
def _fingerprint(module: str) -> str:
    """Numba notices changes to a kernel's own file only. This covers all that it imports."""
    modules = [module]
    for name in modules:
        modules.extend(set(_source(name)[1]).difference(modules))
    return digest(numba.__version__, *(_source(name)[0] for name in sorted(modules)))[:20]


class _KernelCache(NullCache):  # type: ignore[misc]
    """Numba's own cache would run damaged machine code, and needs a writable folder of its own."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def _entry(self, signature: Any, codegen: Any) -> tuple[str, str]:
        module, name = self._function.__module__, self._function.__name__
        machine = (sys.version, codegen.magic_tuple())
        return f"kernels/{name}", digest(_fingerprint(module), module, repr((signature, machine)))

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        if (stored := recall(*self._entry(signature, context.codegen()))) is None:
            log.info("Compiling for this computer. That happens once and takes up to 30 seconds.")
            return None
        return CompileResult._rebuild(context, *pickle.loads(stored))

    def save_overload(self, signature: Any, result: Any) -> None:
        keep(*self._entry(signature, result.codegen), dumps(result._reduce()))
