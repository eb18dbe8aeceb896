"""What advice on several boards claims at each turn, beside how the games then go."""

import argparse
import random
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from statistics import fmean
from typing import Any, NamedTuple

from bestguess import wordle


class Turn(NamedTuple):
    games: int
    claimed: float
    played: float
    risk: float
    lost: float


def calibration(boards: int, games: int, **options: Any) -> list[Turn]:
    """A row for each turn, over the games that still have several boards then."""

    @cache
    def advice(rows: tuple[str, ...]) -> wordle.Advice:
        return wordle.suggest(rows, boards=boards, top=1, jobs=1, **options)

    start = advice(()).boards[0].candidates
    words, chances = [c.word for c in start], [c.probability for c in start]

    def play(seed: int) -> list[tuple[float, int, float, bool]]:
        draw, rows, claims = random.Random(seed), tuple[str, ...](), []
        secrets: list[str] = []
        while len(secrets) < boards:
            secrets = list(dict.fromkeys(secrets + draw.choices(words, chances)))
        while any(secrets):
            found = advice(rows)
            best = found.suggestions[0]
            claims.append((best, found.turns_left, sum(map(bool, secrets))))
            cells = (secret and wordle.feedback(best.word, secret) for secret in secrets)
            rows += (f"{best.word}:{','.join(cells)}",)
            secrets = [secret * (secret != best.word) for secret in secrets]
        return [
            (
                best.expected_guesses,
                len(rows) - turn,
                best.loss_probability,
                len(rows) - turn > left,
            )
            for turn, (best, left, alive) in enumerate(claims)
            if alive > 1 and left
        ]

    turns = defaultdict(list)
    with ThreadPoolExecutor(2) as pool:
        for game in pool.map(play, range(games)):
            for turn, figures in enumerate(game):
                turns[turn].append(figures)
    return [Turn(len(seen), *map(fmean, zip(*seen, strict=True))) for seen in turns.values()]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--words", default="nyt-2309")
    parser.add_argument("--strategy", default="search")
    parser.add_argument("--spare", type=int, default=5, help="turns beyond one a board")
    given = parser.parse_args()
    for count in (2, 4, 8):
        rules = {
            "words": given.words,
            "strategy": given.strategy,
            "max_guesses": count + given.spare,
        }
        for number, turn in enumerate(calibration(count, given.games, **rules), 1):
            print(
                f"{count} boards, turn {number}, {turn.games:4} games: claimed {turn.claimed:.2f}, "
                f"took {turn.played:.2f}; risk {turn.risk:.1%}, lost {turn.lost:.1%}",
                flush=True,
            )
