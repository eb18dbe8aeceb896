"""Node counts on one thread. They change exactly when a search does."""

from bestguess import hangman, wordle

NODES = {
    "crane": wordle.solve(words="original", opener="crane", jobs=1).nodes,
    "salet, hard": wordle.solve(words="original", opener="salet", hard=True, jobs=1).nodes,
    "salet, strict": wordle.solve(words="original", opener="salet", strict=True, jobs=1).nodes,
    "weighted": wordle.solve("crane:BYBBB", words="nyt", jobs=1).nodes,
    "hangman": hangman.solve(14, objective="misses", prior="uniform", jobs=1).nodes,
}
for name, nodes in NODES.items():
    print(f"{name}: {nodes}")
print(f"signature: {sum(NODES.values())}")
