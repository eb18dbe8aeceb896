"""Obscenities, slurs and sexual terms, which nothing shows, deals or advises unless asked to."""

import re
from collections.abc import Iterable
from functools import cache

from bestguess.words.bundled import built_groups, bundled
from bestguess.words.spelling import Spelling


@cache
def rude_words(spelling: Spelling) -> frozenset[str]:
    listed = built_groups("rude").get(spelling.corpus, [])
    return frozenset(spelling.normalise("\n".join(listed)).splitlines())


@cache
def rude_in_wordle(spelling: Spelling) -> frozenset[str]:
    """The NYT has set the 2,309, so a player may need any of them."""
    return rude_words(spelling).difference(bundled("nyt-answers") if spelling.english else ())


def is_rude(entry: str, spelling: Spelling) -> bool:
    """A phrase is rude if any of its words is."""
    listed = rude_words(spelling)
    if entry.isalpha():
        return entry in listed
    return not listed.isdisjoint([entry, *re.split(r"\W+", entry)])


def rude_among(entries: Iterable[str], spelling: Spelling) -> tuple[str, ...]:
    return tuple(sorted({entry for entry in entries if is_rude(entry, spelling)}))
