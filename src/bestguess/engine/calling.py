"""How the library calls a kernel, which is a function compiled to machine code.

A kernel is given one pointer, to its arguments in 64-bit slots. An integer takes one slot, an
array takes its address and then its shape, and a `Struct` takes the address of its own slots.
"""

import ctypes
import struct
from collections.abc import Callable, Iterable
from itertools import product
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from bestguess.engine.loading import machine_code

LANES = 64  # a kernel's vectors hold this many small integers
# Arrays and records as compiled code sees them. Python's checkers cannot follow numba's types.
Array = Any
Record = Any
Signature = dict[str, str]  # the element type that each `OneOf` stands for, by name
_ENTRY_POINT = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p)


class OneOf:
    """An element type that varies, but is the same throughout a call. The commonest comes first."""

    def __init__(self, name: str, *types: DTypeLike) -> None:
        self.name = name
        self.types = {np.dtype(kind): np.dtype(kind).name for kind in types}


class ArrayKind(NamedTuple):
    element: np.dtype[Any] | OneOf
    dimensions: int


def array(element: DTypeLike | OneOf, dimensions: int = 1) -> Any:
    """Declare an argument or a field that is an array, in C order."""
    return ArrayKind(element if isinstance(element, OneOf) else np.dtype(element), dimensions)


def member(kind: "type[int | Struct]") -> Any:
    """Declare a field that is an integer or another struct."""
    return kind


def records(kind: DTypeLike, names: str) -> np.dtype[Any]:
    """Return the type of a record whose fields, named with spaces between, are all of one kind."""
    return np.dtype([(name, kind) for name in names.split()])


def _fits(kind: Any, value: Any, chosen: Signature) -> bool:
    """Return whether a value is of a kind. The types that it settles are added to `chosen`."""
    if kind is int:
        return isinstance(value, int | np.integer)
    if not isinstance(kind, ArrayKind):
        return isinstance(value, kind) and all(
            chosen.setdefault(name, element) == element for name, element in value._chosen.items()
        )
    if not isinstance(value, np.ndarray) or value.ndim != kind.dimensions:
        return False
    if not (value.flags.c_contiguous and value.flags.aligned):
        return False
    if not isinstance(kind.element, OneOf):
        return bool(value.dtype == kind.element)
    element = kind.element.types.get(value.dtype)
    return element is not None and chosen.setdefault(kind.element.name, element) == element


def _pack(kinds: dict[str, Any], values: Iterable[Any]) -> tuple[list[int], Signature]:
    """Return the slots that hold some values, and the types that those chose."""
    slots: list[int] = []
    chosen: Signature = {}
    for (name, kind), value in zip(kinds.items(), values, strict=True):
        if not _fits(kind, value, chosen):
            raise TypeError(f"{name} has the wrong type or layout for a kernel")
        if kind is int:
            slots.append(value)
        elif isinstance(kind, ArrayKind):
            slots += (value.ctypes.data, *value.shape)
        else:
            slots.append(value._slots.ctypes.data)
    return slots, chosen


class Struct:
    """State that lasts over many calls, and so is packed once. A subclass declares its fields."""

    kinds: ClassVar[dict[str, Any]]

    def __init_subclass__(cls) -> None:
        cls.kinds = {name: kind for name, kind in vars(cls).items() if not name.startswith("_")}

    def __init__(self, **fields: Any) -> None:
        slots, chosen = _pack(self.kinds, (fields[name] for name in self.kinds))
        self.__dict__.update(fields, _chosen=chosen, _slots=np.array(slots, np.int64))

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a kernel would go on reading the old value")


def _varying_types(kinds: Iterable[Any]) -> dict[str, OneOf]:
    """Return each `OneOf` in some kinds, in order of name."""
    found: dict[str, OneOf] = {}
    for kind in kinds:
        if isinstance(kind, ArrayKind):
            if isinstance(kind.element, OneOf):
                found[kind.element.name] = kind.element
        elif kind is not int:
            found |= _varying_types(kind.kinds.values())
    return dict(sorted(found.items()))


class Unit:
    """Kernels of a package that are compiled together. The user sees the `title` meanwhile."""

    def __init__(self, package: str, title: str) -> None:
        self.package = package
        self.title = title
        self.kernels: list[Kernel] = []

    def completed(self, chosen: Signature) -> Signature:
        """Return one kernel's signature, with the commonest types for the other kernels'."""
        varying = _varying_types(kind for k in self.kernels for kind in k.kinds.values())
        return {name: next(iter(one.types.values())) for name, one in varying.items()} | chosen


class Kernel:
    """The function `MODULE.NAME` of a unit's package. A call releases the GIL."""

    def __init__(
        self,
        unit: Unit,
        name: str,
        kinds: list[Any],
        returns: type[int] | type[float] | None = None,
    ) -> None:
        self.unit = unit
        self.name = name
        self.kinds = {f"argument {n} of {name}": kind for n, kind in enumerate(kinds, 1)}
        self.returns = returns
        self._varying = _varying_types(kinds)
        self._entry_points: dict[tuple[str, ...], Callable[[Any], int]] = {}
        unit.kernels.append(self)

    def signatures(self) -> list[Signature]:
        """Return every signature that the kernel can have, the commonest first."""
        combinations = product(*(one.types.values() for one in self._varying.values()))
        return [dict(zip(self._varying, types, strict=True)) for types in combinations]

    def symbol(self, chosen: Signature) -> str:
        """Return the name of its machine code for a signature."""
        game = self.unit.package.split(".")[-2]
        return "_".join([game, *self.name.split("."), *(chosen[name] for name in self._varying)])

    def __call__(self, *arguments: Any) -> Any:
        slots, chosen = _pack(self.kinds, arguments)
        types = tuple([chosen[name] for name in self._varying])
        if types not in self._entry_points:
            unit = self.unit
            signature = unit.completed(chosen)
            address = machine_code(unit.package, unit.title, signature, self.symbol(chosen))
            self._entry_points[types] = _ENTRY_POINT(address)
        # Two slots come before the arguments: for the result, and for any exception.
        frame = ctypes.create_string_buffer(struct.pack(f"16x{len(slots)}q", *slots))
        if self._entry_points[types](frame):
            raise IndexError(f"{self.name} went out of bounds")  # kernels raise nothing else
        if self.returns is None:
            return None
        return struct.unpack_from("d" if self.returns is float else "q", frame)[0]
