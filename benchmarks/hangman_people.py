"""Hangman against the words that people set: losses, honest odds, and the categories."""

import argparse
from functools import cache
from pathlib import Path
from statistics import fmean

from harness import check, measure, warm

from bestguess import hangman
from bestguess.hangman.core.rules import State, hide
from bestguess.words.bundled import labelled_groups


def secrets(words: list[str]) -> None:
    for name, half in (
        ("tuned on (odd lines)", words[::2]),
        ("held out (even lines)", words[1::2]),
    ):
        for prior in ("frequency", "picked"):
            lost = hangman.simulate(targets=half, prior=prior).losses
            print(
                f"{name}, {prior}: {lost} of {len(half)} lost, {lost / len(half):.1%}", flush=True
            )
    claims = {
        n: hangman.suggest(str(n), top=1).suggestions[0].win_probability
        for n in set(map(len, words))
    }
    for name, kept in (("up to 5", range(6)), ("over 5", range(6, 99)), ("3", [3])):
        group = [word for word in words[1::2] if len(word) in kept]
        won = 1 - hangman.simulate(targets=group).losses / len(group)
        claimed = fmean(claims[len(word)] for word in group)
        print(
            f"{len(group)} held-out words of {name} letters: claimed {claimed:.1%}, won {won:.1%}"
        )


def following(words: list[str]) -> None:
    """`suggest`, letter by letter at two sizes of list, must play as `simulate` does."""
    advice, lost = cache(hangman.suggest), 0
    for word in words:
        state = State(hide(word))
        while not state.solved:
            [first, *others] = {
                advice(state.pattern, state.missed, top=n).suggestions[0].letter for n in (1, 5)
            }
            check(others, [])
            state = state.call(first, word)
        check(len(state.missed), hangman.simulate(targets=[word]).misses)
        lost += len(state.missed) >= 6
    print(f"following the advice: {lost} of {len(words)} lost, each with simulate's misses")


def categories() -> None:
    for name in labelled_groups("categories"):
        result = hangman.simulate(category=name)
        print(f"{name}: {result.losses} of {result.games} lost")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("secrets", type=Path, help="hangman-secrets.txt")
    given = parser.parse_args().secrets.read_text().split()
    for pattern in ("_a___a", "zq__x", "3 5"):
        warm(f"hangman suggest {pattern}")
        measure(f"hangman suggest {pattern}", show="source", repeats=3)
    secrets(given)
    following(given)
    categories()
