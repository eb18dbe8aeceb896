"""Sixty-four unsigned integers that kernels treat as one value.

Numba widens small integers to 64 bits, which wastes most of a vector register. `Lanes` keep their
width, and LLVM maps them to whatever vectors the processor has. They take + * & | ^ << >> and
comparisons, with other lanes or with a plain integer on the right. Comparisons give a mask.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import (
    intrinsic as _intrinsic,
    lower_builtin,
    models,
    register_model,
    type_callable,
)

LANES = 64
Lanes = Any
intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = _intrinsic


class _Lanes(types.Type):  # type: ignore[misc]
    def __init__(self, bits: int) -> None:
        self.bits = bits
        super().__init__(f"Lanes{bits}")


def _vector(bits: int) -> Any:
    return ir.VectorType(ir.IntType(bits), LANES)


class _Model(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: _Lanes) -> None:
        super().__init__(manager, lanes, _vector(lanes.bits))


register_model(_Lanes)(_Model)


def _spread(builder: Any, value: Any, bits: int) -> Any:
    """A plain integer in every lane; lanes pass through."""
    if isinstance(value.type, ir.VectorType):
        return value
    resize = builder.trunc if value.type.width > bits else builder.zext
    empty = ir.Constant(_vector(bits), ir.Undefined)
    first = builder.insert_element(empty, resize(value, ir.IntType(bits)), ir.IntType(32)(0))
    return builder.shuffle_vector(first, empty, ir.Constant(_vector(32), None))


def _define(function: Any, emit: Callable[[Any, Any, Any], Any], compares: bool = False) -> None:
    def result(left: Any, right: Any) -> Any:
        if isinstance(left, _Lanes) and (right == left or isinstance(right, types.Integer)):
            return _Lanes(1) if compares else left
        return None

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return emit(builder, args[0], _spread(builder, args[1], signature.args[0].bits))

    type_callable(function)(lambda context: result)
    lower_builtin(function, _Lanes, _Lanes)(lower)
    lower_builtin(function, _Lanes, types.Integer)(lower)


def _comparison(symbol: str) -> Callable[[Any, Any, Any], Any]:
    return lambda builder, left, right: builder.icmp_unsigned(symbol, left, right)


for _functions, _emit in (
    ((operator.add, operator.iadd), ir.IRBuilder.add),
    ((operator.mul,), ir.IRBuilder.mul),
    ((operator.and_, operator.iand), ir.IRBuilder.and_),
    ((operator.or_, operator.ior), ir.IRBuilder.or_),
    ((operator.xor,), ir.IRBuilder.xor),
    ((operator.lshift,), ir.IRBuilder.shl),
    ((operator.rshift,), ir.IRBuilder.lshr),
):
    for _function in _functions:
        _define(_function, _emit)
for _function, _symbol in ((operator.eq, "=="), (operator.ne, "!="), (operator.lt, "<")):
    _define(_function, _comparison(_symbol), compares=True)


def address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    """A pointer to element `args[1]` of the contiguous array `args[0]`, counted flat."""
    array = context.make_array(signature.args[0])(context, builder, args[0])
    return builder.gep(array.data, [args[1]])


@intrinsic
def load(typing: Any, array: Any, offset: Any) -> Any:
    """The 64 elements from a flat offset on."""
    bits = array.dtype.bitwidth

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        pointer = address(context, builder, signature, args)
        return builder.load(builder.bitcast(pointer, _vector(bits).as_pointer()), align=1)

    return _Lanes(bits)(array, types.intp), emit


@intrinsic
def store(typing: Any, array: Any, offset: Any, lanes: Any) -> Any:
    """The array's elements may be wider than the lanes."""
    shape = _vector(array.dtype.bitwidth)

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        pointer = builder.bitcast(address(context, builder, signature, args), shape.as_pointer())
        builder.store(builder.zext(args[2], shape), pointer, align=1)

    return types.void(array, types.intp, lanes), emit


@intrinsic
def filled(typing: Any, like: Any, value: Any) -> Any:
    """One value in every lane, as wide as the elements of the array `like`."""
    bits = like.dtype.bitwidth

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _spread(builder, args[1], bits)

    return _Lanes(bits)(like, types.int64), emit


@intrinsic
def where(typing: Any, mask: Any, chosen: Any, otherwise: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.select(args[0], args[1], _spread(builder, args[2], chosen.bits))

    return chosen(mask, chosen, types.unliteral(otherwise)), emit


@intrinsic
def lesser(typing: Any, left: Any, right: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.select(builder.icmp_unsigned("<", *args), *args)

    return left(left, right), emit


@intrinsic
def mask_bits(typing: Any, mask: Any) -> Any:
    """A mask as an int64, with lane 0 in the lowest bit."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.bitcast(args[0], ir.IntType(LANES))

    return types.int64(mask), emit


@intrinsic
def lowest_bit(typing: Any, bits: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], cgutils.false_bit)

    return types.int64(types.int64), emit


@intrinsic
def bit_count(typing: Any, bits: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctpop(args[0])

    return types.int64(types.int64), emit


@intrinsic
def prefetch(typing: Any, array: Any, offset: Any) -> Any:
    """Start fetching an element into the cache. An offset past the end is harmless."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        number = ir.IntType(32)
        shape = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, number, number, number])
        hint = cgutils.get_or_insert_function(builder.module, shape, "llvm.prefetch.p0")
        pointer = builder.bitcast(address(context, builder, signature, args), cgutils.voidptr_t)
        builder.call(hint, [pointer, number(0), number(3), number(1)])

    return types.void(array, types.intp), emit


@intrinsic
def read_shared(typing: Any, array: Any, offset: Any) -> Any:
    """Read an int64 that another thread may be writing. A plain read could be optimised away."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load_atomic(address(context, builder, signature, args), "monotonic", 8)

    return types.int64(array, types.intp), emit


@intrinsic
def write_shared(typing: Any, array: Any, offset: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store_atomic(args[2], address(context, builder, signature, args), "monotonic", 8)

    return types.void(array, types.intp, types.int64), emit
