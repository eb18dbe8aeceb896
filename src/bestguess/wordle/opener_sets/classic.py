"""The classic integer program: words that hold each of the commonest letters exactly once."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import check_choice, counted
from bestguess.engine.work import Work
from bestguess.wordle.opener_sets.corpus import read_corpus
from bestguess.wordle.opener_sets.program import Outcome, Program
from bestguess.wordle.opener_sets.wishes import OpenerOptions, read_wishes
from bestguess.words.frequency import commonest_first

Words = tuple[str, ...]


class OpenerModel:
    """The steps of the classic model, one method each. `openers` runs them all."""

    def __init__(self, count: int = choices.OPENER_COUNT, **options: Unpack[OpenerOptions]) -> None:
        self._wishes = read_wishes(count, options)
        self._corpus = read_corpus(
            options.get("frequencies", choices.CORPUS), self._wishes.game, options.get("column")
        )

    def count_letters(self) -> dict[str, int]:
        """Step 1: how often each letter occurs in the corpus's words, commonest first."""
        return commonest_first(Counter("".join(self._corpus.weights)))

    def rare_letters(self) -> str:
        """The letters that the set has no room for."""
        used = self._wishes.given_letters.union(self._kept)
        return "".join(letter for letter in self.count_letters() if letter not in used)

    def filter_words(self) -> dict[str, float]:
        """Step 2: the words without a repeated or rare letter, with counts, commonest first."""
        kept, counts = set(self._kept), self._corpus.weights
        words = [w for w in counts if kept.issuperset(w) and len(set(w)) == len(w)]
        return {w: counts[w] for w in sorted(self._wishes.allowed(words), key=lambda w: -counts[w])}

    def to_lp(self, objective: choices.ProgramObjective = choices.OPENER_OBJECTIVE) -> str:
        """Step 3: the program, in the LP file format."""
        return self._program(self._variables(math.inf), objective).to_lp()

    def solve(self, objective: choices.ProgramObjective = choices.OPENER_OBJECTIVE) -> Words | None:
        """Step 4: the best set, or None if there is none."""
        return next(self._solutions(objective, 1, Work(1)))[0]

    @cached_property
    def _kept(self) -> str:
        """The letters for the free words: the required ones, then the commonest."""
        wishes = self._wishes
        skipped = wishes.given_letters | wishes.banned_letters
        order = dict.fromkeys([*sorted(wishes.required_letters), *self.count_letters()])
        room = max(wishes.free * wishes.game.length, len(wishes.required_letters - skipped))
        return "".join(letter for letter in order if letter not in skipped)[:room]

    @cached_property
    def _least_count(self) -> float:
        return min(self._corpus.weights.values(), default=1)

    def _value(self, words: Sequence[str], objective: str) -> float:
        """A word that the corpus lacks counts as its rarest."""
        counts = [self._corpus.weights.get(word, self._least_count) for word in words]
        if objective == "feasible":
            return 0
        return math.fsum(counts if objective == "frequency" else map(math.log, counts))

    def _variables(self, anagrams: float) -> list[str]:
        """The N best sets need only the N commonest words with the same letters."""
        seen: Counter[frozenset[str]] = Counter()
        words = []
        for word in filter(self._wishes.offerable, self.filter_words()):
            seen[frozenset(word)] += 1
            words += [word] * (seen[frozenset(word)] <= anagrams)
        return words

    def _program(self, words: list[str], objective: str) -> Program:
        check_choice("objective", objective, choices.ProgramObjective)
        program = Program([f"x_{w}" for w in words], [self._value([w], objective) for w in words])
        for letter in self._kept:
            program.constrain(
                f"once_{letter}", [i for i, w in enumerate(words) if letter in w], 1, 1
            )
        if len(self._kept) != self._wishes.free * self._wishes.game.length:
            program.constrain("words", range(len(words)), self._wishes.free, self._wishes.free)
        return program

    def _solutions(
        self, objective: str, most: int, work: Work
    ) -> Iterator[tuple[Words | None, Outcome]]:
        """Different sets, best first. Each solve bars the sets before it."""
        words = self._variables(most)
        program = self._program(words, objective)
        for number in range(1, most + 1):
            outcome = program.solve(work, f"Solving for set {number}")
            chosen = outcome.chosen
            yield (
                None if chosen is None else (*self._wishes.required, *(words[i] for i in chosen)),
                outcome,
            )
            if chosen is None or outcome.status != "optimal":
                return
            program.constrain(f"not_set_{number}", chosen, -math.inf, len(chosen) - 1)

    def _why_none(self) -> str:
        wishes = self._wishes
        upper, squares = wishes.game.spelling.upper, wishes.free * wishes.game.length
        if len(self._kept) != squares:
            return (
                f"there are {counted(squares, 'square')} to fill "
                f"and {counted(len(self._kept), 'letter')} to use once each"
            )
        words = "allowed word" if wishes.free == 1 else f"{wishes.free} allowed words"
        return f"no {words} can hold each of the letters {upper(self._kept)} exactly once"
