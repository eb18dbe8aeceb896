"""Fixed openers, several boards and the adversarial host."""

import time

from harness import measure, percentiles, warm

from bestguess import wordle


def openers() -> None:
    command = "wordle openers --words original"
    warm(f"{command} --objective identify --count 1")
    programs = [
        f"--frequencies norvig {any_word}--objective {objective}"
        for any_word in ("--any-word ", "")
        for objective in ("frequency", "log-frequency")
    ]
    for flags in (
        *programs,
        "",
        "--objective identify",
        "--objective identify --count 2",
        "--objective identify --min-zipf 3 --always-win",
    ):
        (best,) = measure(f"{command} {flags}", show="status").result["sets"]
        print(
            "   ",
            *best["words"],
            {key: best[key] for key in ("value", "identified", "always_wins")},
        )


def games() -> None:
    warm("wordle suggest --boards 2 crane:BYBBB,BBBBB")
    measure("wordle solve --words original --adversarial", length=4, proven=True)
    for boards in (4, 8):
        measure(f"wordle simulate --words original --boards {boards}", show="games mean losses")
    seconds = []
    for seed in range(10):
        answers, assistant = wordle.play(boards=8, seed=seed).answers, wordle.assist(boards=8)
        while not assistant.rows or not assistant.advice().solved:
            guess, boards = assistant.advice().suggestions[0].word, assistant.advice().boards
            cells = [
                "" if b.solved else wordle.feedback(guess, a)
                for b, a in zip(boards, answers, strict=True)
            ]
            assistant, start = assistant.add(",".join(cells)), time.perf_counter()
            assistant.advice()
            seconds.append(time.perf_counter() - start)
    print(f"advice for 8 boards over 10 games, default list: {percentiles(seconds)}")


if __name__ == "__main__":
    openers()
    games()
