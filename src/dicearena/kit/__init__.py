"""Printable sets of both games, generated from a few sizes. Building one needs the `kit` extra.

>>> write_set("knucklebones", "my-set", Options(die=18))  # doctest: +SKIP
"""

from dicearena.kit.build import write_set
from dicearena.kit.options import KitError, Options

__all__ = ["KitError", "Options", "write_set"]
