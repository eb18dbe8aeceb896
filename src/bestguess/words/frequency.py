"""Word frequencies from wordfreq, whose data is read at run time and never bundled."""

import sys
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bestguess.common.cache import cached, cached_bytes, digest
from bestguess.common.errors import InputError, quoted
from bestguess.words.german import sharp_spellings, with_sharp_s
from bestguess.words.spelling import Spelling

# Below the rarest word that wordfreq lists, which is one in a hundred million.
UNLISTED = 3e-9


def check_language(lang: str) -> None:
    """Refuse a language that wordfreq lacks."""

    def listed() -> list[str]:
        import wordfreq

        return sorted(wordfreq.available_languages())

    if lang == "en":
        return
    known = cached("languages", "", listed)
    if Spelling(lang).corpus not in known:
        raise InputError(f"no word list for the language {quoted(lang)}; try {', '.join(known)}")


def raw_frequencies(lang: str, size: str = "best") -> dict[str, float]:
    """Return every token of a language with its frequency, commonest first."""

    def read() -> list[list[str]]:
        import wordfreq

        # Unlike wordfreq's own accessors, this keeps no table in memory afterwards.
        return list(wordfreq.read_cBpack(wordfreq.available_languages(size)[lang]))

    # Band n holds the words whose frequency is 10 ** (-n / 100). The browser has no wordfreq,
    # and finds the bands in the cache.
    bands = cached("bands", f"{lang} {size}", read)
    frequencies: dict[str, float] = {}
    for number, band in enumerate(bands):
        frequencies.update(dict.fromkeys(band, 10 ** (-number / 100)))
    return frequencies


@lru_cache(maxsize=2)
def corpus(spelling: Spelling) -> dict[str, float]:
    """Return the frequencies in a game's spelling. Words that it spells alike add up."""
    raw = raw_frequencies(spelling.corpus)
    if spelling.lang == "de":
        raw = with_sharp_s(raw)
    merged: dict[str, float] = {}
    words = spelling.normalise("\n".join(raw)).split("\n")
    for word, frequency in zip(words, raw.values(), strict=True):
        merged[word] = merged.get(word, 0.0) + frequency
    return merged


def cached_numbers(
    package: str,
    kind: str,
    words: Sequence[str],
    spelling: Spelling,
    derive: Callable[[], ArrayLike],
) -> NDArray[np.int64]:
    """Return a number for each word, from the cache if it has them. They must fit in 16 bits."""
    key = digest(repr(spelling), "\n".join(words))
    stored = cached_bytes(package, kind, key, lambda: np.array(derive(), np.int16).tobytes())
    return np.frombuffer(stored, np.int16).astype(np.int64)


def frequencies(words: Sequence[str], spelling: Spelling) -> NDArray[np.float64]:
    """Return each word's share of running text, or `UNLISTED`."""

    def look_up() -> ArrayLike:
        known = corpus(spelling)

        def in_normal_form(word: str) -> float:
            normal = _normal_form(word, spelling.lang or "en")
            spellings = sharp_spellings(normal) if spelling.lang == "de" else [normal]
            return known.get(spelling.normalise(spellings[0]), UNLISTED)

        found = np.array([known.get(word) or in_normal_form(word) for word in words])
        return np.asarray(np.rint(-1000 * np.log10(found)))

    thousandths = cached_numbers("words", "frequency", words, spelling, look_up)
    return np.power(10.0, thousandths / -1000)


def _normal_form(word: str, lang: str) -> str:
    """Return a word as wordfreq lists it. The browser has no wordfreq, and leaves it as it is."""
    if word.isascii() or sys.platform == "emscripten":
        return word
    from wordfreq.preprocess import preprocess_text

    return str(preprocess_text(word, lang))


def zipf(frequency: NDArray[np.float64]) -> NDArray[np.float64]:
    """Convert to the Zipf scale: 3 is once in a million words, and 4 is ten times as often."""
    return np.round(np.log10(frequency) + 9, 2)


def commonest_first(counts: dict[str, int]) -> dict[str, int]:
    """Sort counts from the highest down, with ties in alphabetical order."""
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))
