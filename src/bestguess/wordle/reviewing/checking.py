"""`check`: grading a word before it is played, without naming any other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Unpack

from bestguess.common.errors import check_range
from bestguess.common.notices import Noted
from bestguess.common.results import Result, Tabular
from bestguess.engine.bounds import Bounded
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.wordle.advising.analysis import estimate
from bestguess.wordle.advising.policy import Policy, advice_policy
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position, position_to_solve
from bestguess.wordle.core.rules import MAX_ROWS, Rows, ambiguities, as_rows, as_words, ignored_clue
from bestguess.wordle.reviewing.comparing import Verdict
from bestguess.wordle.reviewing.grader import grade_move
from bestguess.wordle.reviewing.remarks import remark, tip


@dataclass(frozen=True)
class Check(Result, Noted, Bounded):
    """The grade of a word as the next guess.

    An illegal word has no figures, and neither has any word when none fits the rows.

    Attributes:
        word_list: The name of the list.
        puzzle: The number of the NYT's puzzle, or None for any other game.
        vocabulary: Which words the best guess was chosen from: `familiar` or `all`.
        word: The word.
        remaining: How many words fit the rows.
        legal: Whether the list and the mode allow the word.
        possible: Whether it can be the answer.
        ignores: A clue that rules it out as the answer, or None.
        remark: One sentence about it.
        skill: Its skill from 0 to 1, as a review would give it.
        guesses_lost: The guesses to expect after it, less those after the best guess.
        bits: The information that its colours are expected to give.
        verdict: `best`, `good`, `slip` or `blunder`.
        tip: When it was the answer before, if that makes it a worse choice. It costs no skill.
    """

    word_list: str
    puzzle: int | None
    vocabulary: str
    word: str
    remaining: int
    legal: bool
    possible: bool
    ignores: str | None
    remark: str
    skill: float | None = None
    guesses_lost: float | None = None
    bits: float | None = None
    verdict: Verdict | None = None
    tip: str | None = None


@dataclass(frozen=True)
class Checks(Tabular, Noted):
    """The grades of several words in one position.

    Attributes:
        puzzle: The number of the NYT's puzzle, or None for any other game.
        checks: Each word's grade, in the order given.
    """

    puzzle: int | None
    checks: tuple[Check, ...]

    _TABLE = "checks"


def check(
    word: str | Sequence[str],
    rows: Rows = (),
    *,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Check | Checks:
    """Grade a word as the next guess, as a review would. Several words give `Checks`.

    Args:
        word: One word, or several in a sequence or with commas between.
        rows: The rows played so far, such as `"crane:BYBBB"`.
        jobs: The threads to use. The default is one for each core.
        progress: Called now and then with the steps done, their total and a status.
        **options: The word list and the rules.
    """
    game, words, work = load_game(**options), as_words(word), Work(jobs, progress)
    check_range("the number of words to check", len(words), 1, MAX_ROWS)
    position, policy = position_to_solve(game, rows), advice_policy(game, options)
    notes = game.notes + ambiguities(as_rows(rows))
    checks = tuple(replace(check_word(position, policy, w, work), notes=notes) for w in words)
    return checks[0] if len(checks) == 1 else Checks(game.puzzle, checks, notes=notes)


def check_word(position: Position, policy: Policy, word: str, work: Work) -> Check:
    """Do as `check` for one word, in a position that is already known."""
    game, word = position.game, position.game.word(word)
    refusal = position.refusal(word)
    ungraded = Check(
        word_list=game.name,
        puzzle=game.puzzle,
        vocabulary=policy.vocabulary,
        word=word,
        remaining=len(position.candidates),
        legal=refusal is None,
        possible=position.chance_of(word) > 0,
        ignores=ignored_clue(word, position.rows, game.spelling),
        remark=f"{refusal}." if refusal else "No word fits these rows.",
        notes=game.notes,
    )
    if refusal or not len(position.candidates):
        return ungraded
    comparison = grade_move(position, policy, word, work)
    return replace(
        ungraded,
        remark=remark(comparison, None, work).text,
        skill=comparison.skill,
        guesses_lost=comparison.lost,
        bits=estimate(position, word, work).bits,
        verdict=comparison.verdict,
        tip=tip(comparison, naming=False),
        bounds=comparison.bounds,
    )
