"""The kernels that the library calls, with the kinds of their arguments."""

import numpy as np

from bestguess.engine.calling import Kernel, Unit, array
from bestguess.hangman.kernels.state import Automaton, Lattice, Layout, Scratch

_PACKAGE = __name__.rpartition(".")[0]
_INTS = array(np.int64)
_FLAGS = array(np.bool_)
_FLOATS_2D = array(np.float64, 2)

_unit = Unit(_PACKAGE, "Hangman's search")
evaluate = Kernel(
    _unit, "depth_first.evaluate", [Layout, Scratch, _INTS, int, _INTS, _INTS, int, int], int
)
write_strategy = Kernel(
    _unit,
    "depth_first.write_strategy",
    [Layout, Scratch, _INTS, int, int, array(np.int32, 2), _INTS],
    int,
)

_unit = Unit(_PACKAGE, "Hangman's letter model")
weigh_paths = Kernel(
    _unit, "lattice.weigh_paths", [Automaton, Lattice, _INTS, _INTS, _FLOATS_2D], float
)
phrase_misses = Kernel(
    _unit,
    "greedy.phrase_misses",
    [array(np.uint16, 2), array(np.float64), _INTS, _INTS, int, _FLAGS, _FLAGS, _FLOATS_2D],
    int,
)
