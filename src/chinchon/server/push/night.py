"""The night, for a browser that cannot show a notice silently."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

_DUSK, _MORNING = time(22), time(8)


def zone_called(name: str) -> ZoneInfo | None:
    try:
        return ZoneInfo(name)
    except (LookupError, ValueError, OSError):
        return None


def next_waking(now: float, zone_name: str | None) -> float:
    """Now, unless it is night there."""
    if not zone_name or not (zone := zone_called(zone_name)):
        return now
    there = datetime.fromtimestamp(now, zone)
    if _MORNING <= there.time() < _DUSK:
        return now
    return datetime.combine(there.date() + timedelta(there.time() >= _DUSK), _MORNING, zone).timestamp()
