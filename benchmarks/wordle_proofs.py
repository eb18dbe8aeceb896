"""Every published optimum, proven again and timed; with --peer, beside alex1770/wordle."""

import argparse
import random
import re
import tempfile
from pathlib import Path

from harness import check, measure, median, warm

from bestguess.words.bundled import bundled

TABLE = Path(__file__).parent / "results" / "openers-nyt-2309.csv"
ONE_OPENER = [("salet", False, 7920), ("crane", False, 7930), ("salet", True, 8122)]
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
        run = median(command, 3, cwd=folder)
    check(bool(re.search(rf"\b{total}\b", run.out)), True)
    print(f"{run}  the peer: {' '.join(command[5:])}", flush=True)
    return run.wall


def quick(peer: Path | None, larger: Path | None, folder: Path) -> None:
    peers = {}
    for opener, hard, total in ONE_OPENER:
        command = f"wordle solve --words original{' --hard' * hard} --opener {opener}"
        measure(command, repeats=3, total=total, proven=True)
        peers[opener] = time_peer(peer, opener, hard, total) if peer else None
    drawn = folder / "openers.txt"
    drawn.write_text("\n".join(random.Random(0).sample(bundled("nyt-guesses"), 300)))
    runs = [
        measure("wordle solve --words original", repeats=3, total=7920, proven=True),
        measure("wordle solve --words original --hard", repeats=3, total=8122, proven=True),
        ranked := measure("wordle rank --all --openers", drawn, proven=True),
    ]
    table = dict(line.split(",") for line in TABLE.read_text().split())
    check([o for o in ranked.result["openers"] if table[o["word"]] != str(o["total"])], [])
    if larger:
        command = "wordle solve --words nyt --prior uniform --answers"
        runs.append(measure(command, larger, show="guess total", proven=True))
    if unit := peers["crane"]:
        print("Those last, in units:", *(f"{run.wall / unit:.2f}" for run in runs))


def large(folder: Path) -> None:
    every = "wordle solve --words original --blind --prior uniform"
    measure(f"{every} --opener lants --time-limit 10", show="total lower_bound")
    measure(f"{every} --opener lants", total=52896, proven=True)
    measure(f"{every} --time-limit 60", show="guess total lower_bound")
    for opener in ("salet", "crane"):
        path = folder / "certificate.json"
        measure(f"wordle solve --words original --opener {opener} --certificate", path)
        measure("wordle verify", path, show="lower_bound", valid=True)
        print(f"{path.stat().st_size:,} bytes")


def long() -> None:
    for flags, expected in RANKINGS.items():
        ranking = measure(f"wordle rank {flags} --top {len(expected.split()) // 2}", proven=True)
        check(" ".join(f"{o['word']} {o['total']}" for o in ranking.result["openers"]), expected)
    for flags, total in [
        ("--words original --opener adieu", 8370),
        ("--words original --strict --opener salet", 8125),
        ("--words nyt-2309 --hard --opener zoner", None),
        ("--words original --hard --max-guesses 5", 8206),
        ("--words original --max-guesses 4", None),
    ]:
        measure(f"wordle solve {flags}", show="guess", total=total, proven=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, help="the peer's executable")
    parser.add_argument("--quick", action="store_true", help="leave out the long proofs")
    parser.add_argument("--larger", type=Path, help="a longer list of answers")
    given = parser.parse_args()
    warm("wordle solve crane:BYBBB")
    warm("wordle solve --known _a___")
    with tempfile.TemporaryDirectory() as scratch:
        quick(given.peer, given.larger, Path(scratch))
        if not given.quick:
            long()
            large(Path(scratch))
