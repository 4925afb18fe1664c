"""Players that cost little, since they share the machine with the server that they measure."""

import asyncio
import json
import math
import random
import secrets
from contextlib import suppress
from typing import Any

from websockets.asyncio.client import connect

try:
    from uvloop import run
except ImportError:
    from asyncio import run  # type: ignore[assignment]

__all__ = ["Client", "Json", "choose", "new_table", "run"]

Json = Any

PATIENCE = 90


class Client:
    """One HTTP connection to loopback. With an `address`, it speaks as a proxy does for a guest."""

    def __init__(self, port: int, address: str | None = None) -> None:
        self.port = port
        self.headers = {"X-Forwarded-For": address} if address else {}
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def send(
        self, method: str, path: str, body: Json = None, token: str | None = None
    ) -> tuple[int, Json]:
        """The status and the JSON of the answer. Raises OSError or EOFError if there is none."""
        data = b"" if body is None else json.dumps(body).encode()
        headers = {
            "Host": f"127.0.0.1:{self.port}",
            "Content-Type": "application/json",
            "Content-Length": len(data),
            **({"Authorization": f"Bearer {token}"} if token else {}),
            **self.headers,
        }
        head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        try:
            async with asyncio.timeout(PATIENCE):
                self._streams = self._streams or await asyncio.open_connection(
                    "127.0.0.1", self.port
                )
                reader, writer = self._streams
                if writer.is_closing():
                    raise EOFError
                writer.write(f"{method} {path} HTTP/1.1\r\n{head}\r\n".encode() + data)
                answer = await reader.readuntil(b"\r\n\r\n")
                length = int(answer.partition(b"content-length: ")[2].partition(b"\r")[0])
                return int(answer[9:12]), json.loads(await reader.readexactly(length))
        except BaseException:
            self.close()
            raise

    async def ok(self, method: str, path: str, body: Json = None, token: str | None = None) -> Json:
        status, answer = await self.send(method, path, body, token)
        assert status in (200, 201), f"{status}: {answer}"
        return answer

    async def insist(
        self, method: str, path: str, body: Json = None, token: str | None = None
    ) -> tuple[int, Json, int]:
        """Send it again until the server gives a verdict. Also says how many tries that took."""
        async with asyncio.timeout(PATIENCE):
            tries = 0
            while True:
                tries += 1
                with suppress(OSError, EOFError):
                    status, answer = await self.send(method, path, body, token)
                    if status not in (429, 503):
                        return status, answer, tries
                await asyncio.sleep(0.1)

    def socket(self, table_id: str, after: int, batch: bool = False) -> connect:
        return connect(
            f"ws://127.0.0.1:{self.port}/api/tables/{table_id}/events?after={after}"
            + "&batch=1" * batch,
            additional_headers=self.headers,
            compression=None,
            open_timeout=PATIENCE,
            ping_interval=None,
            proxy=None,
        )

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
            self._streams = None


def new_table(game: str, *seats: str) -> Json:
    return {"game": game, "seats": seats, "key": secrets.token_hex(16)}


def choose(view: Json, rng: random.Random) -> Json:
    """Any legal action. A flick goes at one of the dice."""
    action = rng.choice(view["legal"])
    if action["type"] != "flick":
        return action
    from dicearena.highdice.events import PUCKS

    area, seat = view["highdice"]["area"], view["turn"]
    places = {piece["id"]: piece["pose"][0:3:2] for piece in area["pieces"]}
    flick: Json = {"type": "flick", "power": rng.uniform(0.6, 1)}
    if area["needs_edge"]:
        flick["edge"] = sum(rng.choice(area["free_edge"])) / 2
        places[PUCKS[seat]] = _edge_point(area["geometry"], seat, flick["edge"])
    x, z = places[PUCKS[seat]]
    to_x, to_z = rng.choice([place for id_, place in places.items() if id_ not in PUCKS])
    return {**flick, "angle": math.atan2(to_z - z, to_x - x)}


def _edge_point(geometry: Json, seat: int, edge: float) -> tuple[float, float]:
    from dicearena.highdice.events import Geometry
    from dicearena.highdice.geometry import edge_point
    from dicearena.sides import Seat

    return edge_point(Geometry(**geometry), Seat(seat), edge)
