"""The manual's table of error codes is the set of codes in the source."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def given_codes(node, in_server):
    """The expressions that a node gives as a code: by name, to `refuse`, or beside a message."""
    match node:
        case ast.keyword(arg="code", value=value) | ast.Assign([ast.Name("code")], value):
            yield value
        case ast.Assign([ast.Tuple([ast.Name("code"), *_])], ast.Tuple([value, *_])):
            yield value
        case ast.Call(ast.Name("refuse"), [_, value, *_]):
            yield value
        case ast.Tuple([value, ast.Call(ast.Name("t" | "mark")) | ast.Name("reason")]) if in_server:
            yield value


def literals(expression):
    match expression:
        case ast.Constant(str(text)):
            yield text
        case ast.JoinedStr(parts):
            yield "".join(p.value if isinstance(p, ast.Constant) else "NAME" for p in parts)
        case ast.IfExp(body=one, orelse=other):
            yield from (*literals(one), *literals(other))


def codes_in(path):
    nodes = ast.walk(ast.parse(path.read_text("utf-8")))
    in_server = path.parent.name == "server" or path.name == "validation.py"
    given = (each for node in nodes for each in given_codes(node, in_server))
    return {code for each in given for code in literals(each)}


def test_the_manual_lists_every_code_once():
    in_source = set().union(*map(codes_in, (ROOT / "src" / "dicearena").rglob("*.py")))
    page = (ROOT / "docs" / "error-codes.md").read_text("utf-8")
    listed = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| (`.*?) \|", page, re.MULTILINE)))
    assert sorted(listed) == sorted(in_source)
