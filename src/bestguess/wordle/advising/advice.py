"""`suggest`: where a game stands, and the best next guesses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import InputError, check_range, counted
from bestguess.common.notices import Noted
from bestguess.common.results import Pictured, Result, Tabular
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.wordle.advising.analysis import Suggestion, estimate
from bestguess.wordle.advising.boards import best_for_boards
from bestguess.wordle.advising.phrases import likely_left, past_note, reason
from bestguess.wordle.advising.policy import Policy, advice_policy
from bestguess.wordle.advising.repairs import Repair, conflicting_rows, find_repairs, lists_that_fit
from bestguess.wordle.advising.strategies import best_guesses
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import (
    Row,
    Rows,
    ambiguities,
    as_rows,
    parse_rows,
    score,
    violation,
)
from bestguess.wordle.reading.screenshot import Picture, pictured
from bestguess.wordle.trees.files import SavedTree, TreeSource, read_tree
from bestguess.words.reading.records import MAX_WORDS

_DESCRIBED = 20  # suggestions that are told how many words they usually leave


@dataclass(frozen=True)
class Candidate:
    """A word that fits.

    Attributes:
        word: The word.
        probability: Its chance of being the answer.
        note: A sentence that says when it was the answer before, or None if it never was.
    """

    word: str
    probability: float
    note: str | None = None


@dataclass(frozen=True)
class Board(Result):
    """Where one board stands.

    Attributes:
        rows: Its rows, up to the one that solved it.
        remaining: How many words fit.
        candidates: Those words, likeliest first.
        solved: Whether its last row is all green.
        conflicts: When no word fits, the numbers of the rows that are at odds.
        other_lists: When no word fits, how many do in each bundled list that has some.
        likely: How many of the words weigh at least a twentieth of the likeliest.
    """

    rows: tuple[Row, ...]
    remaining: int
    candidates: tuple[Candidate, ...]
    solved: bool
    conflicts: tuple[int, ...]
    other_lists: dict[str, int]
    likely: int


@dataclass(frozen=True)
class Advice(Tabular, Pictured, Noted):
    """Where a game stands, and the best next guesses.

    With several boards, the counts and bits add up those that are not solved.

    Attributes:
        word_list: The name of the list.
        puzzle: The number of the NYT's puzzle, or None for any other game.
        strategy: The strategy that chose the guesses, or `tree` where a saved one was followed.
        vocabulary: Which words the advice may name: `familiar` or `all`.
        turns_left: The guesses that the game still allows.
        solved: Whether every board is solved.
        remaining: How many words fit.
        likely: How many of them weigh at least a twentieth of the likeliest.
        bits: The information that is left to find, or None if no word fits.
        candidates: The words that fit, likeliest first. With several boards, a word's probability
            is its chance of solving one.
        rude: The words in this result that screens leave out.
        suggestions: The best guesses, best first.
        reason: One sentence on why the first is advised.
        repairs: When no word fits, the small changes to a row after which one would.
        boards: Where each board stands.
    """

    word_list: str
    puzzle: int | None
    strategy: str
    vocabulary: str
    turns_left: int
    solved: bool
    remaining: int
    likely: int
    bits: float | None
    candidates: tuple[Candidate, ...]
    rude: tuple[str, ...]
    suggestions: tuple[Suggestion, ...]
    reason: str | None
    repairs: tuple[Repair, ...]
    boards: tuple[Board, ...]

    _TABLE = "suggestions"
    _PICTURE = "bestguess.wordle.pictures:prior"

    def __str__(self) -> str:
        if not self.suggestions:
            return "Solved." if self.solved else "No word fits."
        best, left = self.suggestions[0], counted(self.remaining, "word")
        return (
            f"Play {best.word.upper()}: {left} left, and {best.expected_guesses:.2f} guesses "
            f"to expect. {self.reason or ''}"
        ).strip()


def suggest(
    rows: Rows = (),
    *,
    image: Picture | None = None,
    top: int | None = choices.TOP,
    strategy: choices.WordleStrategy = choices.STRATEGY,
    boards: int = choices.BOARDS,
    tree: TreeSource | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Advice:
    """Advise on the next guess. If no word fits the rows, offer repairs instead.

    Args:
        rows: The rows played so far, such as `"crane:BYBBB"`.
        image: A screenshot to take the rows from.
        top: How many guesses to list. None lists every word that advice may name.
        strategy: How to choose the guesses.
        boards: The boards that are played at once.
        tree: A saved strategy to follow, for as long as the rows stay in it.
        jobs: The threads to use. The default is one for each core.
        progress: Called now and then with the steps done, their total and a status.
        **options: The word list and the rules.
    """
    if tree is not None and boards != 1:
        raise InputError("a tree is a strategy for a single board")
    rows, doubts = (rows, ()) if image is None else pictured(image, rows, options)
    saved = None if tree is None else read_tree(tree, "nyt", options)
    game = saved.game if saved else load_game("nyt", boards, **options)
    policy, most = advice_policy(game, options, strategy), MAX_WORDS if top is None else top
    advice = advise(game, as_rows(rows), boards, policy, most, Work(jobs, progress), saved)
    return replace(advice, notes=doubts + advice.notes)


def advise(
    game: Game,
    rows: Sequence[str],
    boards: int,
    policy: Policy,
    top: int,
    work: Work,
    saved: SavedTree | None = None,
) -> Advice:
    """Do as `suggest`, for a game that is already loaded."""
    check_range("top", top, 1, MAX_WORDS)
    played = parse_rows(rows, game.length, game.spelling, boards)
    positions = [Position.start(game, own_rows) for own_rows in played]
    views = tuple(map(_view, positions))
    unsolved = [p for p, view in zip(positions, views, strict=True) if not view.solved]
    live = [position for position in unsolved if len(position.candidates)]
    notes = game.notes + ambiguities(rows) + _row_notices(game, max(played, key=len), bool(live))
    strategy: str = policy.strategy
    suggestions: list[Suggestion] = []
    if live and saved:
        notes += saved.notices
        if suggestions := _from_tree(live[0], saved, work):
            strategy = "tree"
        else:
            notes += ("These rows leave the tree, so the advice is the engine's.",)
    if live and not suggestions:
        suggestions = _from_engine(live, len(unsolved), policy, min(top, len(game.words)), work)
    stuck = [(number, view) for number, view in enumerate(views, 1) if not view.remaining]
    repairs = tuple(r for number, view in stuck for r in find_repairs(game, view.rows, number))
    named = [word for position in live for word in game.spell(position.candidates)]
    named += [s.word for s in suggestions] + [repair.likeliest for repair in repairs]
    return Advice(
        word_list=game.name,
        puzzle=game.puzzle,
        strategy=strategy,
        vocabulary=policy.vocabulary,
        turns_left=max(game.max_guesses - len(rows), 0),
        solved=not unsolved,
        remaining=sum(view.remaining for view in views if boards == 1 or not view.solved),
        likely=sum(len(position.likely) for position in live),
        bits=None if stuck and not live else sum((position.bits for position in live), 0.0),
        candidates=views[0].candidates if boards == 1 else _merged(views),
        rude=policy.hidden(game, named),
        suggestions=tuple(suggestions),
        reason=reason(live, suggestions[0]) if live else None,
        repairs=repairs,
        boards=views,
        notes=notes,
    )


def _from_engine(
    live: Sequence[Position], unsolved: int, policy: Policy, top: int, work: Work
) -> list[Suggestion]:
    if unsolved > 1:
        found = best_for_boards(live, policy, top, work)
    else:
        found = best_guesses(live[0], policy, top, work)
        found[:_DESCRIBED] = [
            replace(s, usually_leaves=likely_left(live[0], s.word)[0]) for s in found[:_DESCRIBED]
        ]
    # A guess that can neither win nor tell anything is no advice.
    return [s for s in found if s.bits > 1e-12 or s.answer_probability > 0] or found[:1]


def _view(position: Position) -> Board:
    game, rows = position.game, position.rows
    if position.solved and all(score(row.word, rows[-1].word) == row.feedback for row in rows):
        # The game took this word, whether or not the list has it.
        return Board(rows, 1, (Candidate(rows[-1].word, 1.0),), True, (), {}, likely=1)
    if not len(position.candidates):
        conflicts, others = conflicting_rows(game, rows), lists_that_fit(game, rows)
        return Board(rows, 0, (), False, conflicts, others, likely=0)
    words = game.spell(position.candidates)
    notes = [past_note(position, word) for word in words]
    candidates = tuple(map(Candidate, words, position.chances.tolist(), notes))
    return Board(rows, len(candidates), candidates, False, (), {}, len(position.likely))


def _merged(views: Sequence[Board]) -> tuple[Candidate, ...]:
    """Give each word its chance of solving any of the open boards."""
    misses: dict[str, float] = {}
    for view in views:
        for candidate in () if view.solved else view.candidates:
            misses[candidate.word] = misses.get(candidate.word, 1.0) * (1 - candidate.probability)
    return tuple(
        Candidate(word, 1 - misses[word]) for word in sorted(misses, key=misses.__getitem__)
    )


def _row_notices(game: Game, rows: tuple[Row, ...], going_on: bool) -> tuple[str, ...]:
    notices = list(game.unlisted_notices([row.word for row in rows]))
    for number, row in enumerate(rows):
        if why := violation(row.word, rows[:number], game.mode, game.spelling):
            notices.append(f"Row {number + 1} is illegal in {game.mode} mode: {why}.")
    if going_on and len(rows) >= game.max_guesses:
        notices.append(f"All {game.max_guesses} guesses are used; the advice plays on regardless.")
    return tuple(notices)


def _from_tree(position: Position, saved: SavedTree, work: Work) -> list[Suggestion]:
    """Return the tree's next guess, with figures over the candidates that the tree finds."""
    game, start = position.game, len(saved.rows)
    node = saved.tree.follow(position.rows[start:]) if position.rows[:start] == saved.rows else None
    if node is None:
        return []
    games = (node.against(word) for word in game.spell(position.candidates))
    lengths = [len(rows) if rows[-1].won else 0 for rows in games]
    weighted = list(zip(lengths, position.chances.tolist(), strict=True))
    found = sum(chance for length, chance in weighted if length)
    if not found or (position.turns == 1 and 1 not in lengths):
        return []
    return [
        replace(
            estimate(position, node.guess, work),
            expected_guesses=sum(length * chance for length, chance in weighted) / found,
            loss_probability=sum((c for n, c in weighted if not 0 < n <= position.turns), 0.0),
        )
    ]
