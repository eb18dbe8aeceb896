"""A player's own log, as records. A game is its puzzle's number or date, and then its words."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import dropwhile, takewhile

from bestguess.words.reading.dates import DATE, SERIAL
from bestguess.words.reading.formats import without_markup
from bestguess.words.reading.records import Record

_DAY = re.compile(rf"(?i)(?<![\w/])(?:{DATE.pattern}|{SERIAL.pattern})(?![\w/])")
_NUMBER = re.compile(
    r"(?i)\W*(?:(?:wordle|puzzle|day|game|no\.)\W{0,2})?(\d[,.]\d{3}|\d{1,4})(?![\d/]|:\d\d\b)"
)
_HARD = re.compile(r"(?i)\bhard(?:[ _]?mode)?\b|(?<=\w)\*|\*\s*$")
_SCORE = re.compile(r"(?i)(?<![\w/])([1-6X])/6(?![\d/])")
_LOST = re.compile(r"(?i)\b(?:lost|loss|failed|fail)\b")
_ANSWER = re.compile(r"(?i)\b(?:answer|solution|word was|it was)(?: was)?\W+([^\W\d]+)")
# Colours beside a word, and words that only say what follows or how the game went.
_ASIDE = re.compile(r"(?<=\w)[=:]\w*[._-][\w.-]*|\b[BYGX012]{5,}\b|(?i:\b(?:guesses|won|normal)\b)")
_REMARK = re.compile(r"\([^)]*\)|\[[^\]]*\]|(?:\s#|\s//|(?<=\w)[.!]\s).*")
_WORD = re.compile(r"(?<!\w)[^\W\d_]+(?!\w)")


def logged_games(text: str, length: int | None) -> Iterator[tuple[int, Record]]:
    """Yield a record for each line that holds something, after the line's number.

    A line that is no game gives only its `note`. Words that cannot be told from a remark are
    the record's `unread` ones.
    """
    entries: list[tuple[int, Record, str]] = []
    is_open = False  # whether a day stands alone, so that its words follow on the next lines
    for number, line in enumerate(text.split("\n"), 1):
        record, rest = _key_of(without_markup(line[:400]))
        if is_open and not record and line.strip():
            entries[-1] = *entries[-1][:2], f"{entries[-1][2]} {rest}"[:400]
        elif re.search(r"\w", line):
            entries.append((number, record, rest))
            is_open = bool(record) and not _WORD.search(_HARD.sub("", rest))
        elif is_open:  # a blank line ends the words, once they have begun
            is_open = not _WORD.search(entries[-1][2])
    is_dated = any(record for _, record, _ in entries)
    games = [_WORD.findall(rest) for _, record, rest in entries if record or not is_dated]
    lengths = Counter(len(word) for words in games for word in words)
    # Remarks have short words too, so the usual length is preferred.
    if length is None:
        length = 5 if 4 * lengths[5] >= lengths.total() else lengths.most_common()[0][0]
    # With no days, a game a line is told from a list of words by having several words.
    is_undated_log = not is_dated and 2 * sum(len(words) > 1 for words in games) > len(games)
    for number, record, rest in entries:
        played = _played(rest, length) if record or is_undated_log else {}
        is_game = played and (record or {*map(len, _WORD.findall(rest))} == {length})
        yield number, record | played if is_game else {"note": rest.strip()}


def _key_of(line: str) -> tuple[Record, str]:
    """Return the date and the puzzle's number that a line gives, and the rest of the line."""
    record: Record = {}
    if day := _DAY.search(line):
        record["date"], line = day[0], f"{line[: day.start()]} {line[day.end() :]}"
    if number := _NUMBER.match(line):
        # Beside a date, it may be only the line's own number. The 0 keeps a star after a figure.
        record["number" if day else "puzzle"], line = number[1], "0" + line[number.end() :]
    return record, line


def _played(text: str, length: int) -> Record:
    """Return what the rest of a line says of the game, or nothing if it has no word."""
    if length != 4:  # where HARD and LOST could be guesses
        hard, lost = bool(_HARD.search(text)), _LOST.search(text)
        text = _HARD.sub(" ", _LOST.sub(" ", text))
    else:
        hard, lost = "*" in text, None
    score, answer = _SCORE.search(text), _ANSWER.search(text)
    answer = answer if answer and len(answer[1]) == length else None
    text = _ASIDE.sub(" ", _SCORE.sub(" ", text.replace(answer[0], " ") if answer else text))
    everything = [word for word in _WORD.findall(text) if len(word) == length]
    text = _REMARK.sub(" ", text)
    # A dash starts a remark, unless it also stands between the first two words.
    if found := re.match(r"\W*0?\W*\w\w+[^\w–—-]+\w.*?(?=\s[-–—]\s)", text):
        text = found[0]
    # The game is the first run of words. Among prose, capitals set its words apart.
    tokens = _WORD.findall(text)
    words = [word for word in tokens if len(word) == length]
    if len(words) < len(tokens) and any(map(str.isupper, words)):
        words = [word for word in words if word.isupper()]
    elif len(words) < len(tokens):
        everything += [word for word in tokens if abs(len(word) - length) == 1]  # or a slip
        run = dropwhile(lambda word: len(word) != length, tokens)
        words = list(takewhile(lambda word: len(word) == length, run))
    if not words:
        return {}
    unread = list((Counter(everything) - Counter(words)).elements())
    named = answer[1] if answer else None
    if len(words) > 1 and words[0].lower() == words[-1].lower():  # the answer stands first
        named = words.pop(0)
    elif len(words) == 7 or (len(words) > 1 and words[-1].lower() == words[-2].lower()):
        named = words.pop()
    elif len(words) == 6 and len(unread) == 1 and unread[0].isupper():
        named = unread.pop()
    result = "X" if lost else score and score[1]
    return {
        "guesses": words,
        "answer": named,
        "hard": hard,
        "score": result,
        "unread": " ".join(unread),
    }
