"""Who said what in a chat: records with a speaker's field, or lines with a time stamp."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from bestguess.words.reading.dates import DATE

# The fields that name a speaker, likeliest to be a person's name first.
_NAMING = (
    "realname displayname nickname sendername authorname author from sender speaker player "
    "username name user"
).split()
_TEXT = "text content message body msg share result".split()
_TIME = r"\d\d?[:.]\d\d(?::\d\d)?(?:\s?[ap]\.?\s?m\b\.?)?"
_DAY = rf"(?:\d{{1,4}}(?:[/.-] ?\d{{1,4}}){{1,2}}\.?|{DATE.pattern}|today|yesterday)"
_STAMP = rf"(?:{_DAY},? (?:at |um |à )?)?{_TIME}(?:, {_DAY})?"
# A chat keeps to one of these. The first that is found at all is the surest.
_FORMS = [
    re.compile(form, re.I)
    for form in (
        rf"\W?\[{_STAMP}\]\s(?P<name>[^:]{{1,60}})(?::|$)",
        rf"\W?(?={_DAY}|{_TIME}\s[-–]){_STAMP}\s(?:[-–]\s)?(?P<name>[^:]{{1,60}}):",
        rf"(?P<name>[^:]{{1,60}}?)(?:\s[—–]\s|,?\s\[|\s\s){_STAMP}\]?$",
        rf"(?P<name>[^:]{{1,60}}?)(?<! at)(?<! by)(?<! in)\s{_STAMP}$",
        r"(?P<name>[^:]{1,60}):[ \t]*(?=\W{0,3}wordle\b)",
    )
]
_STAMP_FIRST = 2
_WEEKDAY = re.compile(r"(?i)(?:mon|tues|wednes|thurs|fri|satur|sun|to|yester)day\b")
_ASIDE = re.compile(
    rf"(?i)[\d/.-]{{1,10}}$|.*{DATE.pattern}"
    r"|(?:phew|whew|ugh|oof|ouch|wow|yay|finally|result|score|mine|edit|update)\W*$"
)


class Message(NamedTuple):
    """`number` is that of its first line, or else its place among the records."""

    speaker: str
    text: str
    number: int
    unit: str = "line"


def from_lines(text: str) -> Iterator[Message]:
    if records := _from_table(text):
        yield from records
        return
    lines = text.split("\n")
    starts = next(filter(None, (_speakers(lines, rank) for rank in range(len(_FORMS)))), {})
    bounds = sorted({0, *starts, len(lines)})
    for first, end in pairwise(bounds):
        name, rest = starts.get(first, ("", lines[first]))
        yield Message(name, "\n".join([rest, *lines[first + 1 : end]]), first + 1)


def _speakers(lines: list[str], rank: int) -> dict[int, tuple[str, str]]:
    """By line: who speaks there in this form, and the rest of the line."""
    matches = ((n, _FORMS[rank].match(line[:200])) for n, line in enumerate(lines))
    found = {n: (m["name"].strip(), lines[n][m.end() :]) for n, m in matches if m}
    if rank < _STAMP_FIRST:
        return found
    # A diary's days and asides stand where a chat's names do.
    found = {n: said for n, said in found.items() if not _ASIDE.match(said[0])}
    return {} if all(_WEEKDAY.match(name) for name, _ in found.values()) else found


def _from_table(text: str) -> list[Message]:
    header = text[:2000].lstrip().partition("\n")[0]
    delimiter = max(",;\t", key=header.count)
    if not _fields(dict.fromkeys(header.split(delimiter)), _TEXT) or delimiter not in header:
        return []
    try:
        return from_records(list(csv.DictReader(io.StringIO(text.lstrip()), delimiter=delimiter)))
    except csv.Error:
        return []


def from_records(content: Any) -> list[Message]:
    """Every object that holds a text, however deep."""
    messages, waiting = list[Message](), [content]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict) and (texts := _fields(value, _TEXT)) and _said(texts[0]):
            messages.append(Message(_name(value), _said(texts[0]), len(messages) + 1, "message"))
        elif isinstance(value, dict | list):
            waiting += reversed(list(value.values()) if isinstance(value, dict) else value)
    return messages


def _fields(record: Mapping[Any, Any], names: list[str]) -> list[Any]:
    plain = {re.sub("[^a-z]", "", str(key).lower()): value for key, value in record.items()}
    return [plain[name] for name in names if name in plain]


def _said(text: Any) -> str:
    """Telegram keeps a message with any markup as a list of pieces."""
    pieces = text if isinstance(text, list) else [text]
    pieces = [piece.get("text") if isinstance(piece, dict) else piece for piece in pieces]
    return "".join(piece for piece in pieces if isinstance(piece, str))


def _name(record: Mapping[Any, Any]) -> str:
    people = _fields(record, ["userprofile", *_NAMING])
    inner = [name for one in people if isinstance(one, dict) for name in _fields(one, _NAMING)]
    return next((name for name in inner + people if name and isinstance(name, str)), "")
