"""A quick part of the oracles' tests and published totals, on other builds of the kernels."""

import os
import subprocess
import sys

import in_node
import platforms
import pytest

QUICK = [
    "tests/wordle/search/test_search.py::test_search_advice_minimises_guesses_plus_the_penalty",
    "tests/wordle/search/test_search.py::test_reference_optima[original-salet-rules2-8122]",
    "tests/wordle/search/test_census.py::test_each_cell_gets_its_best_score[1000-True]",
    "tests/wordle/search/test_problems.py::test_mastermind[5-5626]",
    "tests/hangman/search/test_search.py::test_against_people_a_loss_counts_as_a_hundred_misses",
]


@pytest.mark.parametrize("tests", [QUICK[:-1], pytest.param(QUICK[-1:], marks=pytest.mark.slow)])
def test_narrow_vectors_with_bounds_checking(tests):
    settings = {"BESTGUESS_CPU": "generic", "NUMBA_BOUNDSCHECK": "1"}
    bounds = "tests/engine/test_calling.py::test_bounds_checking_is_on_only_when_asked_for"
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    command += [*tests, bounds]
    ran = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    assert (ran.returncode, "skipped" in ran.stdout) == (0, False), ran.stdout


def test_webassembly_passes_the_same_tests_and_gives_the_same_results(monkeypatch):
    monkeypatch.setattr(in_node, "EVERY_SIGNATURE", False)
    ran = in_node.run_tests(*QUICK[1:], "tests/engine/test_work.py")
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert platforms.differences([1.0, "a"], [1.1, "b"])
    assert not platforms.differences(*platforms.on_both("results(5)"))


@pytest.mark.slow
def test_webassembly_with_every_signature():
    ran = in_node.run_tests(
        "tests/engine/test_bounds.py::test_a_heavy_word_does_not_hide_the_light_ones",
        "tests/wordle/search/test_search.py::test_a_time_limit_leaves_true_bounds",
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert not platforms.differences(*platforms.on_both("results(15)"))
