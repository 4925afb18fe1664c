"""Ratings: of a player, of the best players, and of the two at a table."""

from fastapi import APIRouter

from dicearena.club.results import showing
from dicearena.club.results.shapes import Leaderboard, PlayerHistory, RatedPlayer, TableRatings
from dicearena.records import GameName
from dicearena.server.callers import TheClub
from dicearena.server.club_limits import Use, limited

router = APIRouter(prefix="/api", dependencies=[limited(Use.READ)])


@router.get("/players/{player_id}")
async def read_player(player_id: str, club: TheClub) -> RatedPlayer:
    """A player, with a rating for each game. 404 for one who was deleted or banned."""
    return await club.read(showing.rated_player, player_id)


@router.get("/players/{player_id}/history")
async def read_player_history(player_id: str, club: TheClub) -> PlayerHistory:
    """The rating after each of the last 200 rated games of a kind, and the last 20 public games."""
    return await club.read(showing.history, player_id)


@router.get("/leaderboard")
async def read_leaderboard(
    club: TheClub, game: GameName = "knucklebones", programs: bool = False
) -> Leaderboard:
    """The best 50 people, or programs, who have played a rated game."""
    return await club.read(showing.leaderboard, game, programs)


@router.get("/tables/{table_id}/ratings")
async def read_table_ratings(table_id: str, club: TheClub) -> TableRatings:
    """The ratings of a table's players. The changes are there as soon as the game is over."""
    await club.host.log.live(table_id)  # Refuses a table that does not exist.
    return await club.read(showing.table_ratings, table_id)
