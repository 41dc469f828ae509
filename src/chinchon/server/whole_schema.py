"""The database's tables with those of every feature among them."""

from chinchon.server.clubs import schema as _clubs  # noqa: F401
from chinchon.server.progress import schema as _progress  # noqa: F401
from chinchon.server.storage.schema import metadata
from chinchon.server.strangers import schema as _strangers  # noqa: F401

__all__ = ["metadata"]
