"""Delete a profile, or ban it."""

from dicearena.club.club import Club
from dicearena.club.players.schema import players


async def delete(club: Club, player: str) -> None:
    await club.change(lambda c: c.execute(players.delete().where(players.c.id == player)))


async def ban(club: Club, player: str) -> None:
    banned = players.update().where(players.c.id == player).values(banned=True)
    await club.change(lambda c: c.execute(banned))
