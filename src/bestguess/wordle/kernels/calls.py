"""The kernels that the library calls, with the kinds of their arguments."""

import numpy as np

from bestguess.engine.calling import Kernel, Unit, array
from bestguess.wordle.kernels.state import (
    CELL,
    CODE,
    GROUP,
    LABEL,
    LETTER,
    SPLIT_SUMS,
    Batch,
    Boards,
    Facts,
    Knowledge,
    Labelling,
    Layout,
    Players,
    Scratch,
)

_PACKAGE = __name__.rpartition(".")[0]
_INTS, _INTS_2D = array(np.int64), array(np.int64, 2)
_FLOATS, _FLOATS_2D = array(np.float64), array(np.float64, 2)
_WORDS = array(LETTER, 2)
_CODES, _CODES_2D = array(CODE), array(CODE, 2)
_SHORTS = array(np.uint16)
_CELLS = array(CELL)
_SUMS = array(SPLIT_SUMS)

_unit = Unit(_PACKAGE, "Wordle's feedback")
fill_codes = Kernel(_unit, "codes.fill_codes", [_WORDS, _WORDS, _CODES_2D])
measure_splits = Kernel(
    _unit,
    "measuring.measure_splits",
    [_WORDS, _WORDS, _FLOATS, _FLOATS, int, _FLOATS_2D, _CODES, Labelling, _SUMS, _FLOATS_2D],
)
label_columns = Kernel(
    _unit, "columns.label_columns", [_CODES_2D, _INTS, Labelling, array(LABEL), int, _INTS, _INTS]
)
mark_facts = Kernel(_unit, "columns.mark_facts", [array(np.uint32, 2), array(np.uint32), _INTS_2D])

_unit = Unit(_PACKAGE, "Wordle's search")
try_guesses = Kernel(
    _unit, "entries.try_guesses", [Layout, Scratch, _INTS, _INTS, int, _INTS_2D], int
)
finish_groups = Kernel(
    _unit, "entries.finish_groups", [Layout, Scratch, _INTS, _INTS, int, _INTS_2D], int
)
list_cheap = Kernel(_unit, "entries.list_cheap", [Layout, Scratch, _INTS, int, _INTS_2D], int)

_unit = Unit(_PACKAGE, "the bounds of all openers")
list_groups = Kernel(
    _unit, "cells.list_groups", [Layout, Scratch, Facts, _INTS, array(GROUP), _CELLS, _CELLS], int
)
score_batch = Kernel(_unit, "batches.score_batch", [Layout, Scratch, Facts, Batch, int])

_unit = Unit(_PACKAGE, "the games on several boards")
play_out = Kernel(_unit, "playouts.play_out", [Boards, int, _INTS_2D, _INTS])

_unit = Unit(_PACKAGE, "the typical player")
play_typically = Kernel(_unit, "typical.play_typically", [Players, Knowledge, int, _FLOATS])

_unit = Unit(_PACKAGE, "the search for sets of openers")
count_collisions = Kernel(
    _unit,
    "partners.count_collisions",
    [array(LABEL, 2), _INTS, _INTS, _INTS, _SHORTS, int, int, _INTS, _INTS, *[_SHORTS] * 3],
)
