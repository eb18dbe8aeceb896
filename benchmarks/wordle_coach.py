"""The coach: known words in advice, review, check and hint, and opening plans."""

import random
import sys
import tempfile
import time
from functools import partial

from harness import check, measure, percentiles, warm
from wordfreq import zipf_frequency

from bestguess import wordle
from bestguess.common.cache import cache_folder
from bestguess.words.bundled import bundled
from bestguess.words.kinds import Kind
from bestguess.words.lexicon import look_up
from bestguess.words.spelling import Spelling

POPULAR = """adieu audio stare crane slate raise arise house trace least
irate crate train great heart""".split()
ANSWERS = bundled("nyt-answers")


def second_guesses() -> None:
    for name, secrets in (("the 2,309", ANSWERS), ("any word", bundled("nyt-guesses"))):
        rows = {
            f"{word}:{wordle.feedback(word, s)}"
            for word in POPULAR[:10]
            for s in secrets
            if s != word
        }
        words = [wordle.suggest(row, top=1).suggestions[0].word for row in sorted(rows)]
        names = look_up(words, Spelling()).of_kind(Kind.NAME)
        odd = [
            w
            for w, named in zip(words, names, strict=True)
            if named or (w not in ANSWERS and zipf_frequency(w, "en") < 2.3)
        ]
        print(
            f"feedback from {name}: {len(odd)} of {len(words)} second guesses are odd", flush=True
        )


def reviews() -> None:
    warm("wordle review trace vigor")
    for opener in ("beach", "crane", "audio", "fuzzy"):
        for cached in cache_folder().glob("opener-*"):  # an opener's grade is kept
            cached.unlink()
        measure(f"wordle review {opener} might fight light night tight", show="skill")


def coaching() -> None:
    draw, seconds = random.Random(0), {"check": [], "hint": []}
    for answer in draw.sample(ANSWERS, 200):
        played = [draw.choice(POPULAR), *draw.sample(ANSWERS, draw.randint(0, 1))]
        rows, word = (
            [f"{w}:{wordle.feedback(w, answer)}" for w in played if w != answer],
            draw.choice(ANSWERS),
        )
        for name, task in (
            ("check", partial(wordle.check, word)),
            ("hint", partial(wordle.hint, level=4)),
        ):
            start = time.perf_counter()
            task(rows)
            seconds[name].append(time.perf_counter() - start)
    for name, times in seconds.items():
        print(f"{name}, in a running process: {percentiles(times)}", flush=True)


def plans() -> None:
    with tempfile.NamedTemporaryFile("w") as answers:
        print(*ANSWERS, sep="\n", file=answers, flush=True)
        command = "wordle solve --words original --opener parse,clint --answers"
        measure(command, answers.name, repeats=3, total=8302, proven=True)
    warm("wordle openers --count 2 --require stare")
    for count in (2, 3):
        runs = [
            measure(f"wordle openers --count {count} --require {word}", show="found")
            for word in POPULAR
        ]
        check(all(run.result["partners"] for run in runs), True)
        print(
            *(
                " ".join(r.result["partners"]["words"]) + f" {r.result['partners']['groups']};"
                for r in runs
            )
        )


if __name__ == "__main__":
    for part in (reviews, coaching, plans, second_guesses):
        if part.__name__ in sys.argv or not sys.argv[1:]:
            part()
