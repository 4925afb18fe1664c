"""Phrases and new names: events that leave the game as it is."""

import pytest

from dicearena.tables import events, phrases, referee
from dicearena.tables.actions import Resign
from dicearena.tables.refusals import NotAllowedError
from dicearena.tables.showing import record_of, view_of
from dicearena.tables.table import Table
from tests.support.hosting import setup_of
from tests.tables.test_clocks import after, begun, moved


def said(table, seat, *keys):
    for key in keys:
        table = after(table, phrases.say(table, seat, key), 1009)
    return table


def resigned(table):
    return after(table, referee.act(table, 0, Resign()), 1100)


@pytest.mark.parametrize("game", ["knucklebones", "highdice"])
def test_a_phrase_or_a_name_makes_no_move_stale_and_gives_no_time(game):
    before = moved(begun(game, clock=30), 1005)
    table = said(said(before, 0, "good_luck"), 1, "thanks")
    assert record_of(table) == record_of(before)
    table = after(table, [events.Renamed(0, "Eve")], 1020)
    assert (table.version, table.deadline) == (before.version + 3, before.deadline)
    move = before.play.bot_move("medium", 1)
    referee.check_action(table, table.play.turn, before.version, move)
    assert (
        referee.act(table, table.play.turn, move)[0]
        == referee.act(before, before.play.turn, move)[0]
    )


def test_phrases_do_not_put_off_calling_a_game_off():
    table = begun()
    assert said(table, 0, "oops").call_off_at == table.call_off_at


def test_a_seat_says_two_phrases_between_moves_and_a_repeat_counts_once():
    table = said(begun(), 0, "good_luck", "good_luck", "thanks", "thanks")
    assert [remark.said.phrase for remark in table.remarks] == ["good_luck", "thanks"]
    with pytest.raises(NotAllowedError, match="enough"):
        phrases.say(table, 0, "oops")
    assert phrases.say(table, 1, "oops") == [events.Said(1, "oops")]


def test_a_seat_that_has_used_its_phrases_up_may_still_say_good_game():
    table = begun()
    for _ in range(phrases.MOST_IN_PLAY):
        table = moved(said(table, 0, "oops"), 1010)
    with pytest.raises(NotAllowedError, match="enough"):
        phrases.say(table, 0, "lucky")
    table = said(resigned(table), 0, "good_game", "thanks")
    with pytest.raises(NotAllowedError, match="enough"):
        phrases.say(table, 0, "well_played")


@pytest.mark.parametrize("other", ["invite", "human", "bot:easy"])
def test_phrases_need_somebody_far_away(other):
    table = Table.open("id", bytes(32), events.Opened(setup_of("human", other)), 1000)
    with pytest.raises(NotAllowedError, match="online table"):
        phrases.say(table, 0, "good_luck")


def test_a_new_name_is_in_the_view_the_record_and_the_rematch_of_a_finished_game():
    table = begun()
    table = resigned(after(table, [events.Joined(1, "Rude", "profile")], 1000))
    table = after(table, [events.Renamed(1, "Player 2")], 1200)
    seat = view_of(table).seats[1]
    assert (seat.name, seat.profile, table.winner) == ("Player 2", "profile", 1)
    assert record_of(table).players == referee.rematch_setup(table).names == ("Ada", "Player 2")
