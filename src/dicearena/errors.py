"""The errors that Dice Arena raises for bad input. Each message is one line, fit to show."""

from dicearena.language import t


class DiceArenaError(Exception):
    """The base of every error that names a cause which the user can fix.

    `code` names the cause for programs, and is the same in every language and every release.
    `status` is the HTTP status of such a refusal.
    """

    code = "refused"
    status = 422

    def __init__(self, *args: object, code: str | None = None) -> None:
        super().__init__(*args)
        self.code = code or self.code


class NotationError(DiceArenaError, ValueError):
    """Text that is not a move, a position or a header."""

    code = "bad_notation"


class IllegalMoveError(DiceArenaError, ValueError):
    """A well-formed move that the rules do not allow in this position."""

    code = "illegal_move"


class NotInstalledError(DiceArenaError):
    """A job that needs a package which this system lacks."""

    code = "not_installed"


class RecordError(DiceArenaError, ValueError):
    """A record that cannot be read, with the place and the cause."""

    code = "bad_record"

    def __init__(
        self,
        cause: str,
        line: int | None = None,
        source: str | None = None,
        *,
        code: str | None = None,
    ) -> None:
        super().__init__(cause, line, source, code=code)
        self.cause = cause
        self.line = line
        self.source = source

    def __str__(self) -> str:
        source, line, cause = self.source, self.line, self.cause
        if line is None:
            return t("{source}: {cause}", source=source, cause=cause) if source else cause
        if source:
            # Translators: {source} is a file's name, and {cause} says what is wrong in that line.
            return t("{source}: line {line}: {cause}", source=source, line=line, cause=cause)
        return t("line {line}: {cause}", line=line, cause=cause)


def quoted(text: str) -> str:
    """A user's text, made short and printable enough for a one-line message."""
    return repr(text if len(text) <= 40 else text[:37] + "...")
