"""The classic integer program: words that hold each of the commonest letters exactly once."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import check_choice, counted
from bestguess.engine.work import Work
from bestguess.wordle.core.commands import OpenerOptions
from bestguess.wordle.opener_sets.constraints import read_constraints
from bestguess.wordle.opener_sets.corpus import read_corpus
from bestguess.wordle.opener_sets.program import Outcome, Program
from bestguess.words.frequency import commonest_first

Words = tuple[str, ...]


class OpenerModel:
    """The steps of the classic integer program, one method each. `openers` runs them all.

    Args:
        count: The number of words in a set.
        **options: The game, the corpus and what is asked of a set.
    """

    def __init__(self, count: int = choices.OPENER_COUNT, **options: Unpack[OpenerOptions]) -> None:
        self.constraints = read_constraints(count, options)
        self.corpus = read_corpus(self.constraints.game, options)

    def count_letters(self) -> dict[str, int]:
        """Step 1: count how often each letter occurs in the corpus's words, commonest first."""
        return commonest_first(Counter("".join(self.corpus.weights)))

    def rare_letters(self) -> str:
        """Return the letters that the set has no squares for."""
        used = self.constraints.given_letters.union(self._kept)
        return "".join(letter for letter in self.count_letters() if letter not in used)

    def filter_words(self) -> dict[str, float]:
        """Step 2: return the counts of the words with no repeated or rare letter, highest first."""
        kept, counts = set(self._kept), self.corpus.weights
        words = [w for w in counts if kept.issuperset(w) and len(set(w)) == len(w)]
        return {
            w: counts[w] for w in sorted(self.constraints.allowed(words), key=lambda w: -counts[w])
        }

    def to_lp(self, objective: choices.ProgramObjective = choices.OPENER_OBJECTIVE) -> str:
        """Step 3: write the program, in the LP file format."""
        return self._program(self._variables(math.inf), objective).to_lp()

    def solve(self, objective: choices.ProgramObjective = choices.OPENER_OBJECTIVE) -> Words | None:
        """Step 4: return the best set, or None if there is none."""
        words = self._variables(1)
        return self._set_of(words, self._program(words, objective).solve(Work(1), "Solving"))

    @cached_property
    def _kept(self) -> str:
        """The letters for the free words: the required ones, then the commonest."""
        constraints = self.constraints
        skipped = constraints.given_letters | constraints.banned_letters
        order = dict.fromkeys([*sorted(constraints.required_letters), *self.count_letters()])
        squares = max(
            constraints.free * constraints.game.length, len(constraints.required_letters - skipped)
        )
        return "".join(letter for letter in order if letter not in skipped)[:squares]

    @cached_property
    def _least_count(self) -> float:
        return min(self.corpus.weights.values(), default=1)

    def _value(self, words: Sequence[str], objective: str) -> float:
        """Return a set's objective value. A word that the corpus lacks counts as its rarest."""
        counts = [self.corpus.weights.get(word, self._least_count) for word in words]
        if objective == "feasible":
            return 0
        return math.fsum(counts if objective == "frequency" else map(math.log, counts))

    def _variables(self, anagrams: float) -> list[str]:
        """Return the words to choose from. The best N sets need only N anagrams of a word."""
        seen: Counter[frozenset[str]] = Counter()
        words = []
        for word in filter(self.constraints.offerable, self.filter_words()):
            seen[frozenset(word)] += 1
            if seen[frozenset(word)] <= anagrams:
                words.append(word)
        return words

    def _program(self, words: list[str], objective: str) -> Program:
        check_choice("objective", objective, choices.ProgramObjective)
        program = Program([f"x_{w}" for w in words], [self._value([w], objective) for w in words])
        for letter in self._kept:
            holding = [i for i, word in enumerate(words) if letter in word]
            program.constrain(f"once_{letter}", holding, 1, 1)
        if len(self._kept) != self.constraints.free * self.constraints.game.length:
            program.constrain(
                "words", range(len(words)), self.constraints.free, self.constraints.free
            )
        return program

    def _set_of(self, words: list[str], outcome: Outcome) -> Words | None:
        if outcome.chosen is None:
            return None
        return (*self.constraints.required, *(words[i] for i in outcome.chosen))


class LetterCover(OpenerModel):
    """The model, with what `openers` needs of it beyond the public steps."""

    value = OpenerModel._value

    def solutions(
        self, objective: str, most: int, work: Work
    ) -> Iterator[tuple[Words | None, Outcome]]:
        """Yield up to `most` sets, best first, and then None if the solver finds no more."""
        words = self._variables(most)
        program = self._program(words, objective)
        for number in range(1, most + 1):
            outcome = program.solve(work, f"Solving for set {number}")
            yield self._set_of(words, outcome), outcome
            chosen = outcome.chosen
            if chosen is None or outcome.status != "optimal":
                return
            program.constrain(f"not_set_{number}", chosen, -math.inf, len(chosen) - 1)

    def why_infeasible(self) -> str:
        """Say why the program has no solution."""
        constraints = self.constraints
        upper, squares = constraints.game.spelling.upper, constraints.free * constraints.game.length
        if len(self._kept) != squares:
            return (
                f"there are {counted(squares, 'square')} to fill "
                f"and {counted(len(self._kept), 'letter')} to use once each"
            )
        words = "allowed word" if constraints.free == 1 else f"{constraints.free} allowed words"
        return f"no {words} can hold each of the letters {upper(self._kept)} exactly once"
