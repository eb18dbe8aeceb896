"""Obscenities, slurs and sexual terms, which nothing shows, deals or advises unless asked to."""

import re
from collections.abc import Iterable
from functools import cache

from bestguess.words.bundled import built_groups, bundled
from bestguess.words.spelling import Spelling


@cache
def rude_words(spelling: Spelling) -> frozenset[str]:
    """Return a language's rude words and phrases."""
    listed = built_groups("rude").get(spelling.corpus, [])
    return frozenset(spelling.normalise("\n".join(listed)).splitlines())


@cache
def rude_in_wordle(spelling: Spelling) -> frozenset[str]:
    """Return the rude words less the NYT's answers, any of which a player may need."""
    return rude_words(spelling).difference(bundled("nyt-answers") if spelling.english else ())


def is_rude(entry: str, spelling: Spelling) -> bool:
    """Say whether a word is rude, or a phrase is or has a rude word."""
    listed = rude_words(spelling)
    if entry.isalpha():
        return entry in listed
    return not listed.isdisjoint([entry, *re.split(r"\W+", entry)])


def rude_among(entries: Iterable[str], spelling: Spelling) -> tuple[str, ...]:
    """Return the rude entries, sorted."""
    return tuple(sorted({entry for entry in entries if is_rude(entry, spelling)}))
