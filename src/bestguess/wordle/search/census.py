"""The census: bounding many first guesses at once, by the counting bounds of their groups.

No guess scores more on a group than the best guess does on a larger set. So the groups' cores,
which many first guesses share, are counted first. Only a guess that they do not rule out has its
own groups counted: first those that promise enough, and then all. `kernels/cells.py` defines the
cores, and `kernels/batches.py` does the counting.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from bestguess.engine.calling import LANES, Array
from bestguess.engine.work import Work, batches
from bestguess.wordle.core.codes import padded
from bestguess.wordle.kernels.calls import list_groups, score_batch
from bestguess.wordle.kernels.state import BATCH, CELL, GROUP, Facts, Layout, Scratch
from bestguess.wordle.search.memory import new_batch
from bestguess.wordle.search.problem import Numbers
from bestguess.wordle.search.tiers import tiers_of

_COMMON = 0.32  # a fact is common if it holds of this share of the weight
_SHARERS = 4  # a core is counted if so many groups have it
_MARGIN = 1.8  # a guess's first groups should promise so many times what it still lacks
_STATUS = "Counting every opener's groups"


class Census:
    """Counts the groups of a layout's first guesses, all of which must be probes.

    `scratch` returns the calling thread's memory.
    """

    def __init__(self, layout: Layout, scratch: Callable[[], Scratch], work: Work) -> None:
        self._layout, self._scratch, self._work = layout, scratch, work
        self._facts = _facts_of_words(layout)
        self._tiers = tiers_of(layout.weights)
        self._labels = int(scratch().lists.groups[0].max())

    def gains(self, columns: Numbers, lacking: Numbers) -> Numbers:
        """Return how much each guess costs at least, beyond the bound that it has with no search.

        The groups of a guess that gains less than it is `lacking` are left in the table.
        """
        layout = self._layout
        groups, cells, cores = self.list_groups(np.sort(columns))
        owner_of = np.empty(len(layout.facts), np.int64)
        owner_of[columns] = np.arange(len(columns))
        owners = owner_of[cells["guess"]]
        # What a word that collides adds: another guess, or where only losses count, a loss.
        price = layout.guess_cost or layout.loss_cost
        perfect = groups["weight"] + layout.guess_cost * groups["head"]

        def gains_by(scores: Numbers) -> Numbers:
            gains = np.zeros(len(columns), np.int64)
            np.add.at(gains, owners, price * (perfect - scores))
            return gains

        _, copies, sharers = np.unique(cores["key"], return_inverse=True, return_counts=True)
        shared = sharers[copies] >= _SHARERS
        core_scores = self.best_scores(cores[shared], save=False)
        scores = perfect.copy()
        scores[shared] = np.minimum(core_scores, perfect[shared])

        missing = (lacking - gains_by(scores))[owners]
        usual = partial(_usual_scores, cores["size"][shared], core_scores)
        likely = usual(cells["size"])
        likely[shared] *= core_scores / usual(cores["size"][shared])
        promises = price * np.maximum(scores - likely, 0)
        first = (missing > 0) & (_sums_before(promises, owners) / _MARGIN < missing)
        scores[first] = self.best_scores(cells[first], save=True)

        rest = (gains_by(scores) < lacking)[owners] & ~first
        scores[rest] = self.best_scores(cells[rest], save=True)
        return gains_by(scores)

    def list_groups(self, columns: Numbers) -> list[Array]:
        """Return the guesses' groups, those groups as cells, and their cores."""

        def describe(part: slice) -> list[Array]:
            size = self._labels * len(columns[part])
            found = [np.empty(size, kind) for kind in (GROUP, CELL, CELL)]
            count = list_groups(self._layout, self._scratch(), self._facts, columns[part], *found)
            return [records[:count].copy() for records in found]

        parts = self._work.map(describe, batches(len(columns), 4 * LANES), _STATUS)
        return [np.concatenate(records) for records in zip(*parts, strict=True)]

    def best_scores(self, cells: Array, save: bool) -> Numbers:
        """Return the best score of any legal guess on each cell. `save` puts them in the table."""
        _, firsts, copies = np.unique(cells["key"], return_index=True, return_inverse=True)
        assert (cells["check"][firsts[copies]] == cells["check"]).all(), "two cells share a key"
        order = np.lexsort((cells["lacks"][firsts], cells["has"][firsts]))
        scores = np.empty(len(firsts), np.int64)

        def count(part: slice) -> None:
            batch = new_batch(self._layout, self._tiers, self._labels, cells[firsts[order[part]]])
            score_batch(self._layout, self._scratch(), self._facts, batch, int(save))
            scores[order[part]] = batch.tallies["score"]

        self._work.map(count, batches(len(order), BATCH), _STATUS)
        return scores[copies]


def _facts_of_words(layout: Layout) -> Facts:
    """Return the facts as they hold of the words. Fact 0 holds of them all."""
    words = len(layout.weights)
    holds = np.zeros((len(layout.clue_keys) // 2, padded(words)), bool)
    own = np.pad(layout.facts[layout.as_guess], ((0, 0), (1, 0)))
    holds[own.T, np.arange(words)] = True
    together = np.zeros((len(holds), len(holds)))  # the weight of the words with both facts
    np.add.at(together, (own[:, :, None], own[:, None, :]), layout.weights[:, None, None])
    commonest = np.argsort(together[0, 1:], kind="stable")[-63:] + 1
    bits = np.zeros(len(holds), np.int64)
    bits[commonest] = 1 << np.arange(len(commonest), dtype=np.int64)
    return Facts(
        holders=np.packbits(holds, axis=1, bitorder="little").view(np.int64),
        matters=(together >= _COMMON * together[0]).astype(np.uint8),
        bits=bits,
    )


def _usual_scores(known_sizes: Numbers, known_scores: Numbers, sizes: Numbers) -> Array:
    """Estimate the best scores on sets of some sizes, from the means of sets of like sizes."""
    if not len(known_sizes):
        return np.zeros(len(sizes))
    bands = np.log2(known_sizes).astype(np.intp)
    counts = np.bincount(bands)
    used = np.flatnonzero(counts)
    means = np.bincount(bands, known_scores)[used] / counts[used]
    return np.asarray(np.interp(np.log2(sizes), used + 0.5, means))


def _sums_before(values: Array, owners: Numbers) -> Array:
    """Return, for each value, the sum of its owner's earlier ones. An owner's are side by side."""
    before = np.cumsum(values) - values
    is_first = np.diff(owners, prepend=-1) != 0
    return np.asarray(before - np.maximum.accumulate(before * is_first))
