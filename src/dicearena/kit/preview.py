"""A set as plain data, for a browser to draw."""

from __future__ import annotations

import base64
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from dicearena.kit.build import set_model
from dicearena.kit.options import Options

if TYPE_CHECKING:
    from manifold3d import Manifold

    from dicearena.kit.model import Placed


@dataclass(frozen=True, slots=True)
class SetMesh:
    """Base64 of little-endian numbers: x, y, z as float32, and three uint32 for each triangle."""

    vertices: str
    triangles: str


@dataclass(frozen=True, slots=True)
class SetInstance:
    mesh: int
    colour: str
    matrix: tuple[float, ...]
    """Three rows of four, from the mesh's frame to the scene's: millimetres, with Z up."""


@dataclass(frozen=True, slots=True)
class SetPart:
    title: str
    count: int
    size: tuple[float, float, float]
    note: str
    alone: tuple[SetInstance, ...]
    """The part as it lies on the bed."""
    grams: float
    hours: float
    """Estimates, for all its copies."""


@dataclass(frozen=True, slots=True)
class SetPreview:
    parts: tuple[SetPart, ...]
    buy: tuple[str, ...]
    meshes: tuple[SetMesh, ...]
    in_play: tuple[SetInstance, ...]
    apart: tuple[SetInstance, ...]
    fit_test: SetPart


def set_preview(game: str, options: Options) -> SetPreview:
    model = set_model(game, options)
    from dicearena.kit.estimate import estimate

    numbers: dict[Manifold, int] = {}

    def instances(scene: Iterable[Placed]) -> tuple[SetInstance, ...]:
        return tuple(
            SetInstance(
                numbers.setdefault(solid, len(numbers)),
                colour,
                tuple(placed.matrix.round(5).ravel().tolist()),
            )
            for placed in scene
            for solid, colour in placed.coats
        )

    in_play, apart = instances(model.in_play), instances(model.apart)
    *parts, fit_test = (
        SetPart(
            part.title, part.count, part.size, part.note, instances([part.alone]), *estimate(part)
        )
        for part in (*model.parts, model.fit_test)
    )
    meshes = tuple(map(_mesh, numbers))
    return SetPreview(tuple(parts), model.buy, meshes, in_play, apart, fit_test)


def _mesh(solid: Manifold) -> SetMesh:
    from dicearena.kit.meshes import triangles

    vertices, faces = triangles(solid)
    packed = vertices.astype("<f4").tobytes(), faces.astype("<u4").tobytes()
    return SetMesh(*(base64.b64encode(numbers).decode() for numbers in packed))
