"""Every part of both sets can be printed as it lies."""

import io
import re
import shutil
import subprocess
import zipfile

import numpy as np
import pytest
import trimesh

from dicearena.kit import Options, write_set
from dicearena.kit.build import set_model
from dicearena.kit.meshes import mesh_files, triangles

GAMES = ["knucklebones", "highdice"]
WALL = 1.2


@pytest.fixture(scope="module", params=GAMES)
def parts(request, options):
    return set_model(request.param, options).parts


def mesh_of(part):
    return trimesh.Trimesh(*triangles(part.solid), process=False)


def test_both_files_of_a_part_are_one_watertight_body_on_the_bed(parts, options):
    for part in parts:
        files = mesh_files(part, "part")
        stl = files["part.stl"]
        assert len(stl) == 84 + 50 * int.from_bytes(stl[80:84], "little"), "binary STL"
        package = zipfile.ZipFile(io.BytesIO(files["part.3mf"]))
        assert b'unit="millimeter"' in package.read("3D/3dmodel.model")
        assert len(part.solid.decompose()) == 1
        for name, content in files.items():
            mesh = trimesh.load_mesh(io.BytesIO(content), name[-3:])
            assert mesh.is_volume, (part.name, name)
            assert mesh.volume == pytest.approx(part.solid.volume(), rel=1e-3)
            assert mesh.bounds[0, 2] == pytest.approx(0, abs=1e-4)
            assert max(mesh.extents[:2]) <= options.bed - 10 + 1e-4


def test_nothing_needs_support(parts):
    """What overhangs by more than 45° is the flat roof of a shallow mark, close to a wall."""
    for part in parts:
        mesh = mesh_of(part)
        heights = mesh.triangles_center[:, 2]
        hanging = (mesh.face_normals[:, 2] < -0.72) & (heights > 1e-3) & (mesh.area_faces > 1e-4)
        if not hanging.any():
            continue
        for z in np.unique(heights[hanging].round(1)):
            above, below = part.solid.slice(z + 0.1), part.solid.slice(z - 0.1)
            reach = 7 if z < 1.6 else 1.6  # half a bridge over the bed, or a ledge
            assert (above - below.offset(reach)).area() < 1e-3, (part.name, z)
        assert part.name == "die" or heights[hanging].max() < 0.7, part.name
        assert part.solid.slice(0.1).area() > 0.4 * part.solid.project().area(), part.name


def is_marked(part, point, options):
    """Whether a point lies in the thin layer of a surface that bears marks."""
    x, y, z = point
    height = part.size[2]
    if part.name == "die":
        return max(abs(x), abs(y), abs(z - height / 2)) > 0.43 * options.die
    if part.name.startswith("board"):
        return (2.4 < z < 3.01 and y < -part.size[1] / 2 + 0.45 * part.size[0]) or z > height - 0.61
    return part.name in ("lid", "puck") and (
        z < 0.61 or (part.name == "puck" and z > height - 0.61)
    )


def test_walls_and_floors_are_thick_enough(parts, options):
    """From points all over the surface, go straight in until a face that looks the other way."""
    for part in parts:
        mesh = mesh_of(part)
        points, faces = trimesh.sample.sample_surface(mesh, 1500, seed=1)
        largest = np.argsort(mesh.area_faces)[-1500:]
        points = np.vstack([points, mesh.triangles_center[largest]])
        for point, normal in zip(points, mesh.face_normals[[*faces, *largest]], strict=True):
            if abs(normal[2]) < 0.9 and is_marked(part, point, options):
                continue
            hits = part.solid.ray_cast(point - 0.01 * normal, point - (WALL - 0.01) * normal)
            thin = [hit for hit in hits if np.dot(hit.normal, normal) < -0.7]
            assert not thin or (part.name == "die" and is_marked(part, point, options)), (
                part.name,
                point,
            )


@pytest.mark.full
@pytest.mark.parametrize("game", GAMES)
def test_a_slicer_takes_every_default_part_without_repair_or_warning(game, tmp_path):
    slicer = shutil.which("prusa-slicer")
    assert slicer, "install prusa-slicer"
    for file in write_set(game, tmp_path, Options()):
        if file.suffix not in (".stl", ".3mf"):
            continue
        info = subprocess.run([slicer, "--info", file], capture_output=True, text=True, check=True)
        assert "manifold = yes" in info.stdout
        assert "number_of_parts =  1" in info.stdout
        if file.suffix == ".3mf":
            gcode = tmp_path / "part.gcode"
            command = [slicer, "--export-gcode", "--center", "110,110", "-o", gcode, file]
            sliced = subprocess.run(command, capture_output=True, text=True, check=True)
            assert "warning" not in (sliced.stdout + sliced.stderr).lower()
            used = re.search(r"filament used \[cm3\] = (\S+)", gcode.read_text(encoding="utf-8"))
            assert float(used[1]) > 0
