"""The lists that follow from a rule: Primel's primes and Nerdle's equations."""

import operator
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from bestguess.common.errors import coded

_DIGITS = "0123456789"
_SIGNS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_ROUNDING = 1e-9  # no fraction of such short numbers comes this near to a whole one


def _primes(length: int) -> Iterator[str]:
    prime = np.ones(10**length, bool)
    for factor in range(2, int(len(prime) ** 0.5) + 1):
        prime[factor * factor :: factor] = False
    return map(str, np.flatnonzero(prime)[np.flatnonzero(prime) >= len(prime) // 10].tolist())


def _value(numbers: Any, signs: tuple[str, ...]) -> Any:
    """Eight symbols have room for two signs at most."""
    first, last = _SIGNS[signs[0]], _SIGNS[signs[-1]]
    if len(signs) == 1:
        return first(*numbers)
    if signs[0] in "+-" and signs[1] in "*/":
        return first(numbers[0], last(*numbers[1:]))
    return last(first(*numbers[:2]), numbers[2])


def _equations(length: int) -> Iterator[str]:
    for widths in (*product(range(1, 5), repeat=2), *product((1, 2), repeat=3)):
        if (room := length - sum(widths) - len(widths)) < 1:
            continue
        numbers = np.ix_(*(np.arange(10 ** (width - 1), 10**width) for width in widths))
        for signs in product(_SIGNS, repeat=len(widths) - 1):
            value = _value(numbers, signs)
            whole = np.rint(value)
            fits = (whole >= 10 ** (room - 1) * (room > 1)) & (whole < 10**room)
            places = np.nonzero(fits & (abs(value - whole) < _ROUNDING))
            terms = [n.ravel()[at].tolist() for n, at in zip(numbers, places, strict=True)]
            shape = "{}".join(["", *signs, "=", ""])
            yield from map(shape.format, *terms, whole[places].astype(np.int64).tolist())


class Rule(NamedTuple):
    make: Callable[[int], Iterator[str]]
    symbols: str
    lengths: range
    usual: int
    notices: tuple[str, ...] = ()


_REAL_GAMES = "A real game may accept more guesses than these, and count a reordered sum as a win."
RULES = {
    "primes": Rule(_primes, _DIGITS, range(2, 6), 5),
    "equations": Rule(
        _equations, _DIGITS + "+-*/=", range(6, 9), 8, (coded("unofficial", _REAL_GAMES),)
    ),
}


@cache
def generated(name: str, length: int) -> tuple[str, ...]:
    return tuple(sorted(RULES[name].make(length)))
