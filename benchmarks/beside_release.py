"""Commands timed in turn with an earlier release's, so that a noisy machine cancels out."""

import argparse
import os
import tempfile
from pathlib import Path

from harness import BESTGUESS, timed

COMMANDS = {
    "wordle solve --words original --opener salet": 3,
    "wordle solve --words original --opener crane": 3,
    "wordle solve --words original --opener salet --hard": 3,
    "wordle solve --words original": 3,
    "wordle solve --words original --hard": 3,
    "wordle suggest crane:BYBBB": 5,
    "wordle suggest adieu:BBBBB": 3,
    "hangman solve --length 10 --objective misses --prior uniform": 3,
    "hangman suggest _a___a": 5,
    "hangman suggest zq__x": 3,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="the other release's bestguess command")
    programs = BESTGUESS, str(parser.parse_args().release)
    with tempfile.TemporaryDirectory() as cache:
        environment = os.environ | {"BESTGUESS_CACHE": cache}
        ours, theirs = (
            timed([p, "wordle", "suggest", "crane:BYBBB"], env=environment) for p in programs
        )
        print(
            f"{ours}, {ours.wall / theirs.wall:.2f} of {theirs.wall:.2f} s  the first advice ever"
        )
        for command, repeats in COMMANDS.items():
            runs = [
                [timed([program, *command.split()], env=environment) for program in programs]
                for _ in range(repeats + (repeats > 1))  # the first may compile
            ]
            ours, theirs = (sorted(r[-repeats:])[repeats // 2] for r in zip(*runs, strict=True))
            print(
                f"{ours}, {ours.wall / theirs.wall:.2f} of {theirs.wall:.2f} s  {command}",
                flush=True,
            )
