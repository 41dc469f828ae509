"""The public surface, a line for each promise. Run it as a module to add what is new to the snapshot."""

import inspect
import re
from enum import Enum
from importlib import import_module
from pathlib import Path

from chinchon.cli import COMMANDS
from chinchon.cli.parser import Parser
from chinchon.server.app import create_api

SNAPSHOT = Path(__file__).with_name("surface.txt")
_PAGES = (Path(__file__).parents[2] / "docs" / name for name in ("library.md", "rules.md"))
_DOCUMENTED = {word for page in _PAGES for word in re.findall(r"\w+", page.read_text("utf-8"))}


def _parameters(name, function):
    """A call that worked goes on working if each parameter keeps its name, its place and any default."""
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        keyword_only = parameter.kind is parameter.KEYWORD_ONLY
        yield f"{name}({'*' if keyword_only else place}: {parameter.name})"
        if parameter.default is not parameter.empty:
            yield f"{name}({parameter.name} is optional)"


def python_names():
    for module in map(import_module, ("chinchon", "chinchon.bots", "chinchon.rl")):
        for short in module.__all__:
            name, value = f"{module.__name__}.{short}", getattr(module, short)
            yield name
            if inspect.isfunction(value):
                yield from _parameters(name, value)
            elif inspect.isclass(value) and issubclass(value, Enum):
                yield from (f"{name}.{member.name} = {member.value}" for member in value)
            elif inspect.isclass(value) and module.__name__ != "chinchon.rl":
                yield from _members(name, value)


def _members(name, kind):
    if kind.__name__ in ("Game", "Rules", "Card", "Move"):
        yield from _parameters(name, kind)
    yield from (f"{name} extends {base.__name__}" for base in kind.__mro__[1:] if issubclass(base, Exception))
    for member in (*vars(kind), *getattr(kind, "__dataclass_fields__", ())):
        if not member.startswith("_") and member in _DOCUMENTED:
            yield f"{name}.{member}"
            if inspect.isfunction(method := getattr(kind, member, None)):
                yield from _parameters(f"{name}.{member}", method)


def flags():
    for command in COMMANDS:
        import_module(f"chinchon.cli.{command}").declare(parser := Parser(command, "en"))
        for action in parser._actions:
            yield from (
                f"chinchon {command} {flag}" for flag in action.option_strings or [action.dest.upper()]
            )


def routes():
    api = create_api()
    document = api.openapi()

    def field_paths(schema, path):
        if "$ref" in schema:
            schema = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
        for name, inner in schema.get("properties", {}).items():
            yield f"{path}{name}"
            yield from field_paths(inner, f"{path}{name}.")
        for inner in (*schema.get("anyOf", ()), *filter(None, [schema.get("items")])):
            yield from field_paths(inner, path)

    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            yield (route := f"{method.upper()} {path}")
            yield from (
                f"{route} ?{each['name']}"
                for each in operation.get("parameters", ())
                if each["in"] == "query"
            )
            for verb, part in (
                ("takes", operation.get("requestBody")),
                ("gives", operation["responses"].get("200")),
            ):
                schema = (part or {}).get("content", {}).get("application/json", {}).get("schema", {})
                if name := schema.get("$ref", "").rpartition("/")[2]:
                    yield f"{route} {verb} {name}"
                    yield from field_paths(schema, f"{name}: ")
    yield from (f"WS {route.path}" for route in _every_route(api.routes) if not hasattr(route, "methods"))


def _every_route(routes):
    for route in routes:
        inner = getattr(route, "original_router", None)
        yield from _every_route(inner.routes) if inner else [route]


def surface():
    return {*python_names(), *flags(), *routes()}


def promised():
    return set(SNAPSHOT.read_text("utf-8").splitlines())


if __name__ == "__main__":
    SNAPSHOT.write_text("".join(f"{line}\n" for line in sorted(surface() | promised())), "utf-8")
