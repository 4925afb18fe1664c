"""The whole database: the host's tables and the club's. A change needs a migration."""

from dicearena.club.lobby import schema as _lobby  # noqa: F401
from dicearena.club.moderation import schema as _moderation  # noqa: F401
from dicearena.club.players import schema as _players  # noqa: F401
from dicearena.club.results import schema as _results  # noqa: F401
from dicearena.club.tournaments import schema as _tournaments  # noqa: F401
from dicearena.hosting.sql.schema import metadata as metadata
