"""Decide what a request leads to: the events to append, or a refusal. Nothing here is stored."""

import math
from collections.abc import Iterable
from dataclasses import replace

from dicearena.errors import IllegalMoveError
from dicearena.language import t, tn
from dicearena.sides import SEATS, Seat, other
from dicearena.tables import events
from dicearena.tables.actions import Action, CallOff, Move, Resign, Undo
from dicearena.tables.clock import ABSENCE_SECONDS, Outage
from dicearena.tables.events import Event
from dicearena.tables.names import clean_name
from dicearena.tables.occupants import Person
from dicearena.tables.refusals import ConflictError, NotAllowedError
from dicearena.tables.setup import Setup
from dicearena.tables.table import Table


def carry_on(table: Table, *happened: Event) -> list[Event]:
    """These events, and all that follows with no action needed: who starts, a roll, a roll back."""
    return [event for event, _ in unfold(table, happened, table.moved_at)]


def unfold(table: Table, happened: Iterable[Event], at: float) -> list[tuple[Event, Table]]:
    """As `carry_on`, with the table after each event."""
    steps = [(event, table := table.apply(event, at)) for event in happened]
    while following := _next_event(table):
        steps.append((following, table := table.apply(following, at)))
    return steps


def _next_event(table: Table) -> Event | None:
    if table.free_seats or table.over:
        return None
    if table.started:
        return table.play.follow(table.chance, table.version)
    if table.setup.starter is None:
        return events.Started(table.chance.lot(), by_lot=True)
    return events.Started(table.setup.starter, by_lot=False)


def check_action(table: Table, seat: Seat, version: int, action: Action) -> None:
    """Refuse what is stale or out of turn. Whether a move is legal is the game's to say."""
    if not table.moved <= version <= table.version:
        raise ConflictError(
            t(
                "version {version} is stale: the table is at version {current}",
                version=version,
                current=table.version,
            ),
            code="stale_version",
        )
    if action.type == "undo":
        if not table.can_undo:
            raise IllegalMoveError(
                t("there is no move that can be taken back"), code="nothing_to_undo"
            )
    elif table.over:
        raise IllegalMoveError(t("the game is already over"), code="game_over")
    elif not table.started:
        raise IllegalMoveError(
            t("the game has not begun: a seat is still free"), code="not_started"
        )
    elif seat != table.play.turn and not isinstance(action, Resign | CallOff):
        raise NotAllowedError(
            t("it is the turn of seat {turn}, not of seat {seat}", turn=table.play.turn, seat=seat),
            code="not_your_turn",
        )


def act(table: Table, seat: Seat, action: Move | Resign | Undo) -> list[Event]:
    """The outcome of a checked action. In simulated High Dice this runs the physics."""
    if isinstance(action, Undo):
        return [events.Undone()]
    if isinstance(action, Resign):
        return [events.Forfeited(seat, "resign")]
    return carry_on(table, answer(table, action))


def answer(table: Table, move: Move) -> Event:
    """The event of a checked move, without what follows by itself."""
    return table.play.answer(move, table.chance, table.moved)


def call_off(table: Table, seat: Seat, now: float, opponent_seen_at: float) -> list[Event]:
    """End a game whose player on turn has been away for long enough."""
    if table.call_off_at is None:
        raise NotAllowedError(
            t("only an online game with no clock can be called off"), code="cannot_call_off"
        )
    if seat == table.play.turn:
        raise NotAllowedError(
            t("a game cannot be called off on your own turn"), code="cannot_call_off"
        )
    if (wait := max(table.call_off_at, opponent_seen_at + ABSENCE_SECONDS) - now) > 0:
        raise NotAllowedError(
            tn(
                "the game can be called off in {count} minute, if your opponent is away",
                "the game can be called off in {count} minutes, if your opponent is away",
                math.ceil(wait / 60),
            ),
            code="too_early",
        )
    return [events.CalledOff(table.play.turn, "away")]


def keep_time(table: Table, taking_moves_at: float, outage: Outage | None) -> list[Event]:
    """Make up for an outage, or end the game if its time ran out while moves were taken."""
    seat, seconds = table.play.turn, table.setup.clock
    if table.deadline is None or seconds is None:
        return []
    if outage and (extension := table.clock.extension(seat, seconds, outage)):
        return [extension]
    if taking_moves_at < table.deadline:
        return []
    if seat not in table.movers and not table.setup.policy.no_show_loses:
        return [events.CalledOff(seat, "no_move")]
    return [events.Forfeited(seat, "timeout")]


def join(
    table: Table, name: str | None, entropy: str | None, profile: str | None = None
) -> list[Event]:
    """Give a guest the first free seat. A profile holds one seat of a table at most."""
    if not table.free_seats:
        raise ConflictError(t("every seat at this table is taken"), code="seat_taken")
    seat = table.free_seats[0]
    own = None if profile in table.setup.profiles else profile
    joined = events.Joined(seat, clean_name(name) or table.setup.names[seat], own)
    return carry_on(table, *(add_entropy(table, seat, entropy) if entropy else ()), joined)


def add_entropy(table: Table, seat: Seat, entropy: str) -> list[Event]:
    """A seat adds randomness once, and it counts only for draws that were never made."""
    earlier = [added.value for added in table.chance.entropies if added.seat == seat]
    if earlier == [entropy]:
        return []
    if earlier:
        raise ConflictError(t("this seat has already added its randomness"), code="entropy_added")
    if table.over or table.setup.policy.dice != "drawn":
        raise ConflictError(t("no dice are left to draw at this table"), code="nothing_to_draw")
    return [events.Seeded(seat, entropy, table.next_draw)]


def help_player(table: Table) -> list[Event]:
    """Advice marks a game as helped. A game against somebody far away gets none."""
    if table.over:
        return []
    if table.setup.day:
        raise NotAllowedError(t("there is no help in the daily challenge"), code="no_help")
    if table.setup.policy.help == "never":
        raise NotAllowedError(t("there is no help in an online game until it ends"), code="no_help")
    return [] if table.helped else [events.Helped()]


def offer_rematch(table: Table, seat: Seat) -> tuple[list[Event], bool]:
    """The offer, if it is new, and whether all who must agree now do."""
    if table.setup.policy.rematch == "never":
        raise NotAllowedError(t("this table has no rematch"), code="no_rematch")
    if not table.over:
        raise IllegalMoveError(t("a rematch comes after the game is over"), code="not_over")
    if table.rematch or seat in table.rematch_offers:
        return [], False
    agreed = table.setup.policy.rematch == "one" or {seat, *table.rematch_offers} >= set(
        table.setup.people
    )
    return [events.RematchOffered(seat)], agreed


def withdraw_rematch(table: Table, seat: Seat) -> list[Event]:
    if table.rematch:
        raise ConflictError(
            t("the offer was accepted, and the next game has begun"), code="rematch_started"
        )
    return [events.RematchWithdrawn(seat)] if seat in table.rematch_offers else []


def rematch_setup(table: Table) -> Setup:
    """Every setting holds, the other seat starts, and a series that is won begins anew.

    After a game that was called off, the same seat starts.
    """
    assert table.started
    series = table.series
    wins = series.wins if series.winner is None or series.best_of == 1 else (0, 0)
    again = table.called_off or table.setup.policy.dice == "scripted"
    starter = table.started.seat if again else other(table.started.seat)
    return replace(table.setup, starter=starter, wins=wins, retry=None)


def seat_again(setup: Setup) -> list[Event]:
    """The guests of the last game take their seats at its rematch."""
    guests = (seat for seat in SEATS if setup.seats[seat] == Person.INVITE)
    return [events.Joined(seat, setup.names[seat], setup.profiles[seat]) for seat in guests]
