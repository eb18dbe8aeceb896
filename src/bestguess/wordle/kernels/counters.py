"""Bit-sliced counters. A total has a vector for each binary digit, and each bit counts for itself.

Arrays of vectors are flat, so vector `i` starts at `i * LANES`.
"""

from bestguess.engine.calling import LANES, Array
from bestguess.engine.compiler.decorators import inline
from bestguess.engine.compiler.vectors import Vector, filled, load, store


@inline
def _full_adder(digit: Vector, first: Vector, second: Vector) -> tuple[Vector, Vector]:
    """Return a binary digit with two more added, and the carry."""
    odd = digit ^ first
    return odd ^ second, (digit & first) | (odd & second)


@inline
def _add_four(terms: Array, at: int, ones: Vector, twos: Vector) -> tuple[Vector, Vector, Vector]:
    ones, first = _full_adder(ones, load(terms, at), load(terms, at + LANES))
    ones, second = _full_adder(ones, load(terms, at + 2 * LANES), load(terms, at + 3 * LANES))
    twos, carry = _full_adder(twos, first, second)
    return ones, twos, carry


@inline
def _add_eights(total: Array, digit: int, terms: Array, count: int, carries: Array) -> int:
    """Add vectors to three digits of a total, and return how many carries that leaves."""
    at, eights = digit * LANES, (count + 7) >> 3
    ones, twos, fours = load(total, at), load(total, at + LANES), load(total, at + 2 * LANES)
    for i in range(eights):
        ones, twos, early = _add_four(terms, 8 * i * LANES, ones, twos)
        ones, twos, late = _add_four(terms, (8 * i + 4) * LANES, ones, twos)
        fours, carry = _full_adder(fours, early, late)
        store(carries, i * LANES, carry)
    store(total, at, ones)
    store(total, at + LANES, twos)
    store(total, at + 2 * LANES, fours)
    return eights


@inline
def add_one(total: Array, digit: int, carry: Vector) -> None:
    """Add one vector to a total, at the given digit."""
    for at in range(digit * LANES, len(total), LANES):
        before = load(total, at)
        store(total, at, before ^ carry)
        carry &= before


@inline
def add_many(total: Array, digit: int, terms: Array, count: int, carries: Array) -> None:
    """Add vectors to a total, at the given digit. Zeros must pad them to a multiple of eight."""
    count = _add_eights(total, digit, terms, count, carries)
    while count > 2:
        for i in range(7):
            store(carries, (count + i) * LANES, filled(carries, 0))
        digit += 3
        count = _add_eights(total, digit, carries, count, carries)
    for i in range(count):
        add_one(total, digit + 3, load(carries, i * LANES))
