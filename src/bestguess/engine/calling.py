"""How the library calls a kernel: with one pointer, to its arguments in 64-bit slots.

A number takes a slot, an array its address and then its shape, and a `Packed` its address.
"""

import ctypes
import struct
from collections.abc import Callable, Iterable, Sequence
from itertools import product
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from bestguess.engine.loading import machine_code

LANES = 64  # kernels work on this many small integers at once
# Arrays and records as compiled code sees them. Python's checkers cannot follow numba's types.
Array = Any
Record = Any
Signature = dict[str, str]  # the type that each `OneOf` stands for
Entry = Callable[[Any], int]


class OneOf:
    """An element type that varies, but is the same throughout a call. The commonest comes first."""

    def __init__(self, name: str, *types: DTypeLike) -> None:
        self.name, self.types = name, {np.dtype(kind): np.dtype(kind).name for kind in types}


class Shape(NamedTuple):
    element: np.dtype[Any] | OneOf
    dimensions: int


def array(element: DTypeLike | OneOf, dimensions: int = 1) -> Any:
    """The kind of an argument or a field that is an array, in C order."""
    return Shape(element if isinstance(element, OneOf) else np.dtype(element), dimensions)


def part(kind: "type[int | Packed]") -> Any:
    """The kind of a field that is a number, or more packed state."""
    return kind


def records(kind: DTypeLike, names: str) -> np.dtype[Any]:
    return np.dtype([(name, kind) for name in names.split()])


def _pack(kinds: Iterable[tuple[str, Any]], values: Iterable[Any], chosen: Signature) -> list[int]:
    slots: list[int] = []
    for (name, kind), value in zip(kinds, values, strict=True):
        if kind is int:
            fits = isinstance(value, int | np.integer)
            slots.append(value)
        elif isinstance(kind, Shape):
            element = kind.element
            fits = isinstance(value, np.ndarray) and value.ndim == kind.dimensions
            fits = fits and value.flags.c_contiguous and value.flags.aligned
            if fits and isinstance(element, OneOf):
                found = element.types.get(value.dtype)
                fits = found is not None and chosen.setdefault(element.name, found) == found
            elif fits:
                fits = value.dtype == element
            slots += (value.ctypes.data, *value.shape) if fits else ()
        else:
            fits = isinstance(value, kind) and all(
                chosen.setdefault(*choice) == choice[1] for choice in value._chosen.items()
            )
            slots += (value._slots.ctypes.data,) if fits else ()
        if not fits:
            raise TypeError(f"{name} has the wrong type or layout for a kernel")
    return slots


class Packed:
    """State that lasts, packed once. A subclass lists the kinds of its fields."""

    kinds: ClassVar[dict[str, Any]]

    def __init_subclass__(cls) -> None:
        cls.kinds = {name: kind for name, kind in vars(cls).items() if not name.startswith("_")}

    def __init__(self, **fields: Any) -> None:
        chosen: Signature = {}
        slots = _pack(self.kinds.items(), (fields[name] for name in self.kinds), chosen)
        vars(self).update(fields, _chosen=chosen, _slots=np.array(slots, np.int64))

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a kernel would go on reading the old value")


def _choices(kinds: Iterable[Any]) -> dict[str, OneOf]:
    found: dict[str, OneOf] = {}
    for kind in kinds:
        if isinstance(kind, Shape):
            found |= {kind.element.name: kind.element} if isinstance(kind.element, OneOf) else {}
        elif kind is not int:
            found |= _choices(kind.kinds.values())
    return dict(sorted(found.items()))


class Unit:
    """Kernels that are needed together, and so are compiled together. `title` is for the user."""

    def __init__(self, room: str, title: str) -> None:
        self.room, self.title, self.kernels = room, title, list["Kernel"]()

    def completed(self, chosen: Signature) -> Signature:
        choices = _choices(kind for kernel in self.kernels for kind in kernel.kinds)
        return {name: next(iter(c.types.values())) for name, c in choices.items()} | chosen


class Kernel:
    """The function `MODULE.NAME` of a unit's room. A call releases the GIL."""

    def __init__(
        self, unit: Unit, name: str, *kinds: Any, returns: type[int] | type[float] | None = None
    ) -> None:
        self.unit, self.name, self.kinds, self.returns = unit, name, kinds, returns
        self._named = [(f"argument {n} of {name}", kind) for n, kind in enumerate(kinds, 1)]
        self._choices, self._entries = _choices(kinds), dict[tuple[str, ...], Entry]()
        unit.kernels.append(self)

    def signatures(self) -> Sequence[Signature]:
        each = product(*(choice.types.values() for choice in self._choices.values()))
        return [dict(zip(self._choices, types, strict=True)) for types in each]

    def symbol(self, chosen: Signature) -> str:
        game = self.unit.room.split(".")[-2]
        return "_".join([game, *self.name.split("."), *map(chosen.__getitem__, self._choices)])

    def __call__(self, *arguments: Any) -> Any:
        chosen: Signature = {}
        slots = _pack(self._named, arguments, chosen)
        if (
            entry := self._entries.get(key := tuple(map(chosen.__getitem__, self._choices)))
        ) is None:
            address = machine_code(
                self.unit.room, self.unit.title, self.unit.completed(chosen), self.symbol(chosen)
            )
            entry = self._entries[key] = _ENTRY(address)
        # The first slot gets the result, and the second any exception.
        packed = ctypes.create_string_buffer(struct.pack(f"16x{len(slots)}q", *slots))
        if entry(packed):
            raise IndexError(f"{self.name} went out of bounds")  # kernels raise nothing else
        return self.returns and struct.unpack_from("d" if self.returns is float else "q", packed)[0]


_ENTRY = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p)
