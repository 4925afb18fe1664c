"""The packs hold all that our code imports, and little else."""

import ast
import gzip
import json
import re
import tomllib
from importlib.util import resolve_name

from dicearena.server.built import STATIC
from scripts.bootstrap import ROOT
from tests.support.runtime import WEB, run_python

NATIVE_ONLY = {"multiprocessing", "platformdirs", "dicearena.physics.native_world"}
"""Imported only in branches that a browser does not take."""
TRY_ALL = """
import importlib, json
failed = {}
for name in %r:
    try:
        importlib.import_module(name)
    except Exception as error:
        failed[name] = repr(error)
from dicearena.records.decoding import read_lines
texts = [read_lines("Zoë".encode(name))[0] for name in ("utf-8-sig", "utf-16", "utf-32", "cp1252")]
print(json.dumps([failed, texts]))
"""


def our_packed_sources():
    (pack,) = (STATIC / "runtime").glob("app-*")
    paths = json.loads(gzip.decompress(pack.read_bytes()).partition(b"\n")[0])
    return [path.partition("site-packages/")[2][:-1] for path in paths if path.endswith(".pyc")]


def imports_of(path):
    """The module itself, and what it imports anywhere: in functions too."""
    module = path.removesuffix(".py").replace("/", ".")
    yield module.removesuffix(".__init__")
    for node in ast.walk(ast.parse((ROOT / "src" / path).read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])


def test_every_import_of_our_packed_code_works():
    sources = our_packed_sources()
    assert "dicearena/browser/device.py" in sources
    assert not [path for path in sources if re.search(r"/(server|cli|sql|kit)/", path)]
    names = sorted({name for path in sources for name in imports_of(path)} - NATIVE_ONLY)
    assert run_python(TRY_ALL % names, "numpy", "rapier") == [{}, ["Zoë"] * 4]


def test_the_browser_has_the_pydantic_that_the_tests_use():
    locked = tomllib.loads((ROOT / "uv.lock").read_text())["package"]
    wheels = (WEB / "tools" / "runtime" / "requirements.txt").read_text()
    ours = [package for package in locked if package["name"] in ("pydantic", "pydantic-core")]
    assert [f"\n{package['name']}=={package['version']} " in wheels for package in ours] == [
        True
    ] * 2


def test_the_licences_are_shipped():
    text = (STATIC / "runtime" / "licences.txt").read_text(encoding="utf-8")
    titles = " ".join(re.findall(r"^# (.*)", text, re.MULTILINE)).lower()
    wheels = (WEB / "tools" / "runtime" / "requirements.txt").read_text().replace("-", "_")
    names = ["pyodide", "python", "rapier", *re.findall(r"^(\w+)==", wheels, re.MULTILINE)]
    assert [name for name in names if name not in titles] == []
