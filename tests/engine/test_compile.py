"""Kernels in new processes: cold, warm, and with a cache that is damaged or cannot be written."""

import os
import subprocess
import sys

import pytest
from conftest import run_searches

EXPLAIN = """
import logging
from bestguess import wordle
logging.basicConfig(level="INFO")
print(round(wordle.explain("weary", words="original").bits, 4))
"""
WARM = """
import sys
from bestguess import hangman, wordle
wordle.review("crane vigor", words="original"), wordle.solve("crane:BYBBB")
hangman.suggest("_a___a")
kernels = {name.rpartition(".")[2] for name in sys.modules if ".kernels." in name}
print("numba" in sys.modules, "bestguess.engine.compiler" in sys.modules, sorted(kernels))
"""


def compiles(**environment):
    environment = os.environ | {name: str(value) for name, value in environment.items()}
    command = [sys.executable, "-c", EXPLAIN]
    ran = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    assert ran.stdout == "4.9799\n"
    return "Compiling" in ran.stderr


def test_the_searches_give_the_same_from_a_warm_cache():
    assert not run_searches()


def test_the_library_imports_no_numba_and_no_kernels_source():
    ran = subprocess.run([sys.executable, "-c", WARM], capture_output=True, text=True, check=True)
    assert ran.stdout == "False False ['calls', 'state']\n"


@pytest.mark.slow
def test_only_a_cold_or_damaged_cache_compiles(tmp_path):
    options = {"BESTGUESS_CACHE": tmp_path}
    assert [compiles(**options), compiles(**options)] == [True, False]
    for path in (tmp_path / "kernels").glob("code-*"):
        data = bytearray(path.read_bytes())
        data[400:1400] = bytes(1000)  # machine code, which would still load
        path.write_bytes(data)
    assert [compiles(**options), compiles(**options)] == [True, False]


def test_an_unwritable_cache_only_costs_time(write):
    assert compiles(BESTGUESS_CACHE=write("a file, not a folder"))
