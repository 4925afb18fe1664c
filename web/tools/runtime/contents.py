"""Which modules go to the browser. A package's name stands for all that is in it.

tests/runtime checks that whatever our code imports is here.
"""


def _names(text: str) -> list[str]:
    return text.split()


STDLIB = _names("""
    __future__ _ast_unparse _colorize _opcode_metadata _py_warnings _pyodide _pylong
    _strptime _sysconfigdata__emscripten_wasm32-emscripten _weakrefset annotationlib ast asyncio
    base64 bisect bz2 calendar codeop collections compression concurrent.__init__
    concurrent.futures.__init__ concurrent.futures._base contextlib contextvars copy copyreg csv
    dataclasses datetime decimal dis enum fnmatch fractions functools gettext glob hashlib heapq
    hmac importlib inspect ipaddress json keyword linecache locale logging.__init__ lzma numbers
    opcode operator pathlib pprint pyodide random re reprlib
    secrets selectors shutil signal socket ssl _ssl statistics string struct subprocess sysconfig
    tempfile textwrap threading token tokenize traceback types typing urllib.__init__ urllib.parse
    uuid warnings weakref zipfile zoneinfo email.__init__

    encodings.__init__ encodings.aliases encodings.ascii encodings.cp437 encodings.cp1252
    encodings.latin_1 encodings.mac_roman encodings.raw_unicode_escape encodings.unicode_escape
    encodings.utf_8 encodings.utf_8_sig encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
    encodings.utf_32 encodings.utf_32_be encodings.utf_32_le
""")
STDLIB_FOR_NUMPY = _names("_compat_pickle ctypes pickle platform")
PYDANTIC = _names("annotated_types pydantic pydantic_core typing_extensions typing_inspection")
NUMPY = _names("numpy")

LEFT_OUT = _names("""
    dicearena.__main__ dicearena.cli dicearena.envs dicearena.kit dicearena.matches dicearena.server
    dicearena.client dicearena.club dicearena.physics.native_world dicearena.puzzles
    dicearena.hosting.database_host dicearena.hosting.processes dicearena.hosting.sql
    dicearena.knucklebones.engine.compiling dicearena.knucklebones.engine.solver
    dicearena.knucklebones.engine.sweeps dicearena.knucklebones.engine.training

    asyncio.__main__ asyncio.windows_events asyncio.windows_utils asyncio.proactor_events
    asyncio.tools importlib._bootstrap importlib._bootstrap_external importlib.readers
    importlib.resources importlib.simple json.__main__ json.tool pyodide.console pyodide.http
    sysconfig.__main__ zoneinfo._zoneinfo

    annotated_types.test_cases pydantic.deprecated
    pydantic.v1 pydantic.mypy pydantic.color pydantic.networks pydantic.experimental

    numpy._pyinstaller numpy.conftest numpy.f2py numpy.fft numpy.ma numpy.polynomial numpy.random
    numpy.testing numpy.tests numpy._core.tests numpy.lib.tests numpy.linalg.tests
    numpy.linalg.lapack_lite numpy.matrixlib.tests numpy.typing.tests
""")

WITH_DOCSTRINGS = _names("_pyodide dicearena")
"""Compiled as they are. The rest loses its docstrings and assertions, as with `python -OO`."""
