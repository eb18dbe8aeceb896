"""The strategies that call down a fixed order."""

from typing import get_args

import numpy as np

from bestguess.common import choices
from bestguess.hangman.advising.letter_tables import length_table, presence, text_order
from bestguess.hangman.core.dictionary import Candidates, Dictionary, Rows

ORDERS = get_args(choices.LetterOrder)


def fixed_order(dictionary: Dictionary, strategy: str, length: int) -> tuple[str, str]:
    """The letters to call until the first hit, and the order to go down after it."""
    if strategy == "text":
        return "", text_order(dictionary)
    overall = "".join(presence(dictionary))
    if strategy == "presence" or not len(dictionary.of_length(length)):
        return "", overall
    table = length_table(dictionary.of_length(length))
    return table.first_hit * (strategy == "first-hit"), "".join(
        dict.fromkeys(table.order + overall)
    )


def order_misses(
    shelf: Candidates, opening: str, order: str, called: frozenset[str] = frozenset()
) -> Rows:
    """Each word's misses. Letters that the order lacks come after it, alphabetically."""
    calls = [c for c in dict.fromkeys(opening + order + shelf.alphabet) if c not in called]
    columns = {letter: i for i, letter in enumerate(shelf.alphabet)}
    has = np.column_stack([shelf.has, np.zeros(len(shelf), bool)])[
        :, [columns.get(c, -1) for c in calls]
    ]
    opened = sum(letter not in called for letter in opening)
    first_hits = np.where(has[:, :opened].any(1), has.argmax(1), opened - 1)
    later = {letter: place for place, letter in enumerate(order)}
    misses = np.zeros(len(shelf), np.int64)
    for hit in np.unique(first_hits).tolist():
        rest = sorted(range(hit + 1, len(calls)), key=lambda i: later.get(calls[i], len(later)))
        rows = first_hits == hit
        hits = has[rows][:, [*range(hit + 1), *rest]]
        misses[rows] = np.where(hits.any(1), len(calls) - hits[:, ::-1].argmax(1) - hits.sum(1), 0)
    return misses
