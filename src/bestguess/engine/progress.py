"""How callers watch and limit long work. This needs no numpy."""

from collections.abc import Callable

from bestguess.common.errors import InputError

# Steps done, steps in all, and what is going on. An exception from it cancels the work.
Progress = Callable[[int, int, str], None]


def check_time_limit(seconds: float | None) -> None:
    if seconds is not None and not seconds > 0:
        raise InputError(f"the time limit must be more than 0 seconds, not {seconds}")
