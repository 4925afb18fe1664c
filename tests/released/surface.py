"""Describes the public surface as JSON, and lists what a later description has lost.

`capture.py` runs the same functions on the release, so they use only what the release has.
"""

import dataclasses
import enum
import importlib
import inspect
import re

import typer

MODULES = [
    "dicearena",
    "dicearena.envs",
    "dicearena.envs.highdice_v0",
    "dicearena.envs.knucklebones_v0",
    "dicearena.highdice",
    "dicearena.highdice.game",
    "dicearena.highdice.odds",
    "dicearena.highdice.selfplay",
    "dicearena.kit",
    "dicearena.knucklebones",
    "dicearena.knucklebones.bots",
    "dicearena.knucklebones.engine",
    "dicearena.matches",
    "dicearena.records",
    "dicearena.reviews",
]


def differences(then, now, path=""):
    """Each place where `now` lacks or changes something of `then`. Added keys do not count."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key in now:
                yield from differences(value, now[key], f"{path}/{key}")
            else:
                yield f"{path}/{key} is gone"
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{path}/{index}")
    elif isinstance(then, float) and isinstance(now, float) and abs(then - now) < 1e-5:
        return
    elif then != now or isinstance(then, bool) != isinstance(now, bool):
        yield f"{path} was {then!r:.200}, and is {now!r:.200}"


def shape(value, path=""):
    """The path and type of every value in a JSON document, with all items of a list as one."""
    if isinstance(value, dict):
        return {path + "{}"}.union(*(shape(v, f"{path}/{k}") for k, v in value.items()))
    if isinstance(value, list):
        return {path + "[]"}.union(*(shape(item, path + "/*") for item in value))
    return {f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"}


def library():
    modules = map(importlib.import_module, MODULES)
    return {m.__name__: {name: _describe(getattr(m, name)) for name in m.__all__} for m in modules}


def _describe(thing):
    if inspect.isclass(thing) and thing.__module__.startswith("dicearena"):
        return _describe_class(thing)
    if inspect.isroutine(thing) or inspect.isroutine(getattr(thing, "__wrapped__", None)):
        return signature(thing)
    return {}


def _describe_class(cls):
    bases = {base.__name__: True for base in cls.__mro__[1:] if not base.__name__.startswith("_")}
    if issubclass(cls, enum.Enum):
        return {"bases": bases, "values": {each.name: each.value for each in cls}}
    own = [base for base in cls.__mro__ if base.__module__.startswith("dicearena")]
    names = {name for base in own for name in vars(base)}
    names |= (
        {field.name for field in dataclasses.fields(cls)}
        if dataclasses.is_dataclass(cls)
        else set()
    )
    members = {n: _describe(getattr(cls, n, None)) for n in sorted(names) if not n.startswith("_")}
    described = {"bases": bases, "members": members}
    if issubclass(cls, tuple):  # Programs unpack a named tuple, so it cannot grow.
        described["items"] = list(cls._fields)
    if any("__init__" in vars(base) or "__new__" in vars(base) for base in own):
        described |= signature(cls)
    return described


def signature(function):
    arguments = {}
    for index, each in enumerate(inspect.signature(function).parameters.values()):
        facts = arguments[each.name] = {}
        if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD):
            facts["position"] = index
        if each.kind in (each.KEYWORD_ONLY, each.POSITIONAL_OR_KEYWORD):
            facts["by name"] = True
        if each.default is not each.empty:
            facts["default"] = re.sub(r" at 0x\w+", "", repr(each.default))
        elif each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            facts["required"] = True
    return {"arguments": arguments}


def commands():
    from dicearena.cli.app import _build_app

    root = typer.main.get_command(_build_app())
    context = typer.Context(root)
    named = {name: root.get_command(context, name) for name in root.list_commands(context)}
    return {name: _parameters(command) for name, command in {"": root, **named}.items()}


def _parameters(command):
    """Options by each of their spellings, and arguments by position."""
    found, position = {}, 0
    for each in command.params:
        facts = {"values": each.nargs, "flag": bool(getattr(each, "is_flag", False))}
        facts |= {"required": True} if each.required else {"default": repr(each.default)}
        facts["choices"] = {str(choice): True for choice in getattr(each.type, "choices", ())}
        if each.param_type_name == "argument":
            found[f"argument {position}"], position = facts, position + 1
        else:
            found |= dict.fromkeys([*each.opts, *each.secondary_opts], facts)
    return found


def incompatibilities(then, now):
    """`differences`, where an input may stop being required, and none may start."""
    lost = [line for line in differences(then, now) if not line.endswith("/required is gone")]
    return lost + list(_newly_required(then, now))


def _newly_required(then, now, path=""):
    for key, value in now.items():
        if isinstance(value, dict):
            if value.get("required") is True and not then.get(key, {}).get("required"):
                yield f"{path}/{key} is now required"
            if key in then:
                yield from _newly_required(then[key], value, f"{path}/{key}")


_LIMITS = ("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "pattern")


def routes(document):
    """An OpenAPI document by route, with references resolved, so that schemas may be renamed."""

    def schema(node, sent):
        """`sent` is true of what a client sends, and false of what it gets."""
        if "$ref" in node:
            return schema(document["components"]["schemas"][node["$ref"].split("/")[-1]], sent)
        if options := node.get("anyOf") or node.get("oneOf"):
            merged = {}
            for option in options:
                _merge(merged, schema(option, sent))
            return merged
        facts = {limit: node[limit] for limit in _LIMITS if sent and limit in node}
        for value in node.get("enum", [node["const"]] if "const" in node else []):
            facts[f"may be {value}"] = True
        for name, field in node.get("properties", {}).items():
            facts[f".{name}"] = schema(field, sent)
            if name in node.get("required", ()):
                facts[f".{name}"]["required" if sent else "always there"] = True
        for index, item in enumerate(node.get("prefixItems", ())):
            facts[str(index)] = schema(item, sent)
        for key in ("items", "additionalProperties"):
            if isinstance(node.get(key), dict):
                facts[key] = schema(node[key], sent)
        tag = node.get("properties", {}).get("type", {}).get("const")
        return {tag or node.get("type", "any"): facts}

    def content(node, sent):
        return {
            kind: schema(v.get("schema", {}), sent) for kind, v in node.get("content", {}).items()
        }

    def operation(node):
        body = node.get("requestBody", {})
        return {
            "parameters": {
                f"{p['name']} in {p['in']}": schema(p["schema"], True) | _required(p)
                for p in node.get("parameters", ())
            },
            "body": content(body, True) | _required(body),
            "responses": {status: content(v, False) for status, v in node["responses"].items()},
        }

    return {
        f"{method.upper()} {path}": operation(node)
        for path, methods in document["paths"].items()
        for method, node in methods.items()
    }


def _required(node):
    return {"required": True} if node.get("required") else {}


def _merge(into, more):
    for key, value in more.items():
        if isinstance(value, dict):
            _merge(into.setdefault(key, {}), value)
        else:
            into[key] = value
