"""Schemathesis sends what our own OpenAPI document allows, and much that it does not."""

import subprocess
import sys

import pytest

from tests.support.club import Player
from tests.support.server import Server

# Without real ids and a real key, nearly every request would end at a 401 or a 404.
CONFIG = """
[headers]
Authorization = "Bearer {key}"

[parameters]
"path.table_id" = "{table}"
"path.player_id" = "{player}"
"path.tournament_id" = "{tournament}"

# These two would lock the others out.
[[operations]]
include-name = ["DELETE /api/me", "POST /api/me/key"]
headers = {{ Authorization = "Bearer {spare}" }}
"""


@pytest.mark.parametrize("game", ["knucklebones", pytest.param("highdice", marks=pytest.mark.full)])
def test_no_request_gets_a_500(tmp_path, game, full):
    with Server(tmp_path) as server:
        player, spare = Player(server), Player(server)
        table = player.post("/api/tables", {"game": game, "seats": ["human", "invite"]}).json()
        server.http.post(f"/api/tables/{table['id']}/join")
        cup = {"name": "Cup", "game": game, "format": "round robin"}
        tournament = player.post("/api/tournaments", cup).json()["id"]
        spare.post(f"/api/tournaments/{tournament}/join")
        ids = {"table": table["id"], "player": player.id, "tournament": tournament}
        config = CONFIG.format(key=player.key, spare=spare.key, **ids)
        (tmp_path / "schemathesis.toml").write_text(config)
        options = {
            "--checks": "not_a_server_error",
            "--phases": "examples,coverage,fuzzing" if full else "fuzzing",
            "--max-examples": 200 if full else 12,
            "--seed": 1,
            # Each printable set takes seconds to build. tests/kit has their bad input.
            "--exclude-path-regex": "^/api/kit/",
            "--suppress-health-check": "all",
            "--request-timeout": 120,
        }
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
        command += [f"{name}={value}" for name, value in options.items()]
        result = subprocess.run(
            command, cwd=tmp_path, env=server.env, capture_output=True, encoding="utf-8"
        )
    assert result.returncode == 0, result.stdout + result.stderr
    assert "passed" in result.stdout
    assert server.errors == ""
