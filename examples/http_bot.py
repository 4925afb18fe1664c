"""A Knucklebones bot that plays over HTTP, with nothing but the standard library.

Start `dicearena serve`, then: python examples/http_bot.py http://127.0.0.1:8000
"""

import json
import sys
import time
from typing import Any
from urllib.request import Request, urlopen

SERVER = sys.argv[1] if sys.argv[1:] else "http://127.0.0.1:8000"


def call(path: str, body: object = None, token: str = "") -> Any:
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(f"{SERVER}/api/tables{path}", data, headers)) as answer:
        return json.load(answer)


table = call("", {"game": "knucklebones", "seats": ["human", "bot:easy"], "names": ["Greedy"]})
path, token = f"/{table['id']}", table["tokens"][0]
print(f"Watch at {SERVER}/table{path}")
while not (view := call(path))["over"]:
    if view["turn"] != 0:
        time.sleep(0.02)  # Or follow the WebSocket at /events.
        continue
    best = max(view["knucklebones"]["previews"], key=lambda move: move["gained"] + move["taken"])
    action = {"type": "place", "column": best["column"]}
    call(f"{path}/actions", {"version": view["version"], "action": action}, token)
print("Greedy {}, the easy bot {}".format(*view["scores"]))
