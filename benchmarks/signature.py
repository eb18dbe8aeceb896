"""Node counts on one thread. They change exactly when a search does, so the tests hold them."""

from bestguess import hangman, wordle


def node_counts() -> dict[str, int]:
    return {
        "crane": wordle.solve(words="original", opener="crane", jobs=1).nodes,
        "salet, hard": wordle.solve(words="original", opener="salet", hard=True, jobs=1).nodes,
        "salet, strict": wordle.solve(words="original", opener="salet", strict=True, jobs=1).nodes,
        "weighted": wordle.solve("crane:BYBBB", words="nyt", jobs=1).nodes,
        "hangman": hangman.solve(14, objective="misses", prior="uniform", jobs=1).nodes,
    }


if __name__ == "__main__":
    counts = node_counts()
    print(counts, "signature:", sum(counts.values()))
