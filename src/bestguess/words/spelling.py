"""Each language's rules for case and accents."""

import re
import unicodedata
from dataclasses import dataclass

from bestguess.common import choices
from bestguess.common.errors import InputError, check_choice, quoted

# Languages whose games ignore accents, with the marked letters that count as letters of their own.
_OWN_LETTERS = {
    "de": "äöü",
    "en": "",
    "es": "ñ",
    "fr": "",
    "it": "",
    "pt": "",
    "ru": "й",
    "tr": "çğöşü",
}
# wordfreq's names for some languages.
_CORPORA = {None: "en", "bs": "sh", "hr": "sh", "sr": "sh", "no": "nb"}
# Letters that are another's form at the end of a word, and match it on a tile.
_FINALS = dict(zip("ךםןףץς", "כמנפצσ", strict=True))
_HEBREW_ENDS = re.compile(r"(?<=\w)[כמנפצ]\b")
_CEDILLAS = str.maketrans("şţ", "șț")  # how older keyboards type Romanian
_ACCENTS = re.compile("[\u0300-\u036f]")
_LIGATURES = {"œ": "oe", "æ": "ae"}


@dataclass(frozen=True)
class Spelling:
    """How typed text becomes the letters of a game."""

    lang: str | None = None
    accents: choices.Accents | None = None
    symbols: str | None = None  # these are letters too

    def __post_init__(self) -> None:
        if self.accents is not None:
            check_choice("accents", self.accents, choices.Accents)
        if re.search(r"[\s,:]", symbols := self.symbols or "") or not symbols.isprintable():
            raise InputError("symbols cannot hold a space, a comma or a colon: those separate rows")

    def is_word(self, text: str) -> bool:
        if self.symbols:
            text = text.translate({ord(symbol): "a" for symbol in self.symbols})
        return is_word(text)

    @property
    def corpus(self) -> str:
        """wordfreq's name for the language."""
        return _CORPORA.get(self.lang) or str(self.lang)

    @property
    def english(self) -> bool:
        return self.corpus == "en"

    @property
    def folds(self) -> bool:
        """Whether an accented letter is the same as its plain form."""
        return self.accents == "fold" or (self.accents is None and self.lang in _OWN_LETTERS)

    def normalise(self, text: str) -> str:
        """Return text in lower case and composed, without the accents that the language drops."""
        if text.isascii() and self.lang != "tr":
            return text.lower()
        text = unicodedata.normalize("NFC", text)
        return text.translate({ord(c): self._letter(c) for c in set(text)})

    def _letter(self, character: str) -> str:
        # str.lower turns İ into two characters, and Σ into either of two letters.
        special = {"İ": "i", "’": "'", "I": "ı" if self.lang == "tr" else "i"}
        letter = special.get(character) or _FINALS.get(character) or character.lower()
        if self.lang == "ro":
            letter = letter.translate(_CEDILLAS)
        own = _OWN_LETTERS.get(self.lang or "", "")
        if (self.lang, self.accents) == ("de", "fold"):
            own = ""  # umlauts are all that a German player can mean by accents
        if not self.folds or letter in own:
            return letter
        parts = unicodedata.normalize("NFD", _LIGATURES.get(letter, letter))
        return unicodedata.normalize("NFC", _ACCENTS.sub("", parts))

    def word(self, text: str) -> str:
        """Return one typed word in the game's spelling, or refuse it."""
        word = self.normalise(text.strip())
        if not self.is_word(word):
            allowed = f"letters and {self.symbols}" if self.symbols else "letters"
            raise InputError(f"{quoted(text)} is not a word: use {allowed} only")
        return word

    def letters(self, text: str) -> str:
        """Return the distinct letters, typed with or without commas and spaces between."""
        letters = re.sub(r"[\s,;]", "", self.normalise(text))
        for character in letters:
            if not is_letter(character) and character not in (self.symbols or ""):
                raise InputError(f"{quoted(character)} in {quoted(text)} is not a letter")
        return "".join(dict.fromkeys(letters))

    def upper(self, text: str) -> str:
        """Return a capital for each letter: ß stays ß, and the Turkish i keeps its dot."""
        if self.lang == "tr":
            text = text.replace("i", "İ")
        text = _HEBREW_ENDS.sub(lambda end: chr(ord(end[0]) - 1), text)  # a final form comes first
        return "".join(c.upper() if len(c.upper()) == 1 else c for c in text)


def is_letter(character: str) -> bool:
    # Vowel signs in Indic scripts are marks, and take a square each.
    return character.isalpha() or unicodedata.category(character) in ("Mn", "Mc")


def is_word(text: str) -> bool:
    return text.isalpha() or (text[:1].isalpha() and all(map(is_letter, text)))
