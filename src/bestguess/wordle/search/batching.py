"""Bounding many first guesses' groups in batches. `kernels/batches.py` describes the method."""

from collections.abc import Callable

import numpy as np

from bestguess.engine.calling import LANES, Array
from bestguess.engine.work import Work, batches
from bestguess.wordle.kernels.calls import bound_batch, list_groups
from bestguess.wordle.kernels.state import BATCH, GROUP, Layout, Scratch
from bestguess.wordle.search.memory import new_batch

_TIERS = 5  # of weights
_STATUS = "Counting every opener's groups"


def bound_in_batches(
    layout: Layout, scratch: Callable[[], Scratch], columns: Array, lacking: Array, work: Work
) -> None:
    """Put the counting bounds of some first guesses' larger groups in the table.

    `scratch` returns the calling thread's. `lacking` is how far each guess's bound is from its
    budget. Every guess of the layout must be a probe.
    """
    weights = layout.weights
    facts = layout.facts[layout.as_guess]
    commonest = np.argsort(np.bincount(facts.ravel()), kind="stable")[-63:]
    has_fact = (facts[:, :, None] == commonest).any(1)
    fact_bits = has_fact @ (1 << np.arange(len(commonest), dtype=np.int64))
    as_word = np.full(len(layout.facts), -1, np.int64)
    as_word[layout.as_guess] = np.arange(len(weights))

    labels = int(scratch().lists.groups[0].max())
    tiers = 1 if weights[0] == weights[-1] else _TIERS
    unit = max(int(weights[len(weights) // 4]) // tiers, 1)
    units = np.minimum(weights // unit, tiers)

    def describe(part: slice) -> Array:
        sums = np.empty(labels, GROUP)
        found = np.empty(labels * len(columns[part]), GROUP)
        count = list_groups(layout, scratch(), fact_bits, columns[part], lacking[part], sums, found)
        return found[:count].copy()

    def bound(part: slice) -> None:
        batch = new_batch(units, unit, len(layout.clue_keys) // 2, labels)
        bound_batch(layout, scratch(), fact_bits, as_word, groups[part], batch)

    groups = np.concatenate(work.map(describe, batches(len(columns), 4 * LANES), _STATUS))
    groups = groups[np.unique(groups["key"], return_index=True)[1]]
    groups = groups[np.lexsort((groups["any"], groups["all"]))]  # similar ones side by side
    work.map(bound, batches(len(groups), BATCH), _STATUS)
