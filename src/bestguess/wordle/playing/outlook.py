"""Where a guess leads if the advice is followed, for the page's explorer.

`solve` must win every game. Advice may risk an obscure word to save guesses, so its figures differ.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Unpack

from bestguess.common.errors import InputError
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.wordle.advising.analysis import EFFORT, Analysis, Suggestion
from bestguess.wordle.advising.policy import advice_policy
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import position_to_solve
from bestguess.wordle.playing.autoplay import Player
from bestguess.wordle.trees.tree import Tree, tree_from_paths

_EFFORT = 4 * EFFORT
_EVERY_ANSWER_UP_TO = 1500  # with more, only the likely ones are played


@dataclass(frozen=True)
class Outlook:
    """The advice plays `games` answers in a `total` of guesses; `tree` holds those that it wins."""

    word_list: str
    vocabulary: str
    remaining: int
    guess: Suggestion
    games: int
    total: int
    worst: int
    tree: Tree | None
    rude: tuple[str, ...]


def outlook(
    word: str, rows: Sequence[str], progress: Progress | None = None, **options: Unpack[Options]
) -> Outlook:
    """Play a word after some rows, and then follow the advice against each answer."""
    game = load_game(**options)
    position, policy = position_to_solve(game, rows), advice_policy(game, options)
    word, answers = game.word(word), game.spell(position.candidates)
    if not answers or len(position.rows) >= game.max_guesses:
        raise InputError("these rows leave no word that fits, or no guess to make")
    position.check_legal(word)
    work, everything = Work(progress=progress), len(answers) <= _EVERY_ANSWER_UP_TO
    [guess] = Analysis(position, policy, work, word).values([word], _EFFORT)
    shown = position.candidates if everything else position.likely
    player = Player(game, policy, [*(row.word for row in position.rows), word])
    games = [one.guesses[len(rows) :] for one in player.play_all(shown, work, position)]
    won = [words for words in games if len(words) <= position.turns]
    return Outlook(
        word_list=game.name,
        vocabulary=policy.vocabulary,
        remaining=len(answers),
        guess=guess,
        games=len(games),
        total=sum(map(len, games)),
        worst=max(map(len, games)),
        tree=tree_from_paths(won) if won else None,
        rude=policy.hidden(game, (named for words in won for named in words)),
    )
