"""What can hide behind a pattern of one or more words, which share their hits and misses."""

import heapq
import math
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from bestguess.engine.randomness import repeatable_uniforms
from bestguess.hangman.advising.model import model_for
from bestguess.hangman.core.dictionary import Candidates, Dictionary, Rows
from bestguess.hangman.core.rules import BLANK, State, is_square
from bestguess.hangman.kernels.calls import phrase_misses
from bestguess.hangman.search.searcher import label_places
from bestguess.words.frequency import UNLISTED, frequencies
from bestguess.words.lexicon import look_up

_KNOWN_PHRASES = 0.6  # the share of people's phrases that are known ones, by judgement
_FREE_LISTED = 1000  # free combinations that are listed beside the known phrases
_WORD_BREAK = re.compile("[ -]")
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
    def candidates(self) -> Candidates:
        return self.words if isinstance(self.words, Candidates) else self.words()


@dataclass(frozen=True)
class Phrase:
    """A pattern, as the parts of it that have blanks.

    A pattern that known phrases fit has one part. It lists those, and the likeliest *free*
    combinations, which are any words side by side.

    Attributes:
        free: The same pattern read word by word, if known phrases fit it too.
        free_share: The chance that the secret is a free combination.
        unlisted: The chance that it is a free combination that the part does not list.
    """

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
        """How many ways the parts list to fill the pattern in."""
        return math.prod(len(part.candidates) for part in self.parts)

    @property
    def ways(self) -> int:
        """The `size`, plus the free combinations that are not listed."""
        return self.size + (max(self.free.size - _FREE_LISTED, 0) if self.free else 0)

    def hit_chances(self, called: frozenset[str]) -> dict[str, float]:
        """Return the chance of each uncalled letter that could be there, likeliest first."""
        chances: dict[str, float] = {}
        for part in self.parts:
            for letter, chance in part.hit_chances.items():
                chances[letter] = chance + (1 - chance) * chances.get(letter, 0.0)
        order = sorted(chances.keys() - called, key=lambda c: (-round(chances[c], 12), c))
        return {letter: chances[letter] for letter in order}

    def likeliest(self, count: int) -> list[tuple[str, float]]:
        """Return the likeliest ways to fill the pattern in, with their chances."""
        best = [(self.pattern, 1.0)]
        for part in self.parts:
            chances = part.candidates.chances
            rows = np.argsort(-chances, kind="stable")[:count].tolist()
            words = [(part.candidates.words[row], float(chances[row])) for row in rows]
            # The i-th phrase with the j-th word has i × j - 1 likelier ones before it.
            filled = (
                (_fill(text, part, word), chance * own)
                for rank, (text, chance) in enumerate(best, 1)
                for word, own in words[: count // rank]
            )
            best = heapq.nsmallest(count, filled, key=lambda pair: (-pair[1], pair[0]))
        return best

    def every_way(self) -> Candidates:
        """Return every way to fill the pattern in."""
        if len(self.parts) == 1 and len(self.parts[0].candidates.words[0]) == len(self.pattern):
            return self.parts[0].candidates
        texts, chances = zip(*sorted(self.likeliest(self.size)), strict=True)
        return Candidates(texts, np.array(chances), self.parts[0].candidates.estimated)

    def sample(self) -> Candidates:
        """Return a repeatable sample of the ways, drawn by their weights."""
        texts = [self.pattern] * _PLAYOUTS
        for part, rows in zip(self.parts, _draw([p.candidates for p in self.parts]).T, strict=True):
            words = part.candidates.take(rows).words
            texts = [_fill(text, part, word) for text, word in zip(texts, words, strict=True)]
        return Candidates(texts, np.ones(_PLAYOUTS))

    def playouts(self, letter: str, called: frozenset[str]) -> Rows:
        """Return the misses of greedy play on a sample of secrets, after a first letter."""
        per_part = max(_PLAYOUT_ROWS // len(self.parts), 1)
        parts = [p.candidates.take(_spread(p.candidates, per_part)) for p in self.parts]
        alphabet = "".join(sorted({letter, *"".join(words.alphabet for words in parts)}))
        labels = np.vstack([label_places(words, alphabet, len(alphabet)) for words in parts])
        labels[:, [c in called for c in alphabet]] = 0
        weights = np.concatenate([words.chances for words in parts])
        starts = np.cumsum([0, *map(len, parts)], dtype=np.int64)
        scratch = (
            np.empty(len(labels), bool),
            np.empty(len(alphabet), bool),
            np.empty((2, len(alphabet))),
        )
        secrets, first = _draw(parts) + starts[:-1], alphabet.index(letter)
        return np.array(
            [phrase_misses(labels, weights, starts, s, first, *scratch) for s in secrets], np.int64
        )


def _fill(text: str, part: Part, word: str) -> str:
    return text[: part.start] + word + text[part.start + len(word) :]


def _spread(candidates: Candidates, count: int) -> Rows:
    """Return the likeliest rows. Ties are scattered, or the front of the alphabet would win."""
    return np.lexsort((repeatable_uniforms(len(candidates)), -candidates.weights))[:count]


def _draw(parts: list[Candidates]) -> Rows:
    """Draw a row of each part by weight, for each playout."""
    rolls = repeatable_uniforms(len(parts) * _PLAYOUTS).reshape(len(parts), -1)
    columns = []
    for words, roll in zip(parts, rolls, strict=True):
        totals = np.cumsum(words.chances)
        columns.append(np.searchsorted(totals, roll * totals[-1]))
    return np.column_stack(columns)


def read_phrase(dictionary: Dictionary, state: State, within: Candidates | None = None) -> Phrase:
    """Find what fits a pattern. `within` may hold all the candidates of a single word.

    A hyphenated word is read as a phrase is. A user's phrases stay whole, while a built-in
    dictionary's are joined by the free combinations.
    """
    if within and not state.solved and (found := within.fitting(state.pattern, state.called)):
        return Phrase(state.pattern, (Part(0, state.pattern, found, found.hit_chances()),))
    squares = [i for i, c in enumerate(state.pattern) if is_square(c)]
    core = state.pattern[squares[0] : squares[-1] + 1]  # without the punctuation around it
    several_words = _WORD_BREAK.search(core) and not state.solved
    known = dictionary.fitting(core, state.called) if several_words else None
    if not known:
        return _word_by_word(dictionary, state)
    whole = Phrase(state.pattern, (Part(squares[0], core, known, known.hit_chances()),))
    if not dictionary.built_in or dictionary.wider:
        return whole
    free = _word_by_word(dictionary, State(core, state.missed))
    return _with_free(dictionary, whole, free) if free.known else whole


def _with_free(dictionary: Dictionary, whole: Phrase, free: Phrase) -> Phrase:
    """Merge the known phrases with the free combinations, by Bayes' rule.

    Each kind weighs its prior, times the share of its weight that still fits.
    """
    (part,) = whole.parts
    known = _KNOWN_PHRASES * dictionary.share(part.candidates, part.pattern)
    source = _for_words_of(dictionary, free.pattern)
    other = (1 - _KNOWN_PHRASES) * math.prod(
        source.share(p.candidates, p.pattern) for p in free.parts
    )
    # A word that is already shown is one of many that a free combination could have had.
    for word in _WORD_BREAK.split(free.pattern):
        if word and BLANK not in word:
            other *= source.share(source.fitting(word), word)
    share = known / (known + other)
    chances = Counter({text: (1 - share) * p for text, p in free.likeliest(_FREE_LISTED)})
    chances.update(
        dict(zip(part.candidates.words, (share * part.candidates.chances).tolist(), strict=True))
    )
    hits = Counter({c: (1 - share) * p for c, p in free.hit_chances(frozenset()).items()})
    hits.update({letter: share * chance for letter, chance in part.hit_chances.items()})
    texts = sorted(chances)
    merged = Candidates(texts, np.array([chances[text] for text in texts]), estimated=True)
    listed = replace(part, words=merged, hit_chances={c: min(p, 1.0) for c, p in hits.items()})
    unlisted = max(1 - math.fsum(chances.values()), 0)
    return Phrase(whole.pattern, (listed,), free, 1 - share, unlisted)


@lru_cache(maxsize=2)
def _in_sentences(dictionary: Dictionary) -> Dictionary:
    """Add running text's weights: nobody sets THE or YOU, but half of a saying is such words."""
    running = frequencies(dictionary.words, dictionary.spelling)
    running[look_up(dictionary.words, dictionary.spelling).rude] = UNLISTED
    weights = dictionary.weights / dictionary.total_weight + running
    return replace(dictionary, weights=weights)


def _for_words_of(dictionary: Dictionary, pattern: str) -> Dictionary:
    sentence = dictionary.prior == "picked" and dictionary.built_in and pattern.count(" ") > 1
    return _in_sentences(dictionary) if sentence else dictionary


def _word_by_word(dictionary: Dictionary, state: State) -> Phrase:
    """Make a part of each word that has blanks.

    A word with an apostrophe, or a phrase's word with a hyphen, is looked up whole, and failing
    that, piece by piece.
    """
    dictionary, parts = _for_words_of(dictionary, state.pattern), []
    outline = "".join("a" if is_square(c) else c for c in state.pattern)
    for word in re.finditer("a+(?:['-]a+)*" if " " in outline else "a+(?:'a+)*", outline):
        text = state.pattern[word.start() : word.end()]
        whole = word[0].isalpha() or dictionary.fitting(text, state.called)
        for piece in re.finditer(".+" if whole else "[^'-]+", text):
            if BLANK in piece[0]:
                start = word.start() + piece.start()
                parts.append(_part(dictionary, start, piece[0], state.called))
    return Phrase(state.pattern, tuple(parts))


def _part(dictionary: Dictionary, start: int, pattern: str, called: frozenset[str]) -> Part:
    if found := dictionary.fitting(pattern, called):
        return Part(start, pattern, found, found.hit_chances())
    model = model_for(dictionary)

    def draw() -> Candidates:
        drawn = Counter(sorted(model.spellings(pattern, called)[0]))
        return Candidates(list(drawn), np.array(list(drawn.values()), float))

    return Part(start, pattern, draw, model.guess(pattern, called).hit_chances)
