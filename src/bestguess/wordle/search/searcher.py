"""Laying a position out for the search kernels, and calling them."""

import math
import threading

import numpy as np
from numpy.typing import DTypeLike, NDArray

from bestguess.engine.bounds import Bounds
from bestguess.engine.compile import Array
from bestguess.engine.lanes import LANES
from bestguess.engine.table import aligned_zeros, new_table, random_keys
from bestguess.engine.weights import as_shown, scale_weights
from bestguess.engine.work import Effort, OutOfEffort, Stopped, Work, batches
from bestguess.errors import InputError
from bestguess.wordle.core.codes import by_place, label_scratch, padded
from bestguess.wordle.core.game import Indices, Letters
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.splits import Splits
from bestguess.wordle.search.census import take_census
from bestguess.wordle.search.clues import tabulate_facts
from bestguess.wordle.search.descend import evaluate
from bestguess.wordle.search.labels import SCRATCH_ROWS, SIZES, label_tile, mark_facts
from bestguess.wordle.search.state import (
    EVERY_GUESS,
    INFINITE,
    LEVELS,
    NO_GUESS,
    NODE,
    RUN,
    SUMS,
    Layout,
    Pad,
    Shortlists,
)

MAX_MATRIX_BYTES = 1_000_000_000
_MAX_WORDS = 65_000
_SHORTLIST_CELLS = 48_000_000
_SORTING_LETTERS = 12
_CENSUS_PAIRS = 2_000_000
_CALL_EFFORT = 300_000
_NO_PATHS = np.empty((0, 0), np.int64)


def _label_type(position: Position) -> type[np.unsignedinteger]:
    most_groups = min(len(position.candidates), 3**position.game.length)
    return np.uint8 if most_groups <= 256 else np.uint16


def new_matrix(words: int, guesses: int, dtype: DTypeLike) -> Array:
    """[word, guess]. An odd number of cache lines a row spreads the rows evenly over the cache."""
    return aligned_zeros(words * (padded(guesses) | LANES), dtype).reshape(words, -1)


def matrix_bytes(position: Position, guesses: int) -> int:
    words = len(position.candidates)
    size = words * guesses * np.dtype(_label_type(position)).itemsize
    return size if words <= _MAX_WORDS else max(size, MAX_MATRIX_BYTES + 1)


def check_fits(position: Position, guesses: int) -> None:
    if (size := matrix_bytes(position, guesses)) > MAX_MATRIX_BYTES:
        raise InputError(
            f"{len(position.candidates):,} answers by {guesses:,} guesses need "
            f"{size / 1e9:.1f} GB, and exact search has a limit of {MAX_MATRIX_BYTES / 1e9:.0f} GB"
        )


def _by_letters(guesses: Letters) -> list[NDArray[np.bool_]]:
    """Sorting keys that put guesses with the same common letters side by side. The guesses that a
    clue leaves legal then fill a few tiles, where they would be scattered over all."""
    commonest = np.argsort(np.bincount(guesses.ravel()))[-_SORTING_LETTERS:]
    return [(guesses == letter).any(1) for letter in commonest]


def _new_scratch(words: int) -> Array:
    return np.empty((SCRATCH_ROWS, max(words, SIZES) + 1), np.uint32)


class Searcher:
    """Costs of guesses in one position, as whole numbers. Any thread may ask.

    `guesses` must include every candidate, and `splits` describes them in the same order. Below
    the root, a guess must be one of the game's words marked in `probes`, or still a candidate.
    """

    def __init__(
        self,
        position: Position,
        guesses: Indices,
        splits: Splits,
        work: Work,
        table_bits: int,
        probes: NDArray[np.bool_],
        penalty: int = 0,
    ) -> None:
        game = position.game
        self.position = position
        together = (
            _by_letters(game.letters[guesses])
            if game.mode != "normal" and not position.rows
            else ()
        )
        order = np.lexsort((-splits.bits.round(9), -splits.heads.round(12), *together))
        self.guesses = guesses[order]  # by column
        self.turns = min(position.turns, len(position.candidates) + 1)
        self._dearest = self.turns + penalty
        limit = INFINITE / (2 * self._dearest + 4)
        weights = game.weights[position.candidates]
        self.scale = scale_weights(weights, limit, estimates=game.prior != "weights")
        self.weights, self.weight = self.scale.whole, int(self.scale.whole.sum())
        self._columns = np.full(len(game.words), NO_GUESS)
        self._columns[self.guesses] = np.arange(len(guesses))
        self._heads = np.zeros(len(game.words))
        self._heads[guesses] = splits.heads + splits.win
        self._pads: dict[int, Pad] = {}
        self._nodes: list[Array] = []
        self._labels, self._tile_heads, self._tile_groups = self._label(work)
        self._probes, facts = probes[self.guesses], tabulate_facts(game.letters[self.guesses])
        self.layout = Layout(
            cells=self._labels.ravel(),
            weights=self.weights,
            keys=random_keys(len(self.weights)),
            as_guess=self._columns[position.candidates],
            facts=facts,
            clue_keys=random_keys(2 * int(facts.max()) + 2, stream=1),
            table=new_table(table_bits),
            flag=work.flag,
            hard=int(game.mode != "normal"),
            strict=int(game.mode == "strict"),
            # Else a word that a coarser guess leaves as a candidate could be a probe in effect.
            finer_is_better=int(game.mode == "normal" and probes[position.candidates].all()),
            penalty=penalty,
        )

    def _label(self, work: Work) -> tuple[Array, Indices, Indices]:
        letters, words = self.position.game.letters, len(self.weights)
        places, guesses = by_place(letters[self.position.candidates]), letters[self.guesses]
        tiles = padded(len(guesses)) // LANES
        labels = new_matrix(words, len(guesses), _label_type(self.position))
        heads, groups = np.zeros((2, tiles), np.int64)

        def fill(part: slice) -> None:
            scratch = (*label_scratch(places)[:2], _new_scratch(words))
            for tile in range(part.start, part.stop):
                heads[tile], groups[tile] = label_tile(
                    guesses, places, self.weights, scratch, labels.ravel(), tile * LANES
                )

        work.map(fill, batches(tiles, 1 + 50_000 // words), "Preparing the search")
        return labels, np.maximum.accumulate(heads[::-1])[::-1], groups

    def _new_shortlists(self) -> Shortlists:
        (words, columns), length, tiles = (
            self._labels.shape,
            len(self.guesses),
            len(self._tile_heads),
        )
        lists = Shortlists(
            cells=aligned_zeros(min(2 * words * columns, _SHORTLIST_CELLS), self._labels.dtype),
            ends=np.zeros(LEVELS, np.int64),
            lengths=np.full(LEVELS, length),
            rows=np.tile(np.arange(words, dtype=np.uint32) * np.uint32(columns), (LEVELS, 1)),
            guesses=np.tile(np.arange(length, dtype=np.uint32), (LEVELS, 1)),
            columns=np.tile(np.arange(length, dtype=np.uint32), (LEVELS, 1)),
            heads=np.tile(self._tile_heads, (LEVELS, 1)),
            groups=np.tile(self._tile_groups, (LEVELS, 1)),
            masks=np.zeros((LEVELS, len(self.layout.clue_keys) // 2, padded(tiles)), np.int64),
        )
        mark_facts(self.layout.facts, lists.guesses[0], lists.masks[0])
        probes = np.packbits(self._probes, bitorder="little")
        lists.masks[0, 0].view(np.uint8)[: len(probes)] = probes
        return lists

    def _new_pad(self) -> Pad:
        words, columns = self._labels.shape
        depths, tiles = self.turns + 1, padded(len(self._tile_heads))
        run = np.zeros(1, RUN)
        self._nodes.append(run["nodes"])
        return Pad(
            lists=self._new_shortlists(),
            run=run,
            members=np.zeros((depths, words), np.uint32),
            nodes=np.zeros((depths, words), NODE),
            order=np.empty((depths, words), np.uint32),
            queues=np.empty((depths + 1, columns), np.int64),
            clues=np.empty(depths * self.layout.facts.shape[1], np.int64),
            slots=np.zeros(max(words, 256), np.uint32),
            sums=np.zeros(max(words, 256), SUMS),
            scratch=_new_scratch(words),
            holders=np.zeros(len(self.layout.clue_keys) // 2, np.int64),
            telling=np.zeros(columns, np.uint32),
            own=np.zeros(columns, np.int64),
            own_tiles=np.zeros(tiles, np.int64),
            legal=np.zeros(tiles, np.int64),
            offsets=np.zeros(words + LANES, np.int64),
            units=np.zeros(words + 1, np.uint16),
            small_units=np.zeros(words + 1, np.uint8),
            gathered=aligned_zeros(words * LANES, self._labels.dtype),
            picked=np.zeros(LANES, np.uint32),
            clashes=np.zeros(LANES, np.uint16),
        )

    def _pad(self) -> Pad:
        thread = threading.get_ident()
        pad = self._pads.get(thread) or self._pads.setdefault(thread, self._new_pad())
        pad.run[0]["turns"] = self.turns
        return pad

    def take_census(self, guesses: Indices, work: Work) -> None:
        """Count the groups of many first guesses in bulk, where that is possible and quicker."""
        words = len(self.weights)
        plain = self._probes.all() and self.weight == words and self._labels.itemsize == 1
        large = self.turns >= 4 and len(guesses) * words >= _CENSUS_PAIRS
        if plain and large and not self.layout.strict:
            take_census(self.layout, self._pad, np.sort(self._columns[guesses]), work)

    @property
    def nodes(self) -> int:
        return sum(int(count[0]) for count in self._nodes)

    def floors(self, guesses: Indices) -> Indices:
        """A lower bound on the cost of each guess: the counting bound, or 1 on the last turn."""
        if self.turns == 1:
            return np.full(len(guesses), self.weight)
        # The margin covers the gap between float chances and whole weights.
        margin = 1e-6 if self.weight == len(self.weights) else 1e-6 * self.weight
        guesses_needed = 3 - self._heads[guesses]
        return np.ceil(guesses_needed * self.weight - margin).astype(np.int64)

    def costs(
        self,
        guesses: Indices,
        budgets: Indices,
        width: int = EVERY_GUESS,
        effort: Effort | None = None,
        rows: Indices | None = None,
        paths: Indices = _NO_PATHS,
        turns: int | None = None,
    ) -> Indices:
        """The weighted total of guesses after each first guess, over `rows` or all candidates.

        A cost that reaches its budget is only a lower bound, and the first that does not ends
        the list. Below the first guess, each position tries its `width` most promising guesses.
        """
        pad = self._pad()
        run, root = pad.run[0], pad.nodes[0, 0]
        rows = np.arange(len(self.weights)) if rows is None else rows
        pad.members[0, : len(rows)] = rows
        root["size"], root["weight"] = len(rows), self.weights[rows].sum()
        run["width"], run["effort"], run["stopped"] = width, 0, 0
        run["turns"] = turns or self.turns
        run["effort_limit"] = effort.left if effort else INFINITE
        costs = np.minimum(budgets, INFINITE)
        done = evaluate(self.layout, pad, self._columns[guesses], costs, paths)
        if effort:
            effort.left -= int(run["effort"]) + _CALL_EFFORT
        if run["stopped"]:
            raise Stopped if self.layout.flag[0] else OutOfEffort
        return costs[:done]

    def cost(
        self,
        guess: int,
        width: int = EVERY_GUESS,
        effort: Effort | None = None,
        rows: Indices | None = None,
    ) -> int:
        return int(self.costs(np.array([guess]), np.array([INFINITE]), width, effort, rows)[0])

    def strategy(
        self,
        guess: int,
        width: int,
        rows: Indices,
        budget: int = INFINITE,
        effort: Effort | None = None,
        turns: int | None = None,
    ) -> tuple[int, Indices]:
        """The cost and, if that is under the budget, each row's guesses, padded with `NO_GUESS`."""
        columns = np.empty((len(self.weights), self.turns), np.int64)
        columns[rows] = NO_GUESS
        guesses, budgets = np.array([guess]), np.array([budget])
        cost = self.costs(guesses, budgets, width, effort, rows, columns, turns)[0]
        return int(cost), np.where(columns[rows] == NO_GUESS, NO_GUESS, self.guesses[columns[rows]])

    def paths(self, guess: int, width: int = EVERY_GUESS) -> Indices:
        return self.strategy(guess, width, np.arange(len(self.weights)))[1]

    def bounds(self, floor: int, cost: int = INFINITE, paths: Indices | None = None) -> Bounds:
        """Costs as totals on the game's own weights. `paths` is a strategy that attains `cost`."""
        scale, upper = self.scale, math.inf
        if paths is not None:
            lengths = self.lengths(paths)
            upper = scale.total(np.where(lengths > self.turns, self._dearest, lengths))
        elif cost < INFINITE:
            upper = scale.at_most(cost, self._dearest)
        lower = math.inf if floor >= INFINITE else scale.at_least(floor, self._dearest)
        return as_shown(Bounds(lower, upper, paths))

    def lengths(self, paths: Indices) -> NDArray[np.int64]:
        """The guesses that each candidate takes; one more than the turns if it is lost."""
        won = paths == self.position.candidates[:, None]
        return np.where(won.any(1), won.argmax(1) + 1, self.turns + 1)
