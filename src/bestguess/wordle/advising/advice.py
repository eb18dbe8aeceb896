"""`suggest`: where a game stands, and the best next guesses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import InputError, check_range, counted, percent
from bestguess.common.results import Pictured, Result, Tabular
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.wordle.advising.analysis import Suggestion, estimate
from bestguess.wordle.advising.boards import best_for_boards
from bestguess.wordle.advising.hints import reason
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
from bestguess.words.bundled import slurs
from bestguess.words.reading.records import MAX_WORDS


@dataclass(frozen=True)
class Candidate:
    word: str
    probability: float


@dataclass(frozen=True)
class Board(Result):
    """When no word fits, `conflicts` names the rows at odds and `other_lists` counts matches."""

    rows: tuple[Row, ...]
    remaining: int
    candidates: tuple[Candidate, ...]
    solved: bool
    conflicts: tuple[int, ...]
    other_lists: dict[str, int]


@dataclass(frozen=True)
class Advice(Tabular, Pictured):
    """With several boards, `remaining` and `bits` add up the unsolved ones, and a candidate's
    probability is the chance that it solves one of them. `rude` lists the words
    that screens leave out, and `slurs` the candidates that are slurs."""

    word_list: str
    strategy: str
    vocabulary: str
    turns_left: int
    solved: bool
    remaining: int
    likely: int
    bits: float | None
    candidates: tuple[Candidate, ...]
    slurs: tuple[str, ...]
    rude: tuple[str, ...]
    suggestions: tuple[Suggestion, ...]
    reason: str | None
    repairs: tuple[Repair, ...]
    boards: tuple[Board, ...]
    notices: tuple[str, ...]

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
    """Advice after rows such as `"crane:BYBBB"`. If no word fits, it offers repairs instead.

    `image` is a screenshot, in place of the rows.
    With `top=None`, it lists every word that advice may name.
    """
    if tree is not None and boards != 1:
        raise InputError("a tree is a strategy for a single board")
    rows, doubts = (rows, ()) if image is None else pictured(image, rows, options)
    saved = None if tree is None else read_tree(tree, "nyt", options)
    game = saved.game if saved else load_game("nyt", boards, **options)
    policy, most = advice_policy(game, options, strategy), MAX_WORDS if top is None else top
    advice = advise(game, as_rows(rows), boards, policy, most, Work(jobs, progress), saved)
    return replace(advice, notices=doubts + advice.notices)


def advise(
    game: Game,
    rows: Sequence[str],
    boards: int,
    policy: Policy,
    top: int,
    work: Work,
    saved: SavedTree | None = None,
) -> Advice:
    check_range("top", top, 1, MAX_WORDS)
    top = min(top, len(game.words))
    positions = [
        Position.start(game, p) for p in parse_rows(rows, game.length, game.spelling, boards)
    ]
    views = tuple(map(_view, positions))
    unsolved = [p for p, view in zip(positions, views, strict=True) if not view.solved]
    live = [position for position in unsolved if len(position.candidates)]
    notices = (
        game.notices
        + ambiguities(rows)
        + _row_notices(game, max((p.rows for p in positions), key=len), bool(live))
    )
    suggestions: list[Suggestion] = []
    strategy: str = policy.strategy
    if live and saved:
        suggestions = _from_tree(live[0], saved, work)
        astray = ("These rows leave the tree, so the advice is the engine's.",)
        notices += saved.notices + (() if suggestions else astray)
        strategy = "tree" if suggestions else strategy
    if live and not suggestions:
        several = len(unsolved) > 1
        found = (
            best_for_boards(live, policy, top, work)
            if several
            else best_guesses(live[0], policy, top, work)
        )
        # A guess that can neither win nor tell anything is no advice.
        suggestions = [s for s in found if s.bits > 1e-12 or s.answer_probability > 0] or found[:1]
    stuck = [(number, view) for number, view in enumerate(views, 1) if not view.remaining]
    repairs = tuple(r for number, view in stuck for r in find_repairs(game, view.rows, number))
    left = {word for position in live for word in game.spell(position.candidates)}
    named = [*left, *(s.word for s in suggestions), *(repair.likeliest for repair in repairs)]
    return Advice(
        word_list=game.name,
        strategy=strategy,
        vocabulary=policy.vocabulary,
        turns_left=max(game.max_guesses - len(rows), 0),
        solved=not unsolved,
        remaining=sum(view.remaining for view in views if boards == 1 or not view.solved),
        likely=sum(len(position.likely) for position in live),
        bits=None if stuck and not live else sum((position.bits for position in live), 0.0),
        candidates=views[0].candidates if boards == 1 else _merged(views),
        slurs=tuple(sorted(left & slurs())) if game.spelling.english else (),
        rude=policy.hidden(game, named),
        suggestions=tuple(suggestions),
        reason=_reason(live, suggestions[0]) if live else None,
        repairs=repairs,
        boards=views,
        notices=notices,
    )


def _reason(live: Sequence[Position], best: Suggestion) -> str:
    if len(live) == 1:
        return reason(live[0], best.word)
    shown, chance = live[0].game.spelling.upper(best.word), best.answer_probability
    if chance > 1 - 1e-12:
        return f"{shown} is sure to solve a board, so it wastes no guess."
    solving = f", and may solve one now ({percent(chance)})" * (chance >= 0.01)
    return f"{shown} tells {best.bits:.1f} bits about the {len(live)} open boards{solving}."


def _view(position: Position) -> Board:
    game, rows = position.game, position.rows
    if position.solved and all(score(row.word, rows[-1].word) == row.feedback for row in rows):
        # The game took this word, whether or not the list has it.
        return Board(rows, 1, (Candidate(rows[-1].word, 1.0),), True, (), {})
    if not len(position.candidates):
        return Board(rows, 0, (), False, conflicting_rows(game, rows), lists_that_fit(game, rows))
    candidates = tuple(map(Candidate, game.spell(position.candidates), position.chances.tolist()))
    return Board(rows, len(candidates), candidates, False, (), {})


def _merged(views: Sequence[Board]) -> tuple[Candidate, ...]:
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
    """The tree's next guess, with its figures over the candidates that the tree finds."""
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
