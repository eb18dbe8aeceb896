"""A letter model for words outside the dictionary: Kneser-Ney n-grams, learnt on the spot."""

import pickle
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from bestguess.common.cache import cached_bytes
from bestguess.engine.randomness import repeatable_uniforms
from bestguess.hangman.core.dictionary import Dictionary, Rows, code_points
from bestguess.hangman.core.rules import BLANK, MAX_PATTERN, State
from bestguess.hangman.kernels.calls import weigh_paths
from bestguess.hangman.kernels.state import ANY, Automaton, new_lattice
from bestguess.words.lexicon import look_up

UNLISTED_SHARE = 0.03  # the share of people's secrets that are in no list, by judgement
CONTEXT = 6  # how many letters the model looks back
_BUILT_IN_CONTEXT = 4
_BUILT_IN_SIZE = 60  # a built-in dictionary's model learns from words up to this lexicon size
DISCOUNTS = (0.85, 1.5, 2.0)  # taken from counts of one, two and more
_MOST_CELLS = 20_000_000  # large alphabets get a shorter context
_DRAWS = 2000
# Words in no list are odder than the model's own, short ones most, so draws flatten its chances.
# Tuned on the words of the bundled Wordle and ENABLE lists that `everyday` lacks.
_STRANGENESS = 1.2
Counts = NDArray[np.float32]


@dataclass(frozen=True)
class Guess:
    """What the model makes of one word's pattern."""

    likelihood: float  # that a new word fits it
    hit_chances: dict[str, float]


class LetterModel:
    """An automaton whose states are contexts: the last few letters read.

    `chances[context, symbol]` is the chance of the next symbol, and `moves[context, symbol]` the
    context after it. Symbol 0 marks both ends of a word, and the last is any unseen letter.
    """

    def __init__(self, alphabet: str, chances: Counts, moves: NDArray[np.int32]) -> None:
        self.alphabet, self._automaton = alphabet, Automaton(chances=chances, moves=moves)
        self._numbers = {letter: number for number, letter in enumerate(alphabet, 1)}
        self._local = threading.local()

    def _symbols(self, pattern: str, called: frozenset[str]) -> tuple[Rows, Rows]:
        """Return the symbols shown, with the word's end, and those that a blank may hide."""
        unseen = len(self.alphabet) + 1
        shown = [ANY if c == BLANK else self._numbers.get(c, unseen) for c in pattern]
        hidden = [number for letter, number in self._numbers.items() if letter not in called]
        return np.array([*shown, 0], np.int64), np.array(hidden or [unseen], np.int64)

    def guess(self, pattern: str, called: frozenset[str]) -> Guess:
        """Sum over the spellings that fit a pattern."""
        if not hasattr(self._local, "lattice"):
            self._local.lattice = new_lattice(self._automaton, MAX_PATTERN)
        shown, hidden = self._symbols(pattern, called)
        marginals = np.zeros((len(shown), len(self.alphabet) + 2))
        likelihood = weigh_paths(self._automaton, self._local.lattice, shown, hidden, marginals)
        hits = (1 - np.prod(1 - marginals[shown == ANY, 1:-1], axis=0)).clip(0, 1).tolist()
        by_letter = zip(self.alphabet, hits, strict=True)
        return Guess(likelihood, {c: chance for c, chance in by_letter if c not in called})

    def playouts(self, state: State, secrets: Sequence[str]) -> Rows:
        """Return the misses of the model's own play against some secrets.

        Playing within a sample of spellings would be quicker, but would know too much.
        """
        misses = np.zeros(len(secrets), np.int64)
        waiting = [(state, list(range(len(secrets))))]
        while waiting:
            shown, rows = waiting.pop()
            misses[rows] = len(shown.missed) - len(state.missed)
            chances = {} if shown.solved else self.guess(shown.pattern, shown.called).hit_chances
            if not chances:
                continue
            letter = max(chances, key=chances.__getitem__)
            outcomes: dict[State, list[int]] = {}
            for row in rows:
                outcomes.setdefault(shown.call(letter, secrets[row]), []).append(row)
            waiting += outcomes.items()
        return misses

    def spellings(self, pattern: str, called: frozenset[str]) -> tuple[list[str], float]:
        """Return a repeatable sample of the spellings that fit, and the weight of them all."""
        drawn, weight = self._draw(pattern, called, max(1 - _STRANGENESS / len(pattern), 0.5))
        letters, known = code_points(f"-{self.alphabet}-")[drawn[:, :-1]], code_points(pattern)
        text = np.where(known == ord(BLANK), letters, known).tobytes().decode("utf-32-le")
        return [text[at : at + len(pattern)] for at in range(0, len(text), len(pattern))], weight

    def _draw(self, pattern: str, called: frozenset[str], power: float) -> tuple[Rows, float]:
        """Draw symbols that fit, by a particle filter, and estimate the chance of the pattern.

        The lattice drops most paths when blanks are many, so it would misjudge both.
        """
        shown, hidden = self._symbols(pattern, called)
        chances, moves = self._automaton.chances, self._automaton.moves
        contexts = np.full(_DRAWS, moves[0, 0], np.int32)
        drawn = np.zeros((_DRAWS, len(shown)), np.int64)
        likelihood = 1.0
        for place, rolls in enumerate(
            repeatable_uniforms(_DRAWS * len(shown)).reshape(len(shown), -1)
        ):
            symbols = hidden if shown[place] == ANY else shown[place : place + 1]
            totals = (chances[contexts[:, None], symbols].astype(float) ** power).cumsum()
            parents, picks = np.divmod(np.searchsorted(totals, rolls * totals[-1]), len(symbols))
            drawn, contexts = drawn[parents], moves[contexts[parents], symbols[picks]]
            drawn[:, place] = symbols[picks]
            likelihood *= float(totals[-1]) / _DRAWS
        return drawn, likelihood


@lru_cache(maxsize=2)
def _model_for(dictionary: Dictionary) -> LetterModel:
    words, alphabet = dictionary.words, dictionary.alphabet
    if not dictionary.built_in or dictionary.prior == "uniform":
        return LetterModel(alphabet, *_learn(words, alphabet, CONTEXT))

    # All advice on a built-in dictionary asks the model, so that one is small, and is cached.
    def learn() -> bytes:
        known = look_up(words, dictionary.spelling).size <= _BUILT_IN_SIZE
        examples = list(compress(words, known)) or words
        return pickle.dumps((alphabet, *_learn(examples, alphabet, _BUILT_IN_CONTEXT)))

    key = repr((dictionary.name, dictionary.spelling))
    return LetterModel(*pickle.loads(cached_bytes("hangman", "letters", key, learn)))


_learning = threading.Lock()


def model_for(dictionary: Dictionary) -> LetterModel:
    """Return the model of a dictionary, or of the whole one that a category is from."""
    with _learning:  # threads that need it at once share one
        return _model_for(dictionary.wider or dictionary)


def _count(
    text: NDArray[np.int32], symbols: int, longest: int
) -> tuple[list[Counts], list[NDArray[np.int32]], list[NDArray[np.int32]]]:
    """Count a text's n-grams, and return three tables for each length of context.

    They hold the counts of the next symbol, the context that each symbol makes one longer, and
    the context that is left when the first symbol is dropped.
    """
    at = np.arange(1, len(text), dtype=np.int32)
    context = np.zeros(len(text), np.int32)  # the one that ends just before each symbol
    counts, shorter = [], [np.zeros(1, np.int32)]
    longer: list[NDArray[np.int32]] = []
    while True:
        pairs = context[at] * symbols + text[at]
        seen = np.bincount(pairs, minlength=len(shorter[-1]) * symbols).reshape(-1, symbols)
        counts.append(seen.astype(np.float32))
        # A context may start at the front of a word, but never runs across its end.
        grows = seen > 0
        grows[:, 0] = len(counts) == 1
        cells = (sum(map(len, counts)) + int(grows.sum())) * symbols
        if len(counts) > longest or not grows.any() or (cells > _MOST_CELLS and len(counts) > 1):
            return counts, longer, shorter
        numbers = np.where(grows, np.cumsum(grows, dtype=np.int32).reshape(grows.shape) - 1, -1)
        longer.append(numbers)
        following = numbers.ravel()[pairs]
        if len(counts) == 1:
            following = np.append(numbers[0, 0], following[:-1])
        else:
            at, following = at[following >= 0] + 1, following[following >= 0]
        shorter.append(np.zeros(int(grows.sum()), np.int32))
        shorter[-1][following] = context[at]
        context[at] = following


def _learn(words: Sequence[str], alphabet: str, context: int) -> tuple[Counts, NDArray[np.int32]]:
    """Return the `chances` and `moves` of a `LetterModel` for these words."""
    points, symbols = code_points("\0" + "\0".join(words) + "\0"), len(alphabet) + 2
    numbers = np.zeros(max(int(points.max()), ord(alphabet[-1])) + 1, np.int32)
    numbers[code_points(alphabet)] = np.arange(1, len(alphabet) + 1)
    counts, longer, shorter = _count(numbers[points], symbols, context)
    starts = np.cumsum([0, *map(len, counts)])
    chances = np.empty((starts[-1], symbols), np.float32)
    moves = np.zeros((starts[-1], symbols), np.int32)
    discounts = np.array([0, *DISCOUNTS], np.float32)
    for level, seen in enumerate(counts):
        if level + 1 < len(counts):
            # Kneser-Ney: count the different letters that came before, not the occurrences.
            rows, columns = np.nonzero(counts[level + 1])
            pairs = shorter[level + 1][rows] * symbols + columns
            variety = np.bincount(pairs, minlength=seen.size).reshape(seen.shape).astype(np.float32)
            seen = np.where(variety > 0, variety, seen)
        here = slice(starts[level], starts[level + 1])
        below = starts[max(level - 1, 0)] + shorter[level]  # the same contexts, one shorter
        taken = discounts[np.minimum(seen, 3).astype(np.int8)]
        fallback = chances[below] if level else 1 / symbols
        total = seen.sum(1, keepdims=True)
        chances[here] = (seen - taken + taken.sum(1, keepdims=True) * fallback) / total
        moves[here] = moves[below]
        if level < len(longer):
            moves[here] = np.where(
                longer[level] >= 0, longer[level] + starts[level + 1], moves[here]
            )
    return chances, moves
