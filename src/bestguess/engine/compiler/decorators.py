"""The decorators of a kernel's functions, and its casts."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])
# Numba compiles a function anew for each constant passed to it. These casts hide the constant.
int64: Callable[[float], int] = numba.int64
boolean: Callable[[bool], bool] = numba.boolean
# Numba checks every signed index for being negative, which shows in the hottest loops.
unsigned: Callable[[int], int] = numba.uint64

# Kernels allocate nothing, so they need no runtime (`_nrt`), and Python never calls them itself.
_OPTIONS = {
    "error_model": "numpy",
    "_nrt": False,
    "no_cfunc_wrapper": True,
    "no_cpython_wrapper": True,
}
inlined: list[Any] = []


def compiled(function: F) -> F:
    """Mark a kernel, or a function that kernels call."""
    return cast(F, numba.njit(**_OPTIONS)(function))


def inline(function: F) -> F:
    """Mark a function that is always merged into its caller, and so costs no call."""
    inlined.append(compiled(function))
    return cast(F, inlined[-1])


def inline_source(function: F) -> F:
    """Mark a part of a recursive function.

    Mutual recursion would need numba's runtime. So the part is merged into its caller before that
    is compiled, which leaves a function that calls only itself.
    """
    return cast(F, numba.njit(inline="always", **_OPTIONS)(function))
