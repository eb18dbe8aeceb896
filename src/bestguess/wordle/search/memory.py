"""Allocating the kernels' working memory. `kernels/state.py` says what each array holds."""

import numpy as np
from numpy.typing import NDArray

from bestguess.engine.calling import LANES, Array
from bestguess.engine.table import aligned_zeros
from bestguess.wordle.core.codes import padded
from bestguess.wordle.kernels.calls import mark_facts
from bestguess.wordle.kernels.state import (
    GROUP_SUMS,
    LEVELS,
    NODE,
    RUN,
    TALLY,
    UNROLL,
    Batch,
    Layout,
    Scratch,
    Shortlists,
    new_labelling,
)
from bestguess.wordle.search.labelling import LabelMatrix
from bestguess.wordle.search.tiers import Tiers

_SHORTLIST_CELLS = 48_000_000


def _new_shortlists(layout: Layout, matrix: LabelMatrix, probes: NDArray[np.bool_]) -> Shortlists:
    """Return shortlists whose every level starts as the root's."""
    cells, heads, groups = matrix
    rows = np.arange(len(cells), dtype=np.uint32) * np.uint32(cells.shape[1])
    guesses = np.arange(len(probes), dtype=np.uint32)
    heaviest_from = np.maximum.accumulate(heads[::-1])[::-1]
    lists = Shortlists(
        cells=aligned_zeros(min(2 * cells.size, _SHORTLIST_CELLS), cells.dtype),
        ends=np.zeros(LEVELS, np.int64),
        lengths=np.full(LEVELS, len(guesses), np.int64),
        rows=np.tile(rows, (LEVELS, 1)),
        guesses=np.tile(guesses, (LEVELS, 1)),
        columns=np.tile(guesses, (LEVELS, 1)),
        heads=np.tile(heaviest_from[::LANES], (LEVELS, 1)),
        groups=np.tile(groups, (LEVELS, 1)),
        masks=np.zeros((LEVELS, len(layout.clue_keys) // 2, padded(len(groups))), np.int64),
    )
    mark_facts(layout.facts, guesses, lists.masks[0])
    probe_bits = np.packbits(probes, bitorder="little")
    lists.masks[0, 0].view(np.uint8)[: len(probe_bits)] = probe_bits
    return lists


def new_scratch(
    layout: Layout, matrix: LabelMatrix, probes: NDArray[np.bool_], turns: int
) -> Scratch:
    """Return the memory for one thread's searches."""
    words, columns = matrix.cells.shape
    depths = turns + 1
    tiles = padded(len(matrix.groups))
    labels = max(words, 256)
    return Scratch(
        lists=_new_shortlists(layout, matrix, probes),
        labelling=new_labelling(words, labels),
        run=np.zeros(1, RUN),
        members=np.zeros((depths, words), np.uint32),
        nodes=np.zeros((depths, words), NODE),
        order=np.empty((depths, words), np.uint32),
        queues=np.empty((depths, columns), np.int64),
        clues=np.empty(depths * layout.facts.shape[1], np.int64),
        visiting=np.zeros(depths, np.int64),
        unvisited=np.zeros(depths, np.int64),
        labels=np.empty(words, np.uint32),
        seen=np.empty(words + 1, np.uint32),
        sums=np.zeros(labels, GROUP_SUMS),
        places=np.empty(labels, np.uint32),
        counts=np.zeros(labels, np.uint32),
        holders=np.zeros(len(layout.clue_keys) // 2, np.int64),
        relevant=np.zeros(columns, np.uint32),
        rivals=np.empty(LANES, np.int64),
        untried=np.empty(columns, np.int64),
        sources=np.empty(columns, np.uint32),
        weights=np.empty(words, np.int64),
        codes=np.empty(words, np.uint32),
        savings=np.zeros(columns, np.int64),
        tile_savings=np.zeros(tiles, np.int64),
        legal=np.zeros(tiles, np.int64),
        offsets=np.zeros(words + 1, np.int64),
        units=np.zeros(words + 1, np.uint16),
        small_units=np.zeros(words + 1, np.uint8),
        gathered=aligned_zeros(words * LANES, layout.cells.dtype),
        picked=np.zeros(LANES, np.uint32),
        collisions=np.zeros(LANES, np.uint16),
    )


def new_batch(layout: Layout, tiers: Tiers, labels: int, cells: Array) -> Batch:
    """Return the memory for scoring some cells, in which no guess makes over `labels` groups."""
    words, facts = len(layout.weights), len(layout.clue_keys) // 2
    as_word = np.full(len(layout.facts), -1, np.int64)
    as_word[layout.as_guess] = np.arange(words)
    # A total has room for any score, and for adding three digits at a time. One more overflows.
    heaviest = max(int(tiers.levels[-1]), int(layout.weights[0]) // tiers.unit + 1)
    digits = heaviest.bit_length() + max(labels.bit_length(), 3) + 1

    def vectors(count: int) -> Array:
        return aligned_zeros(count * LANES, np.uint8)

    return Batch(
        cells=cells,
        tallies=np.zeros(len(cells), TALLY),
        as_word=as_word,
        units=tiers.units,
        unit=tiers.unit,
        tiers=tiers.levels,
        mixed=tiers.mixed,
        words=np.zeros(words, np.int64),
        weights=np.zeros(words, np.int64),
        ends=np.zeros(len(tiers.levels) + 1, np.int64),
        tile=aligned_zeros(words * LANES, layout.cells.dtype),
        members=np.zeros(cells["size"].sum(), np.uint16),
        holding=vectors(words),
        packed=vectors(words),
        needing=vectors(facts),
        illegal=vectors(UNROLL),
        # Labels are counted in eights, and an odd length spreads the guesses over the cache.
        meeting=vectors(UNROLL * (labels + 7 | 1)),
        carries=vectors(labels + 8),
        start=vectors(digits),
        totals=vectors(UNROLL * digits).reshape(UNROLL, -1),
        needed=np.zeros(facts, np.int64),
        marks=np.zeros(labels, np.int64),
    )
