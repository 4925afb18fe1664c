"""Measure the engine as it ships, even where the game has been solved."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from unittest import mock


@contextmanager
def no_table() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, DICEARENA_HOME=home):
        yield
