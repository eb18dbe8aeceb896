"""The adversarial host, who keeps the largest group of words alive, and how to beat it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Unpack

import numpy as np

from bestguess.engine.work import Progress, Work
from bestguess.wordle.core.loading import Options, load_game
from bestguess.wordle.core.position import Position, position_to_solve
from bestguess.wordle.core.rules import Row, from_code
from bestguess.wordle.core.splits import measure


@dataclass(frozen=True)
class ForcedWin:
    """`proven` says that no shorter win exists or, with no `guesses`, that none fits the cap."""

    word_list: str
    guess: str | None
    guesses: tuple[str, ...]
    feedback: tuple[str, ...]
    length: int | None
    lower_bound: int
    proven: bool
    interrupted: bool
    notices: tuple[str, ...]


def dodge(position: Position, word: str) -> Position:
    """Keep the largest group. Among equals, show the fewest greens, then the fewest yellows."""
    codes = position.codes(word)
    found, sizes = np.unique(codes, return_counts=True)
    tiles = {from_code(code, len(word)): code for code in found[sizes == sizes.max()].tolist()}
    feedback = min(tiles, key=lambda f: (f.count("G"), f.count("Y"), f))
    rows = (*position.rows, Row(word, feedback))
    return Position(position.game, rows, position.candidates[codes == tiles[feedback]])


def forced_win(
    rows: str | Sequence[str] = (),
    *,
    time_limit: float | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> ForcedWin:
    """The shortest win against the adversarial host, from the position after `rows`."""
    game = load_game("nyt-2309", **options)
    position = position_to_solve(game, rows)
    return shortest_win(
        position, game.max_guesses - len(position.rows), Work(jobs, progress, time_limit)
    )


def shortest_win(position: Position, turns: int, work: Work) -> ForcedWin:
    best: tuple[Row, ...] = ()
    bound = 1 if len(position.candidates) else max(turns, 0) + 1
    with work.until_stopped():
        if bound <= turns:
            best = greedy_win(position, work.untimed())
            best = best if len(best) <= turns else ()
        while bound <= turns and bound != len(best):
            found = _Siege(work).win(position, bound, 3**position.game.length)
            best, bound = found or best, bound + (not found)
    return ForcedWin(
        word_list=position.game.name,
        guess=best[0].word if best else None,
        guesses=tuple(row.word for row in best),
        feedback=tuple(row.feedback for row in best),
        length=len(best) or None,
        lower_bound=bound,
        proven=bound > turns or bound == len(best),
        interrupted=work.interrupted,
        notices=position.game.notices,
    )


def _by_promise(position: Position, work: Work) -> tuple[list[tuple[int, str]], int]:
    """Each legal guess after the size of the group it leaves, and the most groups of any guess."""
    game, legal = position.game, np.flatnonzero(position.legal)
    splits = measure(position, game.letters[legal], work)
    order = np.lexsort((-splits.bits.round(9), splits.largest, ~position.advisable[legal]))
    sizes = splits.largest[order].astype(int).tolist()
    return list(zip(sizes, game.spell(legal[order]), strict=True)), int(splits.groups.max())


def greedy_win(position: Position, work: Work) -> tuple[Row, ...]:
    played = len(position.rows)
    while not position.solved:
        word = position.game.words[position.candidates[0]]
        if len(position.candidates) > 2:
            size, best = _by_promise(position, work)[0][0]
            word = best if size < len(position.candidates) else word
        position = dodge(position, word)
    return position.rows[played:]


class _Siege:
    """A depth-first search. The host's replies are fixed, so a win is one line of guesses."""

    def __init__(self, work: Work) -> None:
        self._work = work
        self._failed: set[tuple[int, bytes, bytes]] = set()

    def win(self, position: Position, turns: int, most_groups: int) -> tuple[Row, ...]:
        size = len(position.candidates)
        if size == 1:
            return dodge(position, position.game.words[position.candidates[0]]).rows[-1:]
        # Each guess but the last leaves at least one part in `most_groups` of the words.
        if size > most_groups ** (turns - 1):
            return ()
        key = (turns, position.candidates.tobytes(), np.packbits(position.legal).tobytes())
        if key in self._failed:
            return ()
        work = self._work if size > 100 else self._work.nested()
        self._work.report(0, 0, f"Looking for a win in {turns} from {size} words")
        options, most_groups = _by_promise(position, work)
        for left, word in options:
            if left < size and left <= most_groups ** (turns - 2):
                after = dodge(position, word)
                if rest := self.win(after, turns - 1, most_groups):
                    return (after.rows[-1], *rest)
        self._failed.add(key)
        return ()
