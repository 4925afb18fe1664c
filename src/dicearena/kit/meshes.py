"""Solids as triangles, and as files for a slicer."""

import io

import numpy as np
from manifold3d import Manifold
from numpy.typing import NDArray

from dicearena.kit.model import Part


def triangles(solid: Manifold) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
    """The vertices, and three of their indices for each triangle."""
    mesh = solid.to_mesh64()
    return np.array(mesh.vert_properties[:, :3]), np.array(mesh.tri_verts, dtype=np.int64)


def mesh_files(part: Part, stem: str) -> dict[str, bytes]:
    """Binary STL and 3MF, in millimetres."""
    import trimesh

    mesh = trimesh.Trimesh(*triangles(part.solid), process=False)
    scene = trimesh.Scene()
    scene.add_geometry(mesh, geom_name=stem, node_name=stem)
    stl, package = io.BytesIO(), io.BytesIO()
    mesh.export(stl, "stl")
    trimesh.exchange.export.export_scene(scene, package, "3mf")  # type: ignore[no-untyped-call]
    return {f"{stem}.stl": stl.getvalue(), f"{stem}.3mf": package.getvalue()}
