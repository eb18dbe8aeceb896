"""How a search kernel learns that it must stop."""

from bestguess.engine.compile import Array, Record, inline
from bestguess.engine.lanes import read_shared


@inline
def must_stop(flag: Array, run: Record) -> bool:
    """Once its effort is spent or its `Work` raises the flag, a run stays stopped."""
    if run.effort > run.effort_limit or read_shared(flag, 0):
        run.stopped = 1
    return bool(run.stopped)
