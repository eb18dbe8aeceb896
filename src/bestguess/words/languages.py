"""Word lists for other languages and lengths, sifted from wordfreq."""

import unicodedata
from collections import Counter

from bestguess.cache import cached
from bestguess.words.bundled import bundled, slurs
from bestguess.words.frequency import raw_frequencies
from bestguess.words.spelling import Spelling, is_word

UNOFFICIAL = "This list is built from word frequencies. It is not any game's official list."
_LATIN = "abcdefghijklmnopqrstuvwxyz"
# Each language's letters as wordfreq spells them, then its vowels.
_ALPHABETS = {
    "de": (_LATIN + "äöüß", "aeiouyäöü"),
    "en": (_LATIN, "aeiouy"),
    "es": (_LATIN + "ñáéíóúü", "aeiouyáéíóú"),
    "fr": (_LATIN + "àâæçéèêëîïôœùûü", "aeiouyàâæéèêëîïôœùû"),
    "pt": ("abcdefghijlmnopqrstuvxzáàâãçéêíóôõú", "aeiouáàâãéêíóôõú"),
    "ru": ("абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "аеёиоуыэюя"),
    "tr": ("abcçdefgğhıijklmnoöprsştuüvyzâîû", "aeıioöuüâîû"),
}
# Names and foreign words turn up in unrelated languages nearly as often as at home.
_WITNESSES = ("en", "fi", "hu", "id", "nl", "pl", "tr")
_LOCAL_RATIO = 8
_RAREST_SOUND = 10**-6.5


def language_words(spelling: Spelling) -> tuple[dict[str, float], frozenset[str]]:
    """A language's words with their frequencies, and the doubtful ones among them.

    A doubtful word is rare, or looks like a name or a foreign word. It stays possible, since
    the data cannot tell for sure, but advice avoids it.
    """
    words, doubtful = cached("language", repr(spelling), lambda: _sift(spelling))
    return words, frozenset(doubtful)


def _sift(spelling: Spelling) -> tuple[dict[str, float], list[str]]:
    lang = spelling.lang or "en"
    raw = raw_frequencies(lang)
    letters, vowels = _ALPHABETS.get(lang) or (_common_letters(raw), "")
    alphabet = set(letters)
    raw = {word: f for word, f in raw.items() if alphabet.issuperset(word) and is_word(word)}
    sound = set(bundled("english")) & raw.keys() if lang == "en" else _local(raw, lang, vowels)
    merged: dict[str, float] = {}
    trusted = set()
    spelt = spelling.normalise("\n".join(raw)).split("\n")
    for word, (original, frequency) in zip(spelt, raw.items(), strict=True):
        merged[word] = merged.get(word, 0.0) + frequency
        if original in sound and frequency >= _RAREST_SOUND and word not in slurs():
            trusted.add(word)
    return merged, sorted(merged.keys() - trusted)


def _common_letters(raw: dict[str, float]) -> str:
    """The letters of the language's main script that its commonest words use."""
    counts = Counter(c for word in list(raw)[:20_000] if is_word(word) for c in word)
    scripts = {c: unicodedata.name(c, "?").split()[0] for c in counts}
    latin = sum(n for c, n in counts.items() if scripts[c] == "LATIN") > counts.total() / 2
    return "".join(c for c, n in counts.items() if (scripts[c] == "LATIN") == latin and n >= 3)


def _local(raw: dict[str, float], lang: str, vowels: str) -> set[str]:
    abroad = [raw_frequencies(other, "small") for other in _WITNESSES if other != lang]
    english = abroad[0]

    def belongs(word: str, frequency: float) -> bool:
        if vowels and set(vowels).isdisjoint(word):
            return False
        if any(a == b == c for a, b, c in zip(word, word[1:], word[2:], strict=False)):
            return lang == "de" and len(word) > 8  # Schifffahrt, but not "jaaaa"
        if english.get(word, 0) > 2 * frequency:
            return False
        return sum(other.get(word, 0) * _LOCAL_RATIO > frequency for other in abroad) < 3

    return {word for word, frequency in raw.items() if belongs(word, frequency)}
