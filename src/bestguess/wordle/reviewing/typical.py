"""A typical player: the words that come to mind, and how clues are used. See docs/par.md."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bestguess.common import cache
from bestguess.engine.randomness import repeatable_uniforms
from bestguess.engine.work import Work, batches
from bestguess.wordle.core.codes import code_type, padded
from bestguess.wordle.core.game import Game, Indices, Letters
from bestguess.wordle.kernels.calls import play_typically
from bestguess.wordle.kernels.state import HABITS, Knowledge, Players
from bestguess.words.bundled import crowd_openers
from bestguess.words.kinds import Kind

Figures = NDArray[np.float64]


class Memory(NamedTuple):
    """What each trait multiplies a word's chance of coming to mind by."""

    frequency: float  # a step on the Zipf scale
    inflected: float
    scattered: float  # a letter twice, and not side by side
    usual_ends: float  # e times as many answers with its first letter, first two or last two
    usual_vowels: float  # the same, with vowels in its places
    syllable: float
    usual_letters: float  # one more letter shared with the average answer


class Manner(NamedTuple):
    """How a player chooses between words that fit and probes, which are played for letters."""

    early_probe: float  # the chance of a second word that is played for its letters
    late_probe: float  # and of a later one
    tries: float  # words considered for a probe
    stuck: float  # how often no word that fits comes to mind, and a probe is played instead
    rescue: float  # the chance of outside help, which grows by this with each turn


# scripts/fit_typical.py fits these.
MEMORY = Memory(1.38, 0.162, 0.766, 1.13, 1.1, 0.725, 3.53)
NORMAL = Manner(0.514, 0.0414, 78.1, 1.94, 0.0249)
HARD = Manner(0, 0, 2.73, 0.647, 0.0304)
USUAL_PAR = 3.95  # the crowd's mean, for a day whose answer is unknown
_GAMES, _OTHER_OPENERS, _PROBES = 1000, 40, 997
_KNOWN_SIZE, _KNOWN_ZIPF = 50, 2.3


def _spread(weights: Figures, count: int) -> Indices:
    """Draw so many items by weight, at even steps and not at random."""
    steps = (np.arange(count) + 0.5) / count * weights.sum()
    return np.asarray(np.searchsorted(weights.cumsum(), steps), np.int64)


class Typical:
    """A model of players who know the answers and other common words, but not which are which."""

    def __init__(self, game: Game, memory: Memory = MEMORY, manner: Manner | None = None) -> None:
        self.game, self._memory = game, memory
        self._manner = manner or (NORMAL if game.mode == "normal" else HARD)
        self._lexicon = lexicon = game.table.lexicon
        favourites = crowd_openers() if game.has_puzzles else {}
        listed = game.listed
        known = (lexicon.size <= _KNOWN_SIZE) & (lexicon.zipf >= _KNOWN_ZIPF)
        self.known = np.flatnonzero(listed | known | game.among(frozenset(favourites)))
        self._inflected = lexicon.of_kind(Kind.INFLECTED) & ~listed
        self._places = {word: place for place, word in enumerate(game.spell(self.known))}
        self._answers, letters = game.letters[game.targets], game.letters[self.known]
        zipf, listed = lexicon.zipf[self.known], listed[self.known]
        recall = self._recall(letters, zipf, self._inflected[self.known])
        self._usual = float(np.median(recall[listed]))
        self.recall = recall / self._usual
        # A word played for its letters has common ones, and none twice.
        fresh = listed * 2**zipf * 0.01 ** self._repeats(letters)
        common = self.commonness(letters)
        shares = np.array([favourites.get(word, 0.0) for word in self._places])
        np.add.at(
            shares, _spread(fresh * common**6, _OTHER_OPENERS), (1 - shares.sum()) / _OTHER_OPENERS
        )
        self.openers = _spread(shares, _GAMES)
        self._probes = _spread(fresh * common**2, _PROBES)[np.argsort(repeatable_uniforms(_PROBES))]
        # Each answer takes 1,000 games, so its scores are kept on disk, all in one file.
        source, habits = cache.source_digest("wordle"), repr((memory, self._manner, game.spelling))
        self._key = cache.digest(source, game.key, game.listed.tobytes(), habits)
        self._scores: dict[str, list[float]] = json.loads(cache.recall("par", self._key) or "{}")

    def commonness(self, letters: Letters) -> Figures:
        """Count the letters that each word shares with the average answer."""
        holding = np.zeros((len(letters) + len(self._answers), len(self.game.alphabet) + 1), bool)
        np.put_along_axis(holding, np.vstack([letters, self._answers]), True, axis=1)
        return np.asarray(holding[: len(letters)] @ holding[len(letters) :].mean(0))

    @staticmethod
    def _repeats(letters: Letters) -> Indices:
        return np.asarray((np.diff(np.sort(letters)) == 0).sum(1))

    def _recall(self, letters: Letters, zipf: Figures, inflected: NDArray[np.bool_]) -> Figures:
        """Return how readily each word comes to mind, from the traits that `Memory` lists."""
        vowels = np.array([letter in "aeiouy" for letter in self.game.alphabet + " "])
        both = np.vstack([letters, self._answers]).astype(np.int64)

        def usual(trait: NDArray[Any]) -> Figures:
            keys = trait @ (int(trait.max()) + 1) ** np.arange(trait.shape[1], dtype=np.int64)
            kinds = np.unique(keys, return_inverse=True)[1]
            counts = np.bincount(kinds[len(letters) :], minlength=kinds.max() + 1)
            return np.asarray(np.log1p(counts[kinds[: len(letters)]]))

        ends = usual(both[:, :1]) + usual(both[:, :2]) + usual(both[:, -2:])
        sounded = vowels[letters]
        sounded[:, -1] &= letters[:, -1] != self.game.alphabet.find("e")
        syllables = (np.diff(sounded.astype(int), prepend=0) > 0).sum(1)
        scattered = self._repeats(letters) * (np.diff(letters) != 0).all(1)
        traits = [np.clip(zipf, 1, 5), inflected, scattered, ends, usual(vowels[both]), syllables]
        traits.append(self.commonness(letters))
        return np.asarray(np.exp(np.log(self._memory) @ np.array(traits, float)))

    def zipf(self, word: str) -> float:
        return float(self._lexicon.zipf[self.game.index[word]]) if word in self.game.index else 0

    def has_played(self, word: str) -> bool:
        """Say whether an answer's scores are known without playing it."""
        return word in self._scores

    def scores(self, words: Sequence[str], work: Work) -> Figures:
        """Return for each answer the chance of a win in one, two and so on, and last of a loss."""
        game, new = self.game, [word for word in dict.fromkeys(words) if word not in self._scores]
        turns, width = game.max_guesses, padded(len(self.known) + 1)
        letters, rolls = (
            game.letters[self.known],
            repeatable_uniforms(_GAMES * turns * 2).reshape(-1, turns, 2),
        )
        manner = np.array([tuple(self._manner)], HABITS)
        habits = {"openers": self.openers, "probes": self._probes, "rolls": rolls, "manner": manner}

        def players_for(word: str) -> Players:
            if word in self._places:
                return Players(letters=letters, recall=self.recall, **habits)
            own, inflected = game.encode([word]), self._inflected[[game.index.get(word, 0)]]
            recall = self._recall(
                own, np.array([self.zipf(word)]), inflected * (word in game.index)
            )
            recall = np.append(self.recall, recall / self._usual)
            return Players(letters=np.vstack([letters, own]), recall=recall, **habits)

        def play(part: slice) -> None:
            knowledge = Knowledge(
                counts=np.zeros(turns + 1, np.int64),
                words=np.zeros((turns + 1, width), np.int64),
                places=np.zeros((turns + 1, game.length, width), letters.dtype),
                pulls=np.zeros((turns + 1, width)),
                doubts=np.zeros((turns + 1, len(game.alphabet) + 1)),
                codes=np.zeros(width, code_type(game.length)),
            )
            for word in new[part]:
                scores = np.zeros(turns + 1)
                play_typically(
                    players_for(word), knowledge, self._places.get(word, len(letters)), scores
                )
                self._scores[word] = (scores / _GAMES).tolist()

        if new:
            try:
                work.map(play, batches(len(new), 8), "Playing as typical players do")
            finally:
                cache.keep("par", self._key, json.dumps(self._scores.copy()).encode())
        return np.array([self._scores[word] for word in words]).reshape(-1, turns + 1)

    @property
    def notices(self) -> tuple[str, ...]:
        game = self.game
        fitted = game.source.startswith(("nyt", "original")) and game.max_guesses == 6
        notice = "Par was fitted on players of the NYT's game, so here it is only a rough guide."
        return () if fitted and game.mode != "strict" else (notice,)


def typical(game: Game) -> Typical:
    """Return the model of a game's typical players, who remember no earlier answer."""
    return _typical(game.without_past)


_typical = lru_cache(maxsize=4)(Typical)


def par_of(scores: Figures) -> Figures:
    """Return the mean of each row of scores. A loss counts as one more than the cap."""
    return scores @ np.arange(1.0, scores.shape[-1] + 1)
