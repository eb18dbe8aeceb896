"""Seeded games of each kind, with every screen searched for the words of an outside list."""

import argparse
import contextlib
import io
import random
import re
import sys
from functools import cache
from pathlib import Path

from bestguess import hangman, wordle
from bestguess.cli.hangman import suggest as hangman_screen
from bestguess.cli.screen import Screen
from bestguess.cli.wordle import suggest as wordle_screen
from bestguess.cli.wordle.tiles import wordle_screen as new_screen
from bestguess.hangman.core.rules import State, hide
from bestguess.words.bundled import bundled

sys.path.append(str(Path(__file__).parents[1] / "scripts"))
from rude_words import rude_labels

SCREENS = {"wordle": new_screen({}), "hangman": Screen({})}


@cache
def wordle_turn(rows: tuple[str, ...]) -> str:
    advice = wordle.suggest(rows, strategy="expected", jobs=1)
    wordle_screen.render(SCREENS["wordle"], advice)
    return advice.suggestions[0].word


@cache
def hangman_turn(state: State) -> str | None:
    advice = hangman.suggest(state.pattern, state.missed, strategy="greedy", top=1)
    hangman_screen.render(SCREENS["hangman"], advice)
    return advice.suggestions[0].letter if advice.lives_left and not advice.guess else None


def play(games: int) -> None:
    draw, game = random.Random(0), hangman.play(seed=0)
    for answer in draw.sample(bundled("nyt-guesses"), games):
        rows: tuple[str, ...] = ()
        while len(rows) < 6 and (word := wordle_turn(rows)) != answer:
            rows += (f"{word}:{wordle.feedback(word, answer)}",)
    for _ in range(games):
        print(game.answer)
        state = State(hide(game.answer))
        while not state.solved and (letter := hangman_turn(state)):
            state = state.call(letter, game.answer)
        game = game.next()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", type=Path, help="better-profanity's profanity_wordlist.txt")
    parser.add_argument("--games", type=int, default=5000)
    given = parser.parse_args()
    listed = set(given.words.read_text().lower().split("\n"))
    listed -= {*bundled("nyt-answers"), *rude_labels()["en innocent"]}
    with contextlib.redirect_stdout(io.StringIO()) as screens:
        play(given.games)
    shown = re.findall("[a-z]+", screens.getvalue().lower())
    print(f"{len(shown):,} words on screen; rude: {sorted(listed.intersection(shown))}")
