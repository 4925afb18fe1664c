"""What the maker of a tournament does."""

import secrets
import time
import unicodedata

from sqlalchemy import Connection, func, select

from dicearena.club.moderation import activity
from dicearena.club.tournaments import entries, scoring, stored
from dicearena.club.tournaments.schema import pairings, tournaments
from dicearena.club.tournaments.shapes import MAX_ROUNDS, NewTournament, Result
from dicearena.club.tournaments.stored import NotFoundError, Stored
from dicearena.language import t
from dicearena.records.names import is_blank
from dicearena.tables.refusals import ConflictError, NotAllowedError, SetupError

MAX_UNFINISHED = 50
"""Tournaments that one player has made, and that are not over."""


def create(connection: Connection, maker: str, wish: NewTournament) -> str:
    if wish.format == "swiss" and not wish.rounds:
        message = t("a Swiss needs a number of rounds, from 1 to {limit}", limit=MAX_ROUNDS)
        raise SetupError(message, code="rounds_needed")
    unfinished = (tournaments.c.maker == maker) & tournaments.c.ended_at.is_(None)
    if connection.execute(select(func.count()).where(unfinished)).scalar_one() >= MAX_UNFINISHED:
        message = t(
            "you have {limit} tournaments that are not over: delete or finish one",
            limit=MAX_UNFINISHED,
        )
        raise ConflictError(message, code="too_many_tournaments")
    tournament = secrets.token_hex(8)
    row = wish.model_dump() | {
        "id": tournament,
        "name": clean_title(wish.name),
        "rounds": wish.rounds if wish.format == "swiss" else None,
        "maker": maker,
        "created_at": time.time(),
        "round": 0,
        "version": 1,
    }
    connection.execute(tournaments.insert(), row)
    activity.note(connection, "tournament made", maker, tournament=tournament)
    return tournament


def clean_title(name: str) -> str:
    if is_blank(name) or {"Cc", "Cs", "Zl", "Zp"} & set(map(unicodedata.category, name)):
        raise SetupError(
            t("a name is one line of text, with no control characters"), code="bad_name"
        )
    return name.strip()


def start(connection: Connection, tournament_id: str, maker: str, now: float) -> None:
    """Makes the first round due. A second start changes nothing."""
    if _own(connection, tournament_id, maker).started_at is not None:
        return
    if sum(map(stored.is_in, stored.entries_of(connection, tournament_id))) < 2:
        raise ConflictError(t("a tournament needs at least two players"), code="too_few_players")
    stored.change(connection, tournament_id, started_at=now, next_round_at=now)
    activity.note(connection, "tournament started", maker, tournament=tournament_id)


def finish(connection: Connection, tournament_id: str, maker: str) -> None:
    """The round that is on becomes the last. Between rounds, the tournament ends at once."""
    tournament = _own(connection, tournament_id, maker)
    if not tournament.round:
        raise ConflictError(t("the tournament has not started"), code="tournament_not_started")
    stored.change(connection, tournament_id, rounds=tournament.round)
    scoring.close_round_if_done(connection, tournament_id, time.time())


def delete(connection: Connection, tournament_id: str, maker: str) -> None:
    if _own(connection, tournament_id, maker).round:
        message = t("a tournament that has started can be finished, but not deleted")
        raise ConflictError(message, code="tournament_started")
    connection.execute(tournaments.delete().where(tournaments.c.id == tournament_id))
    activity.note(connection, "tournament deleted", maker, tournament=tournament_id)


def remove(connection: Connection, tournament_id: str, maker: str, player: str) -> None:
    entries.remove(connection, _own(connection, tournament_id, maker), player)


def correct(
    connection: Connection, tournament_id: str, maker: str, number: int, board: int, result: Result
) -> None:
    """Changes the standings alone: ratings stay as played, and later rounds as paired."""
    _own(connection, tournament_id, maker)
    query = select(pairings).filter_by(tournament=tournament_id, round=number, board=board)
    pairing = connection.execute(query).first()
    if not pairing or not pairing.second:
        raise NotFoundError(t("there is no such game in this tournament"), code="unknown_pairing")
    if pairing.state == "playing":
        message = t("this game is still on: correct its result when it is over")
        raise ConflictError(message, code="still_playing")
    if pairing.result != result:
        scoring.settle(connection, pairing, result, "corrected")
        scoring.close_round_if_done(connection, tournament_id, time.time())
        activity.note(connection, "result corrected", maker, tournament=tournament_id)


def _own(connection: Connection, tournament_id: str, player: str) -> Stored:
    tournament = stored.find(connection, tournament_id)
    if tournament.maker != player:
        raise NotAllowedError(
            t("only the tournament's organiser may do that"), code="not_the_maker"
        )
    return tournament
