"""How kernels are compiled and cached."""

import logging
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache, IndexDataCacheFile

from bestguess.storage import cache_folder, digest

F = TypeVar("F", bound=Callable[..., Any])
# Arrays and numbers as compiled code sees them. Python's checkers cannot follow numba's types.
Array = Any
Record = Any
# Numba compiles a function anew for each constant passed to it, and a cached recursive function
# can crash on that. These casts hide the constant.
int64: Callable[[float], int] = numba.int64
boolean: Callable[[bool], bool] = numba.boolean

log = logging.getLogger("bestguess.compile")
_ROOT = Path(__file__).parents[2]
# Kernels allocate nothing, so reference counting (`_nrt`) would only slow each call.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def kernel(function: F) -> F:
    """Compile a function that Python calls. It releases the GIL, and is cached on disk."""
    compiled = numba.njit(**_OPTIONS)(function)
    with suppress(RuntimeError, OSError):  # nowhere to write: compile on every run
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


class _KernelCache(FunctionCache):  # type: ignore[misc]
    """Numba's cache, keyed on content. When it is damaged or unwritable, kernels compile anew."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        stamp = _fingerprint(function.__module__)
        self._folder = cache_folder() / "kernels" / stamp
        self._cache_file = IndexDataCacheFile(str(self._folder), self._impl.filename_base, stamp)

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            loaded = super().load_overload(signature, context)
        except Exception:  # unpickling a damaged file can raise anything
            loaded = None
            with suppress(OSError):
                self.flush()
        if loaded is None:
            log.info("Compiling for this computer. That happens once and takes up to 30 seconds.")
        return loaded

    def save_overload(self, signature: Any, result: Any) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            super().save_overload(signature, result)
