"""Every published optimum, proven again and timed; with --peer, beside alex1770/wordle."""

import argparse
import re
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import wordfreq
from harness import BESTGUESS, check, measure, timed, warm

from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.position import Position
from bestguess.wordle.proving.resources import exact_problem
from bestguess.wordle.search.searcher import exact_searcher
from bestguess.words.bundled import bundled

TABLE = Path(__file__).parents[1] / "src" / "bestguess" / "wordle" / "proving" / "all-openers.csv"
ONE_OPENER = [("salet", False, 7920), ("crane", False, 7930), ("salet", True, 8122)]
RUNS, RUN = 5, 200
RANKINGS = {
    "--words original": (
        "salet 7920 reast 7923 crate 7926 trace 7926 slate 7928 "
        "crane 7930 carle 7937 slane 7943 carte 7949 torse 7950"
    ),
    "--words original --hard": "salet 8122 least 8127 reast 8134 crate 8143 trape 8144",
    "--words nyt-2309": "tarse 7883 salet 7894 reast 7896",
    "--words nyt-2309 --hard": "salet 8097 least 8104 reast 8112",
}


def time_peer(peer: Path, opener: str, hard: bool, total: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        for name in ("answers", "guesses"):
            Path(folder, name).write_text("\n".join(bundled(f"original-{name}")) + "\n")
        command = [
            str(peer.resolve()),
            "-a",
            "guesses",
            "-h",
            "answers",
            "-w",
            opener,
            *["-H"] * hard,
        ]
        run = min(timed(command, cwd=folder) for _ in range(3))
    check(bool(re.search(rf"\b{total}\b", run.out)), True)
    print(f"{run}  the peer: {' '.join(command[5:])}", flush=True)
    return run.wall


def in_units(peer: Path | None, larger: Path | None, folder: Path, repeats: int) -> None:
    """All that takes under a minute or so."""
    unit = time_peer(peer, *ONE_OPENER[1]) if peer else 0
    weighted, nyt = folder / "weighted.csv", "--words nyt-2309"
    zipfs = ((word, wordfreq.zipf_frequency(word, "en")) for word in bundled("nyt-answers"))
    weighted.write_text("".join(f"{word},{round(10 * zipf)}\n" for word, zipf in zipfs))
    original = "solve --words original"
    runs = {f"{original}{' --hard' * h} --opener {o}": {"total": t} for o, h, t in ONE_OPENER}
    runs |= {
        original: {"total": 7920},
        f"{original} --time-limit 200": {"total": 7920},
        f"{original} --hard": {"total": 8122},
        f"solve {nyt}": {"total": 7883},
        f"solve {nyt} --answers {weighted}": {"total": 280406},
        "solve --puzzle 2026-10-01": {"guess": "salet"},
        f"{original} --max-guesses 3 --objective wins": {"wins": 1388},
        f"{original} --hard --opener slate": {"total": None},
        f"rank {nyt} --pairs --require crane --top 1": {},
        "solve --words equations --length 6": {"total": 544},
        "solve --words equations --length 7": {"total": 20458},
        "solve --words primes": {"total": 28858},
        f"{original} --hard --max-guesses 5": {"total": 8206},
        f"{original} --max-guesses 4": {"total": None},
    }
    if larger:
        runs[f"solve --words nyt --prior uniform --answers {larger}"] = {"total": 11112}
    for command, expected in runs.items():
        timings = [measure(f"wordle {command}", proven=True, **expected).wall]
        for _ in range((repeats - 1) * (timings[0] < 20)):
            timings.append(timed([BESTGUESS, "wordle", *command.split()]).wall)
        print(
            f"  best {min(timings):.2f} s" + (f", {min(timings) / unit:.2f} units" if unit else "")
        )


def published(_: Path) -> None:
    for flags, expected in RANKINGS.items():
        ranking = measure(f"wordle rank {flags} --top {len(expected.split()) // 2}", proven=True)
        check(" ".join(f"{o['word']} {o['total']}" for o in ranking.result["openers"]), expected)
    for flags, total in [
        ("--words original --opener adieu", 8370),
        ("--words original --strict --opener salet", 8125),
        ("--words nyt-2309 --hard --opener zoner", None),
    ]:
        measure(f"wordle solve {flags}", show="guess", total=total, proven=True)


def every_opener(folder: Path) -> None:
    """Time some runs of neighbours in the order of `rank --all`, and scale that up."""
    work = Work()
    problem = exact_problem(Position.start(load_game("nyt-2309")), Policy(rude=True), work)
    ordered = exact_searcher(problem, work).like_together(problem.guesses)
    table = dict(row.split(",")[:2] for row in TABLE.read_text().split())
    runs = [part[len(part) // 2 :][:RUN] for part in np.array_split(ordered, RUNS)]
    words = [problem.name(guess).lower() for run in runs for guess in run]
    (folder / "openers.txt").write_text("\n".join(words))
    run = measure("wordle rank --all --openers", folder / "openers.txt", proven=True)
    check([o for o in run.result["openers"] if table[o["word"]] != str(o["total"])], [])
    print(f"at that rate, all would take {run.wall * len(ordered) / len(words) / 60:.1f} minutes")


def long(folder: Path) -> None:
    answers, path = folder / "answers.txt", folder / "certificate.json"
    answers.write_text("\n".join(bundled("nyt-answers")))
    measure("wordle rank --words original --pairs --top 3 --answers", answers, lower_bound=8302)
    measure(
        "wordle solve --words original --max-guesses 4 --objective wins", wins=2298, proven=True
    )
    measure("wordle solve --words equations", total=53512, proven=True)
    every = "wordle solve --words original --blind --prior uniform"
    measure(f"{every} --time-limit 240", show="guess total lower_bound")
    for flags in ("--opener salet", "--hard --opener salet", ""):
        measure(f"wordle solve --words original {flags} --certificate", path)
        measure("wordle verify", path, show="lower_bound", valid=True)
        print(f"{path.stat().st_size:,} bytes")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="quick, published, openers, long; by default all")
    parser.add_argument("--peer", type=Path, help="the peer's executable")
    parser.add_argument("--larger", type=Path, help="the list of 3,150 answers")
    parser.add_argument("--repeats", type=int, default=3, help="of what takes under 20 seconds")
    given = parser.parse_args()
    warm("wordle solve --words original")
    warm("wordle solve --words equations --length 7")
    quick = partial(in_units, given.peer, given.larger, repeats=given.repeats)
    parts = {"quick": quick, "published": published, "openers": every_opener, "long": long}
    with tempfile.TemporaryDirectory() as scratch:
        for name in given.parts or parts:
            parts[name](Path(scratch))
