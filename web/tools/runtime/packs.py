"""Trims, compiles and packs Python for the page. build.ts runs this inside Pyodide.

A pack is a line of JSON, which gives each file's path and size, and then the files themselves.
"""

import io
import json
import marshal
import sys
import zipfile
from collections.abc import Iterable
from importlib.util import MAGIC_NUMBER

import contents

Files = dict[str, bytes]

STDLIB = "/lib/python{}.{}".format(*sys.version_info)
STDLIB_ZIP = "/lib/python{}{}.zip".format(*sys.version_info)
SITE = f"{STDLIB}/site-packages"


def libraries(wheels: Files) -> Files:
    standard = _unzipped(zipfile.ZipFile(STDLIB_ZIP))
    installed: Files = {}
    for wheel in wheels.values():
        installed |= _unzipped(zipfile.ZipFile(io.BytesIO(wheel)))
    licences = (
        f"# {path}\n\n".encode() + text
        for path, text in installed.items()
        if ".dist-info/licenses/" in path
    )
    crates = (_crates(text) for path, text in installed.items() if path.endswith(".cyclonedx.json"))

    def standard_part(names: Iterable[str]) -> Files:
        return _compiled(STDLIB, standard, names)

    return {
        "stdlib.bin": _pack(standard_part(contents.STDLIB)),
        "pydantic.bin": _pack(_compiled(SITE, installed, contents.PYDANTIC)),
        "numpy.bin": _pack(
            standard_part(contents.STDLIB_FOR_NUMPY) | _compiled(SITE, installed, contents.NUMPY)
        ),
        "licences.txt": b"\n\n".join([*licences, *crates]),
    }


def app(sources: Files) -> Files:
    files = {f"dicearena/{path}": bytes(data) for path, data in sources.items()}
    return {"app.bin": _pack(_compiled(SITE, files, ["dicearena"]))}


def weights(files: Files) -> Files:
    return {"weights.bin": _pack({f"{SITE}/dicearena/{path}": files[path] for path in files})}


def locales(files: Files) -> Files:
    """One pack for each language, so that a player downloads only their own."""
    packs = {}
    for path, data in files.items():
        tag = path.removeprefix("locales/").removesuffix(".mo").replace("_", "-")
        packs[f"locale.{tag}.bin"] = _pack({f"{SITE}/dicearena/{path}": data})
    return packs


def _crates(bill_of_materials: bytes) -> bytes:
    """Credit for the Rust code that a wheel has built in."""
    bill = json.loads(bill_of_materials)
    lines = [f"# Built into {bill['metadata']['component']['name']}", ""]
    for crate in bill["components"]:
        terms = ", ".join(licence["expression"] for licence in crate.get("licenses", []))
        lines.append(f"{crate['name']} {crate['version']} ({terms}) {crate.get('author', '')}")
    return "\n".join(lines).encode()


def _unzipped(archive: zipfile.ZipFile) -> Files:
    return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _compiled(folder: str, files: Files, names: Iterable[str]) -> Files:
    """The files of these modules and packages as they lie in `folder`, with bytecode for source."""
    chosen = {}
    for path, data in sorted(files.items()):
        if not _within(path, names) or _within(path, contents.LEFT_OUT):
            continue
        if path.endswith(".py"):
            level = 0 if _within(path, contents.WITH_DOCSTRINGS) else 2
            code = compile(data, path, "exec", dont_inherit=True, optimize=level)
            chosen[f"{folder}/{path}c"] = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        elif path.endswith((".so", ".json")):
            chosen[f"{folder}/{path}"] = data
    return chosen


def _within(path: str, modules: Iterable[str]) -> bool:
    module = path.partition(".")[0].replace("/", ".")
    return f"{module}.".startswith(tuple(f"{name}." for name in modules))


def _pack(files: Files) -> bytes:
    index = json.dumps({path: len(data) for path, data in files.items()})
    return b"".join([index.encode(), b"\n", *files.values()])
