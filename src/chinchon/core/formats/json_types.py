"""The `TypedDict` for answers that the server describes with Pydantic, and that also run without it."""

import sys
from importlib.util import find_spec
from typing import TYPE_CHECKING

# Before Python 3.12, Pydantic refuses the standard library's. It brings the other one with it.
if TYPE_CHECKING or sys.version_info >= (3, 12) or not find_spec("typing_extensions"):
    from typing import TypedDict
else:
    from typing_extensions import TypedDict

__all__ = ["TypedDict"]
