import os

import numpy as np
import pytest

from bestguess.wordle.kernels.calls import fill_codes, mark_facts
from bestguess.wordle.kernels.state import Labelling, new_labelling

FACTS, GUESSES = np.array([[1, 2]], np.uint32), np.zeros(1, np.uint32)


@pytest.mark.parametrize(
    "masks",
    [
        np.zeros((3, 2), np.int32),
        np.zeros(6, np.int64),
        np.zeros((2, 3), np.int64).T,
        [[0], [0], [0]],
    ],
)
def test_a_wrong_array_is_an_error(masks):
    with pytest.raises(TypeError, match="argument 3 of columns"):
        mark_facts(FACTS, GUESSES, masks)


def test_a_type_that_varies_is_the_same_throughout_a_call():
    with pytest.raises(TypeError, match="argument 2"):
        fill_codes(*(np.zeros((1, 64), kind) for kind in (np.uint8, np.uint16, np.uint8)))


def test_packed_state_is_checked_and_fixed():
    labelling = new_labelling(4, 4)
    with pytest.raises(TypeError, match="slots"):
        Labelling(**vars(labelling) | {"slots": np.zeros(4)})
    with pytest.raises(AttributeError):
        labelling.slots = np.zeros(4, np.uint32)


def test_bounds_checking_is_on_only_when_asked_for():
    masks = np.zeros((3, 1), np.int64)
    if os.environ.get("NUMBA_BOUNDSCHECK"):
        with pytest.raises(IndexError):
            mark_facts(FACTS, GUESSES, masks[:2])
    else:
        mark_facts(FACTS, GUESSES, masks[:2])
        assert masks.tolist() == [[0], [1], [1]]
