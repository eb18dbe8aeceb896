import json
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from bestguess import InputError, wordle
from bestguess.words.bundled import bundled

SAMPLE = Path(__file__).parents[2] / "samples" / "wordle-checkpoint-1.jsonl"
SMALL = {"answers": ["bound", "found", "hound", "mound", "pound"], "guesses": ["bumph"]}
WORDS = bundled("original-answers")[::4]


@pytest.fixture(scope="module")
def everything():
    return wordle.rank(None, answers=WORDS).openers


def test_a_killed_run_resumes_without_losing_openers(write, tmp_path, everything):
    saved, answers = tmp_path / "run.jsonl", write("\n".join(WORDS))
    command = [sys.executable, "-m", "bestguess", "wordle", "rank", "--all", "--jobs", "1"]
    with subprocess.Popen([*command, "--answers", answers, "--checkpoint", saved]) as process:
        while process.poll() is None and (not saved.exists() or saved.read_text().count("\n") < 20):
            time.sleep(0.005)
        process.kill()
    before = saved.read_text().splitlines()[1:-1]
    assert 0 < len(before) < len(WORDS) - 1
    assert wordle.rank(None, answers=answers, checkpoint=saved).openers == everything
    after = saved.read_text().splitlines()[1:]
    assert after[: len(before)] == before
    assert sorted(json.loads(line)["word"] for line in after) == list(WORDS)


def test_a_checkpoint_cut_anywhere_after_its_header_resumes(write):
    text, expected = SAMPLE.read_text(), wordle.rank(None, **SMALL).openers
    for end in range(text.index("\n"), len(text), 7):
        assert wordle.rank(None, checkpoint=write(text[:end]), **SMALL).openers == expected


def test_the_sample_of_version_1_needs_no_more_search(write):
    ranking = wordle.rank(None, checkpoint=write(SAMPLE.read_text()), **SMALL)
    assert (ranking.nodes, ranking.proven, ranking.openers[0].total) == (0, True, 10)


@pytest.mark.parametrize("version", [1, 2, 3])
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


@pytest.mark.parametrize("seed", range(12))
def test_ties_have_one_order_resumed_or_not(write, tmp_path, seed):
    draw = random.Random(seed)
    options = SMALL | {"answers": dict.fromkeys(SMALL["answers"], draw.random()) | {"zzzzz": 1 / 3}}
    whole = wordle.rank(None, checkpoint=tmp_path / "run", **options).openers
    header, *lines = (tmp_path / "run").read_text().splitlines(keepends=True)
    for top in (2, 4, None):
        path = write(header + "".join(draw.sample(lines, 3)))
        assert wordle.rank(top, checkpoint=path, **options).openers == whole[:top]


@pytest.mark.parametrize(
    ("version", "total"),
    [(1, "3"), (1, "31"), (1, "1e300"), (1, "9" * 400), (2, "11"), (2, "null")],
)
def test_a_changed_total_is_found_and_named(write, version, total):
    text = SAMPLE.with_stem(f"wordle-checkpoint-{version}").read_text()
    text = text.replace('"bound", "total": 13', f'"bound", "total": {total}')
    path = write(text)
    with pytest.raises(InputError, match="line 3: the checkpoint is damaged"):
        wordle.rank(None, checkpoint=path, **SMALL)
    assert path.read_text() == text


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


@pytest.mark.slow
def test_a_released_checkpoint_on_nyt_resumes_on_its_own_prior(write):
    text = SAMPLE.with_stem("wordle-checkpoint-1-nyt").read_text()
    path, saved = write(text), [json.loads(line)["word"] for line in text.splitlines()[1:]]

    def stop(done, total, status):
        if "lower bound" in status:
            raise KeyboardInterrupt

    for _ in range(2):
        ranking = wordle.rank(None, words="nyt", max_guesses=2, checkpoint=path, progress=stop)
        assert [opener.word for opener in ranking.openers] == sorted(saved)
        assert "likely-v1" in ranking.notices[0]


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


@pytest.mark.slow
def test_a_cluster_survives_a_killed_worker(everything):
    import dask
    from distributed import LocalCluster

    # dask gives a task up after this many deaths, which is otherwise three.
    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 0}),
        LocalCluster(
            n_workers=0, host="127.0.0.1", dashboard_address=None, processes=True
        ) as cluster,
    ):
        address = cluster.scheduler_address
        command = [
            sys.executable,
            "-m",
            "dask",
            "worker",
            address,
            "--host",
            "127.0.0.1",
            "--no-nanny",
            "--no-dashboard",
            "--nthreads",
            "1",
        ]
        workers = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(2)]

        def kill_one(done, total, status):
            if total == len(WORDS) and 20 < done < total:
                workers[0].kill()

        try:
            cluster.wait_for_workers(2, timeout=120)
            ranking = wordle.rank(None, answers=WORDS, cluster=address, progress=kill_one)
            assert workers[0].wait(10) < 0
            for more in ({}, {"opener": WORDS[0]}, {"objective": "wins", "max_guesses": 3}):
                here, there = (
                    wordle.solve(answers=WORDS[:40], cluster=c, **more) for c in (None, address)
                )
                assert (there.total, there.wins, there.proven, there.nodes) == (
                    here.total,
                    here.wins,
                    True,
                    0,
                )
            here, there = (
                wordle.rank(2, pairs=True, answers=WORDS[:20], cluster=c) for c in (None, address)
            )
            assert there.openers == here.openers
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
    assert (ranking.openers, ranking.nodes) == (everything, 0)
    with pytest.raises(InputError, match="no dask scheduler answers"):
        wordle.rank(cluster=address, **SMALL)
