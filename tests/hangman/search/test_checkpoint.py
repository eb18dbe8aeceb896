import io
import json
import shutil
import zipfile
from pathlib import Path

import numpy as np
import pytest

from bestguess import InputError, hangman
from bestguess.words.bundled import bundled

SAMPLES = Path(__file__).parents[2] / "samples"
SAMPLE = {"dictionary": ["ab", "ac", "bc", "ad", "de", "ce"], "lives": 2}
SMALL = {"dictionary": [w for w in bundled("english") if len(w) == 3][::5], "lives": 3, "jobs": 1}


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
    whole = hangman.solve(2, lives=2, **words)
    glance = hangman.solve(2, checkpoint=path, lives=2, time_limit=1e-9, **words)
    assert (glance.value, glance.lower_bound) == (whole.value, 0)
    assert "no checksum" in glance.notices[-1]


def test_the_second_format_resumes_with_its_bound(tmp_path):
    path = shutil.copy(SAMPLES / "hangman-checkpoint-2.zip", tmp_path)
    resumed = hangman.solve(2, checkpoint=path, time_limit=1e-9, **SAMPLE)
    assert (resumed.value, resumed.proven) == (hangman.solve(2, **SAMPLE).value, True)


def edited(version, member, change, path):
    """A sample with one member changed, in an archive that is itself sound."""
    with zipfile.ZipFile(SAMPLES / f"hangman-checkpoint-{version}.zip") as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    if member == "header.json":
        members[member] = json.dumps(json.loads(members[member]) | change)
    else:
        file = io.BytesIO()
        np.save(file, change(np.load(io.BytesIO(members[member]))))
        members[member] = file.getvalue()
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


@pytest.mark.parametrize(
    ("version", "member", "change"),
    [
        (2, "header.json", {"lower_bound": 0}),
        (2, "entries.npy", lambda entries: entries + 1),
        (1, "header.json", {"lower_bound": 99}),
        (1, "misses.npy", np.zeros_like),
        (1, "paths.npy", lambda paths: paths[:, :1]),
        (1, "paths.npy", lambda paths: paths[::-1]),
        (1, "paths.npy", lambda paths: paths + 50),
    ],
)
def test_an_edited_checkpoint_is_refused(version, member, change, tmp_path):
    path = edited(version, member, change, tmp_path / "proof")
    with pytest.raises(InputError, match="the checkpoint is damaged"):
        hangman.solve(2, checkpoint=path, **SAMPLE)


def test_the_first_formats_table_is_not_trusted(tmp_path):
    path = edited(
        1, "entries.npy", lambda entries: entries + np.array([0, 0, 5, 0]), tmp_path / "proof"
    )
    assert hangman.solve(2, checkpoint=path, **SAMPLE).value == hangman.solve(2, **SAMPLE).value
