"""An event with the table after it, and the JSON in which clients are told of both."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from dicearena.language import current_language
from dicearena.tables.events import Event, TaggedEvent, event_json
from dicearena.tables.showing import view_of
from dicearena.tables.table import Table
from dicearena.tables.views import View

_write_view = TypeAdapter(View).serializer.to_json


@dataclass(frozen=True, slots=True)
class Update:
    """An event, and the view after it."""

    version: int
    at: float
    event: TaggedEvent
    view: View


@dataclass(slots=True)
class Step:
    """One step goes to several sockets and to an answer, so its view is written once."""

    at: float
    event: Event
    table: Table
    _views: dict[str, str] = field(default_factory=dict, compare=False, repr=False)

    def view_json(self) -> str:
        language = current_language()
        if language not in self._views:
            self._views[language] = _write_view(view_of(self.table)).decode()
        return self._views[language]

    def update_json(self, view: bool = True) -> str:
        """An `Update`, or one without its view."""
        event = event_json(self.event)
        start = f'{{"version":{self.table.version},"at":{self.at!r},"event":{event}'
        return f'{start},"view":{self.view_json()}}}' if view else start + "}"


def batch_json(steps: Sequence[Step]) -> str:
    """A list of updates. A move's view is left out if a roll follows, which only adds the die."""
    match steps:
        case [move, roll] if _is_move_and_roll(move, roll):
            return f"[{move.update_json(view=False)},{roll.update_json()}]"
    return f"[{','.join([step.update_json() for step in steps])}]"


def _is_move_and_roll(move: Step, roll: Step) -> bool:
    drawn = move.table.setup.policy.dice == "drawn"  # A tutorial's lesson changes with the roll.
    return drawn and move.event.type == "placed" and roll.event.type == "rolled"


def replay(table: Table, events: Iterable[tuple[float, Event]]) -> Iterator[Step]:
    """The step of each event, given with its time."""
    for at, event in events:
        table = table.apply(event, at)
        yield Step(at, event, table)
