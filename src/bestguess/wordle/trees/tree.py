"""A strategy tree: a guess, and what to do after each feedback."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from bestguess.common.results import Record, Result
from bestguess.wordle.core.rules import Row, score


@dataclass(frozen=True)
class Tree(Result):
    """`branches` maps feedback to the rest of the strategy. All green maps to None."""

    guess: str
    branches: dict[str, "Tree | None"] = field(default_factory=dict)

    def follow(self, rows: Sequence[Row]) -> "Tree | None":
        """The strategy after these rows, or None if they leave the tree."""
        node: Tree | None = self
        for row in rows:
            node = node.branches.get(row.feedback) if node and node.guess == row.word else None
        return node

    def against(self, answer: str) -> list[Row]:
        """The rows played against an answer. The last is not a win if the tree runs out."""
        rows: list[Row] = []
        node: Tree | None = self
        while node:
            rows.append(Row(node.guess, score(node.guess, answer)))
            node = node.branches.get(rows[-1].feedback)
        return rows

    def games(self) -> Iterator[list[Row]]:
        """Every path to a win, in order of feedback."""
        for feedback, branch in sorted(self.branches.items(), key=lambda item: item[0]):
            for rest in branch.games() if branch else [[]]:
                yield [Row(self.guess, feedback), *rest]


def tree_from_paths(paths: Iterable[Sequence[str]], answers: Sequence[str] = ()) -> Tree:
    """From each answer's guesses. The last is the answer, unless `answers` says otherwise."""
    root: dict[str, Tree | None] = {}
    for number, path in enumerate(paths):
        branches, feedback, answer = root, "", answers[number] if answers else path[-1]
        for guess in path:
            node = branches.get(feedback) or Tree(guess)
            branches[feedback] = node
            branches, feedback = node.branches, score(guess, answer)
        if path[-1] == answer:
            branches[feedback] = None
    assert root[""]
    return root[""]


@dataclass(frozen=True)
class Outcome:
    answer: str  # with several boards, spaces part their answers
    guesses: tuple[str, ...]


def game_records(games: Iterable[Outcome]) -> list[Record]:
    return [
        {"answer": one.answer, "length": len(one.guesses), "guesses": " ".join(one.guesses)}
        for one in games
    ]
