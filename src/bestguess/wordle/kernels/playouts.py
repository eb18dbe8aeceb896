"""Quick games on several boards."""

from bestguess.engine.calling import Array
from bestguess.engine.compiler.decorators import compiled
from bestguess.wordle.kernels.state import Boards

_TRIED = 6  # of a board's candidates, when no word is certain


@compiled
def _heads(boards: Boards, guess: int, board: int, stamp: int) -> float:
    """Return the chance that the answer is the likeliest of its group. `stamp` must be new."""
    heads = total = 0.0
    for word in boards.alive[board, : boards.sizes[board]]:
        code = boards.codes[guess, word]
        heads += boards.weights[word] * (boards.marks[code] != stamp)
        total += boards.weights[word]
        boards.marks[code] = stamp
    return heads / total if total else 0.0


@compiled
def _best_candidate(boards: Boards, stamp: int) -> tuple[int, int]:
    """Return a candidate that is likely and tells much about all boards, and the last stamp."""
    best, best_score = 0, -1.0
    fewest = len(boards.weights)
    for size in boards.sizes:
        if size:
            fewest = min(fewest, size)
    for board in range(len(boards.sizes)):
        size, total = boards.sizes[board], 0.0
        if not 0 < size <= 2 * fewest:
            continue
        for word in boards.alive[board, :size]:
            total += boards.weights[word]
        for guess in boards.alive[board, : min(size, _TRIED)]:
            score = 2 * boards.weights[guess] / total
            for other in range(len(boards.sizes)):
                stamp += 1
                score += _heads(boards, guess, other, stamp)
            if score > best_score:
                best, best_score = guess, score
    return best, stamp


@compiled
def _play(
    boards: Boards, guess: int, secrets: Array, source: Array, sizes: Array
) -> tuple[int, int]:
    """Narrow every board. Returns how many the guess solves, and a certain word or -1."""
    codes = boards.codes[guess]
    solved, certain = 0, -1
    for board in range(len(secrets)):
        kept, code = 0, codes[secrets[board]]
        if guess == secrets[board]:
            solved += sizes[board] > 0
        else:
            for word in source[board, : sizes[board]]:
                boards.alive[board, kept] = word
                kept += codes[word] == code
        boards.sizes[board] = kept
        if kept == 1:
            certain = secrets[board]
    return solved, certain


@compiled
def play_out(boards: Boards, first: int, deals: Array, out: Array) -> None:
    """Write how many guesses each deal of secrets takes, starting with the guess `first`."""
    boards.marks[:] = 0
    stamp = 0
    for deal in range(len(deals)):
        solved, guess = _play(boards, first, deals[deal], boards.full, boards.full_sizes)
        out[deal] = 1
        while solved < deals.shape[1]:
            if guess < 0:
                guess, stamp = _best_candidate(boards, stamp)
            more, guess = _play(boards, guess, deals[deal], boards.alive, boards.sizes)
            solved += more
            out[deal] += 1
