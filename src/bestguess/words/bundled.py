"""The word lists that ship with the package. The scripts named build_* rebuild them."""

import gzip
import re
from functools import cache
from pathlib import Path

from bestguess.common import choices

DATA = Path(__file__).parent / "data"
# For each Wordle list, the files of its answers and of its accepted guesses.
WORDLE_LISTS: dict[choices.WordList, tuple[str, str]] = {
    "nyt": ("nyt-answers", "nyt-guesses"),
    "nyt-2309": ("nyt-answers", "nyt-guesses"),
    "original": ("original-answers", "original-guesses"),
}


def _unzipped(name: str) -> str:
    return gzip.decompress((DATA / f"{name}.txt.gz").read_bytes()).decode()


@cache
def bundled(name: str) -> tuple[str, ...]:
    """Return one sorted list, such as `nyt-answers` or `english`."""
    return tuple(_unzipped(name).split())


def parse_groups(text: str) -> dict[str, list[str]]:
    """Return the words under each heading in brackets. An underscore joins a phrase's words."""
    _, *parts = re.split(r"(?m)^\[(.*)\]$", text)
    groups = {}
    for heading, body in zip(parts[::2], parts[1::2], strict=True):
        words = body.split()
        groups[heading] = [word.replace("_", " ") for word in words] if "_" in body else words
    return groups


def built_groups(name: str) -> dict[str, list[str]]:
    """Return the groups of a file that scripts/build_lexicon.py writes."""
    return parse_groups(_unzipped(name))


@cache
def labelled_groups(name: str) -> dict[str, list[str]]:
    """Return the groups of a model-labelled file, such as `categories`."""
    return parse_groups((DATA / f"{name}.txt").read_text(encoding="utf-8"))


@cache
def crowd_openers() -> dict[str, float]:
    """Return the share of players who open with each word, commonest first."""
    lines = (DATA / "crowd-openers.csv").read_text(encoding="utf-8").splitlines()
    pairs = (line.split(",") for line in lines if not line.startswith("#"))
    return {word: float(share) for word, share in pairs}
