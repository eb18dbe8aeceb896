"""The best values and lower bounds for the word lengths that are hard to prove."""

import argparse

from harness import measure, warm

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--seconds", type=float, default=300)
parser.add_argument("--jobs", type=int, default=2)
parser.add_argument("--objectives", nargs="+", default=["losses", "misses"])
parser.add_argument("--lengths", nargs="+", type=int, default=range(3, 9))
given = parser.parse_args()
warm("hangman solve --length 20")
for objective in given.objectives:
    for length in given.lengths:
        measure(
            f"hangman solve --length {length} --objective {objective} --time-limit "
            f"{given.seconds} --jobs {given.jobs} --dictionary enable --prior uniform",
            show="first value lower_bound proven",
        )
