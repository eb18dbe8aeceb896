"""`review`: working out which game was played, from its words, its share text or a screenshot."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Unpack

from bestguess.common.errors import InputError, check_range, counted
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import advice_policy
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.history import LAST_NUMBER, by_number
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.narrowing import with_answers
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import MAX_ROWS, Row, check_rows, parse_played
from bestguess.wordle.reading.screenshot import Picture, pictured
from bestguess.wordle.reading.share import Share, parse_shares
from bestguess.wordle.reviewing.game_review import Review, review_game, review_squares


def review(
    played: str | Sequence[str] = (),
    *,
    image: Picture | None = None,
    answer: str | None = None,
    share: str | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Review:
    """Grade a game: what each guess cost, and how lucky it was.

    Args:
        played: The words that were played, with or without their colours.
        image: A screenshot to take the words from.
        answer: The answer. The default is the last guess, or for a lost game its day's answer.
        share: The share text itself, which gives the mode and the puzzle. With no words, the
            review has what its squares can say.
        jobs: The threads to use. The default is one for each core.
        progress: Called now and then with the steps done, their total and a status.
        **options: The word list and the rules.
    """
    seen, notes = ([], ()) if image is None else pictured(image, played, options)
    game, work = with_answers(load_game(**options)), Work(jobs, progress)
    if seen:
        rows = [Row(game.word(row.word), row.feedback) for row in seen]
    else:
        rows = parse_played(played, game.length, game.spelling, game.index)
    words = [row.word for row in rows]
    check_range("the number of guesses", len(words), 1 if share is None else 0, MAX_ROWS)
    answer = None if answer is None else game.word(answer)
    if share is not None:
        shared = _fitting_share(game, words, answer, parse_shares(share, game.length, not words))
        if game.puzzle is None and game.has_puzzles and (shared.puzzle or 0) <= LAST_NUMBER:
            options["puzzle"] = shared.puzzle
        options["hard"] = options.get("hard", False) or shared.hard
        game, rows = load_game(**options), list(map(Row, words, shared.grid))
    policy = advice_policy(game, options)
    days_answer = (
        None if game.puzzle is None else by_number(options.get("history")).get(game.puzzle)
    )
    if not words:
        return review_squares(game, policy, shared.grid, answer or days_answer, work)
    lost = not rows[-1].won if rows[-1].feedback else len(words) >= game.max_guesses
    source = "the picture" if seen else "the input" if share is None else "the share text"
    if answer is None and lost and days_answer:
        answer = days_answer
        if answer != words[-1]:
            notes += (f"The answer to puzzle {game.puzzle:,} was {game.spelling.upper(answer)}.",)
    if answer is None and lost and rows[-1].feedback:
        fitting = Position.start(
            game.widened, tuple(row for row in rows if row.feedback)
        ).candidates
        if len(fitting) != 1:
            raise InputError(f"{source} shows a game that was not won: name its answer")
        answer = game.words[fitting[0]]
    answer = answer or words[-1]
    check_rows(rows, answer, game.spelling, f" of {source}")
    reviewed = review_game(game, policy, words, answer, work)
    return replace(reviewed, notes=notes + reviewed.notes)


def _fitting_share(game: Game, words: list[str], answer: str | None, shares: list[Share]) -> Share:
    """Return the first grid of a paste that fits the guesses."""
    for share in shares:
        try:
            _check_share(game, words, answer, share)
            return share
        except InputError:
            if len(set(shares)) == 1:
                raise
    raise InputError(f"none of the {len(shares)} grids in the share text fits these guesses")


def _check_share(game: Game, words: list[str], answer: str | None, share: Share) -> None:
    if share.problem:
        raise InputError(share.problem)
    if not words:
        return
    if len(share.grid) != len(words):
        raise InputError(
            f"the share text has {counted(len(share.grid), 'row')}, "
            f"but you gave {counted(len(words), 'guess', 'guesses')}"
        )
    rows = tuple(map(Row, words, share.grid))
    if answer or rows[-1].won:
        check_rows(rows, answer or words[-1], game.spelling, " of the share text")
    elif not len(Position.start(game.widened, rows).candidates):
        raise InputError("the share text shows a lost game that no word fits: name the answer")
