"""What ratings need between games."""

import asyncio
import time
from contextlib import suppress

from dicearena.club.club import Club
from dicearena.club.results import luck, ratings
from dicearena.tables.refusals import UnavailableError

_ROUND_SECONDS = 3600


async def keep_results(club: Club) -> None:
    """Review finished games, and move players who stay away down the leaderboard."""
    club.host.background.start(luck.keep_reviewing(club))
    while True:
        with suppress(UnavailableError):
            for lapsed in await club.read(ratings.find_lapsed, time.time()):
                await club.change(ratings.mark_lapsed, *lapsed)
        await asyncio.sleep(_ROUND_SECONDS)
