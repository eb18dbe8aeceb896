"""The adversarial host, who keeps the largest group of words alive, and how to beat it."""

import math
from dataclasses import dataclass
from typing import Unpack

import numpy as np

from bestguess.common.results import Result
from bestguess.engine.bounds import Bounded, Bounds
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy, proof_policy
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position, position_to_solve
from bestguess.wordle.core.rules import Row, Rows, from_code
from bestguess.wordle.core.splits import measure


@dataclass(frozen=True)
class ForcedWin(Bounded, Result):
    """`proven` says that no shorter win exists or, with no `guesses`, that none fits the cap."""

    word_list: str
    vocabulary: str
    guess: str | None
    guesses: tuple[str, ...]
    feedback: tuple[str, ...]
    length: int | None
    lower_bound: int
    interrupted: bool
    notices: tuple[str, ...]


def adversary_reply(position: Position, word: str) -> Position:
    """Keep the largest group. Among equals, show the fewest greens, then the fewest yellows."""
    codes = position.codes(word)
    found, sizes = np.unique(codes, return_counts=True)
    tiles = {from_code(code, len(word)): code for code in found[sizes == sizes.max()].tolist()}
    feedback = min(tiles, key=lambda f: (f.count("G"), f.count("Y"), f))
    rows = (*position.rows, Row(word, feedback))
    return Position(position.game, rows, position.candidates[codes == tiles[feedback]])


def forced_win(
    rows: Rows = (),
    *,
    time_limit: float | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> ForcedWin:
    """The shortest win against the adversarial host, from the position after `rows`."""
    game = load_game("nyt-2309", **options)
    position = position_to_solve(game, rows)
    return shortest_win(position, proof_policy(options), Work(jobs, progress, time_limit))


def shortest_win(position: Position, policy: Policy, work: Work) -> ForcedWin:
    turns = max(position.game.max_guesses - len(position.rows), 0)
    bounds = Bounds(1 if turns and len(position.candidates) else math.inf)
    with work.until_stopped():
        if not bounds.proven and len(line := greedy_win(position, policy, work)) <= turns:
            bounds = bounds.lowered(len(line), line)
        while not bounds.proven:
            length = int(bounds.lower)
            if line := _Siege(policy, work).win(position, length, 3**position.game.length):
                bounds = bounds.lowered(len(line), line)
            else:
                bounds = bounds.raised(length + 1 if length < turns else math.inf)
    best: tuple[Row, ...] = bounds.strategy or ()
    return ForcedWin(
        word_list=position.game.name,
        vocabulary=policy.vocabulary,
        guess=best[0].word if best else None,
        guesses=tuple(row.word for row in best),
        feedback=tuple(row.feedback for row in best),
        length=len(best) or None,
        lower_bound=int(min(bounds.lower, turns + 1)),
        bounds=bounds,
        interrupted=work.interrupted,
        notices=position.game.notices,
    )


def _by_promise(
    position: Position, policy: Policy, work: Work
) -> tuple[list[tuple[int, str]], int]:
    """Each legal guess after the size of the group it leaves, and the most groups of any guess."""
    game, legal = position.game, np.flatnonzero(policy.playable(position))
    splits = measure(position, game.letters[legal], work)
    order = np.lexsort((-splits.bits.round(9), splits.largest, game.rude[legal]))
    sizes = splits.largest[order].astype(int).tolist()
    return list(zip(sizes, game.spell(legal[order]), strict=True)), int(splits.groups.max())


def greedy_win(position: Position, policy: Policy, work: Work) -> tuple[Row, ...]:
    played = len(position.rows)
    while not position.solved:
        word = position.game.words[position.candidates[0]]
        if len(position.candidates) > 2:
            size, best = _by_promise(position, policy, work)[0][0]
            word = best if size < len(position.candidates) else word
        position = adversary_reply(position, word)
    return position.rows[played:]


class _Siege:
    """A depth-first search. The host's replies are fixed, so a win is one line of guesses."""

    def __init__(self, policy: Policy, work: Work) -> None:
        self._policy, self._work = policy, work
        self._failed: set[tuple[int, bytes, bytes]] = set()

    def win(self, position: Position, turns: int, most_groups: int) -> tuple[Row, ...]:
        size = len(position.candidates)
        if size == 1:
            return adversary_reply(position, position.game.words[position.candidates[0]]).rows[-1:]
        # Each guess but the last leaves at least one part in `most_groups` of the words.
        if size > most_groups ** (turns - 1):
            return ()
        key = (turns, position.candidates.tobytes(), np.packbits(position.legal).tobytes())
        if key in self._failed:
            return ()
        work = self._work if size > 100 else self._work.nested()
        self._work.report(0, 0, f"Looking for a win in {turns} from {size} words")
        options, most_groups = _by_promise(position, self._policy, work)
        for left, word in options:
            if left < size and left <= most_groups ** (turns - 2):
                after = adversary_reply(position, word)
                if rest := self.win(after, turns - 1, most_groups):
                    return (after.rows[-1], *rest)
        self._failed.add(key)
        return ()


dodge = adversary_reply  # ALIAS
