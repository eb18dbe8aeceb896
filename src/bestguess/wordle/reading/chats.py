"""Who said what in a chat that is kept as lines of text."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from bestguess.words.bundled import bundled
from bestguess.words.reading.dates import DATE

_DAY = rf"(?:{DATE.pattern}|\d{{1,4}}(?:[/.-] ?\d{{1,4}}){{1,2}}\.?|today|yesterday)"
_TIME = r"\d\d?[:.]\d\d(?::\d\d)?(?:\s?[ap]\.?\s?m\b\.?)?"
_STAMP = rf"(?P<stamp>(?:{_DAY},? (?:at |um |à )?)?{_TIME}(?:, {_DAY})?)"
# A chat heads each message in one of these forms. The first that is found at all is the surest.
_STAMPED_FORMS = (
    rf"\W?\[{_STAMP}\]\s(?P<name>[^:]{{1,60}})(?::|$)",
    rf"\W?(?={_DAY}|{_TIME}\s[-–]){_STAMP}\s(?:[-–]\s)?(?P<name>[^:]{{1,60}}):",
    rf"(?=.*\d:\d\d)(?P<name>[^:]{{0,60}}?)(?:\s?[—–]\s|,?\s\[|\s\s){_STAMP}\]?\s*$",
)
# A remark may have these forms too, so each name in them needs some evidence.
_LOOSE_FORMS = (
    rf"(?=.*\d:\d\d)(?P<name>[^:]{{1,60}}?)\s{_STAMP}\s*$",
    r"(?P<name>[^:]{1,60}):(?P<stamp>)[ \t]*(?=[^:]{0,40}\d[^:]{0,9}[\dX]/\d)",
)
_PUZZLE = re.compile(r"(\d[\d,.]*)\D{1,9}[\dX]/\d")


class Message(NamedTuple):
    """What one person said, with the number of its first line and its time stamp as written."""

    speaker: str
    text: str
    line: int = 1
    stamp: str = ""


def messages_in(text: str) -> list[Message]:
    """Return a chat's messages. Any other text is one message, with no speaker."""
    lines = text.split("\n")
    for form in _STAMPED_FORMS + _LOOSE_FORMS:
        matches = enumerate(map(re.compile(form, re.I).match, (line[:200] for line in lines)))
        heads = {number: found for number, found in matches if found}
        heads = {number: head for number, head in heads.items() if not _is_day(head["name"])}
        if heads and form in _LOOSE_FORMS:
            names = _names(list(_split(lines, heads)))
            heads = {
                number: head for number, head in heads.items() if head["name"].strip() in names
            }
        if heads:
            return list(_split(lines, heads))
    return [Message("", text)]


def _is_day(name: str) -> bool:
    """A diary's days stand where a chat's names do."""
    return bool(re.fullmatch(r"\W*\d[\d/.-]{0,9}\W*", name) or DATE.search(name))


def _split(lines: list[str], heads: dict[int, re.Match[str]]) -> Iterator[Message]:
    for first, end in pairwise(sorted({0, *heads, len(lines)})):
        if head := heads.get(first):
            text = "\n".join([lines[first][head.end() :], *lines[first + 1 : end]])
            # Copied from Discord, the name has a line of its own above the stamp.
            name = head["name"].strip() or lines[first - 1].strip()
            yield Message(name, text, first + 1, head["stamp"])
        else:
            yield Message("", "\n".join(lines[:end]))


def _names(messages: list[Message]) -> set[str]:
    """Return the speakers who are people, and not the first words of a remark.

    One person plays a puzzle once, so two who share a puzzle show that the text is a chat.
    Without that, a name must be more than ordinary words, unless every share has one. A sentence
    counts only if it recurs.
    """
    counts, players = Counter(message.speaker for message in messages), defaultdict(set)
    for message in messages:
        for number in _PUZZLE.findall(message.text) if message.speaker else ():
            players[number].add(message.speaker)
    names = {name for name in counts if counts[name] > 1 or not re.search(r"\s[a-z]", name)}
    if any(len(speakers & names) > 1 for speakers in players.values()):
        return names
    ordinary = set(bundled("enable"))
    is_chat = any(not ordinary.issuperset(re.findall(r"\w+", name.lower())) for name in names)
    if len(messages) > 1 and all(message.speaker in names - {""} for message in messages):
        is_chat = True
    is_diary = all(name.endswith("day") for name in names if name)
    return names if is_chat and not is_diary else set()
