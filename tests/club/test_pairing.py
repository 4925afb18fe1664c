"""Who is paired with whom and when, how long a seek lives, and what the lobby's queries cost."""

import time
from itertools import count

import pytest
from sqlalchemy import event

from dicearena.club import seating
from dicearena.club.lobby import agendas, matching, overview, seeks
from dicearena.club.lobby.pairing import choose_pairs
from dicearena.club.lobby.schema import seeks as seek_rows
from dicearena.club.players import profiles
from dicearena.club.results.schema import player_games
from dicearena.club.tournaments.schema import entries, tournaments
from dicearena.hosting.sql.database import open_database, transaction

QUICK = matching.Terms("knucklebones", rated=True, clock=30)


@pytest.fixture
def connection(tmp_path):
    engine = open_database(f"sqlite:///{tmp_path / 'club.db'}")
    with engine.connect() as connection, transaction(connection):
        yield connection
    engine.dispose()


@pytest.fixture
def player(connection):
    numbers = count()
    return lambda: profiles.create(connection, f"Member {next(numbers)}")[0]


@pytest.fixture
def wait(monkeypatch):
    now = [time.time()]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return lambda seconds: now.__setitem__(0, now[0] + seconds)


def paired(ratings, after):
    """The ratings that are paired so many seconds after the first of them began to wait."""
    waiting = [
        seeks.Seek(
            str(place), profiles.Profile(str(place), "", False), rating, False, "knucklebones",
            True, 30, False, False, None, False, place / 1000, None, None,
        )
        for place, rating in enumerate(ratings)
    ]  # fmt: skip
    return [(one.rating, other.rating) for one, other in choose_pairs(waiting, after)]


def test_the_nearest_rating_is_taken_and_the_range_widens():
    assert paired([1500, 1590, 1480], after=0) == [(1500, 1480)]
    assert paired([1500, 1900], after=9) == []
    assert paired([1500, 1900], after=10) == [(1500, 1900)]
    assert paired([1500, 2000, 1550, 2100], after=60) == [(1500, 1550), (2000, 2100)]


def test_a_seek_lives_30_seconds_after_each_sign_of_its_owner(connection, player, wait):
    ada = player()
    seek = matching.post(connection, ada.id, QUICK)
    for seconds in 2.9, 30, 30, 2.9, 30:
        wait(seconds)
        assert seeks.find(connection, seek.id) == seek
        seeks.renew(connection, [ada.id])
    wait(37)
    seeks.renew(connection, [ada.id])
    with pytest.raises(seeks.UnknownSeekError):
        seeks.find(connection, seek.id)
    assert matching.post(connection, player().id, QUICK).table is None
    assert len(connection.execute(seek_rows.select()).all()) == 1


def test_a_player_who_leaves_takes_their_seeks_and_challenges_along(connection, player):
    ada, ben = player(), player()
    matching.post(connection, ada.id, QUICK)
    matching.post(connection, ben.id, matching.Terms("highdice", True, 30, False, True, ada.id))
    seeks.forget(connection, ada.id)
    assert seeks.open_seeks(connection) == []


def test_a_running_tournament_holds_a_seek_and_its_game_drops_it(connection, player):
    ada, ben = player(), player()
    blank = {c.name: c.type.python_type() for c in tournaments.c if not c.nullable}
    connection.execute(tournaments.insert().values({**blank, "id": "t", "started_at": 1}))
    entry = {"tournament": "t", "player": ada.id, "number": 1, "status": "in", "missed": 0}
    connection.execute(entries.insert().values(entry))
    assert matching.post(connection, ada.id, QUICK).held
    assert matching.post(connection, ben.id, QUICK).table is None

    table = seating.open_table(connection, seating.plan_game("highdice", ada, player(), 30, False))
    agenda = agendas.read(connection, [ada.id])[ada.id]
    assert (agenda.entered, agenda.seeks, agenda.games[0].table) == (True, [], table)


def test_all_listeners_share_their_queries(connection, player):
    ids, statements = [player().id for _ in range(50)], []
    event.listen(connection, "before_cursor_execute", lambda *call: statements.append(call))
    assert len(agendas.read(connection, ids)) == 50
    assert len(statements) == 3


def test_finished_games_and_idle_players_add_no_work(connection, player):
    """SQLite counts the steps of its virtual machine, which no other load can change."""
    ada, ben, cy = player(), player(), player()
    for each in ada, ben, cy:
        matching.post(connection, each.id, QUICK)
    past = dict(connection.execute(player_games.select()).first()._mapping)
    matched = dict(connection.execute(seek_rows.select().order_by("created_at")).first()._mapping)

    def steps_with(numbers):
        for _ in numbers[::10]:
            player()
        over = {**past, "player": cy.id, "ended_at": 1}
        connection.execute(player_games.insert(), [{**over, "table_id": str(n)} for n in numbers])
        old = {**matched, "player": cy.id}
        connection.execute(seek_rows.insert(), [{**old, "id": str(n)} for n in numbers])
        steps = []
        connection.connection.set_progress_handler(lambda: steps.append(1), 1)
        assert overview.read(connection, None).playing == 1
        agendas.read(connection, [ada.id, cy.id])
        matching.post(connection, cy.id, QUICK)
        matching.pair_all(connection)
        connection.connection.set_progress_handler(None, 1)
        return len(steps)

    few = steps_with(range(20))
    assert steps_with(range(20, 2000)) < 1.2 * few
