import math
import random
from itertools import product

import pytest

from dicearena.highdice.events import Flicked, Settled
from dicearena.highdice.geometry import face_up
from dicearena.physics.recording import keys_of
from dicearena.records import read_record
from dicearena.tables import referee
from dicearena.tables.actions import Flick, Gamble, Place
from dicearena.tables.events import Opened
from dicearena.tables.planning import plan_table
from dicearena.tables.showing import view_of
from dicearena.tables.table import Table

SEATS = ("human", "bot:easy")


def play(game, choose, limit=200, watch=lambda table: None):
    """The table at the end, all events, and the titles of the lessons that the learner met."""
    setup = plan_table(game, SEATS, ("You", "Tutor"), mode="tutorial")
    table = Table.open("tutorial", b"secret", Opened(setup), 0)
    events, log, titles = referee.carry_on(table), [], []
    for _ in range(limit):
        for event in events:
            table = table.apply(event, 0)
        log += events
        watch(table)
        if table.over:
            return table, log, titles
        if table.bot_on_turn:
            move = table.play.bot_move("easy", 0)
        else:
            titles.append(view_of(table).lesson.title)
            move = choose(view_of(table))
        events = referee.act(table, table.play.turn, move)
    pytest.fail("the tutorial did not end")


def obey(view):
    return view.lesson.suggestion


def test_knucklebones_teaches_combos_destruction_and_the_end():
    table, _, titles = play("knucklebones", obey)
    assert titles[:4] == ["Place your die", "Make a combo", "Destroy", "Three of a kind"]
    assert titles[-1] == "The end"
    assert view_of(table).lesson.title.startswith("You win")


@pytest.mark.parametrize("opening", list(product(range(3), repeat=3)))
def test_knucklebones_is_won_in_nine_moves_whatever_the_learner_does(opening):
    rng, planned = random.Random(str(opening)), list(opening)
    table, _, titles = play(
        "knucklebones",
        lambda view: Place(column=planned.pop()) if planned else rng.choice(view.legal),
    )
    assert len(titles) == 9
    assert {"Make a combo", "The end"} <= set(titles)
    assert table.winner == 0


def test_high_dice_teaches_every_face_in_five_shots():
    table, _, titles = play("highdice", obey)
    assert titles[1::2] == ["Keep", "A plus", "A heart", "A skull", "Gamble"]
    assert view_of(table).scores == (13, 0)


@pytest.mark.parametrize("early", ["Keep", "A plus", "A heart", "A skull"])
def test_an_early_gamble_changes_the_face_and_gambling_is_still_taught(early):
    def gamble_once(view):
        return Gamble(die=obey(view).die) if view.lesson.title == early else obey(view)

    _, log, titles = play("highdice", gamble_once)
    gambles = [event for event in log if isinstance(event, Settled) and event.rolled]
    assert len(gambles) >= 2
    assert all(gamble.rolled != gamble.face for gamble in gambles)
    assert titles[-1] == "Gamble"


@pytest.mark.parametrize("seed", range(6))
def test_high_dice_ends_after_wild_flicks_and_choices(seed):
    rng = random.Random(seed)

    def fumble(view):
        if view.highdice.fallen:
            return rng.choice(view.legal)
        wild = Flick(angle=rng.uniform(0, math.tau), power=rng.random())
        return rng.choice([wild, view.lesson.suggestion])

    table, log, _ = play("highdice", fumble)
    assert view_of(table).scores[1] == 0
    for shot in (event for event in log if isinstance(event, Flicked)):
        shown = {track.piece: keys_of(track)[-1][1] for track in shot.motion.tracks}
        lying = {piece.id: piece.pose for piece in shot.pieces}
        for die in shot.fallen:
            assert face_up(shown[die.id]) == face_up(lying[die.id]) == die.face


def test_a_tutorial_takes_no_die_from_a_client_and_proves_nothing(server):
    table = server.table(seats=SEATS, mode="tutorial")
    assert table.send({"type": "enter_place", "value": 6, "column": 0}).status_code == 422
    view = table.play(lambda view: view["lesson"]["suggestion"])
    assert (view["winner"], view["proof"]) == (0, None)
    headers = read_record(table.record()).headers
    assert (set(headers), headers["dice"]) == ({"date", "dice"}, "scripted")


@pytest.mark.parametrize("seats", [("human", "human"), ("human", "invite"), SEATS[::-1]])
def test_a_tutorial_is_for_one_learner(server, seats):
    body = {"game": "knucklebones", "seats": seats, "mode": "tutorial"}
    assert server.http.post("/api/tables", json=body).status_code == 422
