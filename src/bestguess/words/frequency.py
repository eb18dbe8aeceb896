"""Word frequencies from wordfreq, whose data is read at run time and never bundled."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from bestguess.common.cache import cached, digest, keep, recall
from bestguess.common.errors import InputError, quoted
from bestguess.words.german import sharp_spellings, with_sharp_s
from bestguess.words.spelling import Spelling

# Below the rarest word that wordfreq lists, which is one in a hundred million.
UNLISTED = 3e-9


def check_language(lang: str) -> None:
    def listed() -> list[str]:
        import wordfreq

        return sorted(wordfreq.available_languages())

    if lang != "en" and Spelling(lang).corpus not in (known := cached("languages", "", listed)):
        raise InputError(f"no word list for the language {quoted(lang)}; try {', '.join(known)}")


def raw_frequencies(lang: str, size: str = "best") -> dict[str, float]:
    """Every token of a language, commonest first."""

    def read() -> list[list[str]]:
        import wordfreq

        # Unlike wordfreq's own accessors, this keeps no table in memory afterwards.
        return list(wordfreq.read_cBpack(wordfreq.available_languages(size)[lang]))

    bands = cached("bands", f"{lang} {size}", read)  # for the browser, which has no wordfreq
    frequencies: dict[str, float] = {}
    for number, band in enumerate(bands):
        frequencies.update(dict.fromkeys(band, 10 ** (-number / 100)))
    return frequencies


@lru_cache(maxsize=2)
def corpus(spelling: Spelling) -> dict[str, float]:
    """Frequencies by a game's spelling: words that differ only in dropped accents add up."""
    raw = raw_frequencies(spelling.corpus)
    raw = with_sharp_s(raw) if spelling.lang == "de" else raw
    merged: dict[str, float] = {}
    words = spelling.normalise("\n".join(raw)).split("\n")
    for word, frequency in zip(words, raw.values(), strict=True):
        merged[word] = merged.get(word, 0.0) + frequency
    return merged


def cached_numbers(kind: str, key: str, derive: Callable[[], Iterable[int]]) -> NDArray[np.int64]:
    """Small numbers, one for each word of a list that may be long."""
    if (stored := recall(kind, key)) is None:
        stored = np.array(derive(), np.int16).tobytes()
        keep(kind, key, stored)
    return np.frombuffer(stored, np.int16).astype(np.int64)


def frequencies(words: Sequence[str], spelling: Spelling) -> NDArray[np.float64]:
    """Each word's share of running text, or `UNLISTED`."""

    def look_up() -> Iterable[int]:
        known = corpus(spelling)

        def in_normal_form(word: str) -> float:
            normal = _normal_form(word, spelling.lang or "en")
            spellings = sharp_spellings(normal) if spelling.lang == "de" else [normal]
            return known.get(spelling.normalise(spellings[0]), UNLISTED)

        found = np.array([known.get(word) or in_normal_form(word) for word in words])
        return list(np.rint(-1000 * np.log10(found)))

    millibels = cached_numbers("frequency", digest(repr(spelling), "\n".join(words)), look_up)
    return np.power(10.0, millibels / -1000)


def _normal_form(word: str, lang: str) -> str:
    """As wordfreq lists it. In the browser, a word that is spelt otherwise counts as unlisted."""
    if word.isascii() or sys.platform == "emscripten":
        return word
    from wordfreq.preprocess import preprocess_text

    return str(preprocess_text(word, lang))


def zipf(frequency: NDArray[np.float64]) -> NDArray[np.float64]:
    """The Zipf scale: 3 is once in a million words, and each step is ten times commoner."""
    return np.round(np.log10(frequency) + 9, 2)


def commonest_first(counts: dict[str, int]) -> dict[str, int]:
    """Ties are in alphabetical order."""
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))
