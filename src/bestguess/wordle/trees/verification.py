"""`verify`: replaying a tree by the plain rules. It shares no code with the search."""

import math
import os
from dataclasses import dataclass, replace
from typing import Unpack

from bestguess.common.errors import InputError, counted
from bestguess.common.notices import Noted, Notes
from bestguess.common.results import Result
from bestguess.engine.weights import exact_total
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.options import Options, given
from bestguess.wordle.core.rules import Row, place_of, score, violation
from bestguess.wordle.trees.certificate import Certificate, from_record, lower_bound
from bestguess.wordle.trees.files import (
    SavedTree,
    TreeSource,
    is_certificate,
    parse_tree,
    read_file,
    read_tree,
)


@dataclass(frozen=True)
class Verdict(Noted, Result):
    """What replaying a tree showed.

    Attributes:
        word_list: The name of the list.
        mode: `normal`, `hard` or `strict`.
        max_guesses: The cap.
        rows: The rows played before the tree starts.
        answers: How many answers fit those rows.
        valid: Whether there are no problems.
        total: The guesses over all answers, by weight. It is None if the tree misses an answer,
            unless it is one that may lose.
        mean: The total, divided by the answers' weight.
        worst: The most guesses that any answer takes.
        problems: Each illegal guess, missed answer and false claim.
        lower_bound: What a certificate proves of every strategy that starts with its `openers`, and
            always wins within the cap.
        openers: The words that a certificate's strategies must play first.
        wins: The weight that the tree wins within the cap.
        losses: How many answers it does not win.
    """

    word_list: str
    mode: str
    max_guesses: int
    rows: tuple[str, ...]
    answers: int
    valid: bool
    total: float | None
    mean: float | None
    worst: int | None
    problems: tuple[str, ...]
    lower_bound: float | None = None
    openers: tuple[str, ...] = ()
    wins: float = 0
    losses: int = 0


def verify(tree: TreeSource, **options: Unpack[Options]) -> Verdict:
    """Play a tree against every answer, and check any certificate that comes with it.

    Args:
        tree: A file, a solution, a simulation or a `Tree`.
        **options: The list and the rules. A result or one of our JSON files brings its own.
    """
    if not isinstance(tree, str | os.PathLike):
        return _replay(read_tree(tree, "nyt-2309", options))
    if not is_certificate(record := read_file(tree)):
        return _replay(parse_tree(record, tree, "nyt-2309", options))
    try:
        return _check_certificate(from_record(record), options)
    except InputError as error:
        raise error.at(tree) from None


def _check_certificate(certificate: Certificate, options: Options) -> Verdict:
    saved, openers = certificate.saved, certificate.openers
    verdict = _replay(saved)
    least, problems = lower_bound(certificate)
    if verdict.losses and saved.wins is not None:  # a lost game is cheap, but claims are about wins
        problems.append(
            f"the tree loses {counted(verdict.losses, 'game')}, "
            "and a certificate's tree must win them all"
        )
    if least is not None and verdict.total is not None and least != verdict.total:
        problems.append(f"the claims prove {least}, but the tree's total is {verdict.total}")
    played = (saved.tree.against(answer) for answer in saved.game.spell(saved.game.answers))
    if any(row.word != word for rows in played for row, word in zip(rows, openers, strict=False)):
        problems.append(f"the tree does not always start with {', '.join(openers)}")
    if given(options) and load_game("nyt-2309", **options).key != saved.game.key:
        problems.append("the certificate is for other words, weights or rules than you gave")
    if not certificate.intact:
        problems.append("the file has been changed since it was written: its check differs")
    found = (*verdict.problems, *problems)
    return replace(verdict, valid=not found, problems=found, lower_bound=least, openers=openers)


def _replay(saved: SavedTree) -> Verdict:
    game = saved.game
    weights = {
        word: float(game.weights[game.index[word]])
        for word in sorted(game.spell(game.answers))
        if all(score(row.word, word) == row.feedback for row in saved.rows)
    }
    games = {answer: saved.tree.against(answer) for answer in weights}
    found = (problem for a, rows in games.items() for problem in problems_of(saved, a, rows))
    problems = list(dict.fromkeys(found))
    if not games:
        problems.append("no answer fits the rows that the tree starts from")
    total = mean = worst = None
    turns = game.max_guesses - len(saved.rows)
    won = [weights[a] for a, rows in games.items() if rows[-1].won and len(rows) <= turns]
    wins = exact_total(math.fsum(won))
    if saved.wins is not None and abs(saved.wins - wins) > 1e-9 * sum(weights.values()):
        problems.append(f"the file claims {saved.wins} wins, but the replay gives {wins}")
    if games and (saved.wins is not None or all(rows[-1].won for rows in games.values())):
        total = exact_total(math.fsum(weights[a] * len(rows) for a, rows in games.items()))
        mean = total / (sum(weights.values()) or math.nan)
        worst = max(map(len, games.values()))
        if saved.total is not None and abs(saved.total - total) > 1e-9 * total:
            problems.append(
                f"the file claims a total of {saved.total}, but the replay gives {total}"
            )
    spare = sum(rows[-1].word not in weights for rows in saved.tree.games())
    notes: Notes = (*game.notes, *saved.notices)
    if spare:
        notes += (f"The tree also finds {counted(spare, 'word')} that {game.name} lacks.",)
    return Verdict(
        word_list=game.name,
        mode=game.mode,
        max_guesses=game.max_guesses,
        rows=tuple(f"{row.word}:{row.feedback}" for row in saved.rows),
        answers=len(games),
        valid=not problems,
        total=total,
        mean=mean,
        worst=worst,
        problems=tuple(problems),
        notes=notes,
        wins=wins,
        losses=len(games) - len(won),
    )


def problems_of(saved: SavedTree, answer: str, own_rows: list[Row]) -> list[str]:
    """Return what is wrong with the rows that a tree plays against one answer."""
    game, rows = saved.game, [*saved.rows, *own_rows]
    problems = []
    for turn in range(len(saved.rows), len(rows)):
        word, place = rows[turn].word, place_of(rows[:turn])
        if word not in game.index:
            problems.append(f"{place}: {word} is not an accepted guess")
        if why := violation(word, rows[:turn], game.mode, game.spelling):
            problems.append(f"{place}: {word} is illegal in {game.mode} mode: {why}")
    if not rows[-1].won and (saved.wins is None or len(rows) != game.max_guesses):
        problems.append(f"{place_of(rows)}: the tree has no guess, so it never finds {answer}")
    elif len(rows) > game.max_guesses:
        over = f"takes {len(rows)} guesses, over the cap of {game.max_guesses}"
        problems.append(f"{place_of(rows[:-1])}: {answer} {over}")
    return problems
