"""What a host allows in all its rooms."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Terms:
    """docs/hosting.md explains each, as a setting of the server."""

    max_name: int = 24
    max_pace: float = 5
    patience_seconds: float = 60
    unattended_moves: int = 20_000
