"""A `Struct` as numba sees it: one pointer, from which each field is read where it is used."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from llvmlite import ir
from numba import from_dtype, types
from numba.core import cgutils
from numba.core.typing.templates import AttributeTemplate
from numba.extending import infer_getattr, lower_getattr_generic, models, register_model

from bestguess.engine.calling import ArrayKind, OneOf, Signature
from bestguess.engine.compiler.vectors import intrinsic

_SLOT = ir.IntType(64)


class StructType(types.Type):  # type: ignore[misc]
    def __init__(self, name: str, kinds: Mapping[str, Any], signature: Signature) -> None:
        self.fields: dict[str, tuple[int, Any]] = {}  # each one's first slot, and its type
        slot = 0
        for field, kind in kinds.items():
            self.fields[field] = slot, _numba_type(kind, signature)
            slot += 1 + (kind.dimensions if isinstance(kind, ArrayKind) else 0)
        self.size = 8 * slot
        super().__init__(f"{name}_{'_'.join(signature.values())}")


def _numba_type(kind: Any, signature: Signature) -> Any:
    if not isinstance(kind, ArrayKind):
        return types.int64 if kind is int else StructType(kind.__name__, kind.kinds, signature)
    element = signature[kind.element.name] if isinstance(kind.element, OneOf) else kind.element
    return types.Array(from_dtype(np.dtype(element)), kind.dimensions, "C")


register_model(StructType)(models.OpaqueModel)


class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = StructType

    def generic_resolve(self, struct: StructType, field: str) -> Any:
        return struct.fields[field][1] if field in struct.fields else None


def _read(context: Any, builder: Any, struct: StructType, pointer: Any, field: str) -> Any:
    """Emit the code that reads one field."""
    first, kind = struct.fields[field]

    def slot(number: int, shape: Any) -> Any:
        place = builder.gep(pointer, [_SLOT(8 * number)], inbounds=True)
        # Where a pointer has 32 bits, they are the low half of its slot, which comes first.
        value = builder.load(builder.bitcast(place, shape.as_pointer()))
        value.set_metadata("invariant.load", builder.module.add_metadata([]))
        return value

    if not isinstance(kind, types.Array):
        return slot(first, context.get_value_type(kind))
    found = context.make_array(kind)(context, builder)
    shape = [slot(first + 1 + axis, _SLOT) for axis in range(kind.ndim)]
    strides = [_SLOT(context.get_abi_sizeof(context.get_data_type(kind.dtype)))]
    for length in shape[:0:-1]:
        strides.insert(0, builder.mul(strides[0], length))
    context.populate_array(
        found,
        data=slot(first, found.data.type),
        shape=cgutils.pack_array(builder, shape),
        strides=cgutils.pack_array(builder, strides),
        itemsize=strides[-1],
        meminfo=None,
    )
    return found._getvalue()


infer_getattr(_Fields)
lower_getattr_generic(StructType)(_read)


@intrinsic
def unpacked(typing: Any, struct: Any) -> Any:
    """Return every field, as a tuple."""
    kinds = types.Tuple([kind for _, kind in struct.fields.values()])

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        fields = [_read(context, builder, struct, args[0], field) for field in struct.fields]
        return context.make_tuple(builder, kinds, fields)

    return kinds(struct), emit
