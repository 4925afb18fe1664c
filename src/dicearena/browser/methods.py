"""Each method of the web app's `Transport`, answered with the JSON that a server would send."""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from dicearena.hosting.host import Host
from dicearena.hosting.requests import AddedEntropy, Guest, NewRetry, NewTable, Turn
from dicearena.hosting.runner import Lane
from dicearena.language import t
from dicearena.records import write_record
from dicearena.sides import Seat
from dicearena.tables.games import is_simulated
from dicearena.tables.refusals import SetupError, WrongTokenError
from dicearena.tables.showing import record_of


@dataclass(frozen=True, slots=True)
class Call:
    host: Host
    table_id: str
    token: str
    body: bytes

    async def seat(self) -> Seat:
        return await self.host.seat_of(self.table_id, self.token)

    async def seat_if_any(self) -> Seat | None:
        with suppress(WrongTokenError):
            return await self.seat()
        return None


async def _create(call: Call) -> str:
    body = NewTable.model_validate_json(call.body)
    setup = body.setup()
    if setup.policy.online:
        raise SetupError(t("an online game needs a server"), code="needs_server")
    if setup.clock and is_simulated(setup):
        # No clock starts before its player can flick.
        await call.host.runner.warm_up(Lane.PHYSICS, lambda: None)
    table, tokens = await call.host.create(setup, body.key)
    return json.dumps({"id": table.id, "tokens": tokens})


async def _view(call: Call) -> str:
    return (await call.host.latest(call.table_id)).view_json()


async def _events(call: Call) -> str:
    await call.host.latest(call.table_id)
    steps = await call.host.log.steps(call.table_id, json.loads(call.body))
    return f"[{','.join(step.update_json() for step in steps)}]"


async def _record(call: Call) -> str:
    return json.dumps(write_record(record_of(await call.host.table(call.table_id))))


async def _join(call: Call) -> str:
    guest = Guest.model_validate_json(call.body)
    seat, token = await call.host.join(call.table_id, guest.name, guest.entropy, guest.key)
    return json.dumps({"seat": seat, "token": token})


async def _seat(call: Call) -> str:
    return json.dumps(await call.seat())


async def _act(call: Call) -> str:
    seat, turn = await call.seat(), Turn.model_validate_json(call.body)
    return (await call.host.act(call.table_id, seat, turn.version, turn.action)).view_json()


async def _add_entropy(call: Call) -> str:
    seat, body = await call.seat(), AddedEntropy.model_validate_json(call.body)
    return (await call.host.add_entropy(call.table_id, seat, body.entropy)).view_json()


async def _offer_rematch(call: Call) -> str:
    return (await call.host.offer_rematch(call.table_id, await call.seat())).view_json()


async def _withdraw_rematch(call: Call) -> str:
    return (await call.host.withdraw_rematch(call.table_id, await call.seat())).view_json()


# The coach and reviews are imported on first use, since the first move needs neither.


async def _coach(call: Call) -> str:
    from dicearena.hosting.coaching import coach

    await call.seat()
    return _json(await coach(call.host, call.table_id))


async def _advice(call: Call) -> str:
    from dicearena.hosting.coaching import show_shot

    await call.seat()
    return _json(await show_shot(call.host, call.table_id))


async def _review_table(call: Call) -> str:
    from dicearena.hosting.coaching import review_table

    return _json(await review_table(call.host, call.table_id, await call.seat_if_any()))


async def _judge_flick(call: Call) -> str:
    from dicearena.hosting.flicks import judge_flick

    version, seat = json.loads(call.body), await call.seat_if_any()
    return _json(await judge_flick(call.host, call.table_id, version, seat))


async def _retry_flick(call: Call) -> str:
    from dicearena.hosting.flicks import retry_flick

    (version, body), seat = json.loads(call.body), await call.seat_if_any()
    request = NewRetry.model_validate(body)
    return _json(await retry_flick(call.host, call.table_id, version, seat, request))


async def _review_record(call: Call) -> str:
    from dicearena.hosting.coaching import review_text

    return _json(await review_text(call.host, call.body))


async def _analyse(call: Call) -> str:
    from dicearena.hosting.coaching import analyse

    return _json(await analyse(call.host, json.loads(call.body), None))


def _json(answer: object) -> str:
    kind: type = type(answer)
    return _adapter(kind).dump_json(answer).decode()


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


METHODS: dict[str, Callable[[Call], Awaitable[str]]] = {
    "create": _create,
    "view": _view,
    "events": _events,
    "record": _record,
    "join": _join,
    "seat": _seat,
    "act": _act,
    "addEntropy": _add_entropy,
    "offerRematch": _offer_rematch,
    "withdrawRematch": _withdraw_rematch,
    "coach": _coach,
    "advice": _advice,
    "reviewTable": _review_table,
    "judgeFlick": _judge_flick,
    "retryFlick": _retry_flick,
    "reviewRecord": _review_record,
    "analyse": _analyse,
}
