import numba
import pytest

from bestguess.engine.table import MISSING, look_up, new_table, random_keys, remember


@numba.njit
def put(table, low, high, value):
    remember(table, low, high, value, 3, 1)


@numba.njit
def get(table, low, high):
    return look_up(table, low, high)


@pytest.mark.parametrize("word", range(4))
def test_a_half_written_entry_matches_no_key(word):
    table, key = new_table(1), random_keys(1)[0].tolist()
    put(table, *key, 7920)
    assert get(table, *key) == (7920, 3)
    assert get(table, key[0], key[1] + 1)[1] == MISSING
    table[word] += 1
    assert get(table, *key)[1] == MISSING
