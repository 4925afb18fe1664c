"""Open seeks, and turn them into games. Each change is made under the club's lock."""

import asyncio
import logging
import secrets
import time
from dataclasses import asdict, dataclass

from sqlalchemy import Connection

from dicearena.club import seating
from dicearena.club.club import Club
from dicearena.club.lobby import seeks as stored
from dicearena.club.lobby.busy import is_free
from dicearena.club.lobby.pairing import choose_pairs, welcomes
from dicearena.club.lobby.schema import seeks
from dicearena.club.lobby.seeks import Seek, UnknownSeekError
from dicearena.club.players import profiles
from dicearena.club.players.profiles import Profile
from dicearena.club.results.ratings import rating_of
from dicearena.hosting.tokens import new_table_id
from dicearena.language import t
from dicearena.records import GameName
from dicearena.tables.refusals import ConflictError, NotAllowedError, UnavailableError

CLOCKS: dict[GameName, int] = {"knucklebones": 30, "highdice": 60}
"""Seconds a move in a quick match."""
MOST_SEEKS = 8
"""Open seeks and challenges of one player."""

_ROUND_SECONDS = 1

_logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Terms:
    game: GameName
    rated: bool
    clock: int
    programs: bool = False
    challenge: bool = False
    opponent: str | None = None


def post(connection: Connection, player: str, terms: Terms) -> Seek:
    """Open a seek, and pair it if somebody suits it. To ask again gives the same seek."""
    now = time.time()
    connection.execute(seeks.delete().where(seeks.c.expires_at <= now))
    profiles.require(connection, player)
    if terms.opponent is not None:
        _check_not_own(player, profiles.get(connection, terms.opponent).id)
    theirs = stored.open_seeks(connection, seeks.c.player == player)
    stored.renew(connection, [player])
    if same := next((seek for seek in theirs if _terms_of(seek) == terms), None):
        return same
    if len(theirs) >= MOST_SEEKS:
        reason = t("you have {limit} open seeks and challenges: cancel one", limit=MOST_SEEKS)
        raise ConflictError(reason, code="too_many_seeks")
    seek, rating = secrets.token_hex(8), rating_of(connection, player, terms.game)
    connection.execute(
        seeks.insert().values(
            id=seek,
            player=player,
            rating=round(rating.rating),
            provisional=rating.provisional,
            created_at=now,
            expires_at=now + stored.LIFE_SECONDS,
            **asdict(terms),
        )
    )
    # The other pairs are left to `keep_matching`: one of them could drop this seek unanswered.
    for one, other in find_pairs(connection):
        if seek in (one.id, other.id):
            _start(connection, one, other.player, other)
    return stored.find(connection, seek)


def accept(connection: Connection, challenge: str, player: str) -> tuple[str, int]:
    """Gives the table and the player's seat, also to a request that is repeated."""
    seek, taker = stored.find(connection, challenge), profiles.require(connection, player)
    _check_not_own(player, seek.player.id)
    if not seek.challenge or (seek.opponent and seek.opponent.id != player):
        raise UnknownSeekError
    if seek.table is None:
        if not seek.opponent and not welcomes(seek, taker.program):
            raise NotAllowedError(t("this challenge is for people only"), code="people_only")
        if not is_free(connection, player):
            raise ConflictError(t("finish your game or tournament first"), code="already_playing")
        if seek.held:
            raise ConflictError(t("that player is in another game now"), code="opponent_playing")
        _start(connection, seek, taker)
        seek = stored.find(connection, challenge)
    elif not seek.opponent:
        raise UnknownSeekError
    assert seek.table is not None
    assert seek.seat is not None
    return seek.table, 1 - seek.seat


def decline(connection: Connection, challenge: str, player: str) -> None:
    aimed = (seeks.c.id == stored.find(connection, challenge).id) & (seeks.c.opponent == player)
    if not connection.execute(seeks.delete().where(aimed, stored.is_open())).rowcount:
        raise UnknownSeekError


def find_pairs(connection: Connection) -> list[tuple[Seek, Seek]]:
    return choose_pairs(stored.open_seeks(connection, seeks.c.opponent.is_(None)), time.time())


def pair_all(connection: Connection) -> None:
    for one, other in find_pairs(connection):
        _start(connection, one, other.player, other)


async def keep_matching(club: Club) -> None:
    """Pair those whose range has widened, or whose game has ended. It writes only to pair."""
    while True:
        await asyncio.sleep(_ROUND_SECONDS)
        try:
            if await club.read(find_pairs):
                await club.change(pair_all)
        except UnavailableError:
            pass
        except Exception:
            _logger.exception("seeks could not be paired")


def _start(connection: Connection, seek: Seek, taker: Profile, theirs: Seek | None = None) -> None:
    """Who moves first is drawn at the table, so the seats favour nobody."""
    setup = seating.plan_game(seek.game, seek.player, taker, seek.clock, seek.rated)
    table = new_table_id()
    for seat, (matched, opponent) in enumerate([(seek, taker), (theirs, seek.player)]):
        if matched:
            until = time.time() + stored.MATCHED_SECONDS
            values = {"table_id": table, "seat": seat, "opponent": opponent.id, "expires_at": until}
            connection.execute(seeks.update().where(seeks.c.id == matched.id).values(values))
    seating.open_table(connection, setup, table)


def _check_not_own(player: str, other: str) -> None:
    if player == other:
        raise NotAllowedError(t("you cannot play against yourself"), code="own_challenge")


def _terms_of(seek: Seek) -> Terms:
    opponent = seek.opponent.id if seek.opponent else None
    return Terms(seek.game, seek.rated, seek.clock, seek.programs, seek.challenge, opponent)
