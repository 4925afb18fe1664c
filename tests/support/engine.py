"""Helpers for measuring the Knucklebones engine."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from unittest import mock

from dicearena.knucklebones.rules import Move
from dicearena.matches import MatchGame
from dicearena.records import KnucklebonesRecord


@contextmanager
def no_table() -> Iterator[None]:
    """Measure the engine as it ships, even where the game has been solved."""
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, DICEARENA_HOME=home):
        yield


def moves_of(game: MatchGame) -> tuple[Move, ...]:
    assert isinstance(game.record, KnucklebonesRecord)
    return game.record.moves
