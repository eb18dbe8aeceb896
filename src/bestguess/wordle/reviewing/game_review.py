"""The review of a game whose guesses and answer are known."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from bestguess.common.errors import InputError, counted, percent
from bestguess.common.notices import Noted
from bestguess.common.results import Tabular
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.advising.strategies import best_guess
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.history import day_of
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import Row, score
from bestguess.wordle.reading.share import squares
from bestguess.wordle.reviewing.grader import choices_made, grade_move
from bestguess.wordle.reviewing.par import PLAIN, reasons, standing
from bestguess.wordle.reviewing.squares import Squares, read_squares
from bestguess.wordle.reviewing.turns import Turn, describe_turn
from bestguess.wordle.reviewing.typical import typical


@dataclass(frozen=True)
class Review(Tabular, Noted):
    """A graded game.

    Attributes:
        word_list: The name of the list.
        mode: `normal`, `hard` or `strict`.
        vocabulary: Which words the engine chose from: `familiar` or `all`.
        puzzle: The number of the NYT's puzzle that it was graded as, or None.
        date: That puzzle's day, as YYYY-MM-DD.
        answer: The answer.
        won: Whether it was found within the cap on guesses.
        turns: Each guess with its grade. A share with no words has none.
        skill: The mean skill of the legal turns, leaving out a last one that had a single word to
            choose from. It is None if there are no such turns.
        luck: The mean luck of the turns, leaving out the same last one.
        engine_game: The words that the engine plays against this answer.
        engine_feedback: The colours that they get.
        summary: A few lines to share, which give no word away.
        rude: The words in this result that screens leave out.
        par: The mean guesses of typical players, by a model. It is None until the game is over.
        beats: The share of those players who did worse, with half of those who tied.
        par_remark: A sentence about par, and what makes the word hard or easy.
        squares: For a share with no words, what each row's squares say.
    """

    word_list: str
    mode: str
    vocabulary: str
    puzzle: int | None
    date: str | None
    answer: str
    won: bool
    turns: tuple[Turn, ...]
    skill: float | None
    luck: float | None
    engine_game: tuple[str, ...]
    engine_feedback: tuple[str, ...]
    summary: str
    rude: tuple[str, ...]
    par: float | None = None
    beats: float | None = None
    par_remark: str | None = None
    squares: tuple[Squares, ...] = ()

    _TABLE = "turns"

    def __str__(self) -> str:
        return self.summary


def review_game(
    listed: Game, policy: Policy, words: Sequence[str], answer: str, work: Work
) -> Review:
    """Review the words that were played against an answer. The list need not have them."""
    if answer in words[:-1]:
        raise InputError(f"guess {words.index(answer) + 1} is the answer, so the game ended there")
    game = listed.including(words, answer)
    positions = [Position.start(game)]
    for word in words[:-1]:
        positions.append(positions[-1].after(Row(word, score(word, answer))))
    # The opening advice is stored for the list as it stands, so an opener is graded on that.
    if words[0] in listed.index and words[0] != answer:
        positions[0] = Position.start(listed)

    def grade(number: int) -> Turn:
        position, inner = positions[number], work.nested()
        comparison = grade_move(position, policy, words[number], inner)
        return describe_turn(comparison, Position.start(game, position.rows), answer, inner)

    turns = tuple(work.map(grade, range(len(words)), "Grading"))
    # The engine's own game need not search these positions again.
    advised = {position.rows: turn.best for position, turn in zip(positions, turns, strict=True)}
    solved = words[-1] == answer
    chosen = turns[: choices_made(positions, solved)]
    skills = [turn.skill for turn in chosen if turn.legal]
    skill, luck = fmean(skills) if skills else None, fmean(turn.luck for turn in chosen)
    review = _outline(listed, policy, answer, len(words), solved, advised, work)
    lines = [f"{review.summary}, {_marks(skill, luck)}, engine {len(review.engine_game)}"]
    for turn in turns:
        marks = _marks(turn.skill if turn.legal else None, turn.luck)
        lines.append(f"{squares(turn.feedback)} {marks}")
    notes = listed.unlisted_notices([word for word in words if word != answer])
    for number, (position, word) in enumerate(zip(positions, words, strict=True), 1):
        if position.violation(word):
            notes += (f"Row {number} is illegal in {game.mode} mode.",)
    return replace(
        review,
        turns=turns,
        skill=skill,
        luck=luck,
        summary="\n".join(lines),
        rude=policy.hidden(game, [*review.engine_game, *(turn.best for turn in turns)]),
        notes=review.notes + notes,
    )


def review_squares(
    game: Game, policy: Policy, grid: tuple[str, ...], answer: str | None, work: Work
) -> Review:
    """Review a share whose words are not known."""
    if not answer:
        raise InputError(
            "that day's answer is unknown: name it, or give the words that were played"
        )
    solved = set(grid[-1]) == {"G"}
    if not solved and len(grid) < game.max_guesses:
        raise InputError("the share text shows a game that is not over: give its words")
    review = _outline(game, policy, answer, len(grid), solved, {}, work)
    return replace(
        review,
        summary=f"{review.summary}, engine {len(review.engine_game)}",
        squares=read_squares(game, grid, answer),
        notes=(*review.notes, "Skill and luck need the words that were played."),
    )


def _marks(skill: float | None, luck: float) -> str:
    return f"illegal, luck {luck:.0%}" if skill is None else f"skill {skill:.0%}, luck {luck:.0%}"


def _outline(
    listed: Game,
    policy: Policy,
    answer: str,
    guesses: int,
    solved: bool,
    advised: dict[tuple[Row, ...], str],
    work: Work,
) -> Review:
    """Return the parts of a review that need only the answer and the number of guesses."""
    game, cap, notes = listed.including([], answer), listed.max_guesses, listed.notes
    won, over = solved and guesses <= cap, solved or guesses >= cap
    if game is not listed:
        shown = game.spelling.upper(answer)
        notes += (f"{shown} is not an answer in {game.name}; it was added for this review.",)
    if not over:
        notes += ("The game is unfinished.",)
    elif not won:
        notes += (f"The game was not won within {counted(cap, 'guess', 'guesses')}.",)
    position = Position.start(game)
    word = advised.get(()) or best_guess(Position.start(listed), policy, work)
    while not (position := position.after(Row(word, score(word, answer)))).solved:
        word = advised.get(position.rows) or best_guess(position, policy, work)
    result = guesses if won else "X" if over else "?"
    review = Review(
        word_list=game.name,
        mode=game.mode,
        vocabulary=policy.vocabulary,
        puzzle=game.puzzle,
        date=None if game.puzzle is None else str(day_of(game.puzzle)),
        answer=answer,
        won=won,
        turns=(),
        skill=None,
        luck=None,
        engine_game=tuple(row.word for row in position.rows),
        engine_feedback=tuple(row.feedback for row in position.rows),
        summary=f"bestguess {result}/{cap}{'' if game.mode == 'normal' else '*'}",
        rude=policy.hidden(game, [row.word for row in position.rows]),
        notes=notes,
    )
    return _with_par(review, listed, guesses, work) if over else review


def _with_par(review: Review, game: Game, guesses: int, work: Work) -> Review:
    par, beats = standing(game, review.answer, guesses if review.won else None, work)
    if review.won:
        tenths = round(10 * beats)
        beaten = {0: "few", 10: "nearly all"}.get(tenths, f"about {tenths} in 10")
        outcome = f"you beat {beaten} typical players"
    else:
        outcome = f"{percent(2 * beats)} of typical players lose it too"
    remark = f"Par {par:.1f}: {outcome}, by a model's estimate."
    if (why := reasons(game, [review.answer], work)[0]) != PLAIN:
        remark += f" About this word: {why}."
    notes = review.notes + typical(game).notices
    return replace(review, par=par, beats=beats, par_remark=remark, notes=notes)
