"""A function in a file: in a match, at the terminal, and on a server."""

import subprocess
from pathlib import Path

import pytest

from tests.support.club import Player, table_of
from tests.support.command import COMMAND, dicearena, json_lines, refusal
from tests.support.server import Server, eventually, ok

GREEDY = Path(__file__).parents[2] / "examples" / "greedy.py"
BOT = f"{GREEDY}:greedy"
SHOOTER = """
from dicearena.highdice.selfplay import choose

def Shoot(game, rng):
    print("thinking")
    return choose("easy", game, rng.getrandbits(32))
"""


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("DICEARENA_HOME", str(tmp_path))


def test_a_file_of_ten_lines_goes_from_a_match_to_a_tournament(tmp_path):
    assert len(GREEDY.read_text().splitlines()) == 10
    match = "match", "knucklebones", BOT, "random", "--games", 200, "--seed", 1, "--json"
    (one,), (two,) = (json_lines(dicearena(*match, "--processes", count)) for count in (1, 2))
    assert one == two
    assert one["low"] > 0.5

    with Server(tmp_path) as server:
        ada = Player(server)
        body = {"name": "Open", "game": "knucklebones", "format": "round robin"}
        path = "/tournaments/" + ada.post("/api/tournaments", body).json()["id"]
        ok(ada.post(f"/api{path}/join"))
        link = server.url + path.replace("ments", "ment")
        with subprocess.Popen(
            [*COMMAND, "connect", link, "knucklebones", BOT], stdout=subprocess.PIPE, text=True
        ) as program:
            try:
                bot = program.stdout.readline().split("/")[-1].strip()
                assert "Entered the tournament Open." in program.stdout.readline()
                assert ok(server.http.get(f"/api/players/{bot}"))["program"]

                ada.post("/api/challenges", {"game": "knucklebones", "opponent": bot})
                (game,) = eventually(lambda: ok(ada.get("/api/agenda"))["games"], pause=0.1)
                table_of(game["table"], ada).play()

                (pairing,) = ok(ada.post(f"/api{path}/start"))["pairings"]
                table = table_of(pairing["table"], ada)
                table.play(moves=2)
                server.kill()
                next(line for line in program.stdout if "connection is lost" in line)
                server.start()
                assert table.play()["ending"]["reason"] == "board_full"
                assert "of 2. Points: " in program.communicate(timeout=60)[0]
            finally:
                program.kill()
        assert program.returncode == 0


def test_a_high_dice_bot_plays_a_match_and_a_person_and_its_prints_spoil_nothing(tmp_path):
    (file := tmp_path / "my bots.py").write_text(SHOOTER)
    (result,) = json_lines(
        dicearena("match", "highdice", f"{file}:Shoot", "easy", "--games", 1, "--json")
    )
    assert result["games"] == 1
    dicearena("play", "highdice", "--bot", f"{file}:Shoot")
    said = dicearena("play", "highdice", "--continue", stdin="1 1\n1 1\n").stdout
    assert "\nShoot " in said
    assert "Shoot, " not in said


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (None, "there is no Python file"),
        ("def other(): pass", "has no function 'bot'"),
        ("\ndef bot(:", "mine.py, line 2: SyntaxError"),
        ("import sys\nsys.exit(3)", "mine.py, line 2: SystemExit: 3"),
        ("def bot(state, die, rng):\n\n    return 1 / 0", "mine.py, line 3: ZeroDivisionError"),
        ("\ndef bot(*_):\n    return 0", "mine.py, line 2: bot returned 0, but column a is full"),
        ("def bot(*_):\n    return 'a'", "bot returned 'a', but a bot must return a column"),
    ],
)
def test_a_file_that_fails_gets_one_line_that_says_where(tmp_path, source, words):
    file = tmp_path / "mine.py"
    if source:
        file.write_text(source)
    options = "--games", 101, "--processes", 2 if "Zero" in words else 1
    assert words in refusal(dicearena("match", "knucklebones", "easy", f"{file}:bot", *options))


def test_the_server_loads_no_file(server, tmp_path):
    (file := tmp_path / "mine.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    body = {"game": "knucklebones", "seats": ["human", f"bot:{file}:bot"]}
    assert server.http.post("/api/tables", json=body).status_code == 422
    assert not (tmp_path / "ran").exists()
