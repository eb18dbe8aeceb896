"""Kernels in new processes: cold, warm, and with a cache that is damaged or cannot be written."""

import os
import subprocess
import sys

EXPLAIN = [sys.executable, "-m", "bestguess", "wordle", "explain", "weary", "--words", "original"]


def explain(cache, **more):
    environment = {**os.environ, "BESTGUESS_CACHE": str(cache), **more}
    ran = subprocess.run(EXPLAIN, env=environment, capture_output=True, text=True, check=True)
    assert "4.9799 bits" in ran.stdout
    return ran.stderr.count("Compiling")


def test_only_a_cold_or_damaged_cache_compiles(tmp_path):
    assert [explain(tmp_path), explain(tmp_path)] == [1, 0]
    for path in tmp_path.rglob("*.nb?"):
        path.write_bytes(path.read_bytes()[:50])
    assert [explain(tmp_path), explain(tmp_path)] == [1, 0]


def test_an_unwritable_cache_only_costs_time(write):
    assert explain(write("a file, not a folder")) == 1


def test_kernels_work_without_vector_extensions(tmp_path):
    assert explain(tmp_path, NUMBA_CPU_NAME="generic") == 1
