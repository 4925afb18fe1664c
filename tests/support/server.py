"""A real server process, and a small client of its API."""

import os
import re
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx
import psutil

from tests.support.command import COMMAND


class Server:
    """`dicearena serve` on a free port of loopback. It keeps its port when it is started again."""

    def __init__(self, home, *arguments, env=None):
        self.home = Path(home)
        self.arguments = list(map(str, arguments))
        self.env = {**os.environ, "DICEARENA_HOME": str(home), "PYTHONUTF8": "1", **(env or {})}
        self.port = 0
        self._errors = tempfile.TemporaryFile("a+b")  # noqa: SIM115

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        command = [*COMMAND, "serve", "--no-browser", "--port", str(self.port), *self.arguments]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=self._errors, env=self.env, encoding="utf-8"
        )
        announced = re.search(r"http://\S+:(\d+)", self.process.stdout.readline())
        assert announced, self.errors
        self.port = int(announced[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        assert self.http.get("/healthz").status_code == 200
        return self

    def stop(self):
        self.process.terminate()
        self._wait()

    def kill(self):
        self.process.kill()
        self._wait()

    def _wait(self):
        self.http.close()
        self.process.wait(30)
        self.process.stdout.close()

    @property
    def database(self):
        if "--db" in self.arguments:
            return self.arguments[self.arguments.index("--db") + 1]
        return f"sqlite:///{self.home / 'games.sqlite'}"

    @property
    def errors(self):
        """What the server has written to standard error."""
        self._errors.seek(0)
        return self._errors.read().decode()

    def busy_workers(self):
        """The processes of `--workers` that hold a client's connection, once there are any."""

        def busy(process):
            with suppress(psutil.Error):
                sockets = process.net_connections("tcp")
                return any(each.raddr and each.laddr.port == self.port for each in sockets)

        return eventually(lambda: list(filter(busy, psutil.Process(self.process.pid).children())))

    def table(self, game="knucklebones", seats=("human", "human"), **options):
        answer = self.http.post("/api/tables", json={"game": game, "seats": seats, **options})
        assert answer.status_code == 201, answer.text
        return Table(self, answer.json()["id"], answer.json()["tokens"])


class Table:
    def __init__(self, server, table_id, tokens):
        self.server = server
        self.id = table_id
        self.tokens = list(tokens)
        self.path = f"/api/tables/{table_id}"

    def get(self, path="", **params):
        return self.server.http.get(self.path + path, params=params)

    def post(self, path, body=None, seat=None):
        headers = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        return self.server.http.post(self.path + path, json=body, headers=headers)

    def view(self):
        return ok(self.get())

    def record(self):
        return self.get("/record").text

    def join(self, **body):
        seated = ok(self.post("/join", body))
        self.tokens[seated["seat"]] = seated["token"]
        return seated["seat"]

    def send(self, action, seat=None, version=None):
        """The answer to an action: by the seat on turn and at the current version, by default."""
        view = self.view() if seat is None or version is None else {}
        body = {"version": view.get("version") if version is None else version, "action": action}
        return self.post("/actions", body, view["turn"] if seat is None else seat)

    def act(self, action, seat=None, version=None):
        return ok(self.send(action, seat, version))

    def wait_for_person(self):
        """The view once no bot is on turn."""
        return eventually(
            lambda: (view := self.view()) and (view["over"] or self.tokens[view["turn"]]) and view
        )

    def play(self, choose=lambda view: view["legal"][0], moves=None):
        """Play for every person, to the end or for so many moves."""
        view = self.wait_for_person()
        while not view["over"] and moves != 0:
            view = self.act(choose(view), view["turn"], view["version"])
            if not self.tokens[view["turn"]]:
                view = self.wait_for_person()
            moves = moves and moves - 1
        return view

    def socket_url(self, after=0):
        return f"ws://127.0.0.1:{self.server.port}{self.path}/events?after={after}"


def ok(answer):
    assert answer.status_code == 200, f"{answer.status_code}: {answer.text}"
    return answer.json()


def eventually(check, seconds=60, pause=0.01):
    """The first true value of `check`."""
    end = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(pause)
    return value
