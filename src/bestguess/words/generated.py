"""The lists that follow from a rule: Primel's primes and Nerdle's equations."""

import operator
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from bestguess.common.notices import Notes, Notice

_DIGITS = "0123456789"
_SIGNS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_ROUNDING = 1e-9  # no fraction of such short numbers comes this near to a whole one


def _primes(length: int) -> Iterator[str]:
    prime = np.ones(10**length, bool)
    for factor in range(2, int(len(prime) ** 0.5) + 1):
        prime[factor * factor :: factor] = False
    primes = np.flatnonzero(prime)
    return map(str, primes[primes >= 10 ** (length - 1)].tolist())


def _value(numbers: Any, signs: tuple[str, ...]) -> Any:
    """Evaluate arrays of numbers joined by one or two signs, which is all that Nerdle fits."""
    first, last = _SIGNS[signs[0]], _SIGNS[signs[-1]]
    if len(signs) == 1:
        return first(*numbers)
    if signs[0] in "+-" and signs[1] in "*/":
        return first(numbers[0], last(*numbers[1:]))
    return last(first(*numbers[:2]), numbers[2])


def _equations(length: int) -> Iterator[str]:
    """Yield every true equation. Each layout of digits and signs is tried as one array."""
    for widths in (*product(range(1, 5), repeat=2), *product((1, 2), repeat=3)):
        result_digits = length - sum(widths) - len(widths)
        if result_digits < 1:
            continue
        least = 10 ** (result_digits - 1) if result_digits > 1 else 0
        numbers = np.ix_(*(np.arange(10 ** (width - 1), 10**width) for width in widths))
        for signs in product(_SIGNS, repeat=len(widths) - 1):
            value = _value(numbers, signs)
            whole = np.rint(value)
            fits = (whole >= least) & (whole < 10**result_digits)
            places = np.nonzero(fits & (abs(value - whole) < _ROUNDING))
            terms = [n.ravel()[at].tolist() for n, at in zip(numbers, places, strict=True)]
            template = "{}".join(["", *signs, "=", ""])
            yield from map(template.format, *terms, whole[places].astype(np.int64).tolist())


class Rule(NamedTuple):
    """How to make a list, with the lengths that it comes in and the `usual` one."""

    make: Callable[[int], Iterator[str]]
    symbols: str
    lengths: range
    usual: int
    notices: Notes = ()


_UNOFFICIAL = Notice(
    "A real game may accept more guesses than these, and count a reordered sum as a win.",
    "unofficial",
)
RULES = {
    "primes": Rule(_primes, _DIGITS, range(2, 6), 5),
    "equations": Rule(_equations, _DIGITS + "+-*/=", range(6, 9), 8, (_UNOFFICIAL,)),
}


@cache
def generated(name: str, length: int) -> tuple[str, ...]:
    """Return the sorted list that one of the `RULES` makes."""
    return tuple(sorted(RULES[name].make(length)))
