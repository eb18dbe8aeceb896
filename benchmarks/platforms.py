"""WebAssembly beside native code on one core: the same results, and how much slower."""

import json
import math
import random
import sys
import time
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from bestguess import hangman, to_json, wordle
from bestguess.words.bundled import bundled


def result(seed: int) -> Any:
    """A seeded position of either game."""
    draw = random.Random(seed)
    answers = bundled("nyt-answers")
    if seed % 5 < 2:
        secret = draw.choice(draw.choice([answers, bundled("english")]))
        called = draw.sample("eeaaiorsntl", draw.randint(1, 5))
        pattern = "".join(c if c in called else "_" for c in secret)
        return hangman.suggest(pattern, "".join(sorted(set(called) - set(secret))), top=3)
    boards, guesses = draw.choice([1, 1, 1, 1, 2]), draw.sample(answers, draw.randint(1, 3))
    secrets = draw.sample(sorted(set(answers) - set(guesses)), boards)
    rows = [f"{g}:{','.join(wordle.feedback(g, secret) for secret in secrets)}" for g in guesses]
    options: Any = {"words": draw.choice(["nyt", "original"]), "jobs": 1}
    options["hard"] = boards == 1 and draw.random() < 0.3
    if boards == 1 and seed % 10 == 4:
        return wordle.solve(
            rows, **options | {"words": "original"}
        )  # on all words it takes far longer
    return wordle.suggest(rows, boards=boards, **options)


def differences(ours: Any, theirs: Any, place: str = "") -> list[str]:
    """Floats may differ in their last digits."""
    if isinstance(ours, dict) and isinstance(theirs, dict) and list(ours) == list(theirs):
        return [d for key in ours for d in differences(ours[key], theirs[key], f"{place}.{key}")]
    if isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        pairs = enumerate(zip(ours, theirs, strict=True))
        return [d for n, pair in pairs for d in differences(*pair, f"{place}[{n}]")]
    if isinstance(ours, float) and isinstance(theirs, int | float):
        same = math.isclose(ours, theirs, rel_tol=1e-9, abs_tol=1e-12)
    else:
        same = ours == theirs
    return [] if same else [f"{place}: {ours!r:.80} is not {theirs!r:.80}"]


def results(count: int) -> Any:
    return [to_json(result(seed)) for seed in range(count)]


def seconds() -> dict[str, float]:
    def best(task: Callable[[], object]) -> float:
        times = [time.perf_counter()]
        for _ in range(5):
            task()
            times.append(time.perf_counter())
        return min(later - earlier for earlier, later in pairwise(times))

    return {
        "CRANE's total": best(lambda: wordle.solve(words="original", opener="crane", jobs=1)),
        "advice after adieu:BBBBB": best(lambda: wordle.suggest("adieu:BBBBB", jobs=1)),
        "advice after crane:BYBBB": best(lambda: wordle.suggest("crane:BYBBB", jobs=1)),
        "Hangman on __o_": best(lambda: hangman.suggest("__o_")),
    }


def on_both(call: str) -> tuple[Any, Any]:
    import in_node

    native = eval(call)
    ran = in_node.run(f"import json\nfrom platforms import *\nprint(json.dumps({call}))")
    if ran.returncode:
        sys.exit(ran.stderr)
    return json.loads(json.dumps(native)), json.loads(ran.stdout)


if __name__ == "__main__":
    native, wasm = on_both("seconds()")
    for name in native:
        print(f"{name}: {native[name]:.3f} s, and {wasm[name] / native[name]:.2f} times that")
    found = differences(*on_both("results(500)"))
    print(f"{len(found)} differences over 500 positions", *found[:20], sep="\n")
