"""Searching narrowly first, and then ever wider. Both games do it this one way."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from bestguess.engine.work import Effort, OutOfEffort


def widen(
    search: Callable[[int, Effort | None], object], widths: Iterable[int], effort: int | None = None
) -> int:
    """Search at each width, until one returns something true or the effort is spent.

    The first always runs to its end, and is free. Returns the last width that was finished.
    """
    allowance, reached = None if effort is None else Effort(effort), 0
    with suppress(OutOfEffort):
        for width in widths:
            enough, reached = search(width, allowance if reached else None), width
            if enough:
                break
    return reached
