"""Word lists for other languages and lengths, sifted from wordfreq."""

import re
import unicodedata
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import islice

from bestguess.common.cache import cached
from bestguess.common.notices import Notice
from bestguess.words.bundled import built_groups
from bestguess.words.frequency import corpus, raw_frequencies
from bestguess.words.kinds import Kind
from bestguess.words.spelling import Spelling, is_word

UNOFFICIAL = Notice(
    "This list is built from word frequencies. It is not any game's official list.", "unofficial"
)
_LATIN = "abcdefghijklmnopqrstuvwxyz"
# Each language's letters, then its vowels.
_ALPHABETS = {
    "de": (_LATIN + "äöüß", "aeiouyäöü"),
    "en": (_LATIN, "aeiouy"),
    "es": (_LATIN + "ñáéíóúü", "aeiouyáéíóú"),
    "fr": (_LATIN + "àâæçéèêëîïôœùûü", "aeiouyàâæéèêëîïôœùû"),
    "pt": ("abcdefghijlmnopqrstuvxzáàâãçéêíóôõú", "aeiouáàâãéêíóôõú"),
    "ru": ("абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "аеёиоуыэюя"),
    "tr": ("abcçdefgğhıijklmnoöprsştuüvyzâîû", "aeıioöuüâîû"),
}
# Where plurals end in S: the infinitives' endings, and what a verb adds for "they".
_GRAMMAR = {
    "es": (("ar", "er", "ir"), "n"),
    "fr": (("er", "ir", "re"), "nt"),
    "pt": (("ar", "er", "ir"), "m"),
}
_STUTTER = re.compile(r"(.)\1\1\b|^(.)\2\2|([aeiouy])\3\3|(..)\4\4|^(.{1,3})\5\5")  # jaaa, lalala
# Names and foreign words turn up in unrelated languages nearly as often as at home.
_UNRELATED = ("cs", "de", "fi", "fr", "hu", "id", "nl", "pl", "sv", "tr")
_LOCAL_RATIO = 8
# Half of wordfreq's lists stop at one word in a million, so sizes go by a word's rank as a share
# of the words that are that common. The last share takes in some rarer words, where there are any.
_SIZES = ((0.05, 10), (0.15, 20), (0.4, 35), (1, 55), (2.2, 70))
_FUNCTION_RANKS = 120
_NO_BASE_FORM = 55  # many games reject such words, so advice must not take them for familiar


def language_words(spelling: Spelling, length: int | None = None) -> list[str]:
    """Return all the words of a length, or else the commoner ones of any, commonest first."""

    def listed() -> list[str]:
        if length is None:
            return [word for word, _ in _ranked(spelling)]
        known, letters = corpus(spelling), language_alphabet(spelling)
        words = [w for w in known if len(w) == length and _looks_real(w, letters)]
        return sorted(words, key=known.__getitem__, reverse=True)

    return cached("language", f"{spelling} {length}", listed)


def _looks_real(word: str, letters: set[str]) -> bool:
    return letters.issuperset(word) and is_word(word) and not _STUTTER.search(word)


def language_alphabet(spelling: Spelling) -> set[str]:
    """Return a language's letters: as listed above, or those that its commonest words use."""
    if spelling.corpus in _ALPHABETS:
        return set(_ALPHABETS[spelling.corpus][0])
    counts = Counter(c for word in islice(corpus(spelling), 20_000) if is_word(word) for c in word)
    scripts = {c: unicodedata.name(c, "?").split()[0] for c in counts}
    latin = sum(n for c, n in counts.items() if scripts[c] == "LATIN") > counts.total() / 2
    return {c for c, n in counts.items() if (scripts[c] == "LATIN") == latin and n >= 3}


def _ranked(spelling: Spelling) -> list[tuple[str, int]]:
    """Return the commoner words, each with its size on the lexicon's scale."""
    known, letters = corpus(spelling), language_alphabet(spelling)
    common = sum(frequency >= 1e-6 for frequency in known.values())
    words = sorted(known, key=known.__getitem__, reverse=True)[: int(common * _SIZES[-1][0])]
    return [
        (word, next(size for share, size in _SIZES if rank <= share * common))
        for rank, word in enumerate(words)
        if _looks_real(word, letters)
    ]


@lru_cache(maxsize=1)
def _english() -> tuple[set[str], set[str]]:
    """Return the ordinary English words, and the names."""
    words, names = set(), set()
    for heading, members in built_groups("lexicon").items():
        size, kind = map(int, heading.split())
        if kind & Kind.NAME:
            names.update(members)
        elif size <= 35:
            words.update(members)
    return words, names


def derive_lexicon(spelling: Spelling) -> dict[str, list[str]]:
    """Return a lexicon made from frequencies alone, grouped as the English one is."""
    return cached("sifted", repr(spelling), lambda: _sift(spelling))


def _sift(spelling: Spelling) -> dict[str, list[str]]:
    lang, known = spelling.corpus, corpus(spelling)
    english = raw_frequencies("en", "small")
    abroad = [english, *(raw_frequencies(other, "small") for other in _UNRELATED if other != lang)]
    vowels = set(_ALPHABETS[lang][1]) if lang in _ALPHABETS else set()
    ordinary, names = _english()

    def is_name_or_foreign(word: str) -> bool:
        frequency = known[word]
        if word in ordinary:  # HOTEL and LION are at home in many languages
            return english.get(word, 0) > 3 * frequency
        seen = sum(other.get(word, 0) * _LOCAL_RATIO > frequency for other in abroad)
        return english.get(word, 0) > 2 * frequency or seen >= (1 if word in names else 3)

    def share_with(word: str, *endings: str) -> float:
        return sum(known.get(word + ending, 0) for ending in endings) / known[word]

    groups = defaultdict(list)
    for rank, (word, size) in enumerate(_ranked(spelling)):
        kind = Kind.NAME if is_name_or_foreign(word) else Kind(0)
        if rank < _FUNCTION_RANKS:
            kind |= Kind.FUNCTION
        if vowels and vowels.isdisjoint(word):
            kind |= Kind.ABBREVIATION
        if lang in _GRAMMAR:
            # Nouns and adjectives have plurals. Names and most forms of verbs do not.
            infinitives, they = _GRAMMAR[lang]
            is_plural = word.endswith("s") and word[:-1] in known
            plurals = 0 if is_plural else share_with(word, "s", "es", "x")
            if plurals > 0.1 and english.get(word, 0) < known[word]:
                kind &= ~Kind.NAME
            if not word.endswith(infinitives) and (plurals < 0.03 or share_with(word, they) > 0.08):
                kind |= Kind.INFLECTED
                size = max(size, _NO_BASE_FORM)
        groups[f"{size} {kind:d}"].append(word)
    return groups
