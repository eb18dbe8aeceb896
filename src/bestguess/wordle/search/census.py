"""Counting many first guesses' groups in bulk. The kernel says how."""

from collections.abc import Callable

import numpy as np

from bestguess.engine.calling import LANES, Array
from bestguess.engine.work import Work, batches
from bestguess.wordle.kernels.calls import count_groups, list_groups
from bestguess.wordle.kernels.state import BATCH, GROUP, Layout, Scratch, new_tally

_TIERS = 5


def take_census(
    layout: Layout, scratch: Callable[[], Scratch], columns: Array, lacking: Array, work: Work
) -> None:
    """`scratch` gives the calling thread's. Every guess must be a probe."""
    words, facts = len(layout.weights), layout.facts[layout.as_guess]
    commonest = np.argsort(np.bincount(facts.ravel()), kind="stable")[-63:]
    signs = (facts[:, :, None] == commonest).any(1) @ (
        1 << np.arange(len(commonest), dtype=np.int64)
    )
    as_word = np.full(len(layout.facts), -1, np.int64)
    as_word[layout.as_guess] = np.arange(words)

    labels, weights = int(scratch().lists.groups[0].max()), layout.weights
    tiers = 1 if weights[0] == weights[-1] else _TIERS
    unit = max(int(weights[words // 4]) // tiers, 1)
    units = np.minimum(weights // unit, tiers)

    def describe(part: slice) -> Array:
        sums, found = np.empty(labels, GROUP), np.empty(labels * len(columns[part]), GROUP)
        return found[
            : list_groups(layout, scratch(), signs, columns[part], lacking[part], sums, found)
        ].copy()

    def count(part: slice) -> None:
        tally = new_tally(units, unit, len(layout.clue_keys) // 2, labels)
        count_groups(layout, scratch(), signs, as_word, groups[part], tally)

    status = "Counting every opener's groups"
    groups = np.concatenate(work.map(describe, batches(len(columns), 4 * LANES), status))
    groups = groups[np.unique(groups["key"], return_index=True)[1]]
    groups = groups[np.lexsort((groups["any"], groups["all"]))]
    work.map(count, batches(len(groups), BATCH), status)
