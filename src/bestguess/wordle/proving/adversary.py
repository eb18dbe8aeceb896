"""The adversarial host, who keeps the largest group of words alive, and how to beat it."""

import math
from dataclasses import dataclass
from typing import Unpack

import numpy as np

from bestguess.common.notices import Noted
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
from bestguess.wordle.proving.resources import scope_of


@dataclass(frozen=True)
class ForcedWin(Bounded, Noted, Result):
    """The shortest win against the adversarial host.

    `proven` says that no shorter win exists or, with no `guesses`, that none fits the cap.

    Attributes:
        word_list: The name of the list.
        vocabulary: Whether `all` accepted words may be guessed, or the `familiar` ones.
        guessable: How many words may be guessed next.
        only_answers: Whether those are just the answers of your own list.
        guess: The first guess, or None if no win was found.
        guesses: The guesses of the win.
        feedback: The host's reply to each.
        length: How many guesses it takes.
        lower_bound: No win is shorter.
        interrupted: Whether Ctrl-C stopped the search.
    """

    word_list: str
    vocabulary: str
    guessable: int
    only_answers: bool
    guess: str | None
    guesses: tuple[str, ...]
    feedback: tuple[str, ...]
    length: int | None
    lower_bound: int
    interrupted: bool


def adversary_reply(position: Position, word: str) -> Position:
    """Return the position after the host keeps the largest group that a guess leaves.

    Among equals it shows the fewest greens, and then the fewest yellows.
    """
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
    """Find the shortest win against a host who always keeps the largest group of words.

    Args:
        rows: The rows already played, such as `"crane:BYBBB"`.
        time_limit: The most seconds to take.
        jobs: The number of threads. By default there is one for each core.
        progress: Is called with the steps done, the steps in all, and a status line.
        **options: The list and the rules.
    """
    game = load_game("nyt-2309", **options)
    position = position_to_solve(game, rows)
    return shortest_win(position, proof_policy(options), Work(jobs, progress, time_limit))


def shortest_win(position: Position, policy: Policy, work: Work) -> ForcedWin:
    """Find a win greedily, and then the shortest by iterative deepening."""
    turns = max(position.game.max_guesses - len(position.rows), 0)
    bounds = Bounds(1 if turns and len(position.candidates) else math.inf)
    with work.until_stopped():
        if not bounds.proven and len(line := greedy_win(position, policy, work)) <= turns:
            bounds = bounds.lowered(len(line), line)
        while not bounds.proven:
            length = int(bounds.lower)
            if line := _WinSearch(policy, work).win(position, length, 3**position.game.length):
                bounds = bounds.lowered(len(line), line)
            else:
                bounds = bounds.raised(length + 1 if length < turns else math.inf)
    best: tuple[Row, ...] = bounds.strategy or ()
    return ForcedWin(
        **scope_of(position, policy),
        guess=best[0].word if best else None,
        guesses=tuple(row.word for row in best),
        feedback=tuple(row.feedback for row in best),
        length=len(best) or None,
        lower_bound=int(min(bounds.lower, turns + 1)),
        bounds=bounds,
        interrupted=work.interrupted,
        notes=position.game.notes,
    )


def _best_first(
    position: Position, policy: Policy, work: Work
) -> tuple[list[tuple[int, str]], int]:
    """Return each legal guess, after the size of the group it leaves; and the most groups made."""
    game, legal = position.game, np.flatnonzero(policy.playable(position))
    splits = measure(position, game.letters[legal], work)
    order = np.lexsort((-splits.bits.round(9), splits.largest, game.rude[legal]))
    sizes = splits.largest[order].astype(int).tolist()
    return list(zip(sizes, game.spell(legal[order]), strict=True)), int(splits.groups.max())


def greedy_win(position: Position, policy: Policy, work: Work) -> tuple[Row, ...]:
    """Return the rows of a win that always leaves the host the fewest words."""
    played = len(position.rows)
    while not position.solved:
        word = position.game.words[position.candidates[0]]
        if len(position.candidates) > 2:
            size, best = _best_first(position, policy, work)[0][0]
            word = best if size < len(position.candidates) else word
        position = adversary_reply(position, word)
    return position.rows[played:]


class _WinSearch:
    """A depth-first search. The host's replies are fixed, so a win is one line of guesses."""

    def __init__(self, policy: Policy, work: Work) -> None:
        self._policy, self._work = policy, work
        self._failed: set[tuple[int, bytes, bytes]] = set()

    def win(self, position: Position, turns: int, most_groups: int) -> tuple[Row, ...]:
        """Return the rows of a win within so many turns, or none."""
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
        options, most_groups = _best_first(position, self._policy, work)
        for left, word in options:
            if left < size and left <= most_groups ** (turns - 2):
                after = adversary_reply(position, word)
                if rest := self.win(after, turns - 1, most_groups):
                    return (after.rows[-1], *rest)
        self._failed.add(key)
        return ()
