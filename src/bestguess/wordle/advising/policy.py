"""How advice is given: which words it may name, the strategy, and the penalty for a loss."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from bestguess.common import choices
from bestguess.common.cache import digest
from bestguess.common.errors import check_choice
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.splits import Column
from bestguess.wordle.core.word_table import Mask
from bestguess.words.rude import rude_in_wordle

# A lost game counts as all its turns plus this many guesses.
LOSS_PENALTY = 30
FEW = 3  # with no more likely words left than this, any of them may be named


@dataclass(frozen=True)
class Policy:
    """How to advise. A probe is a word that is played for its colours, and cannot win."""

    strategy: choices.WordleStrategy = choices.STRATEGY
    vocabulary: choices.Vocabulary = "all"
    rude: bool = False
    penalty: int = LOSS_PENALTY

    def __post_init__(self) -> None:
        check_choice("strategy", self.strategy, choices.WordleStrategy)
        check_choice("vocabulary", self.vocabulary, choices.Vocabulary)

    def key(self, game: Game) -> str:
        """Return a digest of all that advice on a game depends on."""
        return digest(game.key, self.scope(game))

    def scope(self, game: Game) -> str:
        """Return a digest of the words that the policy chooses among, and of how it chooses."""
        return digest(*(mask.tobytes() for mask in _words(game, self)), repr(self))

    def probes(self, game: Game) -> Mask:
        """Mark the words that may be named even where they cannot be the answer."""
        return _words(game, self)[0]

    def playable(self, position: Position) -> Mask:
        """Mark the moves of a search: the probes, and any word that can be the answer."""
        playable = position.legal & self.probes(position.game)
        playable[position.candidates] = True
        return playable

    def advisable(self, position: Position) -> Mask:
        """Mark the guesses that may be named now. The likeliest polite answer always may."""
        probes, answers = _words(position.game, self)
        left = position.candidates
        polite = left if self.rude else left[~position.game.rude[left]]
        # On the last turn, any word that cannot be the answer loses.
        allowed = position.legal & probes & (position.turns > 1)
        allowed[left] = answers[left]
        if not len(polite):
            allowed[left[:1]] = True
        elif len(position.likely) <= FEW:
            allowed[polite[: len(position.likely)]] = True
        else:
            allowed[polite[0]] = True
        return allowed

    def hidden(self, game: Game, words: Iterable[str]) -> tuple[str, ...]:
        """Return those of the words that screens leave out."""
        return () if self.rude else tuple(sorted(rude_in_wordle(game.spelling).intersection(words)))

    def cost(self, guesses: Column, loss: Column) -> Column:
        """Add the penalty to guesses, which already count a loss as one more than the turns."""
        return guesses + (self.penalty - 1) * loss


def advice_policy(
    game: Game, options: Options, strategy: choices.WordleStrategy = choices.STRATEGY
) -> Policy:
    """Return the policy for advice: familiar words where the list has a long tail, else all."""
    usual: choices.Vocabulary = "familiar" if game.source in ("nyt", "built") else "all"
    return Policy(strategy, options.get("vocabulary") or usual, bool(options.get("rude")))


def proof_policy(options: Options) -> Policy:
    """Return the policy for a proof: every word by default, so the optimum is the list's own."""
    policy = Policy(vocabulary=options.get("vocabulary") or "all", rude=bool(options.get("rude")))
    return replace(policy, rude=True) if policy.vocabulary == "all" else policy


def grading_policy(game: Game, options: Options) -> Policy:
    """Return the advice's policy, but where that uses all words, a proof's: rude ones too."""
    policy = advice_policy(game, options)
    return proof_policy(options) if policy.vocabulary == "all" else policy


@lru_cache(maxsize=12)
def _words(game: Game, policy: Policy) -> tuple[Mask, Mask]:
    """Mark the probes, and the words that may be named while they can be the answer."""
    polite = ~game.among(game.unlisted) & (policy.rude | ~game.rude)
    probes = polite & game.familiar if policy.vocabulary == "familiar" else polite
    return probes, probes | (polite & game.listed)
