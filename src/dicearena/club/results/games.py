"""The games that each player has played, and is playing."""

from sqlalchemy import Connection, select

from dicearena.club.players.schema import players
from dicearena.club.results.counting import score_of
from dicearena.club.results.schema import player_games
from dicearena.sides import other
from dicearena.tables.table import Table


def record(connection: Connection, table: Table) -> None:
    """Bring the table's rows up to date. A player who has been deleted gets none."""
    setup = table.setup
    connection.execute(player_games.delete().where(player_games.c.table_id == table.id))
    for player in connection.scalars(select(players.c.id).where(players.c.id.in_(setup.profiles))):
        seat = setup.seat_of(player)
        assert seat is not None
        connection.execute(
            player_games.insert().values(
                table_id=table.id,
                seat=seat,
                player=player,
                opponent=setup.profiles[other(seat)],
                game=setup.game,
                rated=setup.policy.rated,
                listed=setup.policy.listed,
                tournament=setup.tournament,
                opened_at=table.opened,
                ended_at=table.moved_at if table.over else None,
                in_play=None if table.over else table.id,
                score=score_of(table, seat),
            )
        )
