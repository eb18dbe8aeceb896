"""`review`: what each guess of a finished game cost, and how lucky it was."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Unpack

from bestguess.common.errors import InputError, check_range, counted, percent
from bestguess.common.results import Tabular
from bestguess.engine.bounds import Bounded, Bounds
from bestguess.engine.grades import luck_among
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.wordle.advising.explanation import Pattern, expected_remaining, patterns_of
from bestguess.wordle.advising.policy import Policy, advice_policy
from bestguess.wordle.advising.strategies import best_guess, best_guesses
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.history import LAST_NUMBER, by_number
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.narrowing import with_answers
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import MAX_ROWS, Row, as_list, score
from bestguess.wordle.reading.screenshot import Picture, pictured
from bestguess.wordle.reading.share import Share, parse_shares, squares
from bestguess.wordle.reviewing.comparing import Comparison, compare
from bestguess.wordle.reviewing.par import PLAIN, reasons, standing
from bestguess.wordle.reviewing.remarks import luck_remark, remark
from bestguess.wordle.reviewing.squares import Squares, read_squares
from bestguess.wordle.reviewing.typical import typical


@dataclass(frozen=True)
class Turn(Bounded):
    """`remaining` counts the words left after the guess. docs/review.md defines the rest."""

    guess: str
    feedback: str
    remaining: int
    likely: int
    expected_remaining: float
    bits_expected: float
    bits_gained: float
    bits_left: float
    best: str
    guesses_lost: float
    skill: float
    luck: float
    legal: bool
    remark: str
    cause: str | None
    luck_remark: str | None


@dataclass(frozen=True)
class Review(Tabular):
    """`skill` and `luck` are means over the turns that had more than one word to choose from.

    An illegal row stays out of `skill`. A share with no words has `squares` in place of all three.
    `par` and `beats` are a model's estimates, and wait until the game is over.
    """

    word_list: str
    mode: str
    vocabulary: str
    puzzle: int | None
    answer: str
    won: bool
    turns: tuple[Turn, ...]
    skill: float | None
    luck: float | None
    engine_game: tuple[str, ...]
    engine_feedback: tuple[str, ...]
    summary: str
    rude: tuple[str, ...]
    notices: tuple[str, ...]
    par: float | None = None
    beats: float | None = None
    par_remark: str | None = None
    squares: tuple[Squares, ...] = ()

    _TABLE = "turns"

    def __str__(self) -> str:
        return self.summary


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
    """Grade a game. `share` is the pasted share text, which gives the mode and the puzzle.

    `image` is a screenshot, in place of the words. A share alone gets what its squares can say.
    The answer is the last guess, unless it is named, or the game was lost on a day that is known.
    """
    seen, notices = ([], ()) if image is None else pictured(image, played, options)
    played = [row.word for row in seen] or played
    game = with_answers(load_game(**options))
    words = [game.word(word) for word in as_list(played, r"[\s,]+")]
    check_range("the number of guesses", len(words), int(share is None), MAX_ROWS)
    answer, rows = None if answer is None else game.word(answer), tuple(seen)
    if share is not None:
        shared = _fitting_share(game, words, answer, parse_shares(share, game.length, not words))
        if game.puzzle is None and game.has_puzzles and (shared.puzzle or 0) <= LAST_NUMBER:
            options["puzzle"] = shared.puzzle
        options["hard"] = options.get("hard", False) or shared.hard
        game, rows = load_game(**options), tuple(map(Row, words, shared.grid))
        if not words:
            return _review_squares(game, shared, answer, options, Work(jobs, progress))
    lost = not rows[-1].won if rows else len(words) >= game.max_guesses
    source = "the picture" if seen else "the share text"
    if answer is None and lost and game.puzzle is not None:
        answer = by_number(options.get("history")).get(game.puzzle)
        if answer and answer != words[-1]:
            notices += (f"The answer to puzzle {game.puzzle:,} was {game.spelling.upper(answer)}.",)
    if answer is None and lost and rows:
        fitting = Position.start(game.widened, rows).candidates
        if len(fitting) != 1:
            raise InputError(f"{source} shows a game that was not won: name its answer")
        answer = game.words[fitting[0]]
    answer = answer or words[-1]
    check_rows(game, rows, answer, f" of {source}")
    return review_game(
        game, advice_policy(game, options), words, answer, Work(jobs, progress), notices
    )


def _fitting_share(game: Game, words: list[str], answer: str | None, shares: list[Share]) -> Share:
    """The first grid of a paste that fits the guesses."""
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
        check_rows(game, rows, answer or words[-1], " of the share text")
    elif not len(Position.start(game.widened, rows).candidates):
        raise InputError("the share text shows a lost game that no word fits: name the answer")


def check_rows(game: Game, rows: Sequence[Row], answer: str, source: str) -> None:
    upper = game.spelling.upper
    for number, row in enumerate(rows, 1):
        if score(row.word, answer) != row.feedback:
            raise InputError(
                f"row {number}{source} is {row.feedback}, but {upper(row.word)} "
                f"against {upper(answer)} gives {score(row.word, answer)}"
            )


def review_game(
    listed: Game,
    policy: Policy,
    words: Sequence[str],
    answer: str,
    work: Work,
    notices: tuple[str, ...] = (),
) -> Review:
    if answer in words[:-1]:
        raise InputError(f"guess {words.index(answer) + 1} is the answer, so the game ended there")
    game = listed.including(words, answer)
    opener = best_guesses(Position.start(listed), policy, 1, work)[0]
    if len(game.answers) > len(listed.answers):
        opener = replace(opener, bounds=Bounds())
        notices += (
            f"{game.spelling.upper(answer)} is not an answer in {game.name}; "
            "it was added for this review.",
        )
    positions = [Position.start(game)]
    for word in words:
        positions.append(positions[-1].after(Row(word, score(word, answer))))
    position = positions.pop()

    def grade(number: int) -> Turn:
        nested = work.nested()
        return _turn(
            compare(positions[number], policy, words[number], opener, nested), answer, nested
        )

    turns = work.map(grade, range(len(words)), "Grading")
    advised = {p.rows: turn.best for p, turn in zip(positions, turns, strict=True)}
    forced = position.solved and len(positions[-1].candidates) == 1 and len(turns) > 1
    chosen = turns[: len(turns) - forced]
    won = position.solved and len(words) <= game.max_guesses
    notices += listed.unlisted_notices([word for word in words if word != answer])
    notices += tuple(
        f"Row {n} is illegal in {game.mode} mode." for n, t in enumerate(turns, 1) if not t.legal
    )
    going_on = not position.solved and len(words) < game.max_guesses
    if going_on:
        notices += ("The game is unfinished.",)
    elif not won:
        notices += (
            f"The game was not won within {counted(game.max_guesses, 'guess', 'guesses')}.",
        )
    engine = _engine_game(game, policy, answer, advised, work)
    skill, luck = fmean(t.skill for t in chosen if t.legal), fmean(t.luck for t in chosen)
    result = len(words) if won else "?" if going_on else "X"
    heading = f"bestguess {result}/{game.max_guesses}{'*' * (game.mode != 'normal')}"
    lines = [f"{heading}, skill {skill:.0%}, luck {luck:.0%}, engine {len(engine)}"]
    for turn in turns:
        mark = f"skill {turn.skill:.0%}" if turn.legal else "illegal"
        lines.append(f"{squares(turn.feedback)} {mark}, luck {turn.luck:.0%}")
    graded = Review(
        word_list=game.name,
        mode=game.mode,
        vocabulary=policy.vocabulary,
        puzzle=listed.puzzle,
        answer=answer,
        won=won,
        turns=tuple(turns),
        skill=skill,
        luck=luck,
        engine_game=tuple(row.word for row in engine),
        engine_feedback=tuple(row.feedback for row in engine),
        rude=policy.hidden(game, [*advised.values(), *(row.word for row in engine)]),
        summary="\n".join(lines),
        notices=game.notices + notices,
    )
    return graded if going_on else _with_par(graded, listed, len(words), work)


def _with_par(graded: Review, game: Game, guesses: int, work: Work) -> Review:
    par, beats = standing(game, graded.answer, guesses if graded.won else None, work)
    tenths = round(10 * beats)
    beaten = {0: "few", 10: "nearly all"}.get(tenths, f"about {tenths} in 10")
    outcome = f"you beat {beaten} typical players"
    if not graded.won:
        outcome = f"{percent(2 * beats)} of typical players lose it too"
    why = reasons(game, [graded.answer], work)[0]
    remark = f"Par {par:.1f}: {outcome}, by a model's estimate."
    remark += f" About this word: {why}." * (why != PLAIN)
    notices = graded.notices + typical(game).notices
    return replace(graded, par=par, beats=beats, par_remark=remark, notices=notices)


def _review_squares(
    game: Game, share: Share, answer: str | None, options: Options, work: Work
) -> Review:
    if not (
        answer := answer
        or by_number(options.get("history")).get(-1 if game.puzzle is None else game.puzzle)
    ):
        raise InputError(
            "that day's answer is unknown: name it, or give the words that were played"
        )
    solved, rows, policy = set(share.grid[-1]) == {"G"}, share.grid, advice_policy(game, options)
    if not solved and len(rows) < game.max_guesses:
        raise InputError("the share text shows a game that is not over: give its words")
    won = solved and len(rows) <= game.max_guesses
    engine = _engine_game(game.including([], answer), policy, answer, {}, work)
    result = f"{len(rows) if won else 'X'}/{game.max_guesses}{'*' * (game.mode != 'normal')}"
    graded = Review(
        word_list=game.name,
        mode=game.mode,
        vocabulary=policy.vocabulary,
        puzzle=game.puzzle,
        answer=answer,
        won=won,
        turns=(),
        skill=None,
        luck=None,
        engine_game=tuple(row.word for row in engine),
        engine_feedback=tuple(row.feedback for row in engine),
        rude=policy.hidden(game, [row.word for row in engine]),
        summary=f"bestguess {result}, engine {len(engine)}",
        notices=(*game.notices, "Skill and luck need the words that were played."),
        squares=read_squares(game, rows, answer),
    )
    return _with_par(graded, game, len(rows), work)


def _turn(comparison: Comparison, answer: str, work: Work) -> Turn:
    position, played, best = comparison.position, comparison.played, comparison.best
    row, patterns = Row(played.word, score(played.word, answer)), patterns_of(position, played.word)
    outcome = next(pattern for pattern in patterns if pattern.feedback == row.feedback)
    after, luck, said = (
        position.after(row),
        luck_of(outcome, patterns),
        remark(comparison, answer, work),
    )
    return Turn(
        guess=played.word,
        feedback=row.feedback,
        remaining=outcome.count,
        likely=len(after.likely),
        expected_remaining=expected_remaining(patterns),
        bits_expected=played.bits,
        bits_gained=outcome.bits,
        bits_left=after.bits,
        best=best.word,
        guesses_lost=comparison.lost,
        skill=comparison.skill,
        luck=luck,
        legal=position.violation(played.word) is None,
        bounds=played.bounds - best.bounds,
        remark=said.text,
        cause=said.cause,
        luck_remark=luck_remark(played, outcome.count, luck, row.won),
    )


def luck_of(outcome: Pattern, patterns: Sequence[Pattern]) -> float:
    """The chance of being left with more words, ties counted half. A win leaves none."""

    def left(pattern: Pattern) -> int:
        return 0 if set(pattern.feedback) == {"G"} else pattern.count

    return luck_among(left(outcome), [(left(pattern), pattern.probability) for pattern in patterns])


def _engine_game(
    game: Game, policy: Policy, answer: str, advised: dict[tuple[Row, ...], str], work: Work
) -> tuple[Row, ...]:
    position = Position.start(game)
    while not position.solved:
        word = advised.get(position.rows) or best_guess(position, policy, work)
        position = position.after(Row(word, score(word, answer)))
    return position.rows
