"""The table of operations. Routes under /api/v1 are promised, and those under /page are not."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, TypeVar, get_type_hints

from annotated_types import Ge, MaxLen

from bestguess.common.errors import for_page
from bestguess.common.notices import Noted
from bestguess.common.serialise import to_json
from bestguess.engine.progress import Progress

MOST_BYTES = 1_000_000
PICTURE_ROUTE, PICTURE_BYTES = "/page/wordle/read", 8_000_000
Texts = Annotated[list[str], MaxLen(100)]
Words = list[str] | None  # a word list itself, never a path
Limit = Annotated[int, Ge(0)] | None
# Advice waits behind no review, and neither waits behind a proof.
Lane = Literal["quick", "reviews", "slow"]
Run = TypeVar("Run", bound=Callable[[Any, Progress], object])
Listing = TypeVar("Listing")


class Body:
    """A request's keys, named as the library's arguments are, with their types and defaults."""

    def __init__(self, **given: object) -> None:
        vars(self).update(given)

    def arguments(self, *without: str) -> dict[str, Any]:
        return {key: getattr(self, key) for key in get_type_hints(type(self)) if key not in without}


@dataclass(frozen=True)
class Operation:
    run: Callable[[Any, Progress], object]
    lane: Lane | Callable[[Any], Lane]
    example: dict[str, object]

    @property
    def body(self) -> type[Body]:
        kind: type[Body] = get_type_hints(self.run)["body"]
        return kind

    def lane_for(self, given: dict[str, Any]) -> Lane:
        return self.lane(self.body(**given)) if callable(self.lane) else self.lane

    def answer(self, given: dict[str, Any], progress: Progress, page: bool = False) -> object:
        """The `page` gets notices with their codes."""
        result = self.run(self.body(**given), progress)
        reply = to_json(result)
        if page and isinstance(reply, dict) and "notices" in reply:
            notes = result.notes if isinstance(result, Noted) else reply["notices"]
            reply["notices"] = [for_page(note) for note in notes]
        return reply


OPERATIONS: dict[str, Operation] = {}


def operation(
    route: str, lane: Lane | Callable[[Any], Lane] = "quick", /, **example: object
) -> Callable[[Run], Run]:
    def enter(run: Run) -> Run:
        OPERATIONS[route] = Operation(run, lane, example)
        return run

    return enter


def limited(result: Listing, limit: int | None) -> Listing:
    """With only its likeliest candidates."""
    listing: Any = result
    return replace(listing, candidates=listing.candidates[:limit])  # type: ignore[no-any-return]
