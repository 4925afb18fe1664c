"""Who takes part. A game that is on when its player leaves is played out, or lost on time."""

from sqlalchemy import ColumnElement, Connection, select

from dicearena.club.moderation import activity
from dicearena.club.players.profiles import Profile
from dicearena.club.tournaments import stored
from dicearena.club.tournaments.schema import entries, tournaments
from dicearena.club.tournaments.stored import MAX_PLAYERS, NotFoundError, Stored
from dicearena.language import t
from dicearena.tables.refusals import ConflictError, NotAllowedError

MISSED_ROUNDS = 2
"""A player who loses this many rounds in a row without a move is paired no more."""

_OUT = ("removed", "barred")


def join(connection: Connection, tournament_id: str, player: Profile) -> None:
    """Enter, or come back. A late entry has no points for the rounds before it."""
    tournament = stored.find(connection, tournament_id)
    field = stored.entries_of(connection, tournament_id)
    entry = next((entry for entry in field if entry.player == player.id), None)
    check_not_over(tournament)
    if entry is None:
        _check_room(tournament, player, sum(entry.status not in _OUT for entry in field))
        number = field[-1].number + 1 if field else 1
        row = {"player": player.id, "number": number, "status": "in", "missed": 0}
        connection.execute(entries.insert().values(tournament=tournament_id, **row))
    elif entry.status in _OUT:
        raise NotAllowedError(t("the organiser has removed you"), code="removed_from_tournament")
    elif entry.status == "in":
        return
    else:
        _change(connection, tournament_id, player.id, status="in", missed=0)
    stored.change(connection, tournament_id)


def withdraw(connection: Connection, tournament_id: str, player: str) -> None:
    """Before the start it leaves no trace. Later the player keeps their results."""
    tournament = stored.find(connection, tournament_id)
    check_not_over(tournament)
    entry = _entry(tournament_id, player) & entries.c.status.not_in(_OUT)
    leave = entries.update().values(status="withdrawn")
    statement = entries.delete() if tournament.started_at is None else leave
    if connection.execute(statement.where(entry)).rowcount:
        stored.change(connection, tournament_id)


def remove(connection: Connection, tournament: Stored, player: str) -> None:
    """The player loses their rank and cannot come back. Their opponents keep their points."""
    field = stored.entries_of(connection, tournament.id)
    entry = next((entry for entry in field if entry.player == player), None)
    if entry is None:
        raise NotFoundError(t("this player is not in the tournament"), code="not_entered")
    if entry.status not in _OUT:
        status = "barred" if tournament.started_at is None else "removed"
        _change(connection, tournament.id, player, status=status)
        stored.change(connection, tournament.id)
        activity.note(
            connection, "entrant removed", tournament.maker, player, tournament=tournament.id
        )


def forget(connection: Connection, player: str) -> None:
    """For a player who is deleted or banned. What they made and never started goes too."""
    never_started = (tournaments.c.maker == player) & tournaments.c.started_at.is_(None)
    connection.execute(tournaments.delete().where(never_started))
    entered = select(entries.c.tournament).where(entries.c.player == player)
    theirs = tournaments.c.id.in_(entered) | (tournaments.c.maker == player)
    for tournament in connection.execute(select(tournaments).where(theirs)).all():
        stored.change(connection, tournament.id)
        if tournament.ended_at is None:
            withdraw(connection, tournament.id, player)


def note_attendance(connection: Connection, tournament: str, player: str, came: bool) -> None:
    _change(connection, tournament, player, missed=0 if came else entries.c.missed + 1)
    away = (entries.c.status == "in") & (entries.c.missed >= MISSED_ROUNDS)
    if not came:
        connection.execute(
            entries.update().where(_entry(tournament, player), away).values(status="absent")
        )


def check_not_over(tournament: Stored) -> None:
    if tournament.ended_at is not None:
        raise ConflictError(t("the tournament is over"), code="tournament_over")


def _check_room(tournament: Stored, player: Profile, entrants: int) -> None:
    if player.program and not tournament.programs:
        raise NotAllowedError(t("this tournament is for people only"), code="no_programs")
    if not stored.takes_newcomers(tournament):
        raise ConflictError(t("it is too late to enter this tournament"), code="entries_closed")
    if entrants >= (limit := MAX_PLAYERS[tournament.format]):
        message = t("this tournament is full: it takes {limit} players", limit=limit)
        raise ConflictError(message, code="tournament_full")


def _entry(tournament: str, player: str) -> ColumnElement[bool]:
    return (entries.c.tournament == tournament) & (entries.c.player == player)


def _change(connection: Connection, tournament: str, player: str, **values: object) -> None:
    connection.execute(entries.update().where(_entry(tournament, player)).values(**values))
