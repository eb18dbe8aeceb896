import shutil
from pathlib import Path

import pytest

from bestguess import InputError, hangman

SAMPLES = Path(__file__).parents[2] / "samples"
SMALL = {"dictionary": "enable", "prior": "uniform", "lives": 3, "jobs": 1}


def test_a_stopped_proof_goes_on_from_its_checkpoint(tmp_path):
    def interrupt(done, total, status):
        if not status.endswith(" 0"):
            raise KeyboardInterrupt

    path, whole = tmp_path / "proof", hangman.solve(3, **SMALL)
    stopped = hangman.solve(3, checkpoint=path, progress=interrupt, **SMALL)
    assert (stopped.interrupted, stopped.proven) == (True, False)
    glance = hangman.solve(3, checkpoint=path, time_limit=1e-9, **SMALL)
    assert (glance.value, glance.lower_bound) == (stopped.value, stopped.lower_bound)
    resumed = hangman.solve(3, checkpoint=path, **SMALL | {"jobs": 3})
    assert (resumed.value, resumed.proven, resumed.tree) == (whole.value, True, whole.tree)
    assert hangman.solve(3, checkpoint=path, **SMALL).nodes < whole.nodes / 5


def test_the_first_format_resumes_and_other_files_are_left_alone(tmp_path):
    path = Path(shutil.copy(SAMPLES / "hangman-checkpoint-1.zip", tmp_path))
    words, saved = {"dictionary": ["ab", "ac", "bc", "ad", "de", "ce"]}, path.read_bytes()
    with pytest.raises(InputError, match="other words, weights, lives"):
        hangman.solve(2, checkpoint=path, lives=3, **words)
    for damaged in (saved[:-30], saved[:900] + b"!" + saved[901:], b"my notes"):
        (tmp_path / "other").write_bytes(damaged)
        with pytest.raises(InputError, match="damaged"):
            hangman.solve(2, checkpoint=tmp_path / "other", lives=2, **words)
        assert (tmp_path / "other").read_bytes() == damaged
    resumed = hangman.solve(2, checkpoint=path, lives=2, time_limit=1e-9, **words)
    assert (resumed.value, resumed.proven) == (hangman.solve(2, lives=2, **words).value, True)
