"""A flick that was played, found by the version of its event: judged, or set up to try again."""

from dataclasses import dataclass

from dicearena.highdice.events import Flicked
from dicearena.highdice.flick_odds import FlickOdds, flick_odds
from dicearena.hosting.fair_queue import Rank
from dicearena.hosting.host import Host
from dicearena.hosting.requests import Created, NewRetry
from dicearena.hosting.runner import Lane
from dicearena.language import t
from dicearena.sides import Seat
from dicearena.tables import referee
from dicearena.tables.names import shown_names
from dicearena.tables.occupants import Person
from dicearena.tables.plays.highdice import SimulatedHighDice
from dicearena.tables.plays.highdice_retry import retry_from
from dicearena.tables.policy import usual_policy
from dicearena.tables.refusals import ConflictError
from dicearena.tables.retry import Origin
from dicearena.tables.setup import Setup
from dicearena.tables.table import Table


@dataclass(frozen=True, slots=True)
class _Played:
    table: Table
    """As it stands now."""
    before: SimulatedHighDice
    event: Flicked


async def judge_flick(host: Host, table_id: str, version: int, by_seat: Seat | None) -> FlickOdds:
    """The job gets the position and the aim, and nothing of the table's secret."""
    played = await _find(host, table_id, version, by_seat)
    game, aim = played.before.game, played.event.aim
    assert game
    return await host.runner.run(Lane.SEARCH, flick_odds, game, aim, rank=Rank.REVIEW)


async def retry_flick(
    host: Host, table_id: str, version: int, by_seat: Seat | None, request: NewRetry
) -> Created:
    """A practice table with the position, hands and turn from before the flick."""
    played = await _find(host, table_id, version, by_seat)
    old, event, seats = played.table.setup, played.event, (Person.HUMAN, Person.HUMAN)
    setup = Setup(
        game=old.game,
        seats=seats,
        names=shown_names(old),
        policy=usual_policy("practice", seats),
        mode="practice",
        house_rules=old.house_rules,
        starter=event.seat,
        utc_offset=request.utc_offset or 0,
        retry=retry_from(played.before, Origin(table_id, version, event.seat, event.aim)),
    )
    table, tokens = await host.create(setup, request.key)
    return Created(table.id, tokens)


async def _find(host: Host, table_id: str, version: int, by_seat: Seat | None) -> _Played:
    """Before the end this is help: the policy may refuse it, and for a seat it marks the game."""
    table = await host.table(table_id)
    referee.help_player(table)
    if table.setup.policy.dice == "real":
        message = t("real dice leave no aim or position, so their flicks cannot be tried")
        raise ConflictError(message, code="real_dice")
    steps = await host.log.steps(table_id, version - 2) if 2 <= version <= table.version else []
    if len(steps) < 2 or not isinstance(event := steps[1].event, Flicked):
        message = t("version {version} of this table is not a flick", version=version)
        raise ConflictError(message, code="not_a_flick")
    if table.playing and by_seat is not None:
        await host.log.add(table_id, referee.help_player)
    before = steps[0].table.play
    assert isinstance(before, SimulatedHighDice)
    return _Played(table, before, event)
