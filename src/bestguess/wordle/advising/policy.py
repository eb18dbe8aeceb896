"""How advice is given: which words it may name, the strategy, and the penalty for a loss."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from bestguess.common import choices
from bestguess.common.cache import digest
from bestguess.common.errors import check_choice
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.splits import Column
from bestguess.words.lexicon import Mask
from bestguess.words.rude import rude_in_wordle

# A lost game counts as all its turns plus this many guesses.
LOSS_PENALTY = 30
FEW = 3  # with no more likely words left than this, any of them may be named


@dataclass(frozen=True)
class Policy:
    strategy: choices.WordleStrategy = choices.STRATEGY
    vocabulary: choices.Vocabulary = "all"
    rude: bool = False
    penalty: int = LOSS_PENALTY

    def __post_init__(self) -> None:
        check_choice("strategy", self.strategy, choices.WordleStrategy)
        check_choice("vocabulary", self.vocabulary, choices.Vocabulary)

    def key(self, game: Game) -> str:
        """All that advice on a game depends on."""
        return digest(game.key, self.scope(game))

    def scope(self, game: Game) -> str:
        """The same for two policies exactly when they choose among the same words, the same way."""
        return digest(*(mask.tobytes() for mask in _words(game, self)), repr(self))

    def probes(self, game: Game) -> Mask:
        """The words that may be named even where they cannot be the answer."""
        return _words(game, self)[0]

    def playable(self, position: Position) -> Mask:
        """The moves of a search: the probes, and any word that can be the answer."""
        playable = position.legal & self.probes(position.game)
        playable[position.candidates] = True
        return playable

    def advisable(self, position: Position) -> Mask:
        """The guesses that may be named now. The likeliest answer that is not rude always may."""
        probes, answers = _words(position.game, self)
        left = position.candidates
        polite = left if self.rude else left[~position.game.rude[left]]
        # On the last turn, any word that cannot be the answer loses.
        allowed = position.legal & probes & (position.turns > 1)
        allowed[left] = answers[left]
        few = len(position.likely)
        allowed[polite[: few if few <= FEW else 1]] = True
        allowed[left[: 0 if len(polite) else 1]] = True
        return allowed

    def hidden(self, game: Game, words: Iterable[str]) -> tuple[str, ...]:
        """Those of the words that screens leave out."""
        return () if self.rude else tuple(sorted(rude_in_wordle(game.spelling).intersection(words)))

    def cost(self, guesses: Column, loss: Column) -> Column:
        # A lost game is already in `guesses` as one more than the turns.
        return guesses + (self.penalty - 1) * loss


def advice_policy(
    game: Game, options: Options, strategy: choices.WordleStrategy = choices.STRATEGY
) -> Policy:
    usual: choices.Vocabulary = "familiar" if game.source in ("nyt", "built") else "all"
    return Policy(strategy, options.get("vocabulary") or usual, bool(options.get("rude")))


def proof_policy(options: Options) -> Policy:
    """Unless told otherwise a proof uses every word, so that its optimum is the list's own."""
    policy = Policy(vocabulary=options.get("vocabulary") or "all", rude=bool(options.get("rude")))
    return replace(policy, rude=True) if policy.vocabulary == "all" else policy


@lru_cache(maxsize=12)
def _words(game: Game, policy: Policy) -> tuple[Mask, Mask]:
    """The probes; and those with the list's own answers, to be named while they still fit."""
    polite = ~game.among(game.unlisted) & (policy.rude | ~game.rude)
    probes = polite & game.familiar if policy.vocabulary == "familiar" else polite
    return probes, probes | (polite & np.isin(np.arange(len(game.words)), game.targets))
