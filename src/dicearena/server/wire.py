"""Views and updates as JSON. One move goes to several sockets and one answer, and is made once."""

from collections import OrderedDict
from dataclasses import dataclass

from fastapi import Response
from pydantic import TypeAdapter

from dicearena.tables.events import EVENT_JSON, TaggedEvent
from dicearena.tables.log import Step
from dicearena.tables.table import Table
from dicearena.tables.views import View


@dataclass(frozen=True, slots=True)
class Update:
    """An event, and the view after it."""

    version: int
    at: float
    event: TaggedEvent
    view: View


_VIEW = TypeAdapter(View)

_REMEMBERED = 256
# By identity. Each entry holds its table, so that no other can take that id.
_views: OrderedDict[int, tuple[Table, str]] = OrderedDict()
_updates: OrderedDict[int, tuple[Table, str]] = OrderedDict()


def view_json(table: Table) -> str:
    if id(table) not in _views:
        _remember(_views, table, _VIEW.dump_json(table.view()).decode())
    return _views[id(table)][1]


def update_json(step: Step) -> str:
    table = step.table
    if id(table) not in _updates:
        event, view = EVENT_JSON.dump_json(step.event).decode(), view_json(table)
        text = f'{{"version":{table.version},"at":{step.at!r},"event":{event},"view":{view}}}'
        _remember(_updates, table, text)
    return _updates[id(table)][1]


def json_response(text: str | bytes) -> Response:
    return Response(text, media_type="application/json")


def _remember(texts: OrderedDict[int, tuple[Table, str]], table: Table, text: str) -> None:
    texts[id(table)] = table, text
    if len(texts) > _REMEMBERED:
        texts.popitem(last=False)
