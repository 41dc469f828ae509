"""Routes that look back on a finished game."""

from chinchon.analysis.report import report
from chinchon.analysis.review import review
from chinchon.pocket.call import Call, File
from chinchon.pocket.routing import Routes
from chinchon.rooms.table.replay import Position, RoundReplay, position_at, replay_round
from chinchon.rooms.table.table import Table

routes = Routes("/api/tables")


@routes("GET /{table}/record")
def download_record(call: Call, table: str) -> File:
    return File(f"chinchon-{table}.json", "application/json", call.read(Table, table).record().to_json())


@routes("GET /{table}/replay")
def replay(call: Call, table: str, round: str = "1") -> RoundReplay:
    return replay_round(call.read(Table, table).record(), int(round))


@routes("GET /{table}/position")
def position(call: Call, table: str, round: str, step: str) -> Position:
    return position_at(call.read(Table, table), int(round), int(step))


@routes("GET /{table}/review")
def review_game(call: Call, table: str) -> dict[str, object]:
    """It takes seconds and answers only when it is done, so it is asked of a worker of its own."""
    record = call.read(Table, table).record()
    return {"progress": 1.0, "queued": False, "review": report(record, review(record, call.device.progress))}
