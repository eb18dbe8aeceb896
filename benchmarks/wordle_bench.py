"""The analyst's bench: a trivial strategy, played and then compared."""

from harness import measure, warm

from bestguess import wordle


def first(turn: "wordle.Turn") -> str:
    return turn.candidates[0]


if __name__ == "__main__":
    warm("wordle solve crane:BYBBB")
    own = f"{__file__}:first"
    measure("wordle simulate --words original --strategy", own, show="total", repeats=3)
    measure("wordle compare entropy --words original --opener crane", own, repeats=3, optimum=7930)
    measure("wordle compare entropy --words original", own, optimum=7920)
