"""Why a table turns a request down. A refusal changes nothing."""

from dicearena.errors import DiceArenaError


class SetupError(DiceArenaError, ValueError):
    """A table cannot be laid that way."""


class UnknownTableError(DiceArenaError):
    """No table has that id."""


class WrongTokenError(DiceArenaError):
    """The token belongs to no seat at this table."""


class NotAllowedError(DiceArenaError):
    """This seat may not do that, or not at this kind of table."""


class ConflictError(DiceArenaError):
    """The table has moved on: the version is stale, or the seat is taken."""


class UnavailableError(DiceArenaError):
    """The database or a worker cannot be had just now. The same request may work later."""


class DamagedError(UnavailableError):
    """A table's stored log cannot be replayed. Only a backup or an upgrade mends that."""

    def __init__(self, reason: str = "this game is damaged, or was stored by a newer Dice Arena"):
        super().__init__(reason)
