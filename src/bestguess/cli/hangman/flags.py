"""The flags that choose Hangman's dictionary and rules."""

from typing import Annotated, get_args

from bestguess.cli.flags import Accents, Column, Lang, Rude, choice, flag, sharing
from bestguess.common import choices

PATTERN_HELP = (
    "Letters and blanks, as in _a___a. A blank is _ . or ?; 6 is six blanks, and 3 5 two words."
)
Lives = Annotated[int, flag("--lives", "The miss that loses.", "N")]
Missed = Annotated[str, flag("--missed", "Letters called that are not there.", "LETTERS")]
Length = Annotated[int | None, flag("--length", "Only words of this many letters.", "N")]
Strategy = Annotated[
    choices.HangmanStrategy, choice("--strategy", "How to choose.", choices.HangmanStrategy)
]


def _dictionary(
    dictionary: Annotated[
        str | None,
        flag(
            "--dictionary",
            f"Your file of words, or {', '.join(get_args(choices.BundledDictionary))}.",
            "FILE",
        ),
    ] = None,
    category: Annotated[
        str | None,
        flag("--category", "Such as animals, food or sports, or one of your file's.", "NAME"),
    ] = None,
    split_lines: Annotated[
        bool, flag("--split-lines", "Spaces in a file always part words.")
    ] = False,
    column: Column = None,
    lang: Lang = None,
    accents: Accents = None,
    prior: Annotated[
        choices.HangmanPrior | None, choice("--prior", "How to weigh words.", choices.HangmanPrior)
    ] = None,
    rude: Rude = False,
) -> None:
    """Only the signature is used."""


dictionary_flags = sharing(_dictionary)
