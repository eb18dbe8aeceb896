"""How a search kernel learns that it must stop."""

from bestguess.engine.calling import Array, Record
from bestguess.engine.compiler.decorators import inline
from bestguess.engine.compiler.lanes import call_back, read_shared

_LOOK_BITS = 24  # a run with no other thread to watch it looks up this often, in effort


@inline
def must_stop(flag: Array, run: Record) -> bool:
    """Once its effort is spent or its `Work` raises the flag, a run stays stopped."""
    if flag[1] and run.effort >> _LOOK_BITS != run.looks:
        run.looks = run.effort >> _LOOK_BITS
        call_back(flag[1])
    if run.effort > run.effort_limit or read_shared(flag, 0):
        run.stopped = 1
    return bool(run.stopped)
