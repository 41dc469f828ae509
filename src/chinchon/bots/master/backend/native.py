"""The back end that runs machine code, without the GIL. Loading it takes LLVM, but not Numba."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Callable
from functools import cache
from typing import Any, cast, get_args, get_origin, get_type_hints

import llvmlite.binding as llvm

from chinchon.bots.master.backend import cache as stored
from chinchon.bots.master.backend.plain import Backend, P, R
from chinchon.bots.master.backend.structs import S

_NUMBERS: dict[Any, Any] = {
    "int64": ctypes.c_int64,
    "int16": ctypes.c_int16,
    "float32": ctypes.c_float,
    "weights": ctypes.c_float,
    int: ctypes.c_int64,
    float: ctypes.c_double,
    bool: ctypes.c_bool,
}
_CACHE_LINE = 64


def _c_struct(kind: Any) -> Any:
    items = [(name, _NUMBERS.get(of) or c_struct(of), length) for name, of, length in kind.fields]
    fields = [(name, item * length if length else item) for name, item, length in items]
    return type(kind.__name__, (ctypes.Structure,), {"_fields_": fields})


c_struct: Callable[[Any], Any] = cache(_c_struct)


def symbol(function: Any) -> str:
    return f"{function.__module__}.{function.__name__}"


def target_machine() -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    return llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(
        llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten(), opt=3, jit=True
    )


class Native(Backend):
    def __init__(self, code: bytes) -> None:
        self._linker = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
        self._linker.add_object_file(llvm.ObjectFileRef.from_data(code))
        self._linker.finalize_object()
        self.find = cache(self._find)

    def new(self, kind: type[S], **fields: Any) -> S:
        return cast(S, c_struct(kind)(**fields))

    def load(self, kind: type[S], floats: bytes) -> S:
        """At the start of a cache line, since a row of weights that straddles two is read more slowly."""
        room = ctypes.create_string_buffer(len(floats) + _CACHE_LINE)
        start = -ctypes.addressof(room) % _CACHE_LINE
        ctypes.memmove(ctypes.addressof(room) + start, floats, len(floats))
        return cast(S, c_struct(kind).from_buffer(room, start))

    def call(self, function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
        return cast(R, self.find(function)(*args, **kwargs))

    def _find(self, function: Any) -> Any:
        """Numba's convention: room for the result, room for an exception, then tuples item by item."""
        *hints, returned = get_type_hints(function).values()
        items = [item for hint in hints for item in get_args(hint) or [hint]]
        types = [_NUMBERS.get(item) or ctypes.POINTER(c_struct(item)) for item in items]
        many = get_origin(returned) is tuple  # of integers
        room = ctypes.c_int64 * len(get_args(returned)) if many else _NUMBERS.get(returned, ctypes.c_void_p)
        address = self._linker.get_function_address(symbol(function))
        if not address:
            raise LookupError(f"{symbol(function)} is not in this machine code.")
        pointers = ctypes.POINTER(room), ctypes.POINTER(ctypes.c_void_p)
        entry = ctypes.CFUNCTYPE(ctypes.c_int32, *pointers, *types)(address)

        def run(*args: Any) -> Any:
            if len(items) > len(hints):
                args = tuple(item for arg in args for item in (arg if isinstance(arg, tuple) else [arg]))
            result = room()
            if entry(result, ctypes.c_void_p(), *args) > 0:
                raise RuntimeError(f"{symbol(function)} raised an exception.")
            return tuple(result) if many else result.value

        return run


def from_cache(module: str) -> Native | None:
    code = stored.read(module)
    return Native(code) if code else None


def build(module: str) -> Native:
    """Compile in another process, so that this one keeps its time and its memory."""
    command = [sys.executable, "-P", "-m", "chinchon.bots.master.backend.compiler", module]
    same_source = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(command, env=same_source, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode:
        raise OSError(f"The compiler failed: {done.stderr.decode(errors='replace')[-3000:]}")
    return Native(done.stdout)


@cache
def native(module: str) -> Native:
    """For all that a module of the kernel exports or imports. It may have to wait for the compiler."""
    return from_cache(module) or build(module)
