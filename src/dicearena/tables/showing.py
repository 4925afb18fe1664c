"""A table as others get to see it: its view, and its record."""

from dataclasses import replace
from datetime import datetime, timedelta, timezone
from functools import lru_cache

from dicearena.language import current_language
from dicearena.outcome import Forfeit
from dicearena.records import GameName, Record
from dicearena.sides import SEATS, Seat, by_player, by_seat, player_in
from dicearena.tables.names import shown_name
from dicearena.tables.occupants import Bot, Occupant
from dicearena.tables.proof import proof_headers
from dicearena.tables.table import Table
from dicearena.tables.views import Ending, ForfeitView, ProofView, SeatView, View


def view_of(table: Table) -> View:
    setup, chance, play, over = table.setup, table.chance, table.play, table.over
    forfeit, board, first = table.forfeit, play.view(), table.first
    who = setup.game, setup.seats, setup.names, setup.profiles, table.free_seats
    proof = ProofView(chance.commitment, chance.entropies, chance.secret.hex() if over else None)
    return View(
        id=table.id,
        game=setup.game,
        version=table.version,
        opened=table.opened,
        mode=setup.mode,
        policy=setup.policy,
        house_rules=setup.house_rules,
        seats=_seats(*who, current_language()),
        waiting=bool(table.free_seats),
        first=first,
        turn=play.turn,
        legal=play.legal() if table.started and not over else (),
        can_undo=table.can_undo,
        undone_to=table.undone_to,
        helped=table.helped,
        clock=setup.clock,
        deadline=table.deadline,
        call_off_at=table.call_off_at,
        scores=by_seat(play.state.scores, first),
        over=over,
        called_off=table.called_off is not None,
        ending=_ending(table) if over else None,
        winner=table.winner if over else None,
        forfeit=ForfeitView(forfeit.reason, forfeit.seat) if forfeit else None,
        series=table.series,
        rematch_offers=table.rematch_offers,
        rematch=table.rematch,
        proof=proof if setup.policy.dice == "drawn" and not setup.retry else None,
        knucklebones=board.knucklebones,
        highdice=board.highdice,
        lesson=play.lesson(),
        retry=setup.retry.origin if setup.retry else None,
        tournament=setup.tournament,
    )


@lru_cache(8192)
def _seats(
    game: GameName,
    occupants: tuple[Occupant, Occupant],
    names: tuple[str, str],
    profiles: tuple[str | None, str | None],
    free: tuple[Seat, ...],
    language: str,
) -> tuple[SeatView, SeatView]:
    first, second = (
        SeatView(
            str(occupant),
            shown_name(game, seat, occupant, names[seat]),
            seat not in free,
            occupant.level if isinstance(occupant, Bot) else None,
            profiles[seat],
        )
        for seat, occupant in zip(SEATS, occupants, strict=True)
    )
    return first, second


def _ending(table: Table) -> Ending:
    if not (early := table.forfeit or table.called_off):
        return table.play.ending()
    absent = early.reason == "timeout" and early.seat not in table.movers
    return Ending(
        "no_show" if absent and table.setup.policy.no_show_loses else early.reason, early.seat
    )


def record_of(table: Table) -> Record:
    setup, first, forfeit = table.setup, table.first, table.forfeit
    zone = timezone(timedelta(minutes=setup.utc_offset))
    headers = {"date": datetime.fromtimestamp(table.opened, zone).date().isoformat()}
    if table.helped or setup.retry:
        headers["helped"] = "yes"
    if setup.policy.dice != "drawn":
        headers["dice"] = setup.policy.dice
    elif not setup.retry:  # Its earlier gambles came from the secret of another table.
        lot = table.started.seat if table.started and table.started.by_lot else None
        headers |= proof_headers(table.chance, first or 0, lot, revealed=table.over)
    return replace(
        table.play.record(),
        players=by_player(setup.names, first),
        forfeit=Forfeit(forfeit.reason, player_in(forfeit.seat, first)) if forfeit else None,
        headers=headers,
    )
