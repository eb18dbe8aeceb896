import json
import random
import subprocess
import sys
from pathlib import Path

import pytest
from stopping import ctrl_c_at

from bestguess import InputError, wordle
from bestguess.words.bundled import bundled

SAMPLE = Path(__file__).parents[2] / "samples" / "wordle-checkpoint-1.jsonl"
SMALL = {"answers": ["bound", "found", "hound", "mound", "pound"], "guesses": ["bumph"]}
WORDS = bundled("original-answers")[::8]


@pytest.fixture(scope="module")
def everything():
    return wordle.rank(None, answers=WORDS).openers


KILLED = """
import os, sys
from bestguess import wordle
from bestguess.wordle.proving.checkpoint import Checkpoint

def save_or_die(checkpoint, *result, save=Checkpoint.save):
    save(checkpoint, *result)
    if len(checkpoint.results) == 20:
        os._exit(9)

Checkpoint.save = save_or_die
wordle.rank(None, answers=sys.argv[1], checkpoint=sys.argv[2])
"""


def test_a_killed_run_resumes_without_losing_openers(write, tmp_path, everything):
    saved, answers = tmp_path / "run.jsonl", write("\n".join(WORDS))
    assert subprocess.run([sys.executable, "-c", KILLED, answers, saved]).returncode == 9
    before = saved.read_text().splitlines()[1:]
    assert len(before) == 20
    assert wordle.rank(None, answers=answers, checkpoint=saved).openers == everything
    after = saved.read_text().splitlines()[1:]
    assert after[: len(before)] == before
    assert sorted(json.loads(line)["word"] for line in after) == list(WORDS)


def test_a_checkpoint_cut_anywhere_after_its_header_resumes(write):
    text = SAMPLE.with_stem("wordle-checkpoint-3").read_text()
    expected = wordle.rank(None, **SMALL).openers
    for end in range(text.index("\n"), len(text), 13):
        assert wordle.rank(None, checkpoint=write(text[:end]), **SMALL).openers == expected


@pytest.mark.parametrize("total", ["10", "14", "3", "1e300", "9" * 400, "null"])
@pytest.mark.parametrize("version", [1, 3])
def test_totals_with_no_checksum_are_searched_again(write, version, total):
    text = SAMPLE.read_text().replace('"total": 10', f'"total": {total}')
    text = text.replace('"version": 1', f'"version": {version}')
    solution = wordle.solve(checkpoint=write(text), **SMALL)
    assert (solution.guess, solution.total, solution.proven) == ("bumph", 10, True)
    assert "6 totals with no checksum" in solution.notices[0]
    path = write(text)
    first, again = (wordle.rank(None, checkpoint=path, **SMALL) for _ in range(2))
    assert first.openers == again.openers == wordle.rank(None, **SMALL).openers
    assert (first.nodes > 0, again.nodes, again.notices) == (True, 0, ())


def test_a_hint_is_kept_but_never_gains_a_checksum(write):
    path = write(SAMPLE.read_text().replace('"total": 10', '"total": 14'))
    wordle.rank(None, openers=["pound"], checkpoint=path, **SMALL)
    assert '{"word": "bumph", "total": 14, "exact": true}\n' in path.read_text()
    assert wordle.solve(checkpoint=path, **SMALL).total == 10


def test_hints_are_tried_first(write):
    path = write(SAMPLE.read_text().replace('"mound", "total": 13', '"mound", "total": 9'))
    wordle.rank(None, checkpoint=path, jobs=1, **SMALL)
    searched = [
        json.loads(line)["word"] for line in path.read_text().splitlines() if 'check"' in line
    ]
    assert searched[:2] == ["mound", "bumph"]


def test_a_group_with_no_checksum_is_searched_again(write):
    header = SAMPLE.read_text().splitlines()[0]
    path = write(header + '\n{"word": "bound:BGGGG", "total": null, "exact": true}\n')
    assert wordle.solve(opener="bound", checkpoint=path, **SMALL).total == 13


@pytest.mark.parametrize("version", [2, 3])
def test_every_version_becomes_the_sample_of_the_last(write, version):
    path = write(SAMPLE.with_stem(f"wordle-checkpoint-{version}").read_text())
    first = wordle.rank(None, checkpoint=path, **SMALL)
    assert path.read_text() == SAMPLE.with_stem("wordle-checkpoint-3").read_text()
    assert (first.nodes, wordle.rank(None, checkpoint=path, **SMALL)) == (0, first)


def test_weights_count_to_their_last_digit(write, tmp_path):
    before, after = ({"the": count, "bat": 1, "cat": 2} for count in (23135851162, 23135851164))
    wordle.rank(None, answers=before, checkpoint=tmp_path / "run")
    with pytest.raises(InputError, match="other lists or rules"):
        wordle.rank(None, answers=after, checkpoint=tmp_path / "run")
    old = write(SAMPLE.with_stem("wordle-checkpoint-2-fine").read_text())  # made on `before`
    resumed = wordle.rank(None, answers=after, checkpoint=old)
    assert resumed.openers == wordle.rank(None, answers=after).openers
    assert (resumed.proven, "serve as bounds" in resumed.notices[0]) == (True, True)


@pytest.mark.parametrize("seed", range(6))
def test_ties_have_one_order_resumed_or_not(write, tmp_path, seed):
    draw = random.Random(seed)
    options = SMALL | {"answers": dict.fromkeys(SMALL["answers"], draw.random()) | {"zzzzz": 1 / 3}}
    whole = wordle.rank(None, checkpoint=tmp_path / "run", **options).openers
    header, *lines = (tmp_path / "run").read_text().splitlines(keepends=True)
    for top in (2, 4, None):
        path = write(header + "".join(draw.sample(lines, 3)))
        assert wordle.rank(top, checkpoint=path, **options).openers == whole[:top]


@pytest.mark.parametrize(("version", "total"), [(1, "-3"), (2, "11"), (3, "14"), (3, "null")])
def test_a_changed_total_is_found_and_named(write, version, total):
    text = SAMPLE.with_stem(f"wordle-checkpoint-{version}").read_text()
    text = text.replace('"bound", "total": 13', f'"bound", "total": {total}')
    path = write(text)
    with pytest.raises(InputError, match="line 3: the checkpoint is damaged"):
        wordle.rank(None, checkpoint=path, **SMALL)
    assert path.read_text() == text


@pytest.mark.posix
def test_a_full_disk_does_not_lose_the_ranking(write, tmp_path, everything):
    limited = (
        "import resource; from bestguess.cli.main import main; "
        "resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)); main()"
    )
    files = ["--answers", write("\n".join(WORDS)), "--checkpoint", tmp_path / "run"]
    command = [sys.executable, "-c", limited, "wordle", "rank", "--all", "--json", *files]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert (ran.returncode, json.loads(ran.stdout)["proven"]) == (2, True)
    assert "file too large" in ran.stderr
    assert wordle.rank(None, answers=WORDS, checkpoint=tmp_path / "run").openers == everything


@pytest.mark.parametrize("prove", [wordle.rank, wordle.solve])
def test_a_released_checkpoint_on_nyt_resumes_on_its_own_prior(write, prove):
    path = write(SAMPLE.with_stem("wordle-checkpoint-1-nyt").read_text())
    found = prove(words="nyt", max_guesses=2, checkpoint=path, progress=ctrl_c_at(""))
    assert "an earlier prior" in found.notices[0]
    assert "39 totals" in found.notices[1]


def test_a_released_checkpoint_of_a_puzzle_resumes_on_its_own_weights(write):
    path = write(SAMPLE.with_stem("wordle-checkpoint-3-puzzle").read_text())
    question = {"words": "nyt-2309", "objective": "total", "puzzle": 1000, "checkpoint": path}
    found = wordle.solve("crane:BYGBG", **question)
    assert "an earlier prior" in found.notices[-1]
    assert (found.total, found.proven) == (13.1391590251, True)


def test_a_released_checkpoint_on_a_built_list_shows_its_totals(write, cli):
    text = SAMPLE.with_stem("wordle-checkpoint-1-lang").read_text()
    path = write(text)
    ran = cli("wordle rank --lang tr --length 15 --top 3 --checkpoint", path)
    assert (ran.code, path.read_text()) == (0, text)
    assert all(part in ran.out for part in ("the earlier tr", "KIYASLANDIĞINDA", "726.355"))


def test_a_short_ranking_can_be_extended(tmp_path, everything):
    for top in (2, 8):
        assert (
            wordle.rank(top, answers=WORDS, checkpoint=tmp_path / "run").openers == everything[:top]
        )


@pytest.mark.parametrize(
    "change",
    [{"hard": True}, {"max_guesses": 5}, {"guesses": ["crane"]}, {"vocabulary": "familiar"}],
)
def test_other_lists_or_rules_are_refused(write, change):
    path = write(SAMPLE.read_text())
    with pytest.raises(InputError, match="other lists or rules"):
        wordle.rank(checkpoint=path, **SMALL | change)
    assert path.read_text() == SAMPLE.read_text()


def test_another_file_is_never_overwritten(write):
    path = write("my notes")
    with pytest.raises(InputError, match="not a checkpoint"):
        wordle.rank(checkpoint=path, **SMALL)
    assert path.read_text() == "my notes"
