"""How fast games are graded, from a cold cache of values.

Usage: python benchmarks/wordle_grading.py [grade GAMES | environment STEPS | stats | shares]
"""

import os
import random
import resource
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np

from bestguess import player, wordle
from bestguess.common.cache import cache_folder
from bestguess.wordle.core.history import by_number
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import Row, score
from bestguess.wordle.reading.share import squares
from bestguess.wordle.reviewing.typical import typical
from bestguess.words.bundled import crowd_openers


def typical_game(draw: random.Random, words: str, answer: str, openers: int) -> list[str]:
    """Open as the crowd does, and then play a word that fits, or now and then a probe."""
    game = load_game(words=words)
    model, recall = typical(game), np.full(len(game.words), 1e-9)
    recall[model.known] = model.recall
    shares = [(word, share) for word, share in crowd_openers().items() if word in game.index]
    played = draw.choices(*zip(*shares[:openers], strict=True))
    position = Position.start(game)
    while played[-1] != answer and len(played) < 6:
        position = position.after(Row(played[-1], score(played[-1], answer)))
        probing = draw.random() < (0.5 if len(played) == 1 else 0.05)
        pool = game.targets if probing else position.candidates
        played.append(game.words[draw.choices(pool, recall[pool].tolist())[0]])
    return played


def typical_games(count: int, openers: int = 50) -> list[dict[str, object]]:
    draw, game = random.Random(0), load_game(words="original")
    answers = draw.choices(game.spell(game.targets), k=count)
    return [{"answer": a, "guesses": typical_game(draw, "original", a, openers)} for a in answers]


def time_grade(count: str = "1000") -> None:
    games, began = typical_games(int(count)), time.perf_counter()
    moves = [move for game in wordle.grade(games, words="original").games for move in game.turns]
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    print(
        f"{count} games: {time.perf_counter() - began:.1f} s, {megabytes:.0f} MB;",
        f"{sum(move.proven for move in moves)} of {len(moves)} moves proven",
    )


def time_environment(count: str = "2000") -> None:
    import gymnasium

    env, seconds = gymnasium.make("bestguess:bestguess/Wordle-v0"), []
    for game in typical_games(int(count), openers=10):
        env.reset(options={"answer": game["answer"]})
        for word in game["guesses"]:
            began = time.perf_counter()
            env.step(word)
            seconds.append(time.perf_counter() - began)
    print(f"median of the later {len(seconds) // 2} steps:", end=" ")
    print(f"{1000 * median(seconds[len(seconds) // 2 :]):.2f} ms")


def time_stats() -> None:
    draw = random.Random(0)
    for puzzle, answer in list(by_number(None).items())[-150:]:
        player.add_game(typical_game(draw, "nyt", answer, 5), answer=answer, puzzle=puzzle)
    _run_stats_twice()


def time_shares() -> None:
    grid = "\n".join(map(squares, ("BYBBB", "BGGBB", "GGGGG")))
    chat = Path(os.environ["BESTGUESS_HOME"], "shares.txt")
    chat.write_text("\n\n".join(f"Wordle {n} 3/6\n{grid}" for n in range(2000)), encoding="utf-8")
    player.import_games(chat)
    _run_stats_twice()


def _run_stats_twice() -> None:
    for run in ("first", "second"):
        began = time.perf_counter()
        os.system(f"{sys.executable} -m bestguess wordle stats > {os.devnull}")
        print(f"stats, {run} run: {time.perf_counter() - began:.1f} s")


if __name__ == "__main__":
    for kind in ("best-opener", "exact-opener", "opener", "opening", "par"):
        for path in cache_folder().glob(f"{kind}-*"):
            path.unlink()
    with tempfile.TemporaryDirectory() as home:
        os.environ["BESTGUESS_HOME"] = home
        globals()[f"time_{sys.argv[1]}"](*sys.argv[2:])
