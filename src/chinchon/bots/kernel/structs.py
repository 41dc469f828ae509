"""C structs that Python and compiled code share.

Compiled code gets one pointer to a struct and indexes its arrays as C does. Against NumPy records this
saves the index checks and much of the time to compile.
"""

import ctypes
from typing import Annotated, Any, Self, get_args, get_origin, get_type_hints

from numba.core import cgutils, imputils, types
from numba.core.typing.templates import AttributeTemplate
from numba.extending import NativeValue, infer_getattr, models, register_model, unbox

# A field is written `Annotated[Ints, 8]`. Its items are plain numbers, hence Any.
Ints = Annotated[Any, ctypes.c_int64]
Shorts = Annotated[Any, ctypes.c_int16]
Floats = Annotated[Any, ctypes.c_float]

_NUMBERS = {ctypes.c_int64: types.int64, ctypes.c_int16: types.int16, ctypes.c_float: types.float32}


class Struct(ctypes.Structure):
    """Subclass it, and decorate the subclass with `struct`."""

    # In compiled code only: the whole struct as one array of its first field's type.
    flat: Any
    _numba_type_: Any

    def copy(self) -> Self:
        return type(self).from_buffer_copy(self)


class _Pointer(types.Type):  # type: ignore[misc]
    def __init__(self, name: str, fields: dict[str, tuple[int, Any]]) -> None:
        super().__init__(name)
        self.fields = fields


def _c_type(hint: Any) -> Any:
    if get_origin(hint) is Annotated:
        _, item, length = get_args(hint)
        return item * length
    return {int: ctypes.c_int64, float: ctypes.c_float}.get(hint, hint)


def _numba_type(c_type: Any) -> Any:
    if issubclass(c_type, ctypes.Array):
        return types.CPointer(_NUMBERS[c_type._type_])
    return c_type._numba_type_ if issubclass(c_type, Struct) else _NUMBERS[c_type]


def struct(cls: Any) -> Any:
    """Lay out a `Struct` from its annotations."""
    hints = get_type_hints(cls, include_extras=True)
    cls._fields_ = [(name, _c_type(hints[name])) for name in cls.__annotations__]
    fields = {name: (getattr(cls, name).offset, _numba_type(kind)) for name, kind in cls._fields_}
    first = next(iter(fields.values()))[1]
    fields["flat"] = 0, types.CPointer(first) if isinstance(first, types.Number) else first
    cls._numba_type_ = _Pointer(cls.__name__, fields)
    return cls


register_model(_Pointer)(models.OpaqueModel)


@infer_getattr
class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = _Pointer

    def generic_resolve(self, pointer: _Pointer, name: str) -> Any:
        return pointer.fields[name][1]


def _address(context: Any, builder: Any, base: Any, offset: int, kind: Any) -> Any:
    target = types.CPointer(kind) if isinstance(kind, types.Number) else kind
    return builder.bitcast(cgutils.gep_inbounds(builder, base, offset), context.get_value_type(target))


@imputils.lower_getattr_generic(_Pointer)  # type: ignore[untyped-decorator]
def _get(context: Any, builder: Any, pointer: _Pointer, base: Any, name: str) -> Any:
    offset, kind = pointer.fields[name]
    address = _address(context, builder, base, offset, kind)
    return builder.load(address) if isinstance(kind, types.Number) else address


@imputils.lower_setattr_generic(_Pointer)  # type: ignore[untyped-decorator]
def _set(context: Any, builder: Any, signature: Any, args: Any, name: str) -> None:
    offset, kind = signature.args[0].fields[name]
    value = context.cast(builder, args[1], signature.args[1], kind)
    builder.store(value, _address(context, builder, args[0], offset, kind))


@unbox(_Pointer)  # type: ignore[untyped-decorator]
def _unbox(pointer: _Pointer, instance: Any, call: Any) -> Any:
    # The caller's reference keeps the memory alive, and a struct never moves.
    buffer = call.pyapi.alloca_buffer()
    failed = cgutils.is_not_null(call.builder, call.pyapi.get_buffer(instance, buffer))
    address = call.builder.load(call.builder.bitcast(buffer, cgutils.voidptr_t.as_pointer()))
    call.pyapi.release_buffer(buffer)
    return NativeValue(address, is_error=failed)
