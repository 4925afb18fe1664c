"""How often one address may use the club's routes. docs/limits.md lists every limit."""

from dataclasses import dataclass

from fastapi import params
from fastapi.requests import HTTPConnection

from dicearena.language import mark
from dicearena.server.limits import Counted, Limits


class Use(Counted):
    """The kinds of request, and how many a minute an address may make.

    Each is enough for 60 people who all do the same thing at once, and for their pages' polling.
    """

    # Translators: each of these follows a large number, as in "may ask for 600 hints a minute".
    READ = mark("club pages"), 60_000
    WRITE = mark("changes in the club"), 12_000
    NEW_PLAYER = mark("new profiles"), 1000
    SIGN_IN = mark("sign-ins"), 600
    NEW_TOURNAMENT = mark("new tournaments"), 300
    EXPORT = mark("exports"), 600
    REPORT = mark("reports"), 120


@dataclass(frozen=True, slots=True)
class Count:
    use: Use

    async def __call__(self, connection: HTTPConnection) -> None:
        limits: Limits = connection.app.state.limits
        limits.count(connection, self.use)


def limited(use: Use) -> params.Depends:
    """For a route's `dependencies`."""
    return params.Depends(Count(use))
