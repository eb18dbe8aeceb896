"""The kernels that the library calls, with their signatures. This and `state` need no numba."""

import numpy as np

from bestguess.engine.calling import Kernel, Unit, array
from bestguess.hangman.kernels.state import Automaton, Lattice, Layout, Scratch

_PACKAGE = __name__.rpartition(".")[0]
_INTS, _FLAGS, _TABLE = array(np.int64), array(np.bool_), array(np.float64, 2)

_unit = Unit(_PACKAGE, "Hangman's search")
evaluate = Kernel(
    _unit, "descend.evaluate", Layout, Scratch, _INTS, int, _INTS, _INTS, int, int, returns=int
)
follow = Kernel(
    _unit,
    "descend.follow",
    Layout,
    Scratch,
    _INTS,
    int,
    int,
    array(np.int32, 2),
    _INTS,
    returns=int,
)

_unit = Unit(_PACKAGE, "Hangman's letter model")
weigh_paths = Kernel(
    _unit, "lattice.weigh_paths", Automaton, Lattice, _INTS, _INTS, _TABLE, returns=float
)
phrase_misses = Kernel(
    _unit,
    "greedy.phrase_misses",
    *(array(np.uint16, 2), array(np.float64), _INTS, _INTS, int, _FLAGS, _FLAGS, _TABLE),
    returns=int,
)
