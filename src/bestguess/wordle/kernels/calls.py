"""The kernels that the library calls, with their signatures. This and `state` need no numba."""

import numpy as np

from bestguess.engine.calling import Kernel, Unit, array
from bestguess.wordle.kernels.state import (
    CODE,
    GROUP,
    LABEL,
    LETTER,
    SPLIT_SUMS,
    Boards,
    Knowledge,
    Labelling,
    Layout,
    Players,
    Scratch,
    Tally,
)

_PACKAGE = __name__.rpartition(".")[0]
_INTS, _PATHS, _FLOATS = array(np.int64), array(np.int64, 2), array(np.float64)
_WORDS, _CODES, _FIGURES = array(LETTER, 2), array(CODE, 2), array(np.float64, 2)

_unit = Unit(_PACKAGE, "Wordle's feedback")
fill_codes = Kernel(_unit, "codes.fill_codes", _WORDS, _WORDS, _CODES)
measure_splits = Kernel(
    _unit,
    "measuring.measure_splits",
    *(
        _WORDS,
        _WORDS,
        _FLOATS,
        _FLOATS,
        int,
        _FIGURES,
        array(CODE),
        Labelling,
        array(SPLIT_SUMS),
        _FIGURES,
    ),
)
label_columns = Kernel(
    _unit, "labels.label_columns", _CODES, _INTS, Labelling, array(LABEL), int, _INTS, _INTS
)
mark_facts = Kernel(
    _unit, "labels.mark_facts", array(np.uint32, 2), array(np.uint32), array(np.int64, 2)
)

_unit = Unit(_PACKAGE, "Wordle's search")
try_guesses = Kernel(
    _unit, "descend.try_guesses", Layout, Scratch, _INTS, _INTS, _PATHS, returns=int
)
finish_groups = Kernel(
    _unit, "descend.finish_groups", Layout, Scratch, _INTS, _INTS, int, _PATHS, returns=int
)
list_cheap = Kernel(_unit, "descend.list_cheap", Layout, Scratch, _INTS, int, _PATHS, returns=int)

_unit, _GROUPS = Unit(_PACKAGE, "the census of openers"), array(GROUP)
list_groups = Kernel(
    _unit, "census.list_groups", Layout, Scratch, _INTS, _INTS, _INTS, _GROUPS, _GROUPS, returns=int
)
count_groups = Kernel(_unit, "census.count_groups", Layout, Scratch, _INTS, _INTS, _GROUPS, Tally)

_unit = Unit(_PACKAGE, "the games on several boards")
play_out = Kernel(_unit, "playouts.play_out", Boards, int, array(np.int64, 2), _INTS)

_unit = Unit(_PACKAGE, "the typical player")
play_typically = Kernel(_unit, "typical.play_typically", Players, Knowledge, int, _FLOATS)

_unit, _SHORTS = Unit(_PACKAGE, "the search for sets of openers"), array(np.uint16)
count_collisions = Kernel(
    _unit,
    "partners.count_collisions",
    *(
        array(LABEL, 2),
        _INTS,
        _INTS,
        _INTS,
        _SHORTS,
        int,
        int,
        _INTS,
        _INTS,
        _SHORTS,
        _SHORTS,
        _SHORTS,
    ),
)
