"""What is known of an optimum. Every `proven` in the package is derived here."""

import math
from dataclasses import dataclass, field, replace
from typing import Any, Self


@dataclass(frozen=True)
class Bounds:
    """A lower and an upper bound on the least cost.

    A search replaces the whole value in one assignment, so a stop at any moment leaves it true.

    Attributes:
        lower: What a completed search has shown. It is infinite if no strategy exists.
        upper: The cost of `strategy`. It is infinite if none has been found.
        strategy: The best strategy found, in whatever form the search keeps it.
    """

    lower: float = 0
    upper: float = math.inf
    strategy: Any = field(default=None, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.lower > self.upper:
            raise AssertionError(
                f"internal error: the lower bound {self.lower} is over the upper, {self.upper}"
            )

    @property
    def proven(self) -> bool:
        """Whether the bounds meet."""
        return self.lower == self.upper

    def raised(self, lower: float) -> Self:
        """Return the bounds with a new lower bound, if that is higher."""
        return replace(self, lower=max(self.lower, lower))

    def lowered(self, upper: float, strategy: object) -> Self:
        """Return the bounds with a new strategy, unless it costs more."""
        return replace(self, upper=upper, strategy=strategy) if upper <= self.upper else self

    def __sub__(self, other: Self) -> "Bounds":
        """Return bounds on the difference between two optima."""
        return Bounds(self.lower - other.upper, self.upper - other.lower)


@dataclass(frozen=True, kw_only=True)
class Bounded:
    """A base for results that say whether they are proven.

    Attributes:
        bounds: What the search established. This is internal.
        proven: Whether an exhaustive search was completed. It is derived from `bounds` alone.
    """

    bounds: Bounds = field(default=Bounds(), repr=False, compare=False)
    proven: bool = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "proven", self.bounds.proven)
        if other_base := getattr(super(), "__post_init__", None):
            other_base()


def finite(bound: float) -> float | None:
    """Return a bound as results show it, with None for infinity."""
    return None if bound == math.inf else bound
