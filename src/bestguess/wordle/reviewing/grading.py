"""`review`: what each guess of a finished game cost, and how lucky it was."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Unpack

import numpy as np

from bestguess.cache import cached, digest
from bestguess.engine.bounds import Bounded, Bounds
from bestguess.engine.work import Progress, Work
from bestguess.errors import InputError, check_range, counted
from bestguess.wordle.advising.analysis import EFFORT, ROUNDS, Analysis, Suggestion
from bestguess.wordle.advising.explanation import Pattern, expected_remaining, patterns_of
from bestguess.wordle.advising.policy import Policy, advice_policy
from bestguess.wordle.advising.strategies import best_guess, best_guesses
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.narrowing import with_answers
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import MAX_ROWS, Row, as_list, score
from bestguess.wordle.reviewing.remarks import remark
from bestguess.wordle.reviewing.share import Share, parse_shares, squares

_OPENER_EFFORT = 7 * EFFORT


@dataclass(frozen=True)
class Turn(Bounded):
    """`remaining` counts the words left after the guess. docs/review.md defines skill and luck."""

    guess: str
    feedback: str
    remaining: int
    expected_remaining: float
    best: str
    guesses_lost: float
    skill: float
    luck: float
    legal: bool
    remark: str


@dataclass(frozen=True)
class Review:
    """`skill` and `luck` are means over the turns that had more than one word to choose from."""

    word_list: str
    mode: str
    vocabulary: str
    answer: str
    won: bool
    turns: tuple[Turn, ...]
    skill: float
    luck: float
    engine_game: tuple[str, ...]
    engine_feedback: tuple[str, ...]
    summary: str
    rude: tuple[str, ...]
    notices: tuple[str, ...]


def review(
    played: str | Sequence[str],
    *,
    answer: str | None = None,
    share: str | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Review:
    """Grade a game. The answer is the last guess unless named. `share` is the pasted share text."""
    game = with_answers(load_game(**options))
    words = [game.word(word) for word in as_list(played, r"[\s,]+")]
    check_range("the number of guesses", len(words), 1, MAX_ROWS)
    answer = None if answer is None else game.word(answer)
    notices: tuple[str, ...] = ()
    if share is not None:
        shared = _fitting_share(game, words, answer, parse_shares(share, game.length))
        if shared.hard and game.mode == "normal":
            game = replace(game, mode="hard")
        answer, notices = _check_share(game, words, answer, shared)
    return review_game(
        game,
        advice_policy(game, options),
        words,
        answer or words[-1],
        Work(jobs, progress),
        notices,
    )


def _fitting_share(game: Game, words: list[str], answer: str | None, shares: list[Share]) -> Share:
    """The first grid of a paste that fits the guesses, or its only grid."""
    for share in shares:
        with suppress(InputError):
            _check_share(game, words, answer, share)
            return share
    if len(set(shares)) > 1:
        raise InputError(f"none of the {len(shares)} grids in the share text fits these guesses")
    return shares[0]


def _check_share(
    game: Game, words: list[str], answer: str | None, share: Share
) -> tuple[str, tuple[str, ...]]:
    upper = game.spelling.upper
    if share.problem:
        raise InputError(share.problem)
    if len(share.grid) != len(words):
        raise InputError(
            f"the share text has {counted(len(share.grid), 'row')}, "
            f"but you gave {counted(len(words), 'guess', 'guesses')}"
        )
    rows = tuple(map(Row, words, share.grid))
    if answer is None and not rows[-1].won:
        fitting = Position.start(game, rows).candidates
        if not len(fitting):
            raise InputError("the share text shows a lost game that no word fits: name the answer")
        answer = game.words[fitting[0]]
        return answer, (f"No answer was named, so this takes the likeliest, {upper(answer)}.",)
    answer = answer or words[-1]
    for number, row in enumerate(rows, 1):
        if score(row.word, answer) != row.feedback:
            raise InputError(
                f"row {number} of the share text is {row.feedback}, but {upper(row.word)} "
                f"against {upper(answer)} gives {score(row.word, answer)}"
            )
    return answer, ()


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
    position, turns, choices = Position.start(game), [], []
    advised: dict[tuple[Row, ...], str] = {}
    for word in words:
        best, played = _compare(position, policy, word, opener, work)
        advised[position.rows] = best.word
        turns.append(_turn(position, policy, played, best, score(word, answer)))
        if len(position.candidates) > 1 or word != answer:
            choices.append(turns[-1])
        position = position.after(Row(word, turns[-1].feedback))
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
    skill = math.fsum(turn.skill for turn in choices or turns) / len(choices or turns)
    luck = math.fsum(turn.luck for turn in choices or turns) / len(choices or turns)
    result = len(words) if won else "?" if going_on else "X"
    heading = f"bestguess {result}/{game.max_guesses}{'*' * (game.mode != 'normal')}"
    lines = [f"{heading}, skill {skill:.0%}, luck {luck:.0%}, engine {len(engine)}"]
    lines += [f"{squares(t.feedback)} skill {t.skill:.0%}, luck {t.luck:.0%}" for t in turns]
    return Review(
        word_list=game.name,
        mode=game.mode,
        vocabulary=policy.vocabulary,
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


def _compare(
    position: Position, policy: Policy, word: str, opener: Suggestion, work: Work
) -> tuple[Suggestion, Suggestion]:
    """The engine's choice and the word played, valued by searches of the same width."""
    game = position.game
    if position.rows:
        analysis = Analysis(position, policy, work, word)
        best = analysis.by_search(1)[0]
        pair = [best, best] if best.word == word else analysis.values([best.word, word], EFFORT)
    elif opener.word == word:
        return opener, opener
    else:
        # Players open with the same word every day.
        best, key = opener, digest(policy.key(game), opener.word, word)
        values = cached(
            "opener", key, lambda: _value_openers(position, policy, best.word, word, work)
        )
        pair = [Suggestion.from_record(value) for value in values]
    # The engine's word bounds the best from above; only its own search bounds it from below.
    least = Bounds(best.bounds.lower, pair[0].bounds.upper)
    return replace(pair[0], bounds=least), pair[1]


def _value_openers(
    start: Position, policy: Policy, best: str, word: str, work: Work
) -> list[dict[str, Any]]:
    rounds = ROUNDS if start.main is start else ROUNDS[:-1]  # part of a list can prove nothing
    values = Analysis(start.main, policy, work, word).values([best, word], _OPENER_EFFORT, rounds)
    return [value.to_record() for value in values]


def _turn(
    position: Position, policy: Policy, played: Suggestion, best: Suggestion, feedback: str
) -> Turn:
    patterns = patterns_of(position, played.word)
    outcome = next(pattern for pattern in patterns if pattern.feedback == feedback)
    lost = max(round(played.expected_guesses - best.expected_guesses, 13), 0.0)
    if (
        policy.cost(
            np.array(played.expected_guesses - best.expected_guesses),
            np.array(played.loss_probability - best.loss_probability),
        )
        < 0
    ):
        best, lost = replace(best, loss_probability=played.loss_probability), 0.0  # a better word
    chance_kept = (1 - played.loss_probability) / max(1 - best.loss_probability, 1e-300)
    return Turn(
        guess=played.word,
        feedback=feedback,
        remaining=outcome.count,
        expected_remaining=expected_remaining(patterns),
        best=best.word,
        guesses_lost=lost,
        skill=max(1 - lost, 0.0) * min(chance_kept, 1.0),
        luck=luck_of(outcome, patterns),
        legal=position.violation(played.word) is None,
        bounds=played.bounds - best.bounds,
        remark=remark(position, played, best, lost),
    )


def luck_of(outcome: Pattern, patterns: Sequence[Pattern]) -> float:
    """The chance of being left with more words, ties counted half. A win leaves none."""

    def left(pattern: Pattern) -> int:
        return 0 if set(pattern.feedback) == {"G"} else pattern.count

    worse = math.fsum(p.probability for p in patterns if left(p) > left(outcome))
    return min(
        worse + math.fsum(p.probability for p in patterns if left(p) == left(outcome)) / 2, 1.0
    )


def _engine_game(
    game: Game, policy: Policy, answer: str, advised: dict[tuple[Row, ...], str], work: Work
) -> tuple[Row, ...]:
    position = Position.start(game)
    while not position.solved:
        word = advised.get(position.rows) or best_guess(position, policy, work)
        position = position.after(Row(word, score(word, answer)))
    return position.rows
