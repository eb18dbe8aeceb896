"""The rules of Hangman in plain Python, and how patterns are written."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bestguess.common.errors import InputError, check_range, quoted
from bestguess.words.spelling import Spelling, is_letter, is_word

BLANK = "_"
MAX_PATTERN = 200
MAX_LIVES = 100
_JOINERS = re.compile("['-]")
_GAPS = re.compile("[ ,.?!&:]+")


def check_lives(lives: int) -> None:
    check_range("lives", lives, 1, MAX_LIVES)


def is_entry(text: str) -> bool:
    """Say whether a dictionary may hold this: a word, such as don't or hi-fi, or a phrase."""
    if len(text) > MAX_PATTERN:
        return False
    if text.isalpha():
        return True
    words = _GAPS.split(text.rstrip(".?!")) if " " in text else [text]
    return all(is_word(part) for word in words for part in _JOINERS.split(word))


def parse_secret(text: str, spelling: Spelling) -> str:
    """Return a typed secret in the game's spelling. It may have digits and punctuation."""
    secret = " ".join(spelling.normalise(text).split())
    fits = len(secret) <= MAX_PATTERN and secret.isprintable() and BLANK not in secret
    if not fits or not any(map(is_letter, secret)):
        raise InputError(f"the secret must be a word or a phrase of up to {MAX_PATTERN} characters")
    return secret


def pattern_notices(text: str) -> tuple[str, ...]:
    """Warn of a . or ? at the end of a phrase, which may have been meant as punctuation."""
    if BLANK in text and (end := re.search(r"\S\S +\S+([.?])\s*$", text)):
        return (f"The last {end[1]} was read as a blank. If it is punctuation, leave it out.",)
    return ()


def hide(word: str) -> str:
    """Return a secret's pattern before any call."""
    return "".join(BLANK if is_letter(c) else c for c in word)


def is_square(character: str) -> bool:
    """Say whether a character of a pattern is a blank or a letter, and so is not punctuation."""
    return character == BLANK or is_letter(character)


@dataclass(frozen=True)
class State:
    """What the player sees: the pattern, and the letters missed in the order called."""

    pattern: str
    missed: str = ""

    @property
    def solved(self) -> bool:
        return BLANK not in self.pattern

    @property
    def called(self) -> frozenset[str]:
        return frozenset(filter(is_letter, self.pattern + self.missed))

    def call(self, letters: Sequence[str], word: str) -> "State":
        """Call letters against the secret word: every copy is shown at once."""
        shown = [c if c in letters else seen for c, seen in zip(word, self.pattern, strict=True)]
        return State("".join(shown), self.missed + "".join([c for c in letters if c not in word]))


def parse_pattern(text: str, spelling: Spelling) -> str:
    """Return a typed pattern in the standard form. Numbers, as in `3 5`, are word lengths."""
    text = text.strip()
    if re.fullmatch(r"\d+([\s,]+\d+)*", text):
        lengths = re.findall(r"\d+", text)[: MAX_PATTERN + 1]
        text = "  ".join(BLANK * min(int(n[:9]), MAX_PATTERN + 1) for n in lengths)
    if len(text.replace("  ", " ")) > MAX_PATTERN:
        raise InputError(f"the pattern is over the limit of {MAX_PATTERN} characters")
    pattern = re.sub("[.?*]", BLANK, spelling.normalise(text.replace("…", "...")))
    if all(len(token) == 1 for token in pattern.split()):
        # "_ a _ _" is one word with its squares spaced out, and a wider gap parts two words.
        pattern = " ".join("".join(word.split()) for word in re.split(r"\s\s+", pattern))
    pattern = " ".join(pattern.split())
    if BLANK not in pattern and re.search(r"--|^-|-$", pattern):
        pattern = pattern.replace("-", BLANK)  # no hyphen stands in those places
    if not pattern.isprintable() or not any(map(is_square, pattern)):
        raise InputError(f"{quoted(text)} is not a pattern: write letters and blanks, as in _a___a")
    return pattern


def parse_letter(text: str, state: State, spelling: Spelling) -> str:
    """Return one typed letter, or refuse it if it has been called."""
    letter = spelling.normalise(text.strip())
    if len(letter) != 1 or not is_letter(letter):
        raise InputError(f"{quoted(text)} is not a single letter")
    if letter in state.called:
        raise InputError(f"{spelling.upper(letter)} has been called already")
    return letter


def parse_state(pattern: str, missed: Iterable[str], spelling: Spelling) -> State:
    """Return the state of a typed pattern and its missed letters."""
    state = State(parse_pattern(pattern, spelling), spelling.letters("".join(missed)))
    for letter in state.missed:
        if letter in state.pattern:
            raise InputError(f"{spelling.upper(letter)} is both shown in the pattern and missed")
    return state
