"""Allocating the kernels' working memory. `kernels/state.py` says what each array holds."""

import numpy as np
from numpy.typing import NDArray

from bestguess.engine.calling import LANES, Array
from bestguess.engine.table import aligned_zeros
from bestguess.wordle.core.codes import padded
from bestguess.wordle.kernels.calls import mark_facts
from bestguess.wordle.kernels.state import (
    BATCH,
    GROUP_SUMS,
    LEVELS,
    NODE,
    RUN,
    UNROLL,
    Batch,
    Layout,
    Scratch,
    Shortlists,
    new_labelling,
)
from bestguess.wordle.search.labelling import LabelMatrix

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


def new_batch(units: Array, unit: int, facts: int, labels: int) -> Batch:
    """Return the memory for bounding one batch of groups."""
    words, tiers = len(units), int(units[0])
    digits = max((tiers * (labels + 1)).bit_length(), 3)

    def vectors(count: int) -> Array:
        return aligned_zeros(count * LANES, np.uint8)

    return Batch(
        holding=vectors(words),
        packed=vectors(words),
        needing=vectors(facts),
        illegal=vectors(UNROLL),
        # One more label stands for the guess itself, and they are counted in eights.
        meeting=vectors(UNROLL * (labels + 8)),
        start=vectors(digits),
        total=vectors(UNROLL * digits),
        overflow=vectors(UNROLL),
        units=units,
        unit=unit,
        words=np.zeros(words, np.int64),
        ends=np.zeros(tiers + 2, np.int64),
        facts=np.zeros(facts, np.int64),
        in_hand=np.zeros(UNROLL, np.int64),
        totals=np.zeros(BATCH, np.int64),
        slacks=np.zeros(BATCH, np.int64),
        scores=np.zeros(BATCH, np.int64),
        guesses=np.zeros(BATCH, np.int64),
    )
