"""Why a table turns a request down. A refusal changes nothing."""

from dicearena.errors import DiceArenaError


class SetupError(DiceArenaError, ValueError):
    """A table cannot be created that way."""

    code = "bad_setup"


class UnknownTableError(DiceArenaError):
    """No table has that id."""

    code, status = "unknown_table", 404


class WrongTokenError(DiceArenaError):
    """The token belongs to no seat at this table."""

    code, status = "wrong_token", 401


class NotAllowedError(DiceArenaError):
    """This seat may not do that, or not at this kind of table."""

    code, status = "not_allowed", 403


class ConflictError(DiceArenaError):
    """The table has moved on: the version is stale, or the seat is taken."""

    code, status = "conflict", 409


class UnavailableError(DiceArenaError):
    """The database or a worker cannot be had just now. The same request may work later."""

    code, status = "unavailable", 503


class DamagedError(UnavailableError):
    """A table's stored log cannot be replayed. Only a backup or an upgrade mends that."""

    code = "damaged_game"
