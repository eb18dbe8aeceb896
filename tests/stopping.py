"""Progress callbacks that stop a search at a chosen step, however fast the machine is."""

import re
import time
from types import SimpleNamespace

from bestguess.engine import work


def ctrl_c_at(pattern):
    """Press Ctrl-C at the first status that matches."""

    def progress(done, total, status):
        if re.search(pattern, status):
            raise KeyboardInterrupt

    return progress


def time_passes_at(pattern, seconds, monkeypatch):
    """Put the clock forward by so many seconds, at the first status that matches."""
    ahead = 0

    def progress(done, total, status):
        nonlocal ahead
        if re.search(pattern, status):
            ahead = seconds

    monkeypatch.setattr(work, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + ahead))
    return progress
