"""Players with profiles on a real server. They act by key, and leave no cookie in its client."""

import secrets

from tests.support.server import Table, ok


class Player:
    def __init__(self, server, name=None, program=False):
        body = {"name": name or f"Player {secrets.token_hex(4)}", "program": program}
        answer = server.http.post("/api/players", json=body)
        server.http.cookies.clear()
        assert answer.status_code == 201, answer.text
        self.server = server
        self.id, self.name, self.key = (answer.json()[each] for each in ("id", "name", "key"))
        self.cookies = dict(answer.cookies)

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.key}"}

    def request(self, method, path, body=None, **params):
        answer = self.server.http.request(
            method, path, json=body, params=params or None, headers=self.headers
        )
        self.server.http.cookies.clear()
        return answer

    def get(self, path, **params):
        return self.request("GET", path, **params)

    def post(self, path, body=None):
        return self.request("POST", path, {} if body is None else body)

    def delete(self, path):
        return self.request("DELETE", path)

    def seat_at(self, table_id):
        return ok(self.get(f"/api/tables/{table_id}/seat"))

    def resign(self, table_id):
        path = f"/api/tables/{table_id}"
        turn = {"version": ok(self.get(path))["version"], "action": {"type": "resign"}}
        return ok(self.post(f"{path}/actions", turn))

    def sign_in(self, page):
        """Give a Playwright page's browser this player's cookie."""
        cookies = [{"name": n, "value": v, "url": self.server.url} for n, v in self.cookies.items()]
        page.context.add_cookies(cookies)


def table_of(table_id, *players):
    """A `Table` whose tokens are these players' keys, each in their own seat."""
    table = Table(players[0].server, table_id, [None, None])
    for player in players:
        table.tokens[player.seat_at(table_id)] = player.key
    return table


def play_out(table_id, first, second):
    """Play a Knucklebones table to its end. Gives the last view."""
    return table_of(table_id, first, second).play()


def matched(first, second, game="knucklebones", rated=True):
    """The table of a challenge that is accepted."""
    body = {"game": game, "rated": rated, "opponent": second.id, "clock": 600}
    seek = first.post("/api/challenges", body).json()["id"]
    return table_of(ok(second.post(f"/api/challenges/{seek}/accept"))["table"], first, second)


def refusal(answer):
    return answer.status_code, answer.json()["code"]
