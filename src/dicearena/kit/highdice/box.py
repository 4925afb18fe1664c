"""A box for the dice, with the pucks on top, and a cap that clicks over it."""

from dataclasses import dataclass

from manifold3d import CrossSection, Manifold

from dicearena.highdice.rules import DICE, Face
from dicearena.kit.art import face_mark
from dicearena.kit.catches import catches, grooves
from dicearena.kit.highdice.sizes import Sizes
from dicearena.kit.knucklebones.sizes import BOX_WALL, FLOOR, LID_WALL
from dicearena.kit.lettering import own_line
from dicearena.kit.shapes import INLAY, RELIEF, bevelled, merged, prism, rectangle

SKIRT = 8.0
"""How far the cap reaches down the box."""
_HEADROOM = 0.6


@dataclass(frozen=True, slots=True)
class Box:
    sizes: Sizes
    rows: int
    """Of two dice each, in one layer."""

    @classmethod
    def fitting(cls, sizes: Sizes) -> "Box":
        """Low if the bed has room for that, and otherwise the shape of the tower."""
        low = cls(sizes, 4)
        return (
            low
            if sizes.options.takes(*low.around(BOX_WALL, sizes.options.lid_gap, LID_WALL))
            else cls(sizes, 2)
        )

    @property
    def layers(self) -> int:
        return DICE // (2 * self.rows)

    @property
    def height(self) -> float:
        pucks = self.sizes.puck_height * (1 if self.rows == 4 else 2)
        return FLOOR + self.layers * self.sizes.options.die + pucks + _HEADROOM

    def around(self, *gaps: float) -> tuple[float, float]:
        """The inside, with these added on every side."""
        options = self.sizes.options
        pitch, more = options.die + options.pocket_gap, options.pocket_gap + 2 * sum(gaps)
        return 2 * pitch + more, self.rows * pitch + more

    def body(self) -> Manifold:
        gap = self.sizes.options.lid_gap
        shell = bevelled(rectangle(*self.around(BOX_WALL), 1.5), 0, self.height, 0.6, 0.3)
        shell += catches(self.around(BOX_WALL, gap)[0], self._catch, self.height - SKIRT + 3, gap)
        return shell - prism(rectangle(*self.around()), FLOOR, self.height + 1)

    def cap(self) -> tuple[Manifold, Manifold]:
        """It prints with its top down. With it comes the inlay behind its marks."""
        gap, rim = self.sizes.options.lid_gap, FLOOR + SKIRT
        inside, outside = self.around(BOX_WALL, gap), self.around(BOX_WALL, gap, LID_WALL)
        art = self._emblem(*outside[::-1]).rotate(90).mirror((1, 0))
        shell = bevelled(rectangle(*outside, 3), 0, rim, 1, 0.4) - prism(art, -1, RELIEF)
        hollow = prism(rectangle(*inside), FLOOR, rim + 1) + grooves(
            inside[0], self._catch, rim - 3, gap
        )
        return shell - hollow, prism(art, RELIEF, RELIEF + INLAY)

    @property
    def _catch(self) -> float:
        return 0.2 * self.around()[1]

    def _emblem(self, width: float, height: float) -> CrossSection:
        size = min(0.19 * width, 0.32 * height)
        name = own_line(self.sizes.options.text.strip() or "HIGH DICE", width - 6, 0.17 * height)
        faces = (Face.HEART, Face.DIAMOND, Face.SKULL)
        marks = (
            face_mark(face).scale(size).translate(((place - 1) * 1.35 * size, 0.15 * height))
            for place, face in enumerate(faces)
        )
        return merged([*marks, name.translate((0, -0.22 * height))])
