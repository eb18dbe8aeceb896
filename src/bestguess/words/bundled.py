"""The word lists that ship with the package; scripts/build_word_lists.py rebuilds them."""

import codecs
import gzip
from functools import cache
from pathlib import Path

from bestguess import choices

DATA = Path(__file__).parent / "data"
# Each name's answers and accepted guesses.
WORDLE_LISTS: dict[choices.WordList, tuple[str, str]] = {
    "nyt": ("nyt-answers", "nyt-guesses"),
    "nyt-2309": ("nyt-answers", "nyt-guesses"),
    "original": ("original-answers", "original-guesses"),
}


@cache
def bundled(name: str) -> tuple[str, ...]:
    """One sorted list, such as `nyt-answers` or `english`."""
    return tuple(gzip.decompress((DATA / f"{name}.txt.gz").read_bytes()).decode().split())


@cache
def slurs() -> frozenset[str]:
    """Words never offered as advice. The file is in ROT13, so nobody meets them by accident."""
    lines = (DATA / "slurs.rot13.txt").read_text(encoding="utf-8").splitlines()
    text = " ".join(line for line in lines if not line.startswith("#"))
    return frozenset(codecs.decode(text, "rot13").split())


def has_slur(text: str) -> bool:
    return not slurs().isdisjoint(text.split())
