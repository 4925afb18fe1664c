"""An event with the table after it, and the JSON in which clients are told of both."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from dicearena.language import current_language
from dicearena.tables.events import EVENT_JSON, Event, TaggedEvent
from dicearena.tables.showing import view_of
from dicearena.tables.table import Table
from dicearena.tables.views import View

_VIEW = TypeAdapter(View)


@dataclass(frozen=True, slots=True)
class Update:
    """An event, and the view after it."""

    version: int
    at: float
    event: TaggedEvent
    view: View


@dataclass(frozen=True, slots=True)
class Step:
    """One step goes to several sockets and to an answer, so its view is written once."""

    at: float
    event: Event
    table: Table
    _views: dict[str, str] = field(default_factory=dict, compare=False, repr=False)

    def view_json(self) -> str:
        language = current_language()
        if language not in self._views:
            self._views[language] = _VIEW.dump_json(view_of(self.table)).decode()
        return self._views[language]

    def update_json(self) -> str:
        """An `Update`."""
        version, event = self.table.version, EVENT_JSON.dump_json(self.event).decode()
        return f'{{"version":{version},"at":{self.at!r},"event":{event},"view":{self.view_json()}}}'


def replay(table: Table, events: Iterable[tuple[float, Event]]) -> Iterator[Step]:
    """The step of each event, given with its time."""
    for at, event in events:
        table = table.apply(event, at)
        yield Step(at, event, table)
