"""Where a guess leads if the advice is followed, for the page's explorer.

`solve` must win every game. Advice may risk an obscure word to save guesses, so its figures differ.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Unpack

import numpy as np

from bestguess.common.errors import InputError
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.wordle.advising.analysis import EFFORT, Analysis, Suggestion
from bestguess.wordle.advising.policy import advice_policy
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import position_to_solve
from bestguess.wordle.kernels.state import NO_GUESS
from bestguess.wordle.trees.tree import Tree, tree_from_paths

_EFFORT = 4 * EFFORT


@dataclass(frozen=True)
class Outlook:
    """`tree` holds the games that are won."""

    word_list: str
    vocabulary: str
    remaining: int
    guess: Suggestion
    tree: Tree | None
    rude: tuple[str, ...]


def outlook(
    word: str, rows: Sequence[str], progress: Progress | None = None, **options: Unpack[Options]
) -> Outlook:
    game = load_game(**options)
    position, policy = position_to_solve(game, rows), advice_policy(game, options)
    word, answers = game.word(word), game.spell(position.candidates)
    if word not in game.index:
        raise InputError(f"{game.spelling.upper(word)} is not in the word list")
    if not answers or len(position.rows) >= game.max_guesses:
        raise InputError("these rows leave no word that fits, or no guess to make")
    position.check_legal(word)
    analysis = Analysis(position, policy, Work(progress=progress), word)
    [guess] = analysis.values([word], _EFFORT)
    paths = analysis.paths.get(word, np.full((len(answers), 1), game.index[word])).tolist()
    games = [[game.words[n] for n in path if n != NO_GUESS][: position.turns] for path in paths]
    won = [words for words, answer in zip(games, answers, strict=True) if words[-1] == answer]
    hidden = policy.hidden(game, (named for words in won for named in words))
    tree = tree_from_paths(won) if won else None
    return Outlook(game.name, policy.vocabulary, len(answers), guess, tree, hidden)
