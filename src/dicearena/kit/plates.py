"""Arrange every copy of every part on the printer's bed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from dicearena.kit.model import Part, Placed
from dicearena.kit.options import BED_MARGIN, Options

_GAP = 4.0


@dataclass(slots=True)
class _Plate:
    """Filled in rows, from the front left corner."""

    width: float
    depth: float
    placed: list[Placed] = field(default_factory=list)
    x: float = 0.0
    y: float = 0.0
    right: float = 0.0
    back: float = 0.0

    def add(self, part: Part, copy: int) -> bool:
        for x, y in ((self.x, self.y), (0.0, self.back + _GAP)):
            for turn in (0, 90):
                width, depth = part.size[1::-1] if turn else part.size[:2]
                if x + width <= self.width + 1e-6 and y + depth <= self.depth + 1e-6:
                    turned = Placed(part, turn=(0, 0, turn), copy=copy)
                    self.placed.append(turned.standing_at(x + width / 2, y + depth / 2, 0))
                    self.x, self.y = x + width + _GAP, y
                    self.right, self.back = max(self.right, x + width), max(self.back, y + depth)
                    return True
        return False

    def centred(self) -> list[Placed]:
        x, y = (self.width - self.right) / 2, (self.depth - self.back) / 2
        return [each.moved(x + BED_MARGIN, y + BED_MARGIN) for each in self.placed]


def arrange(parts: Sequence[Part], options: Options) -> list[list[Placed]]:
    """Parts share a plate only if one nozzle can print them together: in the same filament."""
    width, depth = (side - 2 * BED_MARGIN for side in options.bed_size)
    groups: dict[tuple[str, ...], list[_Plate]] = defaultdict(list)
    for part in parts:
        for copy in range(part.count):
            first, second = part.colours[copy % len(part.colours)]
            plates = groups[(first, second) if part.changes_filament else (first,)]
            if not any(plate.add(part, copy) for plate in plates):
                plates.append(_Plate(width, depth))
                fits = plates[-1].add(part, copy)
                assert fits, "the sizes were checked against the bed"
    return [plate.centred() for plates in groups.values() for plate in plates]
