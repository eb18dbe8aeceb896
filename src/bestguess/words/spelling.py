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
            raise InputError("symbols cannot hold a space, a comma or a colon: those part rows")

    def is_word(self, text: str) -> bool:
        symbols = self.symbols
        return is_word(text.translate(dict.fromkeys(map(ord, symbols), "a")) if symbols else text)

    @property
    def corpus(self) -> str:
        return _CORPORA.get(self.lang) or str(self.lang)

    @property
    def english(self) -> bool:
        return self.corpus == "en"

    @property
    def folds(self) -> bool:
        return self.accents == "fold" or (self.accents is None and self.lang in _OWN_LETTERS)

    def normalise(self, text: str) -> str:
        """Lower case and composed, with accents dropped where the language drops them."""
        if text.isascii() and self.lang != "tr":
            return text.lower()
        text = unicodedata.normalize("NFC", text)
        return text.translate({ord(c): self._letter(c) for c in set(text)})

    def _letter(self, character: str) -> str:
        # str.lower turns İ into two characters, and Σ into either of two letters.
        special = {"İ": "i", "’": "'", "I": "ı" if self.lang == "tr" else "i"}
        letter = special.get(character) or _FINALS.get(character) or character.lower()
        letter = letter.translate(_CEDILLAS) if self.lang == "ro" else letter
        own = _OWN_LETTERS.get(self.lang or "", "")
        if (self.lang, self.accents) == ("de", "fold"):
            own = ""  # umlauts are all that a German player can mean by accents
        if not self.folds or letter in own:
            return letter
        parts = unicodedata.normalize("NFD", _LIGATURES.get(letter, letter))
        return unicodedata.normalize(
            "NFC", "".join(c for c in parts if not "\u0300" <= c < "\u0370")
        )

    def word(self, text: str) -> str:
        """One typed word, or an error that says why it is none."""
        word = self.normalise(text.strip())
        if not self.is_word(word):
            allowed = f"letters and {self.symbols}" if self.symbols else "letters"
            raise InputError(f"{quoted(text)} is not a word: use {allowed} only")
        return word

    def letters(self, text: str) -> str:
        """Distinct letters, typed with or without commas and spaces between."""
        letters = re.sub(r"[\s,;]", "", self.normalise(text))
        for character in letters:
            if not is_letter(character) and character not in (self.symbols or ""):
                raise InputError(f"{quoted(character)} in {quoted(text)} is not a letter")
        return "".join(dict.fromkeys(letters))

    def upper(self, text: str) -> str:
        """Capitals, one for each letter: ß stays ß, and the Turkish i keeps its dot."""
        if self.lang == "tr":
            text = text.replace("i", "İ")
        text = _HEBREW_ENDS.sub(lambda end: chr(ord(end[0]) - 1), text)  # a final form comes first
        return "".join(c.upper() if len(c.upper()) == 1 else c for c in text)


def is_letter(character: str) -> bool:
    # Vowel signs in Indic scripts are marks, and take a square each.
    return character.isalpha() or unicodedata.category(character) in ("Mn", "Mc")


def is_word(text: str) -> bool:
    return text.isalpha() or (text[:1].isalpha() and all(map(is_letter, text)))
