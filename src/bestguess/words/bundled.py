"""The word lists that ship with the package; the scripts named build_* rebuild them."""

import codecs
import gzip
import re
from functools import cache
from pathlib import Path

from bestguess.common import choices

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


def parse_groups(text: str) -> dict[str, list[str]]:
    """Words under headings in brackets. An underscore joins the words of a phrase."""
    _, *parts = re.split(r"(?m)^\[(.*)\]$", text)
    return {
        heading: [word.replace("_", " ") for word in words.split()]
        if "_" in words
        else words.split()
        for heading, words in zip(parts[::2], parts[1::2], strict=True)
    }


def built_groups(name: str) -> dict[str, list[str]]:
    """The groups of a file from scripts/build_lexicon.py."""
    return parse_groups(gzip.decompress((DATA / f"{name}.txt.gz").read_bytes()).decode())


@cache
def labelled_groups(name: str) -> dict[str, list[str]]:
    return parse_groups((DATA / f"{name}.txt").read_text(encoding="utf-8"))


@cache
def crowd_openers() -> dict[str, float]:
    """Each with the share of players who open with it, commonest first."""
    lines = (DATA / "crowd-openers.csv").read_text(encoding="utf-8").splitlines()
    pairs = (line.split(",") for line in lines if not line.startswith("#"))
    return {word: float(share) for word, share in pairs}


@cache
def slurs() -> frozenset[str]:
    """The rude words that are slurs. The file is in ROT13, so nobody meets them by accident."""
    lines = (DATA / "slurs.rot13.txt").read_text(encoding="utf-8").splitlines()
    text = " ".join(line for line in lines if not line.startswith("#"))
    return frozenset(codecs.decode(text, "rot13").split())


def has_slur(text: str) -> bool:
    return not slurs().isdisjoint(text.split())


built, labelled = built_groups, labelled_groups
