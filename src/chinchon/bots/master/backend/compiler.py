"""The process that compiles a module of the kernel, with all that it imports, into one object file.

The code goes to the cache and to standard output. Only this process ever loads Numba.
"""

import os
import sys
from importlib import import_module
from typing import get_type_hints

os.environ |= {"NUMBA_OPT": "0", "NUMBA_DISABLE_JIT": "0"}  # the whole is optimised once, at the end
if sys.platform != "win32":
    os.nice(10)

import llvmlite.binding as llvm
import numba

from chinchon.bots.master.backend import cache, intrinsics, native
from chinchon.bots.master.backend.primitives import COMPILED, EXPORTED

_OPTIONS = {
    "error_model": "numpy",
    "fastmath": {"contract"},
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
    "_nrt": False,
}


def machine_code(module: str) -> bytes:
    import_module(module)
    twins = intrinsics.twins() | {function: numba.njit(**_OPTIONS)(function) for function in COMPILED}
    for function in COMPILED:
        names = function.__globals__
        names |= {name: twins[value] for name, value in names.items() if callable(value) and value in twins}

    whole, entries = llvm.parse_assembly(""), {}
    for function in COMPILED:
        hints = get_type_hints(function, include_extras=True)
        *arguments, result = map(intrinsics.numba_type, hints.values())
        dispatcher = twins[function]
        dispatcher.compile(result(*arguments))
        dispatcher.disable_compile()
        if function in EXPORTED:
            whole.link_in(llvm.parse_assembly(dispatcher.inspect_llvm(tuple(arguments))))
            entries[dispatcher.overloads[tuple(arguments)].fndesc.mangled_name] = native.symbol(function)

    for each in (*whole.functions, *whole.global_variables):
        if each.name in entries:
            each.name, each.linkage = entries[each.name], "external"
        elif not each.is_declaration:
            each.linkage = "internal"
    machine = native.target_machine()
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(whole, passes)
    return bytes(machine.emit_object(whole))


if __name__ == "__main__":
    code = machine_code(sys.argv[1])
    native.Native(code).find(EXPORTED[-1])  # code that cannot be linked must stop this process, and no other
    cache.write(sys.argv[1], code)
    sys.stdout.buffer.write(code)
