"""The checkpoint of a proof: a header line, then one line of JSON for each result.

The header is written atomically and results are appended, so a kill can only cut the last line.
"""

import json
import math
import os
import re
import threading
from collections.abc import Sequence
from contextlib import ExitStack
from fractions import Fraction
from typing import Any, BinaryIO, NamedTuple, Self

import numpy as np

from bestguess.common.cache import digest
from bestguess.common.errors import InputError, quoted
from bestguess.common.storage import FilePath, locked, read_text, write_atomically
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.rules import Row, place_of
from bestguess.wordle.kernels.state import EVERY_GUESS, INFINITE
from bestguess.wordle.search.pairs import Pair, Pairs
from bestguess.wordle.search.problem import LOSSES, Objective
from bestguess.wordle.search.root import RootSearch
from bestguess.wordle.search.searcher import Searcher

FORMAT, VERSION = "bestguess-wordle-checkpoint", 3

# Before version 3 a checkpoint knew ten digits of each weight, so so much of a total is sure.
_SURE_PART = 1 - Fraction(2, 10**9)
_ROUNDED = (
    "The checkpoint did not record weights as fine as these, so its totals serve as bounds, "
    "and those that matter are proven again."
)


class Result(NamedTuple):
    word: str  # an opener; or with a comma or a colon, a pair or the rows that lead to a group
    total: float | str | None  # text is an exact fraction; None: it cannot always win
    exact: bool  # else the total is a lower bound

    @property
    def value(self) -> Fraction | None:
        return None if self.total is None else Fraction(self.total)


def _total(value: Fraction) -> int | str:
    """A float would round it, and then a saved opener could lose a tie with a new one."""
    return int(value) if value.denominator == 1 else str(value)


def _is_opener(result: Result) -> bool:
    return not {",", ":"} & set(result.word)


class Checkpoint:
    """Entering locks and reads the file. Nothing is written until all of it has been checked."""

    def __init__(self, path: FilePath) -> None:
        self._path = path
        self._header: dict[str, Any] = {}
        self._results: list[tuple[int, Result]] = []  # each after its line's number
        self._file: BinaryIO | None = None
        self._behind = False  # a write has failed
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
        if len(lines) > 1 and not text.endswith("\n") and lines[-1][1] is None:
            lines.pop()
        if lines:
            self._check_header(lines[0][1])
            self._header = lines[0][1]
            sealed = self._header["version"] > 1
            self._results = [(n, self._result(n, record, sealed)) for n, record in lines[1:]]

    def _check_header(self, header: object) -> None:
        if not isinstance(header, dict) or header.get("format") != FORMAT:
            raise InputError(f"{self._path}, line 1: this is not a checkpoint; name another file")
        if header.get("version") not in range(1, VERSION + 1):
            raise InputError(
                f"{self._path} is a version {quoted(header.get('version'))} checkpoint, "
                f"and this bestguess reads up to version {VERSION}"
            )

    @property
    def results(self) -> list[Result]:
        return [result for _, result in self._results]

    def is_from_earlier_list(self, game: Game, policy: Policy) -> bool:
        """Whether all agrees but the words and weights, which a release may have changed."""
        ours = _header(game, policy)
        changed = {key for key in ours if ours[key] != self._header.get(key, ours[key])}
        first = self._header.get("version") == 1 or game.spelling.lang is None
        return (
            first
            and "question" not in self._header
            and changed - {"version", "weights"} == {"fingerprint"}
        )

    def claim(self, game: Game, policy: Policy, question: str = "") -> tuple[str, ...]:
        """`question` says how the work differs from the least total from the start. Returns any
        notice."""
        ours, theirs = _header(game, policy, question), self._header
        if theirs and any(
            theirs.get(key, ours[key] if key == "weights" else None) != ours[key]
            for key in ("fingerprint", "weights")
        ):
            raise InputError(
                f"{self._path} is a checkpoint for other lists or rules "
                f"({theirs.get('word_list')}, {theirs.get('mode')} mode, "
                f"{theirs.get('max_guesses')} guesses, {theirs.get('vocabulary', 'all')} words"
                f"{', ' + str(theirs['question'])[:60] if theirs.get('question') else ''}); "
                "name another file"
            )
        self._game, self._header = game, ours
        weights = game.weights[game.answers].tolist() if game.own_weights else []
        if "weights" in theirs or all(w < 1e10 and float(f"{w:.10g}") == w for w in weights):
            return ()
        self._results = [
            (n, Result(r.word, _total(r.value * _SURE_PART), False) if r.value else r)
            for n, r in self._results
        ]
        return (_ROUNDED,) * bool(self._results)

    def _result(self, number: int, record: Any, sealed: bool) -> Result:
        match record:
            case {
                "word": str(word),
                "total": None | int() | float() | str() as total,
                "exact": bool(exact),
            }:
                result = Result(word, total, exact)
                if (sealed or "check" in record) and record.get("check") != self._seal(result):
                    raise self._damage(number, "it does not match its checksum")
                if isinstance(total, str) and re.fullmatch(r"[1-9]\d{0,999}/[1-9]\d{0,999}", total):
                    return result
                if total is None or (not isinstance(total, str) and 0 <= total < math.inf):
                    return result
        raise self._damage(number, "it is no opener's result")

    def _damage(self, number: int, why: str) -> InputError:
        place = f"{self._path}, line {number}"
        return InputError(
            f"{place}: the checkpoint is damaged, as {why}; delete that line to go on"
        )

    def _seal(self, result: Result) -> str:
        return digest(str(self._header.get("fingerprint")), json.dumps(result))[:16]

    def _line(self, result: Result) -> str:
        return json.dumps(result._asdict() | {"check": self._seal(result)}) + "\n"

    def resume(self, contest: RootSearch) -> None:
        """Give the contest the saved results, and save each new one."""
        searcher = contest.searcher
        guesses, costs, exact = self._costs(searcher)
        budgets, entered = np.minimum(costs + exact, INFINITE), np.isin(guesses, contest.guesses)
        contest.record(guesses[entered], budgets[entered], costs[entered], EVERY_GUESS)
        self.open(searcher)
        contest.on_result = lambda guess, *result: self.save(self._game.words[guess], *result)

    def resume_pairs(self, contest: Pairs) -> None:
        """A word with a comma and no partner stands for all its pairs that are not listed."""
        self.open(contest.searcher)
        words, costs = self._game.words, self.costs()
        listed = {tuple(map(self._game.index.get, key.split(","))): c for key, c in costs.items()}
        found = [Pair(c, a, b) for (a, b), c in listed.items() if a is not None and b is not None]
        for guess in contest.lower_bounds:
            contest.record(guess, found, listed.get((guess, None), 0))
            found = []

        def save(guess: int, pairs: list[Pair], floor: int) -> None:
            for pair in pairs:
                self.save(f"{words[pair.first]},{words[pair.second]}", pair.cost, True)
            self.save(f"{words[guess]},", floor, False)

        contest.on_result = save

    def open(self, searcher: Searcher) -> None:
        """Start to save results in the searcher's units."""
        self._unit = searcher.scale.unit
        self._rewrite()
        self._file = self._held.enter_context(open(self._path, "ab", buffering=0))  # noqa: SIM115

    def costs(self) -> dict[str, int]:
        """The best that is known of each pair or group."""
        found: dict[str, int] = {}
        for word, value in ((r.word, r.value) for r in self.results if not _is_opener(r)):
            cost = INFINITE if value is None else round(value / self._unit)
            found[word] = max(found.get(word, 0), cost)
        return found

    def save(self, word: str, cost: float, exact: bool) -> None:
        shown = None if cost >= INFINITE else _total(int(cost) * self._unit)
        self._add(Result(word, shown, exact or shown is None))

    def _costs(self, searcher: Searcher) -> Any:
        """Each result's guess, cost and exactness, held to what counting alone allows."""
        results = [(number, result) for number, result in self._results if _is_opener(result)]
        rows = np.zeros((len(results), 3), np.int64)
        words = self._game.spell(searcher.guesses)
        floors = dict(zip(words, searcher.lower_bounds(searcher.guesses).tolist(), strict=True))
        ceilings = dict.fromkeys(words, INFINITE)
        for row, (number, (word, total, exact)) in zip(rows, results, strict=True):
            if word not in floors:
                raise self._damage(number, f"{quoted(word)} is not in the list")
            guess, cost = self._game.index[word], INFINITE
            if total is not None:
                cost = round(Fraction(total) / searcher.scale.unit)
                # A bound that refutes an opener may count one turn more than there is.
                if cost > (searcher.turns + (not exact)) * searcher.weight:
                    raise self._damage(number, f"no game is long enough for {quoted(total)}")
            # Version 1 rounded weights to 14 digits.
            margin = cost // 10**9
            if cost - margin > ceilings[word] or (exact and cost + margin < floors[word]):
                raise self._damage(number, f"{quoted(word)} cannot total {quoted(total)}")
            floors[word] = max(floors[word], cost)
            ceilings[word] = cost if exact else ceilings[word]
            row[:] = guess, cost, exact
        return rows.T

    def _rewrite(self) -> None:
        lines = (self._line(result) for _, result in self._results)
        write_atomically(self._path, json.dumps(self._header) + "\n" + "".join(lines))

    def _add(self, result: Result) -> None:
        """After a failure the search goes on, and only the last line can be cut."""
        with self._writing:
            self._results.append((0, result))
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


def _header(game: Game, policy: Policy, question: str = "") -> dict[str, Any]:
    fingerprint = digest(game.fingerprint, question) if question else game.fingerprint
    if policy.vocabulary != "all":
        fingerprint = digest(fingerprint, policy.probes(game).tobytes())
    return {
        "format": FORMAT,
        "version": VERSION,
        "word_list": game.name,
        "mode": game.mode,
        "max_guesses": game.max_guesses,
        "vocabulary": policy.vocabulary,
        **({"question": question} if question else {}),
        "fingerprint": fingerprint,
        "weights": game.own_weights,
    }


def _parse(line: str) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def question_of(prices: Objective, rows: Sequence[Row] = (), *more: str) -> str:
    return ", ".join([*["most wins"] * (prices == LOSSES), *[place_of(rows)] * bool(rows), *more])
