"""The speed and the quality of Wordle advice."""

import argparse
import os
import random
import tempfile
import time
from pathlib import Path

from harness import BESTGUESS, check, measure, median, percentiles, timed, warm

from bestguess import wordle
from bestguess.engine.work import Work
from bestguess.wordle.core.codes import feedback_codes
from bestguess.wordle.core.history import snapshot
from bestguess.wordle.core.loading import load_game
from bestguess.words.bundled import bundled


def start_up(folder: Path) -> None:
    cold = os.environ | {"BESTGUESS_CACHE": str(folder / "cache")}
    print(timed([BESTGUESS, "wordle", "suggest", "crane:BYBBB"], env=cold), " the very first run")
    print(median([BESTGUESS, "--help"], 5), " --help")
    warm("wordle suggest crane:BYBBB")
    measure("wordle suggest crane:BYBBB", show="remaining", repeats=5)
    draw = random.Random(0)
    words = set()
    while len(words) < 150_000:
        words.add("".join(draw.choices("abcdefghijklmnopqrstuvwxyz", k=5)))
    (folder / "many.txt").write_text("\n".join(words))
    print(
        timed([BESTGUESS, "wordle", "suggest", "--answers", str(folder / "many.txt")], env=cold),
        " opening advice on 150,000 words",
    )


def in_process(answers: list[str]) -> None:
    letters = load_game(words="original").letters
    wordle.suggest("crane:BYBBG")
    for name, task in {
        "feedback for 12,972 × 12,972 pairs": lambda: feedback_codes(letters, letters, Work()),
        "suggest crane:BYBBB": lambda: wordle.suggest("crane:BYBBB"),
    }.items():
        task()
        start = time.perf_counter()
        task()
        print(f"{time.perf_counter() - start:7.3f} s  {name}, in a running process")
    seconds = []
    for answer in random.Random(0).sample(answers, 200):
        assistant = wordle.assist()
        while not assistant.rows or not assistant.rows[-1].startswith(answer):
            start = time.perf_counter()
            guess = assistant.advice().suggestions[0].word
            seconds.append(time.perf_counter() - start)
            assistant = assistant.add(wordle.feedback(guess, answer))
    print(f"advice over 200 real games: {percentiles(seconds)}", flush=True)


def quality(answers: list[str], folder: Path) -> None:
    original = "wordle simulate --words original"
    measure(f"{original} --strategy entropy", repeats=3, total=8020)
    measure(f"{original} --strategy entropy --opener salet", total=7946)
    for flags, most in {
        "--blind --prior uniform --strategy entropy": 4.12,
        "--blind --strategy expected": 3.60,
        "--strategy expected": 3.44,
        "--strategy lookahead": 3.43,
        "--strategy search": 7925 / 2315,
    }.items():
        run = measure(f"{original} {flags}", show="total mean losses")
        check(run.result["mean"] <= most, True)
    strays = sorted(set(answers) - set(bundled("nyt-answers")))
    for name, words in {"real": answers, "strays": strays}.items():
        (folder / name).write_text("\n".join(words))
        for mode in ("", "--hard "):
            command = f"wordle simulate --opener slate {mode}--targets"
            measure(command, folder / name, show="games mean losses")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.parse_args()
    real = list(snapshot().values())
    with tempfile.TemporaryDirectory() as scratch:
        start_up(Path(scratch))
        quality(real, Path(scratch))
    in_process(real)
