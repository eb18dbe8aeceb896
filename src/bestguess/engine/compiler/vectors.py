"""Vectors of small unsigned integers, which kernels treat as one value, and other intrinsics.

Numba widens small integers to 64 bits, which wastes most of a vector register. A `Vector`'s lanes
keep their width, and LLVM maps it to whatever the processor has. It takes + * & | ^ and
comparisons, with another vector or a plain integer on the right. A comparison gives a mask.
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

from bestguess.engine.calling import LANES

# The compiling process sets these before it imports any kernel.
WASM = False
NARROW = LANES  # how many lanes to take at once where registers are scarce

Vector = Any
intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = _intrinsic


class _VectorType(types.Type):  # type: ignore[misc]
    def __init__(self, bits: int, count: int) -> None:
        self.bits, self.count = bits, count
        super().__init__(f"Vector{bits}x{count}")

    @property
    def vector(self) -> Any:
        return ir.VectorType(ir.IntType(self.bits), self.count)


class _Model(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: _VectorType) -> None:
        super().__init__(manager, lanes, lanes.vector)


register_model(_VectorType)(_Model)


def _broadcast(builder: Any, value: Any, lanes: _VectorType) -> Any:
    """Put a plain integer in every lane. A vector passes through."""
    if isinstance(value.type, ir.VectorType):
        return value
    resize = builder.trunc if value.type.width > lanes.bits else builder.zext
    empty = ir.Constant(lanes.vector, ir.Undefined)
    first = builder.insert_element(empty, resize(value, ir.IntType(lanes.bits)), ir.IntType(32)(0))
    return builder.shuffle_vector(
        first, empty, ir.Constant(_VectorType(32, lanes.count).vector, None)
    )


def _call(builder: Any, name: str, returns: Any, *arguments: Any) -> Any:
    shape = ir.FunctionType(returns, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, shape, name), arguments)


def _define(function: Any, emit: Callable[[Any, Any, Any], Any], compares: bool = False) -> None:
    """Teach numba an operator on vectors."""

    def result(left: Any, right: Any) -> Any:
        if isinstance(left, _VectorType) and (right == left or isinstance(right, types.Integer)):
            return _VectorType(1, left.count) if compares else left
        return None

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return emit(builder, args[0], _broadcast(builder, args[1], signature.args[0]))

    type_callable(function)(lambda context: result)
    lower_builtin(function, _VectorType, _VectorType)(lower)
    lower_builtin(function, _VectorType, types.Integer)(lower)


def _comparison(symbol: str) -> Callable[[Any, Any, Any], Any]:
    return lambda builder, left, right: builder.icmp_unsigned(symbol, left, right)


for _functions, _emit in (
    ((operator.add, operator.iadd), ir.IRBuilder.add),
    ((operator.mul,), ir.IRBuilder.mul),
    ((operator.and_, operator.iand), ir.IRBuilder.and_),
    ((operator.or_, operator.ior), ir.IRBuilder.or_),
    ((operator.xor,), ir.IRBuilder.xor),
):
    for _function in _functions:
        _define(_function, _emit)
for _function, _symbol in ((operator.eq, "=="), (operator.ne, "!="), (operator.lt, "<")):
    _define(_function, _comparison(_symbol), compares=True)


def address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    """Return a pointer to element `args[1]` of the array `args[0]`, counted flat."""
    array = context.make_array(signature.args[0])(context, builder, args[0])
    return builder.gep(array.data, [args[1]])


def _loading(count: Callable[[], int]) -> tuple[Callable[..., Any], Callable[..., Any]]:
    """Return the intrinsics `load` and `filled`, for vectors of `count()` lanes."""

    @intrinsic
    def load(typing: Any, array: Any, offset: Any) -> Any:
        """Return the elements from a flat offset on."""
        lanes = _VectorType(array.dtype.bitwidth, count())

        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            pointer = address(context, builder, signature, args)
            return builder.load(builder.bitcast(pointer, lanes.vector.as_pointer()), align=1)

        return lanes(array, types.intp), emit

    @intrinsic
    def filled(typing: Any, like: Any, value: Any) -> Any:
        """Return one value in every lane, as wide as the elements of the array `like`."""
        lanes = _VectorType(like.dtype.bitwidth, count())

        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            return _broadcast(builder, args[1], lanes)

        return lanes(like, types.int64), emit

    return load, filled


load, filled = _loading(lambda: LANES)
load_narrow, filled_narrow = _loading(lambda: NARROW)


@intrinsic
def store(typing: Any, array: Any, offset: Any, lanes: Any) -> Any:
    """Write a vector from a flat offset on. The array's elements may be wider than its lanes."""
    shape = _VectorType(array.dtype.bitwidth, lanes.count).vector

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        pointer = builder.bitcast(address(context, builder, signature, args), shape.as_pointer())
        builder.store(builder.zext(args[2], shape), pointer, align=1)

    return types.void(array, types.intp, lanes), emit


@intrinsic
def low_power(typing: Any, lanes: Any) -> Any:
    """Return two to the power of each lane's lowest three bits."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        seven, one = (ir.Constant(lanes.vector, [n] * lanes.count) for n in (7, 1))
        powers = builder.and_(args[0], seven)
        if not WASM:
            return builder.shl(one, powers)
        # WebAssembly has no shift by lane, but it can look bytes up in a table.
        octets = _VectorType(8, lanes.count).vector
        table = ir.Constant(octets, [1 << n % 8 for n in range(lanes.count)])
        found = _call(builder, "llvm.wasm.swizzle", octets, table, builder.trunc(powers, octets))
        return builder.zext(found, lanes.vector)

    return lanes(lanes), emit


@intrinsic
def where(typing: Any, mask: Any, chosen: Any, otherwise: Any) -> Any:
    """Return `chosen` in the lanes that the mask sets, and `otherwise` in the rest."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.select(args[0], args[1], _broadcast(builder, args[2], chosen))

    return chosen(mask, chosen, types.unliteral(otherwise)), emit


@intrinsic
def minimum(typing: Any, left: Any, right: Any) -> Any:
    """Return the smaller of two vectors in each lane."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.select(builder.icmp_unsigned("<", *args), *args)

    return left(left, right), emit


@intrinsic
def mask_bits(typing: Any, mask: Any) -> Any:
    """Return a mask as an int64, with lane 0 in the lowest bit."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        whole = ir.IntType(64)
        if not WASM:
            return builder.zext(builder.bitcast(args[0], ir.IntType(mask.count)), whole)
        # LLVM fails on that cast for WebAssembly, so it is asked for 16 lanes at a time.
        octets, bits = builder.sext(args[0], _VectorType(8, mask.count).vector), whole(0)
        for first in range(0, mask.count, 16):
            picks = ir.Constant(_VectorType(32, 16).vector, list(range(first, first + 16)))
            piece = builder.shuffle_vector(octets, octets, picks)
            own = _call(builder, "llvm.wasm.bitmask.v16i8", ir.IntType(32), piece)
            bits = builder.or_(bits, builder.shl(builder.zext(own, whole), whole(first)))
        return bits

    return types.int64(mask), emit


@intrinsic
def lowest_bit(typing: Any, bits: Any) -> Any:
    """Return the place of the lowest bit that is set."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], cgutils.false_bit)

    return types.int64(types.int64), emit


@intrinsic
def bit_count(typing: Any, bits: Any) -> Any:
    """Return the number of bits that are set."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctpop(args[0])

    return types.int64(types.int64), emit


@intrinsic
def prefetch(typing: Any, array: Any, offset: Any) -> Any:
    """Start fetching an element into the cache. An offset past the end is harmless."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        number = ir.IntType(32)
        pointer = builder.bitcast(address(context, builder, signature, args), cgutils.voidptr_t)
        _call(builder, "llvm.prefetch.p0", ir.VoidType(), pointer, number(0), number(3), number(1))

    return types.void(array, types.intp), emit


@intrinsic
def read_shared(typing: Any, array: Any, offset: Any) -> Any:
    """Read an int64 that another thread may be writing. A plain read could be optimised away."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load_atomic(address(context, builder, signature, args), "monotonic", 8)

    return types.int64(array, types.intp), emit


@intrinsic
def write_shared(typing: Any, array: Any, offset: Any, value: Any) -> Any:
    """Write an int64 that another thread may be reading."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store_atomic(args[2], address(context, builder, signature, args), "monotonic", 8)

    return types.void(array, types.intp, types.int64), emit


@intrinsic
def call_back(typing: Any, address: Any) -> Any:
    """Call a C function of no arguments."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.call(builder.inttoptr(args[0], ir.FunctionType(ir.VoidType(), []).as_pointer()), [])

    return types.void(types.int64), emit
