"""Kernels in new processes: cold, warm, and with a cache that is damaged or cannot be written."""

import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from bestguess.engine import loading

EXPLAIN = """
import logging
from bestguess import wordle
logging.basicConfig(level="INFO")
print(round(wordle.explain("weary", words="original").bits, 4))
"""
WARM = """
import sys
from bestguess import hangman, wordle
print(wordle.solve("audio:YBBBB", opener="carle", hard=True).total)
print(hangman.solve(2, prior="uniform", lives=3).value)
kernels = {name.rpartition(".")[2] for name in sys.modules if ".kernels." in name}
print("numba" in sys.modules, "bestguess.engine.compiler" in sys.modules, sorted(kernels))
"""


def compiles(**environment):
    environment = os.environ | {name: str(value) for name, value in environment.items()}
    command = [sys.executable, "-c", EXPLAIN]
    ran = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    assert ran.stdout == "4.9799\n"
    return "Compiling" in ran.stderr


def test_a_new_process_searches_with_no_numba_and_no_kernels_source():
    ran = subprocess.run([sys.executable, "-c", WARM], capture_output=True, text=True, check=True)
    assert ran.stdout == "1382\n254\nFalse False ['calls', 'state']\n"


def test_a_kernel_that_several_want_at_once_is_compiled_once(tmp_path, monkeypatch):
    monkeypatch.setenv("BESTGUESS_CACHE", str(tmp_path))
    all_have_missed, compiled = threading.Barrier(3), []
    monkeypatch.setattr(loading.log, "info", lambda message: all_have_missed.wait())
    monkeypatch.setattr(loading, "_compile", lambda *_: compiled.append(1) or b"code")
    with ThreadPoolExecutor(3) as pool:
        codes = list(pool.map(lambda _: loading.built("key", "title", "request"), range(3)))
    assert (codes, compiled) == ([b"code"] * 3, [1])


@pytest.mark.slow
def test_only_a_cold_or_damaged_cache_compiles(tmp_path):
    options = {"BESTGUESS_CACHE": tmp_path}
    assert [compiles(**options), compiles(**options)] == [True, False]
    for path in (tmp_path / "kernels").glob("code-*"):
        data = bytearray(path.read_bytes())
        data[400:1400] = bytes(1000)  # machine code, which would still load
        path.write_bytes(data)
    assert [compiles(**options), compiles(**options)] == [True, False]


def test_an_unwritable_cache_only_costs_time(write, monkeypatch):
    monkeypatch.setenv("BESTGUESS_CACHE", str(write("a file, not a folder")))
    monkeypatch.setattr(loading, "_compile", lambda *_: b"code")
    assert loading.built("key", "title", "request") == b"code"
