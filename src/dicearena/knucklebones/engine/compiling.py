"""How the solver and the training compile their inner loops. Playing compiles nothing."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

_Function = TypeVar("_Function", bound=Callable[..., object])


def compiled(function: _Function) -> _Function:
    """Compile on the first call, free of the interpreter's lock, and cache where possible."""
    options: dict[str, Any] = {"nogil": True, "fastmath": True, "error_model": "numpy"}
    try:
        return cast(_Function, numba.njit(cache=True, **options)(function))
    except RuntimeError:  # There is no folder that the cache may be written to.
        return cast(_Function, numba.njit(**options)(function))
