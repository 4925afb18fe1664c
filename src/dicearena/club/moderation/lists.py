"""What the host can list. Each row is ready to print, and holds no key or token."""

from datetime import UTC, datetime
from itertools import islice

from sqlalchemy import Connection, exists, func, select

from dicearena.club.moderation.finding import find_tournament
from dicearena.club.moderation.schema import activity, reports
from dicearena.club.players.schema import players
from dicearena.club.results.schema import player_games
from dicearena.club.tournaments.schema import entries, tournaments

Row = dict[str, object]

RESULT_COLUMNS = (
    *("ended", "game", "rated", "tournament"),
    *("player", "name", "score", "opponent", "opponent_name"),
)


def time_of(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def list_players(connection: Connection, part: str, limit: int) -> list[Row]:
    games = select(func.count(player_games.c.score)).where(player_games.c.player == players.c.id)
    query = select(players, games.scalar_subquery().label("games"))
    rows = connection.execute(query.order_by(players.c.created_at.desc())).all()
    return [
        {
            "id": row.id,
            "created": time_of(row.created_at),
            "games": row.games,
            "program": row.program,
            "banned": row.banned,
            "name": row.name,
        }
        for row in islice((row for row in rows if part.casefold() in row.name.casefold()), limit)
    ]


def list_tournaments(connection: Connection, limit: int) -> list[Row]:
    entrants = select(func.count()).where(entries.c.tournament == tournaments.c.id)
    query = select(tournaments, entrants.scalar_subquery().label("entrants"))
    return [
        {
            "id": row.id,
            "created": time_of(row.created_at),
            "game": row.game,
            "state": "over" if row.ended_at else "playing" if row.started_at else "waiting",
            "players": row.entrants,
            "maker": row.maker,
            "name": row.name,
        }
        for row in connection.execute(query.order_by(tournaments.c.created_at.desc()).limit(limit))
    ]


def list_reports(connection: Connection) -> list[Row]:
    count, last = func.count(), func.max(reports.c.at)
    query = (
        select(players.c.id, count, last, reports.c.name, players.c.name)
        .join_from(reports, players, reports.c.player == players.c.id)
        .group_by(players.c.id, reports.c.name, players.c.name)
        .order_by(count.desc(), last)
    )
    return [
        {"player": id_, "reports": number, "last": time_of(at), "reported_as": then, "name": now}
        for id_, number, at, then, now in connection.execute(query)
    ]


def list_activity(connection: Connection, limit: int) -> list[Row]:
    """The last entries, the oldest first, with the names that the players have today."""
    one, other = players.alias(), players.alias()
    query = (
        select(activity, one.c.name, other.c.name.label("other_name"))
        .outerjoin(one, one.c.id == activity.c.player)
        .outerjoin(other, other.c.id == activity.c.other)
        .order_by(activity.c.number.desc())
        .limit(limit)
    )
    columns = ("what", "player", "name", "other", "other_name", "tournament")
    return [
        {"at": time_of(row["at"]), **{column: row[column] for column in columns}}
        for row in reversed(connection.execute(query).mappings().all())
    ]


def list_results(connection: Connection, tournament: str | None) -> list[Row]:
    """Each finished game once, as its first seat with a profile saw it."""
    games, across = player_games, player_games.alias()
    one, other = players.alias(), players.alias()
    query = (
        select(games.c.ended_at, games.c.game, games.c.rated, games.c.tournament)
        .add_columns(games.c.player, one.c.name, games.c.score, games.c.opponent, other.c.name)
        .join_from(games, one, one.c.id == games.c.player)
        .outerjoin(other, other.c.id == games.c.opponent)
        .where(games.c.score.is_not(None))
        .where(~exists().where(across.c.table_id == games.c.table_id, across.c.seat < games.c.seat))
        .order_by(games.c.ended_at)
    )
    if tournament is not None:
        query = query.where(games.c.tournament == find_tournament(connection, tournament)[0])
    return [
        dict(zip(RESULT_COLUMNS, (time_of(ended), *rest), strict=True))
        for ended, *rest in connection.execute(query)
    ]
