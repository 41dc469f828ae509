"""The OpenAPI document of some actions."""

import inspect
from collections.abc import Iterable
from types import NoneType, UnionType
from typing import Any, NotRequired, Union, cast, get_args, get_origin

from pydantic import TypeAdapter, with_config
from typing_extensions import TypedDict

from chinchon.rooms.actions import Action, File, Later, Shown, Thought
from chinchon.rooms.problems import Problem
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.table.view_types import TableView
from chinchon.server.http.json_file import JsonFile
from chinchon.server.ledger.step import Reread
from chinchon.server.settings import VERSION


def describe(actions: Iterable[Action]) -> dict[str, Any]:
    wanted: list[tuple[dict[str, Any], Any]] = []  # each place that is to hold a schema, and its shape

    def schema(shape: Any) -> dict[str, Any]:
        wanted.append(({}, shape))
        return wanted[-1][0]

    def as_json(shape: Any) -> dict[str, Any]:
        return {"description": "", "content": {"application/json": {"schema": schema(shape)}}}

    paths: dict[str, dict[str, Any]] = {}
    for action in actions:
        responses = {"4XX": as_json(Problem), "503": as_json(Problem)}
        for answer in _answers(action.answer):
            if answer in (File, JsonFile):
                responses["200"] = {
                    "description": "A file",
                    "content": {"application/json": {}, "text/csv": {}},
                }
            elif answer in (None, NoneType):
                responses["204"] = {"description": "Nothing"}
            elif answer is not RefusalError:
                responses["200"] = as_json(answer)
        operation = paths.setdefault(action.path.replace(":path", ""), {})[action.method.lower()] = {
            "operationId": action.decision.__name__,
            "description": inspect.getdoc(action.decision) or "",
            "parameters": [
                {"name": name, "in": field.place, "required": field.required, "schema": schema(field.shape)}
                for name, field in action.fields.items()
                if field.place != "body"
            ],
            "responses": responses,
        }
        if action.body[0]:
            operation["requestBody"] = as_json(_body(action)) | {"required": bool(action.body[1])}
    adapters = [(number, "validation", TypeAdapter(shape)) for number, (_, shape) in enumerate(wanted)]
    made, shared = TypeAdapter.json_schemas(adapters, ref_template="#/components/schemas/{model}")  # type: ignore[arg-type]
    for number, (place, _) in enumerate(wanted):
        place.update(made[number, "validation"])
    return {
        "openapi": "3.1.0",
        "info": {"title": "chinchon", "version": VERSION},
        "paths": paths,
        "security": [{"HTTPBearer": []}, {}],
        "components": {
            "schemas": shared["$defs"],
            "securitySchemes": {"HTTPBearer": {"type": "http", "scheme": "bearer"}},
        },
    }


def _answers(annotation: Any) -> list[Any]:
    if get_origin(annotation) in (Union, UnionType, Later, Thought, Reread):
        return [answer for part in get_args(annotation) for answer in _answers(part)]
    return [TableView if annotation is Shown else annotation]


def _body(action: Action) -> Any:
    """It is named after its decision: `SeatBotBody`."""
    shapes, required = action.body
    fields = {name: shape if name in required else NotRequired[shape] for name, shape in shapes.items()}
    name = f"{action.decision.__name__.title().replace('_', '')}Body"
    return with_config(extra="forbid")(cast(Any, TypedDict)(name, fields))
