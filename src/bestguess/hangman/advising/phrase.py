"""What can hide behind a pattern of one or more words, which share their hits and misses."""

import heapq
import math
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from bestguess.engine.table import dice
from bestguess.hangman.advising.model import model_for
from bestguess.hangman.core.dictionary import Candidates, Dictionary, Rows
from bestguess.hangman.core.rules import BLANK, State
from bestguess.hangman.kernels.calls import phrase_misses
from bestguess.hangman.search.searcher import label_places
from bestguess.words.frequency import UNLISTED, frequencies
from bestguess.words.lexicon import look_up
from bestguess.words.spelling import is_letter

_KNOWN_PHRASES = 0.6  # by judgement, of the phrases that people set
_FREE_LISTED = 1000
_PLAYOUTS = 300
_PLAYOUT_ROWS = 8000  # candidates that a playout weighs, over all the words


@dataclass(frozen=True)
class Part:
    """One word with blanks. If no dictionary word fits, `words` draws the model's spellings."""

    start: int
    pattern: str
    words: Candidates | Callable[[], Candidates]
    hit_chances: dict[str, float]

    @property
    def known(self) -> bool:
        return isinstance(self.words, Candidates)

    @cached_property
    def shelf(self) -> Candidates:
        return self.words if isinstance(self.words, Candidates) else self.words()


@dataclass(frozen=True)
class Phrase:
    """Where known phrases lead, the one part lists them with the likeliest `free` combinations,
    and `unlisted` is the chance that the secret is one of the others."""

    pattern: str
    parts: tuple[Part, ...]
    free: "Phrase | None" = None
    free_share: float = 0
    unlisted: float = 0

    @property
    def known(self) -> bool:
        return all(part.known for part in self.parts)

    @property
    def size(self) -> int:
        return math.prod(len(part.shelf) for part in self.parts)

    @property
    def ways(self) -> int:
        """`size`, with the combinations that are not listed."""
        return self.size + (max(self.free.size - _FREE_LISTED, 0) if self.free else 0)

    def hit_chances(self, called: frozenset[str]) -> dict[str, float]:
        """For each uncalled letter that could be there, likeliest first."""
        chances: dict[str, float] = {}
        for part in self.parts:
            for letter, chance in part.hit_chances.items():
                chances[letter] = chance + (1 - chance) * chances.get(letter, 0.0)
        order = sorted(chances.keys() - called, key=lambda c: (-round(chances[c], 12), c))
        return {letter: chances[letter] for letter in order}

    def likeliest(self, count: int) -> list[tuple[str, float]]:
        """The likeliest ways to fill the pattern in, with their chances."""
        best = [(self.pattern, 1.0)]
        for part in self.parts:
            chances = part.shelf.chances
            rows = np.argsort(-chances, kind="stable")[:count].tolist()
            words = [(part.shelf.words[row], float(chances[row])) for row in rows]
            # The i-th phrase with the j-th word has i × j - 1 likelier ones before it.
            filled = (
                (_fill(text, part, word), chance * own)
                for rank, (text, chance) in enumerate(best, 1)
                for word, own in words[: count // rank]
            )
            best = heapq.nsmallest(count, filled, key=lambda pair: (-pair[1], pair[0]))
        return best

    def shelf(self) -> Candidates:
        """Every way to fill the pattern in."""
        if len(self.parts) == 1 and len(self.parts[0].shelf.words[0]) == len(self.pattern):
            return self.parts[0].shelf
        texts, chances = zip(*sorted(self.likeliest(self.size)), strict=True)
        return Candidates(texts, np.array(chances), self.parts[0].shelf.estimated)

    def sample(self) -> Candidates:
        """A repeatable draw of equally likely ways."""
        texts = [self.pattern] * _PLAYOUTS
        for part, rows in zip(self.parts, _draw([p.shelf for p in self.parts]).T, strict=True):
            words = part.shelf.take(rows).words
            texts = [_fill(text, part, word) for text, word in zip(texts, words, strict=True)]
        return Candidates(texts, np.ones(_PLAYOUTS))

    def playouts(self, letter: str, called: frozenset[str]) -> Rows:
        """The misses of greedy play on a draw of secrets, after a first letter."""
        room = max(_PLAYOUT_ROWS // len(self.parts), 1)
        shelves = [p.shelf.take(_spread(p.shelf, room)) for p in self.parts]
        alphabet = "".join(sorted({letter, *"".join(shelf.alphabet for shelf in shelves)}))
        labels = np.vstack([label_places(shelf, alphabet, len(alphabet)) for shelf in shelves])
        labels[:, [c in called for c in alphabet]] = 0
        weights = np.concatenate([shelf.chances for shelf in shelves])
        starts = np.cumsum([0, *map(len, shelves)], dtype=np.int64)
        scratch = (
            np.empty(len(labels), bool),
            np.empty(len(alphabet), bool),
            np.empty((2, len(alphabet))),
        )
        secrets, first = _draw(shelves) + starts[:-1], alphabet.index(letter)
        return np.array(
            [phrase_misses(labels, weights, starts, s, first, *scratch) for s in secrets], np.int64
        )


def _fill(text: str, part: Part, word: str) -> str:
    return text[: part.start] + word + text[part.start + len(word) :]


def _spread(shelf: Candidates, count: int) -> Rows:
    """The likeliest rows; among equals, a scattered choice and not the front of the alphabet."""
    return np.lexsort((dice(len(shelf)), -shelf.weights))[:count]


def _draw(shelves: list[Candidates]) -> Rows:
    """[playout, part]: a row of each shelf, by weight."""
    rolls = dice(len(shelves) * _PLAYOUTS).reshape(len(shelves), -1)
    totals = [np.cumsum(shelf.chances) for shelf in shelves]
    return np.column_stack(
        [
            np.searchsorted(total, roll * total[-1])
            for total, roll in zip(totals, rolls, strict=True)
        ]
    )


def read_phrase(dictionary: Dictionary, state: State, within: Candidates | None = None) -> Phrase:
    """A list's own phrases stay whole. A stock dictionary's lead, and free combinations follow.

    `within` holds all the candidates, if the pattern is a single word.
    """
    if within and not state.solved and len(found := within.fitting(state.pattern, state.called)):
        return Phrase(state.pattern, (Part(0, state.pattern, found, found.hit_chances()),))
    squares = [i for i, c in enumerate(state.pattern) if c == BLANK or is_letter(c)]
    core = state.pattern[squares[0] : squares[-1] + 1]
    if " " not in core or state.solved or not len(known := dictionary.fitting(core, state.called)):
        return _word_by_word(dictionary, state)
    whole = Phrase(state.pattern, (Part(squares[0], core, known, known.hit_chances()),))
    if not dictionary.built_in or dictionary.wider:
        return whole
    free = _word_by_word(dictionary, State(core, state.missed))
    return _lead(dictionary, whole, free) if free.known else whole


def _lead(dictionary: Dictionary, whole: Phrase, free: Phrase) -> Phrase:
    """Each side's chance is its share beforehand, times the part of its weight that still fits."""
    (part,) = whole.parts
    known = _KNOWN_PHRASES * dictionary.share(part.shelf, part.pattern)
    source = _for_words_of(dictionary, free.pattern)
    other = (1 - _KNOWN_PHRASES) * math.prod(source.share(p.shelf, p.pattern) for p in free.parts)
    # A word that is already shown is one of many that a free combination could have had.
    for word in free.pattern.split():
        other *= 1 if BLANK in word else source.share(source.fitting(word, frozenset()), word)
    share = known / (known + other)
    chances = Counter({text: (1 - share) * p for text, p in free.likeliest(_FREE_LISTED)})
    chances.update(dict(zip(part.shelf.words, (share * part.shelf.chances).tolist(), strict=True)))
    hits = Counter({c: (1 - share) * p for c, p in free.hit_chances(frozenset()).items()})
    hits.update({letter: share * chance for letter, chance in part.hit_chances.items()})
    texts = sorted(chances)
    shelf = Candidates(texts, np.array([chances[text] for text in texts]), True)
    listed = replace(part, words=shelf, hit_chances={c: min(p, 1.0) for c, p in hits.items()})
    return Phrase(
        whole.pattern, (listed,), free, 1 - share, max(1 - math.fsum(chances.values()), 0)
    )


@lru_cache(maxsize=2)
def _in_sentences(dictionary: Dictionary) -> Dictionary:
    """THE and YOU are no secrets by themselves, but half of a saying is such words."""
    running = frequencies(dictionary.words, dictionary.spelling)
    running[look_up(dictionary.words, dictionary.spelling).rude] = UNLISTED
    weights = dictionary.weights / dictionary.total_weight + running
    return replace(dictionary, weights=weights, _shelves={})


def _for_words_of(dictionary: Dictionary, pattern: str) -> Dictionary:
    sentence = dictionary.prior == "picked" and dictionary.built_in and pattern.count(" ") > 1
    return _in_sentences(dictionary) if sentence else dictionary


def _word_by_word(dictionary: Dictionary, state: State) -> Phrase:
    """A word with an apostrophe or hyphen is looked up whole, and failing that, piece by piece."""
    dictionary, parts = _for_words_of(dictionary, state.pattern), []
    outline = "".join("a" if c == BLANK or is_letter(c) else c for c in state.pattern)
    for word in re.finditer("a+(?:['-]a+)*", outline):
        text = state.pattern[word.start() : word.end()]
        whole = word[0].isalpha() or len(dictionary.fitting(text, state.called))
        for piece in re.finditer(".+" if whole else "[^'-]+", text):
            if BLANK in piece[0]:
                parts.append(
                    _part(dictionary, word.start() + piece.start(), piece[0], state.called)
                )
    return Phrase(state.pattern, tuple(parts))


def _part(dictionary: Dictionary, start: int, pattern: str, called: frozenset[str]) -> Part:
    if len(shelf := dictionary.fitting(pattern, called)):
        return Part(start, pattern, shelf, shelf.hit_chances())
    model = model_for(dictionary)

    def draw() -> Candidates:
        drawn = Counter(sorted(model.spellings(pattern, called)[0]))
        return Candidates(list(drawn), np.array(list(drawn.values()), float))

    return Part(start, pattern, draw, model.guess(pattern, called).hit_chances)
