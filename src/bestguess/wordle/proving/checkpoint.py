"""The checkpoint of a ranking: a header line, then one line of JSON for each finished opener.

The header is written atomically and results are appended, so a kill can only cut the last line.
"""

import json
import math
import os
from typing import NamedTuple, Self

from bestguess.errors import InputError, quoted
from bestguess.storage import FilePath, check_writable, read_text, write_atomically
from bestguess.wordle.core.game import Game

FORMAT, VERSION = "bestguess-wordle-checkpoint", 1


class Result(NamedTuple):
    word: str
    total: float | None  # None: it cannot always win
    exact: bool  # else the total is a lower bound


class Checkpoint:
    def __init__(self, path: FilePath, game: Game) -> None:
        check_writable(path)
        self._path, self._game = path, game
        text = read_text(path) if os.path.exists(path) else ""
        lines = [(n, line) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
        header = {
            "format": FORMAT,
            "version": VERSION,
            "word_list": game.name,
            "mode": game.mode,
            "max_guesses": game.max_guesses,
            "fingerprint": game.fingerprint,
        }
        if lines:
            self._check_header(_parse(lines[0][1]))
        if len(lines) > 1 and not text.endswith("\n") and _parse(lines[-1][1]) is None:
            lines.pop()
        self.results = [self._result(number, line) for number, line in lines[1:]]
        records = [header, *(result._asdict() for result in self.results)]
        write_atomically(path, "".join(json.dumps(record) + "\n" for record in records))

    def _check_header(self, header: object) -> None:
        if not isinstance(header, dict) or header.get("format") != FORMAT:
            raise InputError(f"{self._path}, line 1: this is not a checkpoint; name another file")
        if header.get("version") != VERSION:
            raise InputError(
                f"{self._path} is a version {quoted(header.get('version'))} checkpoint, "
                f"and this bestguess reads version {VERSION}"
            )
        if header.get("fingerprint") != self._game.fingerprint:
            raise InputError(
                f"{self._path} is a checkpoint for other lists or rules "
                f"({header.get('word_list')}, {header.get('mode')} mode, "
                f"{header.get('max_guesses')} guesses); name another file"
            )

    def _result(self, number: int, line: str) -> Result:
        match _parse(line):
            case {
                "word": str(word),
                "total": None | int() | float() as total,
                "exact": bool(exact),
            }:
                if word in self._game.index and (total is None or 0 < total < math.inf):
                    return Result(word, total, exact)
        raise InputError(
            f"{self._path}, line {number}: the checkpoint is damaged; delete that line to go on"
        )

    def add(self, result: Result) -> None:
        try:
            self._file.write(json.dumps(result._asdict()).encode() + b"\n")
        except OSError as error:
            raise InputError(f"cannot write {self._path}: {error.strerror}") from None

    def __enter__(self) -> Self:
        self._file = open(self._path, "ab", buffering=0)
        return self

    def __exit__(self, *error: object) -> None:
        self._file.close()


def _parse(line: str) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None
