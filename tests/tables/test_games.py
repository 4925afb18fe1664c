"""What a table relies on in every game."""

import json
import pickle
from dataclasses import replace

import pytest

from dicearena.errors import IllegalMoveError
from dicearena.records import read_record, write_record
from dicearena.sides import by_seat, seat_of
from dicearena.tables import referee
from dicearena.tables.actions import EnterPlace, Undo
from dicearena.tables.events import EVENT_JSON, Opened
from dicearena.tables.games import GAMES, new_play
from dicearena.tables.policy import ONLINE
from dicearena.tables.proof import verify
from dicearena.tables.refusals import NotAllowedError
from dicearena.tables.showing import record_of, view_of
from dicearena.tables.table import Table
from tests.support.hosting import setup_of

pytestmark = pytest.mark.parametrize("game", GAMES)


def after(table, events):
    """By way of the stored form."""
    for event in events:
        table = table.apply(EVENT_JSON.validate_json(EVENT_JSON.dump_json(event)), 0)
    return table


def begun(setup):
    table = Table.open("id", bytes(32), Opened(setup), 0)
    return after(table, referee.carry_on(table))


def moved(table, level="medium"):
    move = table.play.bot_move(level, table.version)
    return after(table, referee.act(table, table.play.turn, move))


@pytest.mark.parametrize("starter", [0, 1])
def test_a_game_plays_to_an_end_on_which_view_and_record_agree(game, starter):
    table, advised = begun(setup_of(game=game, starter=starter)), False
    with pytest.raises(IllegalMoveError):
        referee.act(table, starter, EnterPlace(value=6, column=0))
    while not table.over:
        assert view_of(table).legal
        assert view_of(table).ending is None
        advised = advised or (table.play.has_choice and table.play.advice().game == game)
        table = moved(table)
    view, record = view_of(table), read_record(write_record(record_of(table)))
    assert advised
    assert (record.game, record.over, view.legal) == (game, True, ())
    assert view.ending.reason in ("board_full", "no_dice_left")
    assert by_seat(record.scores, view.first) == view.scores
    assert by_seat(record.players, view.first) == ("Ada", "Ben")
    assert view.winner == (None if record.winner is None else seat_of(record.winner, view.first))
    assert getattr(view, game).moves == len(record.moves)
    assert verify(record).fair
    assert pickle.loads(pickle.dumps(table)) == table


def test_every_bot_moves_and_every_source_of_dice_has_a_play(game):
    table = begun(setup_of(game=game))
    assert set(GAMES[game].levels) <= set(GAMES[game].bots)
    assert all(moved(table, level).version > table.version for level in GAMES[game].bots)
    for mode, seats in [("entered", ()), ("tutorial", ("human", "bot:easy"))]:
        assert new_play(setup_of(*seats, game=game, mode=mode)).record().game == game


def test_the_stored_policy_decides_and_not_the_seats(game):
    strangers = begun(replace(setup_of(game=game), policy=ONLINE))
    with pytest.raises(NotAllowedError):
        referee.help_player(strangers)
    assert not moved(strangers).can_undo


def test_a_table_stored_with_no_policy_gets_the_usual_one(game):
    opened = Opened(setup_of("human", "invite", game=game))
    stored = json.loads(EVENT_JSON.dump_json(opened))
    del stored["setup"]["policy"]
    assert EVENT_JSON.validate_json(json.dumps(stored)) == opened
    assert opened.setup.policy == ONLINE


def test_an_undo_says_where_it_leads(game):
    mode = "practice" if GAMES[game].physics else "normal"
    table = begun(setup_of("human", "bot:easy", game=game, mode=mode))
    later = moved(table)
    back = view_of(after(later, referee.act(later, 0, Undo())))
    assert back.undone_to == table.version
    assert getattr(back, game) == getattr(view_of(table), game)
