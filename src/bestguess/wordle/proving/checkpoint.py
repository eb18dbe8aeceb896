"""The checkpoint of a proof: a header line, then one line of JSON for each result.

The header is written atomically and results are appended, so a kill can only cut the last line.
A result counts only with its checksum. One with none is a hint, and is searched again.
docs/formats.md describes the file.
"""

import json
import math
import os
import re
import threading
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from fractions import Fraction
from typing import Any, BinaryIO, NamedTuple, Self

import numpy as np

from bestguess.common.cache import digest
from bestguess.common.errors import InputError, counted, quoted
from bestguess.common.storage import FilePath, locked, read_text, write_atomically
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.former_priors import former_games
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.rules import Row, place_of
from bestguess.wordle.kernels.state import INFINITE
from bestguess.wordle.search.pairs import Pair, PairSearch
from bestguess.wordle.search.problem import LOSSES, SCORE, Objective
from bestguess.wordle.search.root import RootSearch
from bestguess.wordle.search.searcher import Searcher

FORMAT, VERSION = "bestguess-wordle-checkpoint", 3

# Before version 3 a checkpoint knew ten digits of each weight, so this much of a total is sure.
_SURE_PART = 1 - Fraction(2, 10**9)
_ROUNDED = (
    "The checkpoint did not record weights as fine as these, so its totals serve as bounds, "
    "and those that matter are proven again."
)


class Result(NamedTuple):
    word: str  # an opener; or with a comma or a colon, a pair or the rows that lead to a group
    total: float | str | None  # text is an exact fraction; None means that it cannot always win
    exact: bool  # if not, the total is a lower bound

    @property
    def value(self) -> Fraction | float:
        return math.inf if self.total is None else Fraction(self.total)


def describe_question(objective: Objective, rows: Sequence[Row], *more: str) -> str:
    """Return how a proof differs from one of the least total from the start."""
    parts = []
    if objective == LOSSES:
        parts.append("most wins")
    if objective == SCORE:
        parts.append("least score")
    if rows:
        parts.append(place_of(rows))
    return ", ".join([*parts, *more])


class Checkpoint:
    """A context that locks and reads the file. Nothing is written until all of it is checked.

    Attributes:
        results: Those that have their checksums.
        hints: Those that have none.
    """

    def __init__(self, path: FilePath) -> None:
        self.results: list[Result] = []
        self.hints: list[Result] = []
        self._path = path
        self._header: dict[str, Any] = {}
        self._file: BinaryIO | None = None
        self._behind = False  # whether a write has failed
        self._writing = threading.Lock()

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            stack.enter_context(locked(self._path))
            self._read()
            self._held = stack.pop_all()
        return self

    def __exit__(self, *error: object) -> None:
        with self._writing:
            self._file = None  # a worker that is late to stop must not write
            self._held.close()

    def _read(self) -> None:
        text = read_text(self._path) if os.path.exists(self._path) else ""
        lines = [(n, _parse(line)) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
        if not lines:
            return
        if len(lines) > 1 and not text.endswith("\n") and lines[-1][1] is None:
            lines.pop()  # a kill cut it
        header = lines[0][1]
        if not isinstance(header, dict) or header.get("format") != FORMAT:
            raise InputError(f"{self._path}, line 1: this is not a checkpoint; name another file")
        if header.get("version") not in range(1, VERSION + 1):
            raise InputError(
                f"{self._path} is a version {quoted(header.get('version'))} checkpoint, "
                f"and this bestguess reads up to version {VERSION}"
            )
        self._header = header
        for number, record in lines[1:]:
            result = _as_result(record)
            if result is None:
                raise self._damage(number, "it is no opener's result")
            if "check" not in record:
                self.hints.append(result)
            elif record["check"] == self._checksum(result):
                self.results.append(result)
            else:
                raise self._damage(number, "it does not match its checksum")

    def _damage(self, number: int, why: str) -> InputError:
        return InputError(
            f"{self._path}, line {number}: the checkpoint is damaged, as {why}; "
            "delete that line to go on"
        )

    def _checksum(self, result: Result) -> str:
        return digest(str(self._header.get("fingerprint")), json.dumps(result))[:16]

    def is_for_lost_list(self, game: Game, policy: Policy) -> bool:
        """Return whether it is of version 1, for a language's list that can no longer be built."""
        if self._header.get("version") != 1 or game.spelling.lang is None:
            return False
        ours = _header(game, policy, "")
        changed = {key for key in ours if ours[key] != self._header.get(key, ours[key])}
        return changed - {"version"} == {"fingerprint"}

    def claim(self, game: Game, policy: Policy, question: str) -> Game:
        """Take the file for a proof, or refuse it if it is for another.

        Returns the game to go on with: it has the weights that the file was made with, and any
        notices about the file.
        """
        notices = []
        if self._header and not self._is_for(game, policy, question):
            former = (g for g in former_games(game) if self._is_for(g, policy, question))
            if (found := next(former, None)) is None:
                raise self._mismatch()
            game = found
        if self.results and "weights" not in self._header and _has_fine_weights(game):
            self.results = [_rounded_down(result) for result in self.results]
            notices.append(_ROUNDED)
        searched = {result.word for result in self.results}
        self.hints = [hint for hint in self.hints if hint.word not in searched]
        if self.hints:
            notices.append(
                f"The checkpoint has {counted(len(self.hints), 'total')} with no checksum. "
                "Such totals only say what to try first, and are searched again."
            )
        self._game = game
        self._header = _header(game, policy, question)
        return replace(game, notes=(*game.notes, *notices)) if notices else game

    def _is_for(self, game: Game, policy: Policy, question: str) -> bool:
        ours, theirs = _header(game, policy, question), self._header
        same_weights = theirs.get("weights", ours["weights"]) == ours["weights"]
        return bool(same_weights and theirs.get("fingerprint") == ours["fingerprint"])

    def _mismatch(self) -> InputError:
        header = self._header
        made_for = (
            f"{header.get('word_list')}, {header.get('mode')} mode, "
            f"{header.get('max_guesses')} guesses, {header.get('vocabulary', 'all')} words"
        )
        if header.get("question"):
            made_for += f", {str(header['question'])[:60]}"
        return InputError(
            f"{self._path} is a checkpoint for other lists or rules ({made_for}); name another file"
        )

    def start(self, searcher: Searcher) -> None:
        """Start to save results, which come in the searcher's units."""
        self._unit = searcher.scale.unit
        self._rewrite()
        self._file = self._held.enter_context(open(self._path, "ab", buffering=0))  # noqa: SIM115

    def resume(self, root: RootSearch) -> None:
        """Give a search over openers the saved results, and save each new one."""
        self.start(root.searcher)
        entered = {self._game.words[guess]: guess for guess in root.guesses.tolist()}
        for result in self.results:
            if result.word in entered:
                cost = self._cost(result)
                root.record(entered[result.word], cost, result.exact and cost < INFINITE)
        hinted = sorted(self.hints, key=lambda hint: (not hint.exact, hint.value))
        hints = dict.fromkeys(entered[hint.word] for hint in hinted if hint.word in entered)
        root.hints = np.array(list(hints), np.int64)
        root.on_result = lambda guess, cost, exact: self.save(self._game.words[guess], cost, exact)

    def resume_pairs(self, search: PairSearch) -> None:
        """Give a search over pairs the saved results, and save each new one.

        A word with a comma and no partner stands for all its pairs that are not listed.
        """
        self.start(search.searcher)
        words, index, costs = self._game.words, self._game.index, self.costs()
        found = []
        for key, cost in costs.items():
            first, _, second = key.partition(",")
            if first in index and second in index:
                found.append(Pair(cost, index[first], index[second]))
        for guess in search.lower_bounds:
            search.record(guess, found, costs.get(f"{words[guess]},", 0))
            found = []

        def save(guess: int, pairs: list[Pair], lower_bound: int) -> None:
            for pair in pairs:
                self.save(f"{words[pair.first]},{words[pair.second]}", pair.cost, True)
            self.save(f"{words[guess]},", lower_bound, False)

        search.on_result = save

    def costs(self) -> dict[str, int]:
        """Return the highest cost saved for each pair or group."""
        found: dict[str, int] = {}
        for result in self.results:
            if "," in result.word or ":" in result.word:
                found[result.word] = max(found.get(result.word, 0), self._cost(result))
        return found

    def _cost(self, result: Result) -> int:
        return round(min(result.value / self._unit, INFINITE))

    def save(self, word: str, cost: int, exact: bool) -> None:
        """Append a result. After a failure the search goes on, and only the last line is cut."""
        if cost >= INFINITE:
            result = Result(word, None, True)
        else:
            result = Result(word, _as_total(cost * self._unit), exact)
        with self._writing:
            self.results.append(result)
            if self._file and not self._behind:
                line = self._line(result).encode()
                try:
                    self._behind = self._file.write(line) != len(line)
                except OSError:
                    self._behind = True

    def finish(self) -> None:
        """Try once more to save what could not be appended."""
        with self._writing:
            if self._file and self._behind:
                self._file.close()
                self._rewrite()

    def _line(self, result: Result) -> str:
        return json.dumps(result._asdict() | {"check": self._checksum(result)}) + "\n"

    def _rewrite(self) -> None:
        lines = [json.dumps(self._header) + "\n"]
        lines += [json.dumps(hint._asdict()) + "\n" for hint in self.hints]
        lines += [self._line(result) for result in self.results]
        write_atomically(self._path, "".join(lines))


def _header(game: Game, policy: Policy, question: str) -> dict[str, Any]:
    header = {
        "format": FORMAT,
        "version": VERSION,
        "word_list": game.name,
        "mode": game.mode,
        "max_guesses": game.max_guesses,
        "vocabulary": policy.vocabulary,
    }
    fingerprint = game.fingerprint
    if question:
        header["question"] = question
        fingerprint = digest(fingerprint, question)
    if policy.vocabulary != "all":
        fingerprint = digest(fingerprint, policy.probes(game).tobytes())
    return header | {"fingerprint": fingerprint, "weights": game.own_weights}


def _parse(line: str) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _as_result(record: Any) -> Result | None:
    match record:
        case {"word": str(word), "total": total, "exact": bool(exact)}:
            is_number = isinstance(total, int | float) and 0 <= total < math.inf
            is_fraction = re.fullmatch(r"[1-9]\d{0,999}/[1-9]\d{0,999}", str(total))
            if total is None or is_number or is_fraction:
                return Result(word, total, exact)
    return None


def _as_total(value: Fraction) -> int | str:
    """Return a total exactly. Rounded, a saved opener could lose a tie with a new one."""
    return int(value) if value.denominator == 1 else str(value)


def _has_fine_weights(game: Game) -> bool:
    weights = game.weights[game.answers].tolist() if game.own_weights else []
    return any(weight >= 1e10 or float(f"{weight:.10g}") != weight for weight in weights)


def _rounded_down(result: Result) -> Result:
    if not result.total:
        return result
    return Result(result.word, _as_total(Fraction(result.total) * _SURE_PART), False)
