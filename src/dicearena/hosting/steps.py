"""An event with the table after it, and the JSON in which clients are told of both."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from pydantic import TypeAdapter

from dicearena.language import current_language
from dicearena.tables.events import EVENT_JSON, Event, Placed, Rolled, TaggedEvent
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
            self._views[language] = _VIEW.dump_json(view_of(self.table)).decode()
        return self._views[language]

    def update_json(self, view: bool = True) -> str:
        """An `Update`, or one without its view."""
        event = EVENT_JSON.dump_json(self.event).decode()
        start = f'{{"version":{self.table.version},"at":{self.at!r},"event":{event}'
        return f'{start},"view":{self.view_json()}}}' if view else start + "}"


def batch_json(steps: Sequence[Step]) -> str:
    """A list of updates. A move's view is left out if a roll follows, which only adds the die."""
    rolled = [isinstance(step.event, Rolled) for step in steps[1:]]
    updates = (
        step.update_json(view=not (then_rolled and _is_plain_move(step)))
        for step, then_rolled in zip_longest(steps, rolled)
    )
    return f"[{','.join(updates)}]"


def _is_plain_move(step: Step) -> bool:
    return isinstance(step.event, Placed) and step.table.setup.policy.dice == "drawn"


def replay(table: Table, events: Iterable[tuple[float, Event]]) -> Iterator[Step]:
    """The step of each event, given with its time."""
    for at, event in events:
        table = table.apply(event, at)
        yield Step(at, event, table)
