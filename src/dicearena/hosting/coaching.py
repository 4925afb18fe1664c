"""Help for players: the coach, the best bot's shot, reviews and the analysis board."""

from dataclasses import dataclass, replace

from dicearena.bots import Cost
from dicearena.highdice.coach import HighDiceAdvice
from dicearena.hosting import bot_work
from dicearena.hosting.fair_queue import Rank
from dicearena.hosting.host import Host
from dicearena.hosting.jobs import ReviewedRecord, review_bytes
from dicearena.hosting.runner import Lane
from dicearena.knucklebones.coach import KnucklebonesAdvice
from dicearena.knucklebones.notation import read_position
from dicearena.language import t
from dicearena.reviews import Review, review_record
from dicearena.reviews.board import PositionAnalysis, analyse_position
from dicearena.reviews.building import check_length
from dicearena.sides import Seat, by_player
from dicearena.tables import referee
from dicearena.tables.actions import Flick, Gamble, Keep
from dicearena.tables.events import Event
from dicearena.tables.games import GAMES
from dicearena.tables.names import shown_names
from dicearena.tables.occupants import Bot
from dicearena.tables.refusals import ConflictError, NotAllowedError
from dicearena.tables.showing import record_of
from dicearena.tables.table import Table


@dataclass(frozen=True, slots=True)
class ReviewedTable:
    review: Review
    first: Seat
    """The seat of the review's player 0. A review counts by player, and a table by seat."""
    helped: bool


@dataclass(frozen=True, slots=True)
class Coaching:
    advice: KnucklebonesAdvice | HighDiceAdvice
    seat: Seat
    """Whose choice it is."""
    version: int
    """The version of the table that the advice is for."""


async def coach(host: Host, table_id: str) -> Coaching:
    """Advice on the choice that is open now. It marks the game as helped."""

    def helped(table: Table) -> list[Event]:
        events = referee.help_player(table)
        if table.bot_on_turn or not (table.playing and table.play.has_choice):
            raise ConflictError(t("there is no choice to advise on just now"), code="no_choice")
        return events

    table = (await host.log.add(table_id, helped)).table
    lane = Lane.ENGINE if GAMES[table.setup.game].coach_cost is Cost.ENGINE else Lane.THINKING
    return Coaching(await host.runner.run(lane, table.play.advice), table.play.turn, table.version)


async def show_shot(host: Host, table_id: str) -> Flick | Keep | Gamble:
    """What the strongest bot would do, where the table allows that help."""

    def helped(table: Table) -> list[Event]:
        if table.setup.policy.help != "shots" or not table.playing:
            message = t("a shot is shown only during play at a practice table")
            raise NotAllowedError(message, code="no_help")
        return referee.help_player(table)

    table = (await host.log.add(table_id, helped)).table
    strongest = Bot(GAMES[table.setup.game].levels[-1])
    move = await bot_work.think(table, strongest, host.runner, Rank.REQUEST)
    assert isinstance(move, Flick | Keep | Gamble)
    return move


async def review_table(host: Host, table_id: str, by_seat: Seat | None) -> ReviewedTable:
    """Review the game so far. Before its end, a review for a seat marks it as helped."""
    table = await host.table(table_id)
    if table.setup.day:
        message = t("the daily challenge has no opponent, and so no review")
        raise NotAllowedError(message, code="no_review")
    if table.setup.policy.help == "never" and not table.over:
        raise NotAllowedError(t("an online game is reviewed once it ends"), code="no_help")
    check_length(record_of(table))
    if table.playing and by_seat is not None:
        table = (await host.log.add(table_id, referee.help_player)).table
    record = replace(record_of(table), players=by_player(shown_names(table.setup), table.first))
    review = await host.runner.run(Lane.THINKING, review_record, record, rank=Rank.REVIEW)
    return ReviewedTable(review, table.first or Seat(0), table.helped)


async def review_text(host: Host, data: bytes) -> ReviewedRecord:
    """Review a record as it was typed or saved."""
    return await host.runner.run(Lane.THINKING, review_bytes, data, rank=Rank.REVIEW)


async def analyse(host: Host, position: str, die: int | None) -> PositionAnalysis:
    """A Knucklebones position in position notation, with the mover as player 0."""
    return await host.runner.run(Lane.ENGINE, analyse_position, read_position(position), die)
