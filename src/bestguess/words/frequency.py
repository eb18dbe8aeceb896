"""Word frequencies from wordfreq, whose data is read at run time and never bundled."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from bestguess.cache import cached, digest
from bestguess.errors import InputError, quoted
from bestguess.words.spelling import Spelling

# Below the rarest word that wordfreq lists, which is one in a hundred million.
UNLISTED = 3e-9
# wordfreq writes ß as ss. It is put back after a diphthong, and in the common long-vowel stems.
_SHARP_S = re.compile(
    r"((?:ei|ie|eu|äu)(?!ss(?:ch|p|t[aäiorü]|eit))|au(?=ss(?:en|er|$))"
    r"|gr[oöuü]|f[uü](?!ssel)|sp[aä]|st[oö]|bl[oö]|kl[oö]|sü|stra(?=sse)|^so(?=sse)|gemä|gefä"
    r"|mä(?=ssig)|ma(?=ss(?:nahm|st[aä]b|geb))|(?:^sa|besa|verga|fra)(?=ss(?:en)?$))ss"
)


def check_language(lang: str) -> None:
    import wordfreq

    known = sorted(wordfreq.available_languages())
    if lang not in known:
        raise InputError(f"no word list for the language {quoted(lang)}; try {', '.join(known)}")


def raw_frequencies(lang: str, size: str = "best") -> dict[str, float]:
    """Every token of a language, commonest first."""
    import wordfreq

    check_language(lang)
    # Unlike wordfreq's own accessors, this keeps no table in memory afterwards.
    bands = wordfreq.read_cBpack(wordfreq.available_languages(size)[lang])
    if lang == "de":
        bands = [[_SHARP_S.sub(r"\1ß", w) if "ss" in w else w for w in band] for band in bands]
    return {word: 10 ** (-i / 100) for i, band in enumerate(bands) for word in band}


@lru_cache(maxsize=2)
def corpus(spelling: Spelling) -> dict[str, float]:
    """Frequencies by a game's spelling: words that differ only in dropped accents add up."""
    raw = raw_frequencies(spelling.lang or "en")
    merged: dict[str, float] = {}
    words = spelling.normalise("\n".join(raw)).split("\n")
    for word, frequency in zip(words, raw.values(), strict=True):
        merged[word] = merged.get(word, 0.0) + frequency
    return merged


def frequencies(words: Sequence[str], spelling: Spelling) -> NDArray[np.float64]:
    """Each word's share of running text, or `UNLISTED`."""

    def look_up() -> list[int]:
        known = corpus(spelling)
        found = np.array([known.get(word, UNLISTED) for word in words])
        return [int(x) for x in np.rint(-1000 * np.log10(found))]

    millibels = cached("frequency", digest(repr(spelling), "\n".join(words)), look_up)
    return np.power(10.0, np.array(millibels, np.float64) / -1000)


def zipf(frequency: NDArray[np.float64]) -> NDArray[np.float64]:
    """The Zipf scale: 3 is once in a million words, and each step is ten times commoner."""
    return np.round(np.log10(frequency) + 9, 2)


def commonest_first(counts: dict[str, int]) -> dict[str, int]:
    """Ties are in alphabetical order."""
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))
