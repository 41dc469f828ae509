"""The inner loop of the network, written in LLVM vectors so that the sums stay in registers."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic

from .structs import Floats

WIDE, NARROW = 128, 32
_AT_ONCE = 64


def _add_rows(width: int) -> Callable[[Floats, Floats, Floats, int], None]:
    """Make `f(sums, rows, inputs, count)`, which adds `inputs[i] * rows[i]` to the sums."""
    lanes = min(width, _AT_ONCE)
    vector = ir.VectorType(ir.FloatType(), lanes)
    everywhere = ir.Constant(ir.VectorType(ir.IntType(32), lanes), None)

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        sums, rows, inputs, count = args

        def at(floats: Any, index: Any) -> Any:
            return builder.bitcast(builder.gep(floats, [index]), vector.as_pointer())

        for start in map(count.type, range(0, width, lanes)):
            running = cgutils.alloca_once_value(builder, builder.load(at(sums, start), align=4))
            with cgutils.for_range(builder, count) as loop:
                row = at(rows, builder.add(builder.mul(loop.index, count.type(width)), start))
                first = builder.load(builder.gep(inputs, [loop.index]))
                factor = builder.insert_element(ir.Constant(vector, None), first, count.type(0))
                factor = builder.shuffle_vector(factor, factor, everywhere)
                product = builder.fmul(factor, builder.load(row, align=4), flags=["contract"])
                builder.store(builder.fadd(builder.load(running), product, flags=["contract"]), running)
            builder.store(builder.load(running), at(sums, start), align=4)

    def typed(context: Any, sums: Any, rows: Any, inputs: Any, count: Any) -> Any:
        return types.void(sums, rows, inputs, types.int64), emit

    return cast(Callable[[Floats, Floats, Floats, int], None], intrinsic(typed))


add_rows_wide = _add_rows(WIDE)
add_rows_narrow = _add_rows(NARROW)
