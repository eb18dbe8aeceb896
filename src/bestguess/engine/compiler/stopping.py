"""How a search kernel learns that it must stop."""

from bestguess.engine.calling import Array, Record
from bestguess.engine.compiler.decorators import inline
from bestguess.engine.compiler.vectors import call_back, read_shared

_POLL_BITS = 24  # with no threads, a search calls back once in 2**24 cycles of effort


@inline
def must_stop(flag: Array, run: Record) -> bool:
    """Return whether the run's effort is spent, or its `Work` has raised the flag."""
    callback = flag[1]
    if callback and run.effort >> _POLL_BITS != run.polls:
        run.polls = run.effort >> _POLL_BITS
        call_back(callback)
    if run.effort > run.effort_limit or read_shared(flag, 0):
        run.stopped = 1
    return bool(run.stopped)
