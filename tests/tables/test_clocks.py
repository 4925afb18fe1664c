"""The referee's clock, with the time handed in."""

import pickle
from dataclasses import replace

import pytest

from dicearena.tables import events, referee
from dicearena.tables.clock import Outage
from dicearena.tables.history import History
from dicearena.tables.refusals import NotAllowedError
from dicearena.tables.showing import record_of, view_of
from dicearena.tables.table import Table
from tests.support.hosting import setup_of


def after(table, happened, at):
    for event in happened:
        table = table.apply(event, at)
    return table


def begun(game="knucklebones", seats=("human", "invite"), starter=0, **options):
    setup = setup_of(*seats, game=game, starter=starter, **options)
    table = Table.open("id", bytes(32), events.Opened(setup), 1000)
    return after(table, referee.carry_on(table, *referee.seat_again(setup)), 1000)


def moved(table, at):
    move = table.play.bot_move("medium", table.version)
    return after(table, referee.act(table, table.play.turn, move), at)


def test_time_that_runs_out_before_a_first_move_calls_the_game_off():
    table = moved(begun(clock=10, best_of=3), 1005)
    assert referee.keep_time(table, table.deadline - 0.1, None) == []
    ended = after(table, referee.keep_time(table, table.deadline, None), 1100)
    view = view_of(ended)
    assert (view.over, view.called_off, view.winner, view.forfeit) == (True, True, None, None)
    assert (view.series.wins, view.deadline, record_of(ended).over) == ((0, 0), None, False)
    assert referee.rematch_setup(ended).starter == 0


def test_time_that_runs_out_later_loses_the_game():
    table = moved(moved(begun(clock=10), 1005), 1010)
    assert table.deadline == 1010 + 3 + 10
    assert referee.keep_time(table, 1023, None) == [events.Forfeited(0, "timeout")]


def test_the_clock_waits_for_the_toss_and_for_every_flick_of_a_bots_run():
    table = begun("highdice", ("human", "human"), starter=None, clock=15)
    assert table.deadline >= 1000 + 8 + 15
    longest = 0
    while not table.over:
        waiting, film, at = 1 - table.play.turn, 0, table.deadline
        while table.play.turn != waiting and not table.over:
            happened = referee.act(
                table, table.play.turn, table.play.bot_move("medium", table.version)
            )
            film += sum(e.motion.frames / e.motion.fps for e in happened if hasattr(e, "motion"))
            table = after(table, happened, at)
        if not table.over:
            assert table.deadline > at + film / 0.42 + 15
            longest = max(longest, table.deadline - at - 15)
    assert longest > 6


@pytest.mark.parametrize(("clock", "left"), [(600, 503), (120, 30)])
def test_an_outage_is_given_back_once_and_leaves_time_to_connect(clock, left):
    table, outage = begun(clock=clock), Outage(1100, 5000)
    table = after(table, referee.keep_time(table, 5000, outage), 5000)
    assert view_of(table).deadline == 5000 + left
    assert referee.keep_time(table, 5001, outage) == []
    assert moved(table, 5010).deadline == 5010 + 3 + clock


def test_with_no_clock_a_game_is_called_off_after_ten_minutes_of_absence():
    table = begun()
    assert view_of(table).call_off_at == 1600
    for seat, now, seen_at in [(1, 1599, 0), (1, 2000, 1500), (0, 2000, 0)]:
        with pytest.raises(NotAllowedError):
            referee.call_off(table, seat, now, seen_at)
    assert view_of(after(table, referee.call_off(table, 1, 1600, 0), 1600)).called_off
    for other in (begun(clock=60), begun(seats=("human", "human"))):
        with pytest.raises(NotAllowedError, match="no clock"):
            referee.call_off(other, 1, 9999, 0)


def test_a_long_history_survives_the_trip_to_another_process():
    history = History(range(50_000))
    assert pickle.loads(pickle.dumps(history)) == history != history.earlier


def test_where_a_no_show_loses_the_view_tells_it_from_a_later_loss_on_time():
    table = begun(clock=10)
    policy = replace(table.setup.policy, no_show_loses=True)
    table = replace(table, setup=replace(table.setup, policy=policy))
    for played, reason in [(table, "no_show"), (moved(moved(table, 1005), 1010), "timeout")]:
        view = view_of(after(played, referee.keep_time(played, 2000, None), 2000))
        assert (view.ending.reason, view.ending.seat, view.winner) == (reason, 0, 1)
        assert view.forfeit.reason == "timeout"
