"""What each Hangman strategy gains, the quick proofs, and play on unknown words."""

import argparse
import random
import re
import tempfile
from pathlib import Path

from harness import measure, warm

_ENDINGS = re.compile(
    r"(?<=...)(s|e|ed|er|est|ing|ly|ness|ies|ied|ier|iest|y|i|al|ic|ism|ist|able|ion|ment|ful|less)+$"
)


def stem(word: str) -> str:
    """Crude and eager: it would rather join two stems than part one."""
    return re.sub(r"(.)\1$", r"\1", _ENDINGS.sub("", word))


def unknown(name: str, words: list[str], held_out: set[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        known, targets = Path(folder, "known"), Path(folder, "targets")
        known.write_text("\n".join(word for word in words if word not in held_out))
        targets.write_text("\n".join(held_out))
        run = measure(
            "hangman simulate --dictionary", known, "--targets", targets, show="games losses"
        )
    games, losses = run.result["games"], run.result["losses"]
    print(f"    {name}: {1 - losses / games:.1%} won, {games / run.wall:.0f} games a second")


def main(dictionary: Path) -> None:
    for command in ("suggest _a___a", "suggest zq__x", "simulate --length 20 --strategy greedy"):
        warm(f"hangman {command}")
    measure("hangman suggest _a___a", show="remaining", repeats=5)
    measure("hangman tables --dictionary", dictionary, show="words", repeats=3)
    for strategy in ("text", "presence", "length", "first-hit", "greedy", "search"):
        measure(
            f"hangman simulate --strategy {strategy} --dictionary", dictionary, show="losses misses"
        )
    words = dictionary.read_text().split()
    for length in sorted({len(word) for word in words if len(word) >= 9}):
        measure(
            f"hangman solve --objective misses --length {length} --dictionary",
            dictionary,
            show="value",
            proven=True,
        )
    unknown("a random tenth", words, set(random.Random(0).sample(words, len(words) // 10)))
    stems = sorted(set(map(stem, words)))
    drawn = set(random.Random(0).sample(stems, len(stems) // 10))
    unknown("a tenth of the stems", words, {word for word in words if stem(word) in drawn})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dictionary", type=Path, help="enable.txt")
    main(parser.parse_args().dictionary)
