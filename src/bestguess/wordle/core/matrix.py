"""`feedback_matrix`: every guess against every answer, for users' own sums."""

from collections.abc import Iterable

import numpy as np

from bestguess.common import choices
from bestguess.common.errors import InputError, check_range
from bestguess.engine.work import Work
from bestguess.wordle.core.codes import Codes, code_type, feedback_codes
from bestguess.wordle.core.rules import MAX_LENGTH, MIN_LENGTH, as_list, parse_word
from bestguess.wordle.core.word_table import letter_type
from bestguess.words.spelling import Spelling

_MAX_BYTES = 1_000_000_000


def feedback_matrix(
    guesses: str | Iterable[str],
    answers: str | Iterable[str],
    *,
    lang: str | None = None,
    accents: choices.Accents | None = None,
    symbols: str | None = None,
) -> Codes:
    """Compute the feedback of every guess against every answer.

    Args:
        guesses: The words to guess, as a sequence or in one string with spaces between.
        answers: The words to guess them against, in the same form.
        lang: The language whose spelling applies.
        accents: Whether accents count. The default is as the language's games do.
        symbols: Digits or signs that count as letters.

    Returns:
        A row for each guess and a column for each answer, in the order given. Each code is the
            tiles as base-3 digits, first tile first: grey is 0, yellow 1 and green 2.
    """
    spelling = Spelling(lang, accents, symbols)
    rows, columns = (as_list(w if isinstance(w, str) else list(w)) for w in (guesses, answers))
    if not rows or not columns:
        raise InputError("a feedback matrix needs at least one guess and one answer")
    length = len(spelling.word(rows[0]))
    check_range("the length of a word", length, MIN_LENGTH, MAX_LENGTH)
    if len(rows) * len(columns) * code_type(length).itemsize > _MAX_BYTES:
        raise InputError(f"{len(rows):,} by {len(columns):,} words is over the limit of 1 GB")
    text = "".join(parse_word(word, length, spelling) for word in rows + columns)
    alphabet, numbers = np.unique(list(text), return_inverse=True)
    letters = numbers.astype(letter_type(len(alphabet))).reshape(-1, length)
    return feedback_codes(letters[: len(rows)], letters[len(rows) :], Work())
