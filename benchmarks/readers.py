"""The file readers on large inputs, at a tenth of the size and at the whole, to show linearity.

Usage: python benchmarks/readers.py [--scale FRACTION]
"""

import argparse
import json
import os
import tempfile
import time
from collections.abc import Callable
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase

from harness import check

from bestguess import player
from bestguess.words.reading.wordfile import read_words
from bestguess.words.spelling import Spelling

WORDS, CHAT_LINES = 2_000_000, 200_000
GRID = "⬛🟨⬛⬛⬛\n⬛🟩🟩⬛🟨\n🟩🟩🟩🟩🟩"
LISTS: dict[str, Callable[[list[str]], str]] = {
    "a word a line": "\n".join,
    "words with commas": ", ".join,
    "CSV with weights": lambda words: "word,count\n" + "".join(f"{w},7\n" for w in words),
    "weights after spaces": lambda words: "".join(f"{word} 7\n" for word in words),
    "JSON array": json.dumps,
    "JSON of weights": lambda words: json.dumps(dict.fromkeys(words, 7)),
}
CHATS: dict[str, Callable[[list[tuple[str, str]]], str]] = {
    "chat as text": lambda said: "".join(
        f"[14/05/2024, 08:15:22] {name}: {text}\n" for name, text in said
    ),
    "chat as JSON": lambda said: json.dumps([{"from": name, "text": text} for name, text in said]),
}


def time_list(folder: Path, write: Callable[[list[str]], str], count: int) -> float:
    words = ["".join(letters) for letters in islice(product(ascii_lowercase, repeat=5), count)]
    (folder / "list").write_text(write(words), encoding="utf-8")
    start = time.process_time()
    check(len(read_words(folder / "list", Spelling()).weights), count)
    return time.process_time() - start


def time_chat(folder: Path, write: Callable[[list[tuple[str, str]]], str], lines: int) -> float:
    """Each game takes ten lines: five of its share, and five of talk."""
    said = []
    for game in range(lines // 10):
        said.append((f"Player {game % 20}", f"Wordle {game // 20:,} 3/6\n\n{GRID}"))
        said += [(f"Player {n}", "Well done, that was a hard one") for n in range(5)]
    (folder / "chat").write_text(write(said), encoding="utf-8")
    os.environ["BESTGUESS_HOME"] = tempfile.mkdtemp(dir=folder)
    start = time.process_time()
    check(player.import_games(folder / "chat").added, lines // 10)
    return time.process_time() - start


def report(name: str, small: float, large: float) -> None:
    print(f"{name:22} a tenth {small:6.2f} s, all {large:6.2f} s of CPU", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1.0)
    scale = parser.parse_args().scale
    with tempfile.TemporaryDirectory() as scratch:
        folder, words, lines = Path(scratch), int(WORDS * scale), int(CHAT_LINES * scale)
        time_list(folder, LISTS["CSV with weights"], 100)  # so that no timing includes an import
        time_chat(folder, CHATS["chat as text"], 100)
        for name, as_list in LISTS.items():
            report(name, *(time_list(folder, as_list, n) for n in (words // 10, words)))
        for name, as_chat in CHATS.items():
            report(name, *(time_chat(folder, as_chat, n) for n in (lines // 10, lines)))
