"""The strategies that call down a fixed order."""

from typing import get_args

import numpy as np

from bestguess.common import choices
from bestguess.hangman.advising.letter_tables import length_table, presence, text_order
from bestguess.hangman.core.dictionary import Candidates, Dictionary, Rows

ORDERS = get_args(choices.LetterOrder)


def fixed_order(dictionary: Dictionary, strategy: str, length: int) -> tuple[str, str]:
    """Return the letters to call until the first hit, and the order to go down after it."""
    if strategy == "text":
        return "", text_order(dictionary)
    overall = "".join(presence(dictionary))
    if strategy == "presence" or not dictionary.of_length(length):
        return "", overall
    table = length_table(dictionary.of_length(length))
    opening = table.first_hit if strategy == "first-hit" else ""
    return opening, "".join(dict.fromkeys(table.order + overall))


def order_misses(
    candidates: Candidates, opening: str, order: str, called: frozenset[str] = frozenset()
) -> Rows:
    """Return each word's misses, when `opening` is called until the first hit and then `order`.

    Letters that the order lacks come after it, alphabetically.
    """
    calls = [c for c in dict.fromkeys(opening + order + candidates.alphabet) if c not in called]
    # Whether each call hits each word. An extra column stands for letters that no word has.
    has = np.column_stack([candidates.has, np.zeros(len(candidates), bool)])
    has = has[:, [candidates.alphabet.find(letter) for letter in calls]]
    opening_calls = sum(letter not in called for letter in opening)
    first_hits = np.where(has[:, :opening_calls].any(1), has.argmax(1), opening_calls - 1)
    rank = {letter: place for place, letter in enumerate(order)}
    misses = np.zeros(len(candidates), np.int64)
    # Words that leave the opening at the same call get the same calls from there on.
    for hit in np.unique(first_hits).tolist():
        rest = sorted(range(hit + 1, len(calls)), key=lambda i: rank.get(calls[i], len(rank)))
        rows = first_hits == hit
        hits = has[rows][:, [*range(hit + 1), *rest]]
        calls_to_last_hit = len(calls) - hits[:, ::-1].argmax(1)
        misses[rows] = np.where(hits.any(1), calls_to_last_hit - hits.sum(1), 0)
    return misses
