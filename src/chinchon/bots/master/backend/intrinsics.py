"""The structs and the primitives as Numba's types and LLVM's instructions.

Compiled code gets one pointer to a struct and indexes its arrays as C does. Against NumPy records this
saves the index checks and much of the time to compile.
"""

import ctypes
from collections.abc import Callable
from functools import cache
from typing import Any, get_args, get_origin

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AttributeTemplate
from numba.extending import (
    infer_getattr,
    intrinsic,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    register_model,
)

from chinchon.bots.master.backend import primitives
from chinchon.bots.master.backend.native import c_struct
from chinchon.bots.master.backend.structs import Floats

_PLAIN = {
    int: types.int64,
    float: types.float64,
    bool: types.boolean,
    type(None): types.void,
    Floats: types.CPointer(types.float32),
}
_NUMBERS = {"int64": types.int64, "int16": types.int16, "float32": types.float32, "weights": types.float32}
_LANES = 16  # LLVM makes poor code of a vector whose length is no power of two


class _Pointer(types.Type):  # type: ignore[misc]
    def __init__(self, kind: Any) -> None:
        super().__init__(kind.__name__)
        self.size = ctypes.sizeof(c_struct(kind))
        self.fields = {"flat": (0, _PLAIN[Floats])}
        for name, of, length in kind.fields:
            item = _NUMBERS.get(of) or numba_type(of)
            self.fields[name] = getattr(c_struct(kind), name).offset, types.CPointer(item) if length else item


register_model(_Pointer)(models.OpaqueModel)


@cache
def numba_type(hint: Any) -> Any:
    if get_origin(hint) is tuple:
        return types.Tuple([numba_type(item) for item in get_args(hint)])
    return _PLAIN[hint] if hint in _PLAIN else _Pointer(hint)


@infer_getattr
class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = _Pointer

    def generic_resolve(self, pointer: _Pointer, name: str) -> Any:
        return pointer.fields[name][1]


def _address(context: Any, builder: Any, base: Any, offset: int, kind: Any) -> Any:
    target = types.CPointer(kind) if isinstance(kind, types.Number) else kind
    return builder.bitcast(cgutils.gep_inbounds(builder, base, offset), context.get_value_type(target))


@lower_getattr_generic(_Pointer)  # type: ignore[untyped-decorator]
def _get(context: Any, builder: Any, pointer: _Pointer, base: Any, name: str) -> Any:
    offset, kind = pointer.fields[name]
    address = _address(context, builder, base, offset, kind)
    return builder.load(address) if isinstance(kind, types.Number) else address


@lower_setattr_generic(_Pointer)  # type: ignore[untyped-decorator]
def _set(context: Any, builder: Any, signature: Any, args: Any, name: str) -> None:
    offset, kind = signature.args[0].fields[name]
    value = context.cast(builder, args[1], signature.args[1], kind)
    builder.store(value, _address(context, builder, args[0], offset, kind))


def _instruction(emit: Callable[[Any, Any], Any]) -> Any:
    def typed(context: Any, bits: Any) -> Any:
        return types.int64(types.int64), lambda context, builder, signature, args: emit(builder, args[0])

    return intrinsic(typed)


def _clear(context: Any, target: _Pointer) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        cgutils.memset(builder, args[0], cgutils.intp_t(target.size), 0)

    return types.void(target), emit


def _copy_into(context: Any, source: _Pointer, target: _Pointer) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        cgutils.raw_memcpy(builder, args[1], args[0], cgutils.intp_t(source.size), 1)

    return types.void(source, source), emit


def _layer(count: int, width: int, rectified: bool) -> Any:
    """In LLVM's vectors, so that the sums stay in registers."""
    lanes = min(width, _LANES)
    vector, word = ir.VectorType(ir.FloatType(), lanes), ir.IntType(64)
    zeros, everywhere = ir.Constant(vector, None), ir.Constant(ir.VectorType(ir.IntType(32), lanes), None)

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        outputs, start, rows, inputs = args

        def at(floats: Any, place: Any, kind: Any = vector) -> Any:
            return builder.bitcast(builder.gep(floats, [place]), kind.as_pointer())

        running = {
            lane: cgutils.alloca_once_value(builder, builder.load(at(start, word(lane)), align=4))
            for lane in range(0, width, lanes)
        }
        for first in range(0, count, word.width):
            # Most inputs are 0. One comparison finds the others, as the bits of a word.
            some = ir.VectorType(ir.FloatType(), min(count - first, word.width))
            values = builder.load(at(inputs, word(first), some), align=4)
            flags = builder.fcmp_unordered("!=", values, ir.Constant(some, None))
            bits = builder.zext(builder.bitcast(flags, ir.IntType(some.count)), word)
            left = cgutils.alloca_once_value(builder, bits)
            with cgutils.for_range(builder, builder.ctpop(bits)):
                bits = builder.load(left)
                builder.store(builder.and_(bits, builder.sub(bits, word(1))), left)
                place = builder.add(builder.cttz(bits, cgutils.true_bit), word(first))
                factor = builder.insert_element(zeros, builder.load(builder.gep(inputs, [place])), word(0))
                factor = builder.shuffle_vector(factor, factor, everywhere)
                row = builder.gep(rows, [builder.mul(place, word(width))])
                for lane, sums in running.items():
                    weights = builder.load(at(row, word(lane)), align=4)
                    product = builder.fmul(factor, weights, flags=["contract"])
                    builder.store(builder.fadd(builder.load(sums), product, flags=["contract"]), sums)
        for lane, sums in running.items():
            result = builder.load(sums)
            if rectified:
                result = builder.select(builder.fcmp_ordered(">", result, zeros), result, zeros)
            builder.store(result, at(outputs, word(lane)), align=4)

    def typed(context: Any, outputs: Any, start: Any, rows: Any, inputs: Any) -> Any:
        return types.void(outputs, start, rows, inputs), emit

    return intrinsic(typed)


def twins() -> dict[Any, Any]:
    """For each plain primitive, what stands in its place in compiled code."""
    return {
        primitives.count_bits: _instruction(lambda builder, bits: builder.ctpop(bits)),
        primitives.lowest_bit: _instruction(lambda builder, bits: builder.cttz(bits, cgutils.false_bit)),
        primitives.highest_bit: _instruction(
            lambda builder, bits: builder.sub(bits.type(63), builder.ctlz(bits, cgutils.false_bit))
        ),
        primitives.clear: intrinsic(_clear),
        primitives.copy_into: intrinsic(_copy_into),
    } | {plain: _layer(*shape) for plain, shape in primitives.LAYERS.items()}
