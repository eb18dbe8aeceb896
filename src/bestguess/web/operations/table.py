"""The table of operations. Routes under /api/v1 are promised, and those under /page are not.

The browser runs this too, so it uses neither FastAPI nor pydantic.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, ClassVar, Literal, TypeVar, get_args, get_origin, get_type_hints

from annotated_types import Ge, MaxLen

from bestguess.common.options import alternatives, declared, is_path
from bestguess.common.serialise import to_json, to_page_json
from bestguess.engine.progress import Progress
from bestguess.web.operations.needs import Needs, nothing

MOST_BYTES = 1_000_000
PICTURE_ROUTE = "/page/wordle/read"
PICTURE_BYTES = 8_000_000
_MOST_ITEMS = 100  # in any array but a word list

Texts = Annotated[list[str], MaxLen(_MOST_ITEMS)]
Limit = Annotated[int, Ge(0)] | None
# Advice waits behind no review, and neither waits behind a proof.
QueueName = Literal["quick", "reviews", "slow"]
Run = TypeVar("Run", bound=Callable[[Any, Progress], object])
Listing = TypeVar("Listing")


@dataclass(frozen=True)
class Key:
    """One key of a request. Its `default` is `...` if it must be given."""

    kind: Any
    default: object
    help: str | None = None


def taken(command: type, *names: str) -> dict[str, Key]:
    """Return the named options of a command as the keys of a request."""
    keys = {}
    for name in names:
        kind, option = declared(command)[name]
        default = False if kind is bool else option.default
        # The help of an option that names a file would mislead, since a route takes the words.
        summary = None if is_path(kind) or option.positional else option.help
        keys[name] = Key(_in_json(kind), ... if option.required else default, summary)
    return keys


def _in_json(kind: Any) -> Any:
    """Return the part of a library's type that a request may hold. It never includes a path."""
    kinds = []
    for member in alternatives(kind):
        origin = get_origin(member)
        if member is str and is_path(kind):
            continue
        if member in (bool, int, float, str, type(None)) or origin is Literal:
            kinds.append(member)
        elif origin is Iterable:
            kinds.append(list[str])
        elif origin is Sequence:
            items = _in_json(get_args(member)[0])
            kinds.append(Annotated[list[items], MaxLen(_MOST_ITEMS)])  # type: ignore[valid-type]
    return reduce(or_, kinds)


class Body:
    """A request, whose keys are named as the library's arguments are.

    A subclass lists the library's options that it takes in `options`. Its annotated attributes are
    further keys, or tighter limits on those.
    """

    options: ClassVar[Mapping[str, Key]] = {}

    def __init__(self, **given: object) -> None:
        vars(self).update(given)

    @classmethod
    @cache
    def keys(cls) -> dict[str, Key]:
        """Return every key that the request may have."""
        own = get_type_hints(cls, include_extras=True)
        del own["options"]
        return {**cls.options} | {key: Key(own[key], getattr(cls, key, ...)) for key in own}

    def arguments(self, *without: str) -> dict[str, Any]:
        """Return the keys that have a value. The library's defaults apply to the others."""
        wanted = (key for key in self.keys() if key not in without)
        return {key: getattr(self, key) for key in wanted if hasattr(self, key)}


@dataclass(frozen=True)
class Operation:
    """Something that the page or a bot can ask for.

    Attributes:
        run: The function that answers. Its annotations give the request and the reply.
        queue: Where the server makes the request wait, or a function of the request that says so.
        needs: What the static site must load before it can answer.
        example: A request that works.
        on_request: Hidden fields of the reply, each sent if the request's key of its name is true.
    """

    run: Callable[[Any, Progress], object]
    queue: QueueName | Callable[[Any], QueueName]
    needs: Needs
    example: dict[str, object]
    on_request: tuple[str, ...] = ()

    @property
    def body(self) -> type[Body]:
        kind: type[Body] = get_type_hints(self.run)["body"]
        return kind

    def queue_for(self, given: dict[str, Any]) -> QueueName:
        return self.queue(self.body(**given)) if callable(self.queue) else self.queue

    def answer(self, given: dict[str, Any], progress: Progress, page: bool = False) -> object:
        """Run the operation, and return its JSON. The `page` gets notices with their codes."""
        result = self.run(self.body(**given), progress)
        reply = to_page_json(result) if page else to_json(result)
        for name in self.on_request:
            if given.get(name):
                reply[name] = to_json(getattr(result, name))
        return reply


OPERATIONS: dict[str, Operation] = {}


def operation(
    route: str,
    queue: QueueName | Callable[[Any], QueueName] = "quick",
    /,
    needs: Needs = nothing,
    on_request: tuple[str, ...] = (),
    **example: object,
) -> Callable[[Run], Run]:
    """Enter a function in the table. The other keyword arguments are an example of its request."""

    def enter(run: Run) -> Run:
        OPERATIONS[route] = Operation(run, queue, needs, example, on_request)
        return run

    return enter


def limited(result: Listing, limit: int | None) -> Listing:
    """Return a result with only its likeliest candidates."""
    listing: Any = result
    return replace(listing, candidates=listing.candidates[:limit])  # type: ignore[no-any-return]
