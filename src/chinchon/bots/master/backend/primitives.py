"""What the kernel is written with, in plain Python. `intrinsics` has a twin of each for the compiler."""

from collections.abc import Callable
from struct import Struct as Layout
from typing import Any, TypeVar

from chinchon.bots.master.backend.structs import Floats, Rows, Struct

Function = TypeVar("Function", bound=Callable[..., Any])
Layer = Callable[[Floats, Floats, Floats, Floats], None]

# In the order of definition, which is the order in which they can be compiled.
COMPILED: list[Any] = []
EXPORTED: list[Any] = []
LAYERS: dict[Layer, tuple[int, int, bool]] = {}


def compiled(function: Function) -> Function:
    """Mark a function that only the kernel calls."""
    COMPILED.append(function)
    return function


def exported(function: Function) -> Function:
    """Mark a function that `Backend.call` can run too."""
    EXPORTED.append(function)
    return compiled(function)


count_bits = int.bit_count


def lowest_bit(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def highest_bit(bits: int) -> int:
    return bits.bit_length() - 1


def clear(target: Struct) -> None:
    target.__init__()  # type: ignore[misc]


def copy_into(source: Struct, target: Struct) -> None:
    """For a struct that holds no other."""
    for name, _, length in source.fields:
        value = getattr(source, name)
        setattr(target, name, value[:] if length else value)


def layer(count: int, width: int, rectified: bool) -> Layer:
    """Make `f(outputs, start, rows, inputs)`, which adds `inputs[i] * rows[i]` to `start`."""
    scale, unit, unpack = Rows.SCALE, Rows.SCALE**-2, Layout(f"<{width}q").unpack
    # With half a lane's range added, no sum is negative, so none borrows from its neighbour.
    halves = sum(1 << Rows.LANE * lane - 1 for lane in range(1, width + 1))

    def apply(outputs: Floats, start: Floats, rows: Floats, inputs: Floats) -> None:
        rows.width = width
        total = sum([int(x * scale) * row for x, row in zip(inputs, rows.packed, strict=True) if x], halves)
        sums = unpack((total ^ halves).to_bytes(8 * width, "little"))
        values = [base + each * unit for base, each in zip(start, sums, strict=True)]
        outputs[:] = [x if x > 0 else 0 for x in values] if rectified else values

    LAYERS[apply] = count, width, rectified
    return apply
