"""All that the club stores about one player, for them to take away."""

from typing import Any

from sqlalchemy import Column, Connection, select

from dicearena.club.lobby.schema import seeks
from dicearena.club.moderation.schema import activity, reports
from dicearena.club.players.schema import player_devices, players
from dicearena.club.results.schema import player_games, rating_changes, ratings
from dicearena.club.tournaments.schema import entries, tournaments

_OWNERS: dict[str, Column[str]] = {
    "devices": player_devices.c.player,
    "games": player_games.c.player,
    "ratings": ratings.c.player,
    "rating_changes": rating_changes.c.player,
    "seeks": seeks.c.player,
    "tournaments_made": tournaments.c.maker,
    "tournaments_entered": entries.c.player,
    "reports_made": reports.c.reporter,
}
_LEFT_OUT = {"key_hash", "secret_hash", "plain_name", "in_play", "review_due"}


def gather(connection: Connection, player: str) -> dict[str, Any]:
    def rows(owner: Column[str]) -> list[dict[str, Any]]:
        shown = [column for column in owner.table.c if column.name not in _LEFT_OUT]
        return [*map(dict, connection.execute(select(*shown).where(owner == player)).mappings())]

    # The other party of an entry is left out: it may be whoever reported this player.
    logged = select(*activity.c["at", "what", "tournament"]).where(activity.c.player == player)
    return {
        "profile": next(iter(rows(players.c.id)), None),
        **{name: rows(owner) for name, owner in _OWNERS.items()},
        "activity": [*map(dict, connection.execute(logged.order_by(activity.c.number)).mappings())],
    }
