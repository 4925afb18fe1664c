"""Schemathesis sends what our own OpenAPI document allows, and much that it does not."""

import subprocess
import sys

import pytest

from tests.support.server import Server

# Without a real table and token, nearly every request would end at a 404.
CONFIG = """
[headers]
Authorization = "Bearer {token}"
[parameters]
"path.table_id" = "{table}"
"""


@pytest.mark.parametrize("game", ["knucklebones", pytest.param("highdice", marks=pytest.mark.full)])
def test_no_request_gets_a_500(tmp_path, game, full):
    with Server(tmp_path) as server:
        table = server.table(game)
        config = CONFIG.format(token=table.tokens[table.view()["turn"]], table=table.id)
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
