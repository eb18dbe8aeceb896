"""What a player's slips have in common, and what they cost."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from bestguess.player.journal import Entry

SLIPS = {
    "opener": "a weak first word",
    "illegal": "breaking hard mode's rules",
    "clue": "forgetting a clue",
    "chance": "passing over a likelier answer",
    "information": "a word that tells too little",
    "finish": "leaving words that are hard to tell apart",
    "gamble": "gambling among look-alike words",
    "risk": "risking a loss",
}
ENOUGH = 5  # games with words, to speak of a habit


@dataclass(frozen=True)
class Slip:
    """A guess that a review criticised.

    Attributes:
        id: The number of its game in the journal.
        date: That game's day, as YYYY-MM-DD, or None.
        rows: The rows before it.
        guess: The word that was played.
        best: The word that the engine advises.
        guesses_lost: What it cost.
        habit: The kind of slip.
    """

    id: int
    date: str | None
    rows: tuple[str, ...]
    guess: str
    best: str
    guesses_lost: float
    habit: str


@dataclass(frozen=True)
class Habit:
    """What one kind of slip costs a player.

    Attributes:
        habit: The kind, as `practise` takes it.
        name: The same in words.
        rows: How many guesses were of this kind.
        cost: What they lost, in guesses a game.
    """

    habit: str
    name: str
    rows: int
    cost: float


def slips_of(entries: Sequence[Entry]) -> list[Slip]:
    """Return the slips of the graded games, costliest first."""
    slips = []
    for entry in entries:
        rows = tuple(map(":".join, zip(entry.guesses, entry.feedback, strict=False)))
        for slip in (entry.grade or {}).get("slips", ()):
            at, habit = slip["row"] - 1, slip["cause"] if slip["row"] > 1 else "opener"
            played = entry.guesses[at], slip["best"], slip["lost"]
            slips.append(Slip(entry.id, entry.date, rows[:at], *played, habit))
    return sorted(slips, key=lambda slip: -slip.guesses_lost)


def habits_of(entries: Sequence[Entry]) -> tuple[Habit, ...]:
    """Return the habits, costliest first, or none if there are too few games to tell."""
    games, costs = sum(entry.grade is not None for entry in entries), defaultdict(list)
    if games < ENOUGH:
        return ()
    for slip in slips_of(entries):
        costs[slip.habit].append(slip.guesses_lost)
    habits = (Habit(h, SLIPS.get(h, h), len(lost), sum(lost) / games) for h, lost in costs.items())
    return tuple(sorted(habits, key=lambda habit: -habit.cost))
