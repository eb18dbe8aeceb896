"""The flags that choose Hangman's dictionary and rules."""

from typing import Annotated

from bestguess import choices
from bestguess.cli.flags import Accents, Column, Lang, Rude, choice, flag, sharing

PATTERN_HELP = "Letters and blanks, as in _a___a. A blank is _ . or ?, and 6 means six blanks."
Lives = Annotated[int, flag("--lives", "The miss that loses.", "N")]
Missed = Annotated[str, flag("--missed", "Letters called that are not there.", "LETTERS")]
Length = Annotated[int | None, flag("--length", "Only words of this many letters.", "N")]
Strategy = Annotated[
    choices.HangmanStrategy, choice("--strategy", "How to choose.", choices.HangmanStrategy)
]


def _dictionary(
    dictionary: Annotated[
        str | None, flag("--dictionary", "Your words, with or without weights.", "FILE")
    ] = None,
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
