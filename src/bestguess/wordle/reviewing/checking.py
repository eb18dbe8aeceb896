"""`check`: what about my word? The answer names no other."""

import re
from dataclasses import dataclass, replace
from typing import Unpack

from bestguess.common.results import Result
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy, advice_policy
from bestguess.wordle.advising.strategies import best_guesses
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position, position_to_solve
from bestguess.wordle.core.rules import Rows, ambiguities, as_rows, ignored_clue
from bestguess.wordle.reviewing.comparing import compare
from bestguess.wordle.reviewing.remarks import remark


@dataclass(frozen=True)
class Check(Result):
    """`legal`: the list and the mode allow the word. `ignores` is a clue that rules it out.

    There are no figures for an illegal word, or when no word fits the rows.
    """

    word_list: str
    vocabulary: str
    word: str
    remaining: int
    legal: bool
    possible: bool
    ignores: str | None
    skill: float | None
    guesses_lost: float | None
    remark: str
    notices: tuple[str, ...]


def check(
    word: str,
    rows: Rows = (),
    *,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Check:
    """Grade a word as the next guess after `rows`, as a review would."""
    game = load_game(**options)
    position = position_to_solve(game, rows)
    found = check_word(position, advice_policy(game, options), word, Work(jobs, progress))
    return replace(found, notices=found.notices + ambiguities(as_rows(rows)))


def check_word(position: Position, policy: Policy, word: str, work: Work) -> Check:
    game, word = position.game, position.game.word(word)
    shown, why, comparison = game.spelling.upper(word), position.violation(word), None
    if word not in game.index:
        text = f"{shown} is not in the word list."
    elif why:
        text = f"{shown} is illegal in {game.mode} mode: {why}."
    elif not len(position.candidates):
        text = "No word fits these rows."
    else:
        opener = None if position.rows else best_guesses(position, policy, 1, work)[0]
        comparison = compare(position, policy, word, opener, work)
        text = _in_the_present(remark(comparison, None, work).text)
    return Check(
        word_list=game.name,
        vocabulary=policy.vocabulary,
        word=word,
        remaining=len(position.candidates),
        legal=word in game.index and not why,
        possible=word in game.index and game.index[word] in position.candidates,
        ignores=_in_the_present(ignored_clue(word, position.rows, game.spelling) or "") or None,
        skill=comparison.skill if comparison else None,
        guesses_lost=comparison.lost if comparison else None,
        remark=text,
        notices=game.notices,
    )


_TENSES = {
    "was": "is",
    "would have told": "would tell",
    "would have split": "would split",
    "would have left": "would leave",
    "could not": "cannot",
    "had been": "has been",
    "had": "has",
    "told": "tells",
    "and split": "and splits",
    "gambled": "gambles",
    "ran": "runs",
    "spent": "spends",
    "dropped": "drops",
    "left out": "leaves out",
    "reused": "reuses",
    "used": "uses",
    "put": "puts",
}


def _in_the_present(text: str) -> str:
    """Remarks are written of a finished game. Players' words are in capitals, so none matches."""
    return re.sub(rf"\b({'|'.join(_TENSES)})\b", lambda verb: _TENSES[verb[0]], text)
