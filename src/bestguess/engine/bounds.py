"""What is known of an optimum. Every `proven` in the package is derived here."""

import math
from dataclasses import dataclass, field, replace
from typing import Any, Self


@dataclass(frozen=True)
class Bounds:
    """The least cost is from `lower`, which a completed search shows, to `upper`, which a
    strategy attains. Infinity means that no strategy exists, or that none has been found.

    Searches replace the whole value in one assignment, so a stop at any moment leaves it true.
    """

    lower: float = 0
    upper: float = math.inf
    strategy: Any = field(default=None, repr=False, compare=False)

    @property
    def proven(self) -> bool:
        return self.lower == self.upper

    def raised(self, lower: float) -> Self:
        return replace(self, lower=max(self.lower, lower))

    def lowered(self, upper: float, strategy: object) -> Self:
        return replace(self, upper=upper, strategy=strategy) if upper <= self.upper else self

    def __sub__(self, other: Self) -> "Bounds":
        return Bounds(self.lower - other.upper, self.upper - other.lower)


@dataclass(frozen=True, kw_only=True)
class Bounded:
    """A result that says whether it is `proven`. Nothing can set that but its bounds."""

    bounds: Bounds = field(default=Bounds(), repr=False, compare=False)
    proven: bool = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "proven", self.bounds.proven)


def finite(bound: float) -> float | None:
    return None if bound == math.inf else bound
