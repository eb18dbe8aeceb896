"""Word lists for other languages and lengths, sifted from wordfreq."""

import re
import unicodedata
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import islice

from bestguess.common.cache import cached
from bestguess.common.errors import coded
from bestguess.words.bundled import built_groups
from bestguess.words.frequency import corpus, raw_frequencies
from bestguess.words.kinds import Kind
from bestguess.words.spelling import Spelling, is_word

UNOFFICIAL = coded(
    "unofficial", "This list is built from word frequencies. It is not any game's official list."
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
_WITNESSES = ("cs", "de", "fi", "fr", "hu", "id", "nl", "pl", "sv", "tr")
_LOCAL_RATIO = 8
# Half of wordfreq's lists stop at one word in a million, so sizes go by a word's rank as a share
# of the words that are that common. The last share takes in some rarer words, where there are any.
_SIZES = ((0.05, 10), (0.15, 20), (0.4, 35), (1, 55), (2.2, 70))
_FUNCTION_RANKS = 120
_NO_BASE_FORM = 55  # many games reject such words, so advice must not take them for familiar


def language_words(spelling: Spelling, length: int | None = None) -> list[str]:
    """Commonest first: all that have a length, or else those common enough to be judged."""

    def listed() -> list[str]:
        if length is None:
            return [word for word, _ in _ranked(spelling)]
        known, letters = corpus(spelling), _alphabet(spelling)
        words = [w for w in known if len(w) == length and letters.issuperset(w) and _is_sound(w)]
        return sorted(words, key=known.__getitem__, reverse=True)

    return cached("language", f"{spelling} {length}", listed)


def _is_sound(word: str) -> bool:
    return is_word(word) and not _STUTTER.search(word)


def _alphabet(spelling: Spelling) -> set[str]:
    """Without rules of its own: the letters of its main script that its commonest words use."""
    if spelling.corpus in _ALPHABETS:
        return set(_ALPHABETS[spelling.corpus][0])
    counts = Counter(c for word in islice(corpus(spelling), 20_000) if is_word(word) for c in word)
    scripts = {c: unicodedata.name(c, "?").split()[0] for c in counts}
    latin = sum(n for c, n in counts.items() if scripts[c] == "LATIN") > counts.total() / 2
    return {c for c, n in counts.items() if (scripts[c] == "LATIN") == latin and n >= 3}


def _ranked(spelling: Spelling) -> list[tuple[str, int]]:
    """The commoner words, each with its size."""
    known, letters = corpus(spelling), _alphabet(spelling)
    common = sum(frequency >= 1e-6 for frequency in known.values())
    words = sorted(known, key=known.__getitem__, reverse=True)[: int(common * _SIZES[-1][0])]
    return [
        (word, next(size for share, size in _SIZES if rank <= share * common))
        for rank, word in enumerate(words)
        if letters.issuperset(word) and _is_sound(word)
    ]


@lru_cache(maxsize=1)
def _english() -> tuple[set[str], set[str]]:
    """Ordinary English words, and names."""
    words, names = set(), set()
    for heading, members in built_groups("lexicon").items():
        size, kind = map(int, heading.split())
        if kind & Kind.NAME:
            names.update(members)
        elif size <= 35:
            words.update(members)
    return words, names


def derive_lexicon(spelling: Spelling) -> dict[str, list[str]]:
    """A lexicon for a language that has no dictionary here, grouped as the English one is."""
    return cached("sifted", repr(spelling), lambda: _sift(spelling))


def _sift(spelling: Spelling) -> dict[str, list[str]]:
    lang, known, groups = spelling.corpus, corpus(spelling), defaultdict(list)
    abroad = [raw_frequencies(other, "small") for other in _WITNESSES if other != lang]
    english, vowels = raw_frequencies("en", "small"), set(_ALPHABETS.get(lang, ("", ""))[1])
    ordinary, names = _english()

    def is_stranger(word: str) -> bool:
        frequency = known[word]
        if word in ordinary:  # HOTEL and LION are at home in many languages
            return english.get(word, 0) > 3 * frequency
        seen = sum(other.get(word, 0) * _LOCAL_RATIO > frequency for other in [english, *abroad])
        return english.get(word, 0) > 2 * frequency or seen >= (1 if word in names else 3)

    def share(word: str, *endings: str) -> float:
        return sum(known.get(word + ending, 0) for ending in endings) / known[word]

    for rank, (word, size) in enumerate(_ranked(spelling)):
        kind = Kind.NAME * is_stranger(word) | Kind.FUNCTION * (rank < _FUNCTION_RANKS)
        kind |= Kind.ABBREVIATION * (bool(vowels) and vowels.isdisjoint(word))
        if lang in _GRAMMAR:
            # Nouns and adjectives have plurals. Names and most forms of verbs do not.
            infinitives, they = _GRAMMAR[lang]
            plurals = share(word, "s", "es", "x") * (word[-1] != "s" or word[:-1] not in known)
            if plurals > 0.1 and english.get(word, 0) < known[word]:
                kind &= ~Kind.NAME
            if not word.endswith(infinitives) and (plurals < 0.03 or share(word, they) > 0.08):
                kind, size = kind | Kind.INFLECTED, max(size, _NO_BASE_FORM)
        groups[f"{size} {kind:d}"].append(word)
    return groups


sift = derive_lexicon
