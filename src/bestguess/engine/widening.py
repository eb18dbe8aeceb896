"""Iterative widening: searching with a few moves at each node first, and then with more."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from bestguess.engine.work import Effort, OutOfEffort


def widen(
    search: Callable[[int, Effort | None], object], widths: Iterable[int], effort: int | None = None
) -> int:
    """Search at each width, until a search returns something true or the effort is spent.

    The first search always runs to its end, and is free. Returns the last width that was finished.
    """
    allowance = None if effort is None else Effort(effort)
    finished = 0
    with suppress(OutOfEffort):
        for width in widths:
            enough = search(width, allowance if finished else None)
            finished = width
            if enough:
                break
    return finished
