from datetime import date, timedelta
from itertools import combinations
from math import dist

import pytest

from dicearena.errors import DiceArenaError
from dicearena.highdice.challenge import lay_day
from dicearena.highdice.events import FallenDie, Flicked
from dicearena.highdice.geometry import face_up
from dicearena.highdice.rules import Face
from dicearena.hosting.requests import NewTable
from dicearena.records import read_record, write_record
from dicearena.tables import referee
from dicearena.tables.actions import Flick, Gamble, Keep, Undo
from dicearena.tables.events import EVENT_JSON, Opened
from dicearena.tables.showing import record_of, view_of
from dicearena.tables.table import Table

ORDER = {"game": "highdice", "seats": ["human", "human"], "mode": "daily", "day": "2027-01-31"}


def stored(event):
    return EVENT_JSON.validate_json(EVENT_JSON.dump_json(event))


def after(table, events):
    for event in events:
        table = table.apply(stored(event), 0)
    return table


def daily(secret=b"a" * 32):
    table = Table.open("t", secret, stored(Opened(NewTable(**ORDER).setup())), 0)
    return after(table, referee.carry_on(table))


def knock(table, *faces):
    """A flick with a chosen outcome, so that nothing depends on the physics."""
    game = table.play.game
    fallen = tuple(FallenDie(die.id, face) for die, face in zip(game.pieces, faces, strict=False))
    return table.apply(Flicked(table.play.turn, None, None, game.pieces, fallen, False, False), 0)


def settle(table, rolled=None):
    game = table.play.game
    return after(table, [game.settle(game.fallen[0].id, rolled)])


def refusal(ask, *arguments):
    with pytest.raises(DiceArenaError) as refused:
        ask(*arguments)
    return refused.value


def test_the_layout_follows_from_the_date_alone():
    assert daily(b"a" * 32).play.game.pieces == daily(b"b" * 32).play.game.pieces
    first = lay_day(date(2027, 1, 31)).pieces[0].pose
    assert (first[0], first[2], face_up(first)) == (-10.0, -10.0, "build")
    days = [lay_day(date(2027, 1, 1) + timedelta(days)).pieces for days in range(100)]
    assert len({tuple(die.pose[:3] for die in dice) for dice in days}) == len(days)
    for dice in days:
        assert len(dice) == 16
        assert min(dist(a.pose[:3], b.pose[:3]) for a, b in combinations(dice, 2)) > 2.4
    assert daily().play.game.free_edge == ((-1, 1),)


def test_five_flicks_are_one_players_whatever_comes_of_them():
    table = knock(daily())
    table = settle(knock(table, Face.PLUS))
    table = settle(settle(knock(table, Face.BUILD, Face.KUGO), Face.DIAMOND))
    table = settle(knock(table, Face.BUILD), Face.SKULL)
    assert (table.play.turn, table.over) == (0, False)

    table = knock(table, Face.KUGO, Face.BUILD)
    assert not view_of(table).highdice.fallen[0].keep.ends_game
    table = settle(table)
    assert all(outcome.ends_game for outcome in view_of(table).highdice.gamble)
    table = settle(table)
    view = view_of(table)
    assert view.highdice.challenge.scored == (0, 0, 13, -3, 4)
    assert (view.over, view.scores, view.winner, view.legal) == (True, (14, 0), None, ())
    assert view.ending.reason == "no_flicks_left"
    assert read_record(write_record(record_of(table))).moves == record_of(table).moves


def test_a_cleared_area_ends_it_early_with_no_winner():
    table = knock(daily(), *[Face.BUILD] * 16)
    for _ in range(16):
        table = settle(table)
    view = view_of(table)
    assert (view.ending.reason, view.scores, view.winner) == ("no_dice_left", (16, 0), None)


def test_it_is_played_with_real_flicks_and_gives_no_second_chance():
    table = daily()
    while not table.over:
        assert refusal(referee.help_player, table).code == "no_help"
        assert refusal(referee.check_action, table, 0, table.version, Undo()).code == (
            "nothing_to_undo"
        )
        move = Flick(angle=-1.2 - table.version, power=0.7)
        if fallen := table.play.game.fallen:
            move = (Keep, Gamble)[table.version % 2](die=fallen[0].id)
        referee.check_action(table, 0, table.version, move)
        table = after(table, referee.act(table, 0, move))
    assert len(table.play.scored) == 5
    assert refusal(referee.check_action, table, 0, table.version, move).code == "game_over"
    assert refusal(referee.offer_rematch, table, 0).code == "no_rematch"


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"day": None}, "needs its day"),
        ({"day": "2027-02-30"}, "is not a day"),
        ({"mode": "normal"}, "only a daily table"),
        ({"game": "knucklebones"}, "is for High Dice"),
        ({"seats": ["human", "bot:easy"]}, "two human seats"),
        ({"house_rules": ["edge puck"]}, "no house rules"),
        ({"clock": 30}, "clock"),
    ],
)
def test_a_wrong_order_is_refused_with_its_cause(change, reason):
    assert reason in str(refusal(NewTable(**ORDER | change).setup))
