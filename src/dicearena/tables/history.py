"""An immutable list that shares its earlier items, so that keeping every state stays cheap."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

_Item = TypeVar("_Item")


class History(Generic[_Item]):
    """A linked list: adding an item copies nothing.

    >>> moves = History("ab").adding("c")
    >>> list(moves), moves.last, len(moves.earlier)
    (['a', 'b', 'c'], 'c', 2)
    """

    __slots__ = ("_length", "earlier", "last")

    earlier: History[_Item]
    last: _Item

    def __init__(self, items: Iterable[_Item] = ()) -> None:
        self._length = 0
        if listed := list(items):
            earlier: History[_Item] = History()
            for item in listed[:-1]:
                earlier = earlier.adding(item)
            self.earlier, self.last, self._length = earlier, listed[-1], len(listed)

    def adding(self, item: _Item) -> History[_Item]:
        longer: History[_Item] = object.__new__(History)
        longer.earlier, longer.last, longer._length = self, item, self._length + 1
        return longer

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[_Item]:
        items, rest = [], self
        while rest:
            items.append(rest.last)
            rest = rest.earlier
        return reversed(items)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, History) and list(self) == list(other))

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[type[History[_Item]], tuple[list[_Item]]]:
        """Pickled flat, since a long chain would pass the recursion limit."""
        return History, (list(self),)
