"""What the search is asked. It knows nothing of letters, lists or priors."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]


class Objective(NamedTuple):
    """What a strategy costs: a price for each guess, and one for each lost game, by weight."""

    guess_cost: int  # 1, or 0 if only losses count
    loss_cost: int  # 0 means that no loss is allowed

    @property
    def counts_guesses(self) -> bool:
        return self.guess_cost > 0

    @property
    def allows_losses(self) -> bool:
        return self.loss_cost > 0


TOTAL = Objective(guess_cost=1, loss_cost=0)
SCORE = Objective(guess_cost=1, loss_cost=1)
LOSSES = Objective(guess_cost=0, loss_cost=1)
SURE_WIN = Objective(guess_cost=0, loss_cost=0)
LOSSES_THEN_TOTAL = Objective(guess_cost=1, loss_cost=100_000)


@dataclass(frozen=True)
class Problem:
    """Find the answer in few guesses, on average. The caller chooses the guesses' numbers.

    A guess tests its `facts`, which are those that are true of it, and its label must depend only
    on which of them are true of the answer. In hard mode later guesses must have the true ones.
    There, and where `finer_is_better`, the label must also say exactly which those are.
    """

    guesses: Numbers  # the search is quickest with the best splitters first
    answers: Numbers  # heaviest first; each is among the guesses
    weights: NDArray[np.float64]  # [answer]
    labels: Callable[[Numbers, Numbers], NDArray[Any]]  # [guess, answer]: the feedback, unsigned
    outcomes: int  # every label is under this
    facts: NDArray[np.uint32]  # [guess, i], numbered from 1; the later half are the broader
    probes: NDArray[np.bool_]  # [guess]: whether it may follow the first, though it cannot win
    turns: int
    objective: Objective = TOTAL
    mode: str = "normal"
    finer_is_better: bool = False  # a guess that tests all of another's facts is never worse
    estimated: bool = False  # the weights may be rounded
    name: Callable[[int], str] = str  # of a guess, for progress reports
