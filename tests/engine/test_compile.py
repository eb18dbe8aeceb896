"""Kernels in new processes: cold, warm, and with a cache that is damaged or cannot be written."""

import os
import subprocess
import sys

from conftest import run_searches

# As where the install folder and home are read-only: numba finds no folder of its own.
EXPLAIN = """
import logging
from numba.core import caching
caching.CacheImpl._locator_classes = []
from bestguess import wordle
logging.basicConfig(level="INFO")
print(round(wordle.explain("weary", words="original").bits, 4))
"""


def compiles(**environment):
    environment = os.environ | {name: str(value) for name, value in environment.items()}
    command = [sys.executable, "-c", EXPLAIN]
    ran = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    assert ran.stdout == "4.9799\n"
    return "Compiling" in ran.stderr


def test_the_searches_give_the_same_from_a_warm_cache():
    assert not run_searches()


def test_only_a_cold_or_damaged_cache_compiles(tmp_path):
    options = {"BESTGUESS_CACHE": tmp_path, "NUMBA_CPU_NAME": "generic"}  # no vector extensions
    assert [compiles(**options), compiles(**options)] == [True, False]
    for path in (tmp_path / "kernels").iterdir():
        data = bytearray(path.read_bytes())
        data[400:1400] = bytes(1000)  # machine code, which would still unpickle
        path.write_bytes(data)
    assert [compiles(**options), compiles(**options)] == [True, False]


def test_an_unwritable_cache_only_costs_time(write):
    assert compiles(BESTGUESS_CACHE=write("a file, not a folder"))
