"""Quick games on several boards."""

from bestguess.engine.calling import Array
from bestguess.engine.compiler.decorators import compiled
from bestguess.wordle.kernels.state import Boards

_TRIED = 6  # of a board's candidates, when no word is certain


@compiled
def _heads(table: Boards, guess: int, board: int, count: int) -> float:
    """The chance that the answer is the likeliest of its group. `count` must be new each time."""
    heads = total = 0.0
    for word in table.alive[board, : table.sizes[board]]:
        code = table.codes[guess, word]
        heads += table.weights[word] * (table.marks[code] != count)
        total += table.weights[word]
        table.marks[code] = count
    return heads / total if total else 0.0


@compiled
def _gamble(table: Boards, count: int) -> tuple[int, int]:
    """A candidate that is likely to be right and tells the most about all the boards."""
    best, best_score = 0, -1.0
    fewest = len(table.weights)
    for size in table.sizes:
        fewest = min(fewest, size) if size else fewest
    for board in range(len(table.sizes)):
        size, total = table.sizes[board], 0.0
        if not 0 < size <= 2 * fewest:
            continue
        for word in table.alive[board, :size]:
            total += table.weights[word]
        for guess in table.alive[board, : min(size, _TRIED)]:
            score = 2 * table.weights[guess] / total
            for other in range(len(table.sizes)):
                count += 1
                score += _heads(table, guess, other, count)
            if score > best_score:
                best, best_score = guess, score
    return best, count


@compiled
def _play(
    table: Boards, guess: int, secrets: Array, source: Array, sizes: Array
) -> tuple[int, int]:
    """Narrow every board. Returns how many the guess solves, and a certain word or -1."""
    codes, solved, certain = table.codes[guess], 0, -1
    for board in range(len(secrets)):
        kept, code = 0, codes[secrets[board]]
        if guess == secrets[board]:
            solved += sizes[board] > 0
        else:
            for word in source[board, : sizes[board]]:
                table.alive[board, kept] = word
                kept += codes[word] == code
        table.sizes[board] = kept
        certain = secrets[board] if kept == 1 else certain
    return solved, certain


@compiled
def play_out(table: Boards, first: int, deals: Array, out: Array) -> None:
    table.marks[:] = 0
    count = 0
    for deal in range(len(deals)):
        solved, guess = _play(table, first, deals[deal], table.full, table.full_sizes)
        out[deal] = 1
        while solved < deals.shape[1]:
            if guess < 0:
                guess, count = _gamble(table, count)
            more, guess = _play(table, guess, deals[deal], table.alive, table.sizes)
            solved += more
            out[deal] += 1
