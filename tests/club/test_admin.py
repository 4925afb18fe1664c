"""The host's commands, beside a running server."""

import csv
import html
import json
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from typer.testing import CliRunner

from dicearena.cli.commands.admin import command
from tests.support.club import Player, matched, refusal
from tests.support.command import dicearena
from tests.support.command import refusal as refused
from tests.support.postgres import find_program
from tests.support.server import Server, eventually, ok

DEPLOY = Path(__file__).parents[2] / "deploy"


def admin(server, *arguments):
    arguments = [*map(str, arguments), "--db", server.database, "--json"]
    with ThreadPoolExecutor(1) as thread:  # The browser's driver may hold this thread's loop.
        result = thread.submit(CliRunner().invoke, command, arguments).result()
    assert result.exit_code == 0, (result.output, result.exception)
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_rude_name_is_reported_renamed_banned_and_deleted(database, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(find_program("pg_dump")).parent), prepend=":")
    with Server(tmp_path, "--db", database) as server:
        rude, ada = Player(server, "Rude"), Player(server, "=Ada")
        table = matched(rude, ada)
        ada.post("/api/reports", {"player": rude.id})
        assert [(row["name"], row["reports"]) for row in admin(server, "reports")] == [("Rude", 1)]
        assert [row["id"] for row in admin(server, "tables", "--name", "rud")] == [table.id]

        admin(server, "rename", "rude", "Kind")
        assert admin(server, "reports") == []
        assert "Rude" not in table.get("/events").text + table.record()
        assert "Kind" in table.record()

        admin(server, "ban", rude.id)
        assert table.view()["winner"] == ada.seat_at(table.id)
        assert refusal(rude.post("/api/seeks", {"game": "highdice"})) == (401, "no_profile")
        assert [row["banned"] for row in admin(server, "players")] == [False, True]
        exported = dicearena("admin", "--db", database, "export").stdout
        (row,) = csv.DictReader(exported.splitlines())
        assert (row["name"], row["score"], row["opponent_name"]) == ("Kind", "0", "'=Ada")

        admin(server, "unban", "Kind")
        ok(rude.get("/api/me/games"))
        admin(server, "backup", tmp_path / "copy")
        assert (tmp_path / "copy").read_bytes().startswith((b"SQLite", b"PGDMP"))
        admin(server, "delete", "Kind")
        admin(server, "delete-table", f"{server.url}/table/{table.id}")
        eventually(lambda: table.get().status_code == 404)
        assert ok(ada.get(f"/api/players/{ada.id}"))["ratings"]["knucklebones"]["games"] == 1

        log = admin(server, "log")
        assert {"game won", "name reported", "host banned player"} < {row["what"] for row in log}
        assert not re.search("|".join([table.id, rude.key, ada.key]), json.dumps(log))
    assert "Traceback" not in server.errors


def test_a_backup_opens_with_its_games_and_players(server, tmp_path):
    ada = Player(server)
    table = matched(ada, Player(server))
    admin(server, "backup", tmp_path / "games.sqlite")
    with Server(tmp_path) as ada.server:
        assert [game["table"] for game in ok(ada.get("/api/me/games"))] == [table.id]


def test_a_guest_is_renamed_at_their_table(server):
    table = server.table(names=["Ada", "Rude guest"])
    admin(server, "rename-seat", table.id, 1, "Guest")
    assert [seat["name"] for seat in table.view()["seats"]] == ["Ada", "Guest"]


def test_no_database_is_made_by_a_mistyped_path(tmp_path):
    result = dicearena("admin", "players", "--db", f"sqlite:///{tmp_path / 'typo.sqlite'}")
    assert "no Dice Arena database" in refused(result)
    assert not list(tmp_path.iterdir())


def test_a_link_unfurls_with_a_title_and_a_picture(server):
    name = '"><script>Ada'
    table = server.table(seats=["human", "invite"], names=[name])
    page = server.http.get(f"/table/{table.id}").text
    tags = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', page))
    assert html.unescape(tags["title"]) == f"{name} invites you to a game of Knucklebones"
    assert name not in page
    assert server.http.get(tags["image"]).headers["content-type"] == "image/jpeg"
    assert 'og:title" content="Dice Arena"' in server.http.get("/table/unknown").text


def test_systemd_accepts_the_unit(tmp_path):
    program = shutil.which("systemd-analyze")
    assert program, "this needs systemd-analyze"
    unit = tmp_path / "dicearena.service"
    text = (DEPLOY / unit.name).read_text()
    unit.write_text(text.replace("/opt/dicearena/bin", str(Path(sys.executable).parent)))
    result = subprocess.run([program, "verify", unit], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "dicearena" not in result.stderr
