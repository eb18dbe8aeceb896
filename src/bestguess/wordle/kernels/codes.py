"""Feedback: one guess against 64 answers at a time."""

from bestguess.engine.calling import LANES, Array
from bestguess.engine.compiler.decorators import compiled
from bestguess.engine.compiler.vectors import filled, load, store, where
from bestguess.wordle.kernels.state import Labelling


@compiled
def write_codes(guess: Array, places: Array, count: int, codes: Array) -> None:
    """Write a guess's feedback against the first `count` answers. `places` has a column each."""
    length, width = places.shape
    for start in range(0, count, LANES):
        code = filled(codes, 0)
        for i in range(length):
            # A tile is yellow if the answer has more copies of its letter outside the greens
            # than earlier tiles have claimed.
            spare = claimed = filled(places, 0)
            for j in range(length):
                shown = load(places, j * width + start)
                if guess[j] != guess[i]:
                    spare = where(shown == guess[i], spare + 1, spare)
                elif j < i:
                    claimed = where(shown != guess[i], claimed + 1, claimed)
            code = code * 3
            green = load(places, i * width + start) == guess[i]
            code = where(green, code + 2, where(claimed < spare, code + 1, code))
        store(codes, start, code)


@compiled
def label_groups(codes: Array, count: int, labelling: Labelling) -> int:
    """Number the feedback groups in order of appearance, and return how many there are."""
    slots, labels, firsts = labelling.slots, labelling.labels, labelling.firsts
    groups = 0
    for word in range(count):
        slot = slots[codes[word]]
        firsts[groups] = word
        groups += slot == 0
        slot = groups if slot == 0 else slot
        slots[codes[word]] = slot
        labels[word] = slot - 1
    for group in range(groups):
        slots[codes[firsts[group]]] = 0
    return groups


@compiled
def fill_codes(guesses: Array, places: Array, codes: Array) -> None:
    """Write each guess's feedback against every answer."""
    for guess in range(len(guesses)):
        write_codes(guesses[guess], places, places.shape[1], codes[guess])
