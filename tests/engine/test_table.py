import numba
import pytest

from bestguess.engine.compiler.table import MISSING, insert, look_up
from bestguess.engine.randomness import random_keys
from bestguess.engine.table import (
    export_entries,
    import_entries,
    new_table,
)


@numba.njit
def put(table, low, high, value, priority):
    insert(table, low, high, value, 3, priority)


@numba.njit
def get(table, low, high):
    return look_up(table, low, high)


@pytest.mark.parametrize("word", range(4))
def test_a_half_written_entry_matches_no_key(word):
    table, key = new_table(1), random_keys(1)[0].tolist()
    put(table, *key, 7920, 1)
    assert get(table, *key) == (7920, 3)
    assert get(table, key[0], key[1] + 1)[1] == MISSING
    table[word] += 1
    assert get(table, *key)[1] == MISSING


def test_a_costly_entry_outlives_cheap_ones_and_can_move_to_another_table():
    table, larger, (dear, *cheap) = new_table(1), new_table(6), random_keys(9).tolist()
    put(table, *dear, 7900, 1000)
    put(table, *dear, 7920, 1)
    for key in cheap:
        put(table, *key, 5, 2)
    import_entries(larger, export_entries(table, 1))
    assert get(table, *dear) == get(larger, *dear) == (7920, 3)
    assert (get(table, *cheap[-1]), get(table, *cheap[0])[1]) == ((5, 3), MISSING)
