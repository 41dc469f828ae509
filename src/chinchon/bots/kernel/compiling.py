"""How annotated Python becomes machine code. Compiled code never allocates: callers pass it structs."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
from numba.core import cgutils, types
from numba.extending import intrinsic

from .structs import Floats, Struct

Function = TypeVar("Function", bound=Callable[..., Any])

# Numba's cache misses a change in a function that another file calls, so any edit renames every entry.
_SOURCES = zlib.crc32(b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))))

_PLAIN = {
    int: types.int64,
    float: types.float64,
    bool: types.boolean,
    type(None): types.void,
    Floats: types.CPointer(types.float32),
}


def _numba_type(hint: Any) -> Any:
    if get_origin(hint) is tuple:
        return types.Tuple([_numba_type(item) for item in get_args(hint)])
    return _PLAIN[hint] if hint in _PLAIN else cast(Struct, hint)._numba_type_


def _compile(function: Function, **options: Any) -> Function:
    hints = {name: _numba_type(hint) for name, hint in get_type_hints(function, include_extras=True).items()}
    signature = hints.pop("return")(*hints.values())
    function.__qualname__ += f"_{_SOURCES:08x}"
    options |= {"error_model": "numpy", "fastmath": {"contract"}, "no_cfunc_wrapper": True, "_nrt": False}
    dispatcher = numba.njit(**options)(function)
    with suppress(RuntimeError):  # nowhere to write, so each process compiles for itself
        dispatcher.enable_caching()
    dispatcher.compile(signature)
    dispatcher.disable_compile()
    return cast(Function, dispatcher)


def compiled(function: Function) -> Function:
    """Compile a function that only compiled code calls: leaving out the Python wrapper saves time."""
    return _compile(function, no_cpython_wrapper=True)


def exported(function: Function) -> Function:
    """Compile a function that Python calls too. It runs without the GIL."""
    return _compile(function, nogil=True)


def inlined(function: Function) -> Function:
    """Paste a function into its callers. LLVM optimises all that a function calls again, at each level."""
    return cast(Function, numba.njit(inline="always")(function))


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(context: Any, bits: Any) -> Any:
        return types.int64(types.int64), lambda context, builder, signature, args: emit(builder, args[0])

    return cast(Callable[[int], int], intrinsic(typed))


count_bits = _instruction(lambda builder, bits: builder.ctpop(bits))
lowest_bit = _instruction(lambda builder, bits: builder.cttz(bits, cgutils.false_bit))
highest_bit = _instruction(
    lambda builder, bits: builder.sub(bits.type(63), builder.ctlz(bits, cgutils.false_bit))
)
