"""Reads and writes the files in `data/`, and asks the release and today's code the same things."""

import gzip
import json
from pathlib import Path

from tests.released.surface import shape
from tests.support.command import dicearena, json_lines

DATA = Path(__file__).with_name("data")
WAITING_DIE = "game: highdice\n" + "out kugo\nkeep kugo\n" * 13 + "out build\n"
"""Late in a game, where the odds are quick to work out."""


def load(name):
    data = (DATA / name).read_bytes()
    return json.loads(gzip.decompress(data) if name.endswith(".gz") else data)


def save(name, value):
    if name.endswith(".gz"):
        (DATA / name).write_bytes(gzip.compress(json.dumps(value).encode(), mtime=0))
    else:
        (DATA / name).write_text(json.dumps(value, indent=1) + "\n", "utf-8")


def command_outputs(records, folder):
    """The keys and types that each command prints with `--json`. `solve` takes too long."""
    files = []
    for name in ("hot seat, finished", "real High Dice"):
        files.append(folder / f"{len(files)}.txt")
        files[-1].write_text(records[name], "utf-8")
    (folder / "waiting.txt").write_text(WAITING_DIE, "utf-8")
    runs = [
        ["score", *files],
        ["review", *files],
        ["verify", files[0]],
        ["analyse", "414/./66:5/33/.", 3],
        ["odds", folder / "waiting.txt"],
        ["match", "knucklebones", "easy", "random", "--games", 4, "--seed", 1],
        ["kit", "highdice", "--out", folder / "set"],
    ]
    return {run[0]: sorted(shape(json_lines(dicearena(*run, "--json")))) for run in runs}


def answers(server, tables):
    """The status, keys and types of answers other than views. This marks games as helped."""
    online, finished = tables["online series"], tables["hot seat, finished"]
    hot_seat, real = tables["hot seat"], tables["real High Dice"]
    get, post = server.http.get, server.http.post
    asked = {
        "health": get("/healthz"),
        "games": get("/api/games"),
        "throws": get("/api/throws/toss"),
        "address": get("/api/address"),
        "QR code": post("/api/qr", json={"text": "a"}),
        "kit": get("/api/kit"),
        "analysis": get("/api/analysis/knucklebones?position=414/./66:5/33/.&die=3"),
        "analysis of every roll": get("/api/analysis/knucklebones?position=414/./66:5/33/."),
        "seat": online.server.http.get(
            f"{online.path}/seat", headers={"Authorization": f"Bearer {online.tokens[1]}"}
        ),
        "presence": online.get("/presence"),
        "review of a finished game": finished.get("/review"),
        "review of a record": post("/api/reviews", content=WAITING_DIE),
        "coach": hot_seat.post("/coach", seat=0),
        "coach of High Dice": real.post("/coach", seat=0),
        "review of an unfinished game": hot_seat.get("/review"),
        "no token": hot_seat.post("/actions", {"version": 1, "action": {"type": "resign"}}),
        "coach online": online.post("/coach", seat=0),
        "no table": get("/api/tables/missing"),
        "taken seat": online.post("/join", {}),
        "bad record": post("/api/reviews", content="game: knucklebones\n7a"),
        "bad body": post("/api/tables", json={"game": "chess"}),
    }
    return {
        name: sorted({f"status {answer.status_code}", *shape(answer.json())})
        for name, answer in asked.items()
    }
