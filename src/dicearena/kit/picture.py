"""Draw placed parts as a shaded picture with outlines, with no display or graphics driver."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

from dicearena.kit.meshes import triangles
from dicearena.kit.model import Placed

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

_LIGHT = np.array([-0.35, -0.45, 0.82])
_OVERSAMPLE = 2
_BATCH = 4000
"""Rows of triangles that are filled at once, which bounds the memory."""


def picture(
    scene: Sequence[Placed], size: int, around: float = -20, above: float = 42
) -> Image.Image:
    """The scene on a clear ground, `size` pixels on its longer side.

    The view is parallel, from `around` degrees to the side of -Y and `above` degrees up.
    """
    corners, colours = _gather(scene)
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    normals /= np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-12)
    camera = _camera(np.radians(around), np.radians(above))
    front = normals @ camera[2] > 1e-3
    corners, colours, normals = corners[front] @ camera.T, colours[front], normals[front]

    low, high = corners.min(axis=(0, 1)), corners.max(axis=(0, 1))
    scale = (size - 4) * _OVERSAMPLE / (high - low)[:2].max()
    corners = (corners - low) * scale + 2 * _OVERSAMPLE
    width, height = (np.ceil((high - low)[:2] * scale / _OVERSAMPLE).astype(int) + 4).tolist()
    seen, depth = _nearest(corners, width * _OVERSAMPLE, height * _OVERSAMPLE)

    shades = colours * (0.45 + 0.68 * np.clip(normals @ _LIGHT, 0, 1))[:, None]
    palette = np.vstack([np.column_stack([shades, np.full(len(shades), 255)]), np.zeros(4)])
    pixels = palette.clip(0, 255).astype(np.uint8)[seen]
    pixels[_outlines(depth, 1.5 * scale + 8), :3] //= 2
    return Image.fromarray(pixels).reduce(_OVERSAMPLE)


def _gather(scene: Sequence[Placed]) -> tuple[Floats, Floats]:
    """The corners and the colour of every triangle."""
    mesh_of = cache(triangles)
    corners, colours = [], []
    for placed in scene:
        for solid, colour in placed.coats:
            vertices, faces = mesh_of(solid)
            corners.append((vertices @ placed.matrix[:, :3].T + placed.at)[faces])
            colours.append(np.tile(ImageColor.getrgb(colour), (len(faces), 1)))
    return np.concatenate(corners), np.concatenate(colours)


def _camera(around: float, above: float) -> Floats:
    """The directions of rightwards, downwards and towards the eye."""
    right = np.array([np.cos(around), np.sin(around), 0])
    eye = np.array([np.sin(around) * np.cos(above), -np.cos(around) * np.cos(above), np.sin(above)])
    return np.array([right, np.cross(right, eye), eye])


def _nearest(corners: Floats, width: int, height: int) -> tuple[Integers, Integers]:
    """For each pixel, the nearest triangle (-1 for none) and its depth in pixels."""
    # Depth in the high bits and the triangle in the low ones: one maximum settles both.
    keys = np.full(width * height, -1, dtype=np.int64)
    planes = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    slopes = -planes[:, :2] / planes[:, 2:]
    offsets = corners[:, 0, 2] - (slopes * corners[:, 0, :2]).sum(axis=1)
    for triangle, x, y in _pixels(corners):
        depth = offsets[triangle] + slopes[triangle, 0] * x + slopes[triangle, 1] * y
        np.maximum.at(keys, y * width + x, (depth * 256).astype(np.int64) << 24 | triangle)
    grid = keys.reshape(height, width)
    return np.where(grid < 0, -1, grid & 0xFFFFFF), grid >> 32


def _pixels(corners: Floats) -> Iterator[tuple[Integers, Integers, Integers]]:
    """Batches of the triangle, x and y of every pixel that a triangle covers."""
    heights = corners[:, :, 1]
    owners, rows = _between(heights.min(axis=1), heights.max(axis=1))
    for start in range(0, len(rows), _BATCH):
        triangle, y = owners[start : start + _BATCH], rows[start : start + _BATCH]
        first = corners[triangle]
        second = np.roll(first, 1, axis=1)
        with np.errstate(divide="ignore", invalid="ignore"):
            along = (y[:, None] - first[..., 1]) / (second[..., 1] - first[..., 1])
            crossing = first[..., 0] + along * (second[..., 0] - first[..., 0])
        crossed = (along >= 0) & (along <= 1)
        row, x = _between(
            crossing.min(axis=1, where=crossed, initial=1e9),
            crossing.max(axis=1, where=crossed, initial=0),
        )
        yield triangle[row], x, y[row]


def _between(lows: Floats, highs: Floats) -> tuple[Integers, Integers]:
    """Every whole number in each range, beside the index of its range."""
    firsts = np.ceil(lows).astype(np.int64)
    counts = np.maximum(np.ceil(highs).astype(np.int64) - firsts, 0)
    owners = np.repeat(np.arange(len(counts)), counts)
    return owners, np.arange(len(owners)) + (firsts - np.cumsum(counts) + counts)[owners]


def _outlines(depth: Integers, step: float) -> NDArray[np.bool_]:
    """The pixels on both sides of a jump in depth."""
    edges = np.zeros(depth.shape, dtype=bool)
    for view, marks in (depth, edges), (depth.T, edges.T):
        jumps = np.abs(np.diff(view, axis=0)) > step
        marks[1:] |= jumps
        marks[:-1] |= jumps
    return edges
