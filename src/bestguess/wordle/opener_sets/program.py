"""A small front to HiGHS for programs whose variables are all binary."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import highspy
import numpy as np

from bestguess.engine.bounds import Bounds
from bestguess.engine.work import Work


class Outcome(NamedTuple):
    """The end of a solve, with the variables that are 1 in the best solution, if any."""

    chosen: list[int] | None
    status: str  # optimal, infeasible or stopped
    gap: float | None
    bounds: Bounds = Bounds()  # on the objective, negated to be a cost


class Program:
    """Maximises the sum of the chosen variables' values."""

    def __init__(self, names: Sequence[str], values: Sequence[float]) -> None:
        self._highs, self._size = highspy.Highs(), len(names)
        self._empty_fits = True  # HiGHS does not solve a program with no variables
        # HiGHS treats very large and very small costs as infinite or zero.
        largest = max(map(abs, values), default=0) or 1
        scale = 1 if 1 <= largest <= 1e12 else 1e6 / largest
        self._highs.setOptionValue("output_flag", False)
        self._highs.setOptionValue("mip_rel_gap", 0.0)
        columns = np.arange(self._size, dtype=np.int32)
        self._highs.addVars(self._size, np.zeros(self._size), np.ones(self._size))
        self._highs.changeColsCost(self._size, columns, np.array(values, float) * scale)
        self._highs.changeColsIntegrality(self._size, columns, np.ones(self._size, np.uint8))
        self._highs.changeObjectiveSense(highspy.ObjSense.kMaximize)
        for column, name in enumerate(names):
            self._highs.passColName(column, _ascii(name))

    def constrain(self, name: str, columns: Sequence[int], low: float, high: float) -> None:
        """Hold the sum of some variables between two limits."""
        entries = np.ones(len(columns))
        self._highs.addRow(low, high, len(columns), np.array(columns, np.int32), entries)
        self._highs.passRowName(self._highs.getNumRow() - 1, _ascii(name))
        self._empty_fits &= low <= 0 <= high

    def solve(self, work: Work, status: str) -> Outcome:
        """Solve it. At the time limit or on Ctrl-C, return the best solution so far."""
        highs, infeasible = self._highs, Outcome(None, "infeasible", None)
        if not self._size:
            return Outcome([], "optimal", 0.0, Bounds(0, 0)) if self._empty_fits else infeasible
        latest = Outcome(None, "stopped", None)

        def improve(event: Any) -> None:
            nonlocal latest
            found = event.data_out
            latest = Outcome(_ones(found.mip_solution), "stopped", float(found.mip_gap))

        def run(_: Work) -> None:
            nonlocal latest
            highs.run()
            highs.resetGlobalScheduler(False)  # or on Windows this thread may never end
            if highs.getModelStatus() == highspy.HighsModelStatus.kOptimal:
                chosen, cost = _ones(highs.getSolution().col_value), -highs.getObjectiveValue()
                latest = Outcome(chosen, "optimal", 0.0, Bounds(cost, cost))
            elif highs.getModelStatus() == highspy.HighsModelStatus.kInfeasible:
                latest = infeasible
            elif latest.chosen is not None:
                latest = latest._replace(gap=float(highs.getInfo().mip_gap))

        highs.clearCallbacks()
        highs.cbMipImprovingSolution.subscribe(improve)
        highs.cbMipInterrupt.subscribe(lambda event: event.interrupt(work.stopped))
        with work.until_stopped():
            work.call(run, status)
        return latest

    def to_lp(self) -> str:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "model.lp")
            self._highs.writeModel(str(path))
            return path.read_text(encoding="utf-8")


def _ones(solution: Sequence[float]) -> list[int]:
    return list(np.flatnonzero(np.array(solution) > 0.5).tolist())


def _ascii(name: str) -> str:
    """Escape what is not ASCII, which an LP file cannot hold."""
    return "".join(c if c.isascii() else f"_{ord(c):x}" for c in name)
