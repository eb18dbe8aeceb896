"""A strategy tree: a guess, and what to do after each feedback."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from bestguess.common.results import Record, Result
from bestguess.wordle.core.rules import Row, score


@dataclass(frozen=True)
class Tree(Result):
    """A Wordle strategy.

    Attributes:
        guess: The word to play.
        branches: The rest of the strategy, by feedback. All green maps to None.
    """

    guess: str
    branches: dict[str, "Tree | None"] = field(default_factory=dict)

    def follow(self, rows: Sequence[Row]) -> "Tree | None":
        """Return the strategy after these rows, or None if they leave the tree."""
        node: Tree | None = self
        for row in rows:
            node = node.branches.get(row.feedback) if node and node.guess == row.word else None
        return node

    def against(self, answer: str) -> list[Row]:
        """Return the rows played against an answer. The last is no win if the tree runs out."""
        rows: list[Row] = []
        node: Tree | None = self
        while node:
            rows.append(Row(node.guess, score(node.guess, answer)))
            node = node.branches.get(rows[-1].feedback)
        return rows

    def games(self) -> Iterator[list[Row]]:
        """Yield every path to a win, in order of feedback."""
        for feedback, branch in sorted(self.branches.items(), key=lambda item: item[0]):
            for rest in branch.games() if branch else [[]]:
                yield [Row(self.guess, feedback), *rest]


def tree_from_paths(paths: Iterable[Sequence[str]], answers: Sequence[str] = ()) -> Tree:
    """Return the tree of some games. Each ends with its answer, unless `answers` is given."""
    root: dict[str, Tree | None] = {}
    for number, path in enumerate(paths):
        answer = answers[number] if answers else path[-1]
        branches, feedback = root, ""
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
    """One game.

    Attributes:
        answer: The answer. With several boards, spaces part their answers.
        guesses: The words played.
    """

    answer: str
    guesses: tuple[str, ...]


def game_records(games: Iterable[Outcome]) -> list[Record]:
    return [
        {"answer": one.answer, "length": len(one.guesses), "guesses": " ".join(one.guesses)}
        for one in games
    ]
