"""Every part of both sets can be printed as it lies."""

import io
import zipfile
from collections import Counter
from itertools import chain, combinations

import lib3mf
import numpy as np
import pytest
import trimesh

from dicearena.kit import Options, write_set
from dicearena.kit.build import set_model
from dicearena.kit.estimate import estimate
from dicearena.kit.meshes import mesh_files, triangles
from dicearena.kit.plates import arrange
from dicearena.kit.three_mf import plate_file
from tests.support.slicer import sliced, slicer

GAMES = ["knucklebones", "highdice"]
WALL = 1.2


@pytest.fixture(scope="module", params=GAMES)
def model(request, options):
    return set_model(request.param, options)


@pytest.fixture
def parts(model):
    return *model.parts, model.fit_test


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
            assert options.takes(*mesh.extents[:2] - 1e-4)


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
        return 2.4 < z < 3.01 and y < -part.size[1] / 2 + 0.45 * part.size[0] + 6.3
    if part.name == "fit-test":
        return 1.2 < z < 1.81 and abs(y) < 3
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


def read_strictly(content):
    """The 3MF Consortium's own reader: each item's name, bounds and colours."""
    model = lib3mf.get_wrapper().CreateModel()
    reader = model.QueryReader("3mf")
    reader.SetStrictModeActive(True)
    reader.ReadFromBuffer(content)
    assert reader.GetWarningCount() == 0
    items = model.GetBuildItems()
    while items.MoveNext():
        item = items.GetCurrent()
        mesh, box = model.GetMeshObjectByID(item.GetObjectResourceID()), item.GetOutbox()
        assert mesh.IsManifoldAndOriented()
        yield mesh.GetName(), np.array([box.MinCoordinate[:], box.MaxCoordinate[:]])


def test_the_plates_hold_every_part_apart_and_on_the_bed(model, options):
    counts = Counter()
    for plate in arrange(model.parts, options):
        items = list(read_strictly(plate_file(plate, "set", "A plate")))
        counts.update(name for name, _ in items)
        for _, (low, high) in items:
            assert low[2] == pytest.approx(0, abs=1e-4)
            assert (low[:2] > 4.999).all()
            assert (high[:2] < np.subtract(options.bed_size, 4.999)).all()
        for (_, one), (_, other) in combinations(items, 2):
            assert np.maximum(one[0] - other[1], other[0] - one[1])[:2].max() > 3.9
    assert counts == {f"set-{part.name}": part.count for part in model.parts}


def test_pictures_and_plates_have_the_same_bodies_which_add_up_to_each_part(model, options):
    def bodies(scene):
        return {coat for placed in scene if placed.part.count for coat in placed.coats}

    plates = arrange(model.parts, options)
    assert bodies([*model.in_play, *model.apart]) == bodies(chain(*plates))
    for part in model.parts:
        volumes = [body.solid.volume() for body, _ in part.coats(0)]
        assert sum(volumes) == pytest.approx(part.solid.volume(), rel=1e-6)
        assert min(volumes) > 10
    marked = {part.name for part in model.parts if part.marks}
    assert {"die", "lid"} < marked


@pytest.mark.full
@pytest.mark.parametrize("game", GAMES)
def test_a_slicer_takes_every_part_and_plate_and_agrees_with_the_estimate(game, tmp_path):
    options = Options(18, bed=250, bed_depth=210, text="For Zoë", magnets=game == "knucklebones")
    files, model = write_set(game, tmp_path, options), set_model(game, options)
    for file in tmp_path.glob("*.stl"):
        info = slicer("--info", file)
        assert "manifold = yes" in info
        assert "number_of_parts =  1" in info
    grams, hours = sliced(tmp_path / f"{game}-fit-test.stl")
    assert grams < 8
    assert hours < 0.75
    bed = "--dont-arrange", "--bed-shape", "0x0,250x0,250x210,0x210"
    plates = [sliced(file, 0.15, *bed) for file in files if "-plate-" in file.name]
    estimated = np.sum([estimate(part) for part in model.parts], axis=0)
    assert estimated == pytest.approx(np.sum(plates, axis=0), rel=0.15)
